#include "server/http/request_parts.hpp"

#include <sodium.h>

#include <charconv>

#include "common/text/text.hpp"

namespace mazechase::server {
namespace {

// More lenient than a URL parser: people type passwords and names after curl without escaping them.
std::string percent_decoded(std::string_view text, char plus_means) {
  std::string plain;
  for (std::size_t i = 0; i < text.size(); ++i) {
    std::uint8_t byte = 0;
    const bool escape = text[i] == '%' && i + 2 < text.size() &&
                        std::from_chars(&text[i + 1], &text[i + 2] + 1, byte, 16).ptr == &text[i + 2] + 1;
    plain += escape ? static_cast<char>(byte) : text[i] == '+' ? plus_means : text[i];
    if (escape) i += 2;
  }
  return plain;
}

// The user name is ignored.
std::string basic_password(std::string_view base64) {
  std::string plain(base64.size(), '\0');
  std::size_t size = 0;
  if (sodium_base642bin(reinterpret_cast<unsigned char*>(plain.data()), plain.size(), base64.data(), base64.size(),
                        nullptr, &size, nullptr, sodium_base64_VARIANT_ORIGINAL) != 0) {
    return {};
  }
  plain.resize(size);
  return plain.substr(plain.find(':') + 1);
}

// Takes what comes before the separator off the front, and the separator too.
std::string_view take_until(std::string_view& text, char separator) {
  const std::string_view head = text.substr(0, text.find(separator));
  text.remove_prefix(std::min(head.size() + 1, text.size()));
  return head;
}

}  // namespace

RequestParts::RequestParts(const net::HttpRequest& request) {
  std::string_view rest = request.target;
  path = percent_decoded(take_until(rest, '?'), '+');
  while (!rest.empty()) {
    std::string_view pair = take_until(rest, '&');
    const std::string name = percent_decoded(take_until(pair, '='), ' ');
    query[name] = percent_decoded(pair, ' ');
  }
  secret = parameter("password");
  const auto header = request.headers.find("authorization");
  if (header == request.headers.end()) return;
  std::string_view credentials = header->second;
  const std::string scheme = text::lower_case(take_until(credentials, ' '));
  secret_is_bearer = scheme == "bearer";
  if (secret_is_bearer) secret = text::trim(credentials);
  if (scheme == "basic") secret = basic_password(text::trim(credentials));
}

std::string RequestParts::parameter(const std::string& name) const {
  const auto found = query.find(name);
  return found == query.end() ? std::string() : found->second;
}

}  // namespace mazechase::server
