#pragma once

#include "common/net/listening/server_socket.hpp"
#include "common/net/listening/websocket_hub.hpp"

namespace mazechase::server {

// The core's one outlet. Each datagram leaves by the transport that its endpoint names.
class Transports final : public wire::Outlet {
 public:
  Transports(net::Loop& loop, const std::string& host, std::uint16_t port, net::WebSocketLimits limits,
             std::function<void()> on_news)
      : udp(loop, host, port), websockets(limits, std::move(on_news)) {}

  void send(const wire::Path& path, std::string_view datagram) override {
    if (path.remote.transport == wire::Transport::udp) return udp.send(path, datagram);
    websockets.send(path.remote.connection, datagram);
  }

  bool is_usual_source(const wire::Path& path) override {
    return path.remote.transport != wire::Transport::udp || udp.is_usual_source(path);
  }
  bool is_backed_up(const wire::Endpoint& peer) override { return websockets.is_backed_up(peer.connection); }

  // The hub first, so that its thread writes while this one does.
  void flush(std::optional<wire::Time> next_drain) {
    websockets.flush(next_drain);
    udp.flush();
  }

  net::ServerSocket udp;
  net::WebSocketHub websockets;
};

}  // namespace mazechase::server
