#include "server/http/web_front.hpp"

#include "common/os/clock.hpp"
#include "server/http/pages/game_page.hpp"

namespace mazechase::server {

WebFront::WebFront(const std::string& bind, std::uint16_t port, const SiteConfig& config, Service& service)
    : service_(service), site_(config, service), listener_(bind, port, handler(), options(config.proxies)) {
  if (has_game_page()) service.set_page({config.public_url, listener_.port()});
}

std::unique_ptr<net::HttpListener> WebFront::side_door(std::string_view visitor_header) {
  constexpr const char* kThisComputer = "127.0.0.1";
  net::TrustedProxies tunnel;
  tunnel.add(kThisComputer);
  tunnel.set_header(visitor_header);
  return std::make_unique<net::HttpListener>(kThisComputer, 0, handler(), options(tunnel));
}

net::HttpListener::Handler WebFront::handler() {
  return [this](const net::HttpRequest& request) { return site_.answer(request, os::now()); };
}

net::HttpListenerOptions WebFront::options(const net::TrustedProxies& proxies) {
  return {.websockets = &service_.websockets(),
          .proxies = proxies,
          .is_urgent = [this](const net::HttpRequest& request) { return site_.is_urgent(request); },
          .limits = service_.descriptors().http};
}

}  // namespace mazechase::server
