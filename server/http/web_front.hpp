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

  // A second way in, for a tunnel's program on this computer: a free port on 127.0.0.1, where that header names each
  // visitor. On the usual port nobody can claim an address that way. Throws InputError.
  [[nodiscard]] std::unique_ptr<net::HttpListener> side_door(std::string_view visitor_header);

 private:
  net::HttpListener::Handler handler();
  net::HttpListenerOptions options(const net::TrustedProxies& proxies);

  Service& service_;
  Site site_;
  net::HttpListener listener_;
};

}  // namespace mazechase::server
