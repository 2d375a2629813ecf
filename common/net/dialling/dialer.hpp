#pragma once

#include "common/net/dialling/udp_dialer.hpp"
#include "common/net/dialling/websocket_dialer.hpp"

namespace mazechase::net {

// A client's line to a server, over whichever transport answers first. UDP gets a second's start, since a lost
// datagram holds up none behind it.
class Dialer final : public wire::Uplink {
 public:
  using Receiver = std::function<void(std::string_view datagram, wire::Lane lane)>;

  // With `on_news` the loop calls it whenever something has come. Either way drain() is to be called often.
  Dialer(Loop& loop, Route route, std::function<void()> on_news = {});

  void send(std::string_view datagram) override;
  void drain(const Receiver& receiver);
  // Starts afresh. Throws InputError if the process has run out of sockets.
  void renew() override;
  // The first two only on the loop's thread.
  void open_lane(wire::Lane lane) override;
  void close_lane(wire::Lane lane) override { lanes_.at(index(lane)).reset(); }
  void send_on_lane(wire::Lane lane, std::string_view datagram) override;
  // From the next renew() on.
  void set_route(Route route) { route_ = std::move(route); }

  // Why the only line that is left has closed, once.
  std::optional<Message> take_closure();

  // The loop must run on until is_hung_up() for what was sent to go out.
  void hang_up();
  [[nodiscard]] bool is_hung_up() const { return !websocket_ || websocket_->closure(); }

 private:
  void try_websocket_if_due();

  Loop& loop_;
  Route route_;
  std::function<void()> on_news_;
  std::unique_ptr<UdpDialer> udp_;
  std::unique_ptr<WebSocketDialer> websocket_;
  std::array<std::unique_ptr<WebSocketDialer>, wire::kMostLanes> lanes_;  // but the first
  std::optional<wire::Time> websocket_due_;
  bool udp_has_failed_ = false;  // the last time that a transport won
};

}  // namespace mazechase::net
