#pragma once

#include "common/base/message.hpp"
#include "common/link/uplink.hpp"
#include "common/net/dialling/route.hpp"
#include "common/net/loop.hpp"

namespace mazechase::net {

// A client's WebSocket, with one datagram to each message. Only send() may be called off the loop's thread.
class WebSocketDialer {
 public:
  // It starts to connect. The loop calls `on_news`, if there is one, when something has come or the line has closed.
  WebSocketDialer(Loop& loop, const Route& route, std::function<void()> on_news, wire::Lane lane = wire::Lane::first);
  ~WebSocketDialer();
  WebSocketDialer(const WebSocketDialer&) = delete;
  WebSocketDialer& operator=(const WebSocketDialer&) = delete;

  // While the line is not open or is backed up, only the newest few wait.
  void send(std::string_view datagram);
  void drain(const std::function<void(std::string_view datagram)>& receiver);
  // Once all that was sent has gone out, it closes in good order.
  void hang_up();

  // A sentence on why it is closed, or nothing.
  [[nodiscard]] const std::optional<Message>& closure() const;

 private:
  class Line;
  std::shared_ptr<Line> line_;
};

}  // namespace mazechase::net
