#pragma once

#include "server/http/site.hpp"
#include "server/service/service.hpp"

namespace mazechase::server {

// A service's TCP port: its site, the game's page, and the way in for WebSockets. Make it before the service runs.
class WebFront {
 public:
  // Throws InputError, naming the port and the cause.
  WebFront(const std::string& bind, std::uint16_t port, const SiteConfig& config, Service& service);

  [[nodiscard]] std::uint16_t port() const { return listener_.port(); }

 private:
  Site site_;
  net::HttpListener listener_;
};

}  // namespace mazechase::server
