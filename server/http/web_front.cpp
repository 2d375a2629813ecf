#include "server/http/web_front.hpp"

#include "common/os/clock.hpp"
#include "server/http/pages/game_page.hpp"

namespace mazechase::server {

WebFront::WebFront(const std::string& bind, std::uint16_t port, const SiteConfig& config, Service& service)
    : site_(config, service),
      listener_(bind, port, [this](const net::HttpRequest& request) { return site_.answer(request, os::now()); },
                {.websockets = &service.websockets(),
                 .proxies = config.proxies,
                 .is_urgent = [this](const net::HttpRequest& request) { return site_.is_urgent(request); },
                 .limits = service.descriptors().http}) {
  if (has_game_page()) service.set_page({config.public_url, listener_.port()});
}

}  // namespace mazechase::server
