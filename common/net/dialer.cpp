#include "common/net/dialer.hpp"

#include "common/os/clock.hpp"

namespace mazechase::net {

constexpr std::chrono::seconds kHeadStart{1};

Dialer::Dialer(Loop& loop, Route route, std::function<void()> on_news)
    : loop_(loop), route_(std::move(route)), on_news_(std::move(on_news)) {
  renew();
}

void Dialer::renew() {
  websocket_.reset();
  udp_.reset();
  if (!route_.udp.empty()) udp_ = std::make_unique<UdpDialer>(loop_, route_.udp, on_news_);
  if (!route_.websocket.empty())
    websocket_due_ = os::now() + (udp_ && !udp_has_failed_ ? kHeadStart : wire::Duration{});
  try_websocket_if_due();
}

void Dialer::try_websocket_if_due() {
  if (!websocket_due_ || os::now() < *websocket_due_) return;
  websocket_due_.reset();
  websocket_ = std::make_unique<WebSocketDialer>(loop_, route_, on_news_);
}

void Dialer::send(std::string_view datagram) {
  if (udp_) udp_->send(datagram);
  if (websocket_) websocket_->send(datagram);
}

// The first to bring anything wins, and the other is dropped before the client can answer on both.
void Dialer::drain(const Receiver& receiver) {
  if (udp_) {
    udp_->drain([&](std::string_view datagram) {
      udp_has_failed_ = false;
      websocket_due_.reset();
      websocket_.reset();
      receiver(datagram);
    });
  }
  try_websocket_if_due();
  if (!websocket_) return;
  websocket_->drain([&](std::string_view datagram) {
    udp_has_failed_ = true;
    udp_.reset();
    receiver(datagram);
  });
}

std::optional<std::string> Dialer::take_closure() {
  if (udp_ || !websocket_ || !websocket_->closure()) return std::nullopt;
  std::optional<std::string> closure = websocket_->closure();
  websocket_.reset();
  return closure;
}

void Dialer::hang_up() {
  if (websocket_) websocket_->hang_up();
}

}  // namespace mazechase::net
