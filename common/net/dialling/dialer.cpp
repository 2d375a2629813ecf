#include "common/net/dialling/dialer.hpp"

#include "common/os/clock.hpp"

namespace mazechase::net {

constexpr std::chrono::seconds kHeadStart{1};

Dialer::Dialer(Loop& loop, Route route, std::function<void()> on_news)
    : loop_(loop), route_(std::move(route)), on_news_(std::move(on_news)) {
  renew();
}

void Dialer::renew() {
  lanes_ = {};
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

void Dialer::open_lane(wire::Lane lane) {
  lanes_.at(index(lane)) = std::make_unique<WebSocketDialer>(loop_, route_, on_news_, lane);
}

void Dialer::send_on_lane(wire::Lane lane, std::string_view datagram) {
  if (const auto& line = lanes_.at(index(lane))) line->send(datagram);
}

// The first to bring anything wins, and the other is dropped before the client can answer on both.
void Dialer::drain(const Receiver& receiver) {
  if (udp_) {
    udp_->drain([&](std::string_view datagram) {
      udp_has_failed_ = false;
      websocket_due_.reset();
      websocket_.reset();
      receiver(datagram, wire::Lane::first);
    });
  }
  try_websocket_if_due();
  if (!websocket_) return;
  websocket_->drain([&](std::string_view datagram) {
    udp_has_failed_ = true;
    udp_.reset();
    receiver(datagram, wire::Lane::first);
  });
  for (std::size_t number = 1; number < lanes_.size(); ++number) {
    if (!lanes_[number]) continue;
    lanes_[number]->drain([&](std::string_view datagram) { receiver(datagram, static_cast<wire::Lane>(number)); });
  }
}

std::optional<Message> Dialer::take_closure() {
  if (udp_ || !websocket_ || !websocket_->closure()) return std::nullopt;
  std::optional<Message> closure = websocket_->closure();
  websocket_.reset();
  return closure;
}

void Dialer::hang_up() {
  if (websocket_) websocket_->hang_up();
  for (const auto& lane : lanes_) {
    if (lane) lane->hang_up();
  }
}

}  // namespace mazechase::net
