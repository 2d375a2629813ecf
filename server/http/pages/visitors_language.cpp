#include "server/http/pages/visitors_language.hpp"

#include <charconv>

#include "common/base/ranges.hpp"
#include "common/catalogues/catalogues.hpp"
#include "common/text/text.hpp"

namespace mazechase::server {

namespace {

struct Accepted {
  std::string language;
  double weight = 1;
};

// "de-AT, en;q=0.8", the most wanted first.
std::vector<Accepted> accepted_in(std::string_view header) {
  std::vector<Accepted> all;
  for (const std::string& item : text::split(header, ",")) {
    const std::vector<std::string> parts = text::split(item, ";=");
    if (parts.empty()) continue;
    Accepted accepted{parts.front()};
    if (parts.size() == 3) std::from_chars(parts[2].data(), parts[2].data() + parts[2].size(), accepted.weight);
    if (accepted.weight > 0) all.push_back(std::move(accepted));
  }
  ranges::stable_sort(all, std::greater<>(), &Accepted::weight);
  return all;
}

}  // namespace

const lang::Language& language_of(const net::HttpRequest& request, const RequestParts& parts) {
  constexpr std::string_view kCookie = "mazechase-lang=";
  std::vector<std::string> wishes{parts.parameter("lang")};
  for (const std::string& cookie : text::split(request.header("cookie"), ";")) {
    if (cookie.starts_with(kCookie)) wishes.push_back(cookie.substr(kCookie.size()));
  }
  for (Accepted& accepted : accepted_in(request.header("accept-language")))
    wishes.push_back(std::move(accepted.language));
  return lang::built_in_language(wishes);
}

}  // namespace mazechase::server
