#include "server/app/environment.hpp"

#include <CLI/Error.hpp>
#include <boost/algorithm/string/case_conv.hpp>
#include <regex>

#include "common/base/ranges.hpp"
#include "common/text/text.hpp"

namespace mazechase::server {
namespace {

// docker/compose.yaml passes this for what is not set, to tell that from a value that came out empty.
constexpr std::string_view kUnset = "(unset)";

bool is_service_link(const std::string& name, const std::string& value) {
  static const std::regex kName(R"(.*_(SERVICE_HOST|SERVICE_PORT(_.*)?|PORT_\d+_(TCP|UDP|SCTP)(_.*)?))");
  const bool is_link = value.starts_with("tcp://") || value.starts_with("udp://") || value.starts_with("sctp://");
  return (name.ends_with("_PORT") && is_link) || std::regex_match(name, kName);
}

// Compose's ${NAME}, Kubernetes' $(NAME), Windows' %NAME%, and what Helm prints for a missing value.
bool is_placeholder(const std::string& value) {
  constexpr std::size_t kLongest = 200;  // std::regex recurses
  static const std::regex kPlaceholder(R"(\$\{\w+(:?[-?].*)?\}|\$\(\w+\)|%[A-Z_]+%|<no value>|<nil>)");
  return value.size() < kLongest && std::regex_match(value, kPlaceholder);
}

bool is_quoted(std::string_view value) {
  return value.size() >= 2 && (value.front() == '"' || value.front() == '\'') && value.back() == value.front();
}

std::string without_line_ends(std::string value) { return value.erase(value.find_last_not_of("\r\n") + 1); }

}  // namespace

Environment own_variables(const Environment& environment) {
  Environment own;
  for (const auto& [spelled, value] : environment) {
    constexpr std::size_t kLongestName = 100;
    std::string name = boost::algorithm::to_upper_copy(text::clean_line(spelled, kLongestName, kLongestName));
    ranges::replace(name, '-', '_');
    if (!name.starts_with(kVariablePrefix) || is_service_link(name, value)) continue;
    // The proper spelling wins, unless it is blank.
    if (own[name].empty() || (name == spelled && !value.empty())) own[name] = value;
  }
  return own;
}

std::optional<std::string> value_meant(const std::string& name, const std::string& raw, Secrecy secrecy) {
  const std::string_view trimmed = text::trim(raw);
  // A password may begin or end with a space.
  std::string value = without_line_ends(secrecy == Secrecy::secret ? raw : std::string(trimmed));
  if (is_quoted(trimmed)) value = without_line_ends(std::string(trimmed.substr(1, trimmed.size() - 2)));
  if (value == kUnset) return std::nullopt;

  if (is_placeholder(value))
    throw CLI::ValidationError(name, "its value is a placeholder, which whatever starts the server did not fill in");
  if (!text::trim(value).empty()) return value;
  if (secrecy == Secrecy::plain) return std::nullopt;
  throw CLI::ValidationError(name,
                             "it is set, but empty. In Compose's .env, put a value that has a $ in single quotes; "
                             "to have none, remove the line");
}

bool is_like_a_password(const std::string& name) {
  static const std::regex kLikeness("PAS+W|PAS+$|PAS+_|PAS+O|PAS+PHRASE|PSS?W|PWD|_PW$|SECRET");
  return std::regex_search(name, kLikeness);
}

}  // namespace mazechase::server
