#pragma once

#include "client/core/driver.hpp"
#include "client/web/script.hpp"

namespace mazechase::web {

// A client on the page's WebSocket. Messages and timers drive it, not frames, so it stays in while its tab is hidden.
class SocketDriver final : public client::Driver, wire::Uplink {
 public:
  // While it exists, `current` points to it. Throws InputError.
  SocketDriver(const client::Destination& destination, Script line, Script seats, SocketDriver*& current);
  ~SocketDriver() override;
  SocketDriver(const SocketDriver&) = delete;
  SocketDriver& operator=(const SocketDriver&) = delete;

  void visit(const std::function<void(client::Client&, wire::Time)>& work) override;

  void on_message(std::string_view datagram, wire::Lane lane);
  void on_closed(const std::string& cause);
  void on_timer();

 private:
  void send(std::string_view datagram) override { send_on_lane(wire::Lane::first, datagram); }
  void renew() override;
  void open_lane(wire::Lane lane) override { line_.call<void>("openLane", index(lane)); }
  void close_lane(wire::Lane lane) override { line_.call<void>("closeLane", index(lane)); }
  void send_on_lane(wire::Lane lane, std::string_view datagram) override {
    line_.call<void>("send", index(lane), bytes_for_script(datagram));
  }
  client::ClientOptions claim_seat(const client::Destination& destination);
  void show_place();

  Script line_;
  Script seats_;
  SocketDriver*& current_;
  wire::Address address_;
  bool is_a_pad_;
  std::optional<client::Client> client_;
  std::string place_shown_;
};

}  // namespace mazechase::web
