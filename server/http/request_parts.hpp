#pragma once

#include "common/net/http.hpp"
#include "common/text/url.hpp"

namespace mazechase::server {

// A request's target, decoded, and the secrets that it shows.
struct RequestParts : text::UrlTarget {
  explicit RequestParts(const net::HttpRequest& request);

  // Each is empty if there is none. A proxy's own login may come as Basic, with ours in the query.
  std::string bearer;
  std::string basic;
  std::string password;
  std::string room;  // that the password is for: ?room=, or else the user name of a Basic login
};

}  // namespace mazechase::server
