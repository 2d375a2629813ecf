#include "server/app/secrets.hpp"

#include <fmt/format.h>

#include <CLI/Error.hpp>

#include "common/base/input_error.hpp"
#include "common/base/ranges.hpp"
#include "common/os/files.hpp"
#include "common/text/text.hpp"

namespace mazechase::server {
namespace {

constexpr std::size_t kMaxSecretFileBytes = 4096;
constexpr std::array<std::string_view, 7> kWordsForOff{"false", "off", "no", "none", "null", "disabled", "0"};
constexpr std::array<std::string_view, 5> kWordsForOn{"true", "on", "yes", "enabled", "1"};

std::string read_secret(const std::string& name, const std::filesystem::path& file) {
  std::string secret(text::trim(os::read_text(file, kMaxSecretFileBytes)));
  const auto fault = [&](const char* what) {
    return InputError(fmt::format("the {} file {} {}", name, file.string(), what));
  };
  if (secret.empty()) throw fault("is empty");
  if (secret.find('\n') != std::string::npos) throw fault("has more than one line");
  if (secret.size() > wire::kMaxPasswordBytes) throw fault("holds more than 256 bytes");
  return secret;
}

void settle(const std::string& name, std::string& secret, std::filesystem::path file, const Environment& environment) {
  if (!secret.empty() && !file.empty())
    throw CLI::ValidationError("--" + name, fmt::format("give either this or {}-file, not both", name));
  if (const auto folder = environment.find("CREDENTIALS_DIRECTORY");
      secret.empty() && file.empty() && folder != environment.end()) {
    const std::filesystem::path credential = std::filesystem::path(folder->second) / name;
    if (std::filesystem::exists(credential)) file = credential;
  }
  if (!file.empty()) secret = read_secret(name, file);
}

}  // namespace

void settle_secrets(Options& options, const Environment& environment) {
  settle("password", options.service.core.password, options.password_file, environment);
  settle("admin-token", options.admin_token, options.admin_token_file, environment);

  // Whoever writes these takes the setting for a switch, and anyone could guess them.
  const std::string word = text::lower_case(options.admin_token);
  if (ranges::count(kWordsForOff, word) > 0) options.admin_token.clear();
  if (ranges::count(kWordsForOn, word) > 0)
    throw CLI::ValidationError("--admin-token",
                               "it is the secret itself, not a switch; make one with: openssl rand -hex 16");
}

}  // namespace mazechase::server
