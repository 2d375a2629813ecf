// A server's WebSockets, each message of which is one datagram. All socket work is done on the hub's own thread; the
// tick thread only swaps a batch with it, once a slice.
#pragma once

#include <functional>
#include <memory>

#include "common/net/http.hpp"
#include "common/os/sockets.hpp"

namespace mazechase::net {

struct WebSocketLimits {
  int connections = 1024;
  int per_address = 64;
  // Those two count clients' first lanes. With the further ones there are at most this many, and those are refused from
  // half of it on, so that they keep few clients out.
  int descriptors = 4096;
  // A connection is closed once it has sent no message for this long, or has gone for as long without a session.
  wire::Duration silence = std::chrono::seconds(12);
};

struct WebSocketCounters {
  std::uint64_t open = 0;
  std::uint64_t refused = 0;
  std::uint64_t expelled = 0;  // for a text or oversized message, a flood, or silence
};

class WebSocketHub {
 public:
  using Receiver = std::function<void(const wire::Path& from, std::string_view datagram)>;

  // `on_news` is called, on any thread, when something comes while no drain() is scheduled.
  WebSocketHub(WebSocketLimits limits, std::function<void()> on_news);
  // Sends what was flushed, and closes every connection.
  ~WebSocketHub();

  // For the HTTP listener. If reserve() grants a place, adopt() must follow. It answers the request to upgrade.
  enum class Purpose : bool { first_lane, further_lane };
  bool reserve(const wire::Host& peer, Purpose purpose);
  void adopt(os::SocketHandle socket, bool is_v6, const wire::Endpoint& peer, Purpose purpose, HttpRequest request);

  // The rest is for the tick thread. None of it waits for a socket.
  void send(wire::ConnectionId connection, std::string_view datagram);
  // `next_drain` lets the hub read the sockets once, just before, and not wake for each message.
  void flush(std::optional<wire::Time> next_drain);
  void drain(const Receiver& receiver, const std::function<void(wire::ConnectionId)>& on_closed);
  [[nodiscard]] bool is_backed_up(wire::ConnectionId connection) const;
  [[nodiscard]] WebSocketCounters counters() const;
  // The time that its thread has worked since the last call.
  wire::Duration take_busy_time();

 private:
  class Parts;
  std::unique_ptr<Parts> parts_;
};

}  // namespace mazechase::net
