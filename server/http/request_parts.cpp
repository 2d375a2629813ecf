#include "server/http/request_parts.hpp"

#include <sodium.h>

#include <boost/algorithm/string/replace.hpp>

#include "common/text/text.hpp"

namespace mazechase::server {
namespace {

// "USER:PASSWORD"
std::string basic_login(std::string_view base64) {
  std::string plain(base64.size(), '\0');
  std::size_t size = 0;
  if (sodium_base642bin(reinterpret_cast<unsigned char*>(plain.data()), plain.size(), base64.data(), base64.size(),
                        nullptr, &size, nullptr, sodium_base64_VARIANT_ORIGINAL) != 0) {
    return {};
  }
  plain.resize(size);
  return plain;
}

}  // namespace

// Nobody sends a fragment, so a # is part of a password that was typed after curl without escaping it.
RequestParts::RequestParts(const net::HttpRequest& request)
    : UrlTarget(text::parse_target(boost::algorithm::replace_all_copy(request.target, "#", "%23"))),
      password(parameter("password")),
      room(parameter("room")) {
  // The page's, which is thus kept out of a proxy's log.
  if (password.empty()) password = text::url_unescaped(request.header("mazechase-password"));
  const std::string authorization = request.header("authorization");
  const std::size_t space = std::min(authorization.find(' '), authorization.size());
  const std::string scheme = text::lower_case(authorization.substr(0, space));
  const std::string_view credentials = text::trim(std::string_view(authorization).substr(space));
  if (scheme == "bearer") bearer = credentials;
  if (scheme != "basic") return;
  const std::string login = basic_login(credentials);
  const std::size_t colon = login.find(':');
  basic = login.substr(colon + 1);
  if (room.empty() && colon != std::string::npos) room = login.substr(0, colon);
}

}  // namespace mazechase::server
