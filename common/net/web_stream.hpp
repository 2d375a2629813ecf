// A client's TCP connection to a WebRoot, with TLS if that is secure. One type for both, so that Beast is compiled
// once. Only sources that use Beast anyway may include this.
#pragma once

#include <boost/asio/ip/tcp.hpp>
#include <boost/asio/ssl/stream.hpp>
#include <boost/beast/websocket/teardown.hpp>
#include <functional>

#include "common/protocol/address.hpp"

namespace mazechase::net {

class WebStream {
 public:
  using Socket = boost::asio::ip::tcp::socket;
  using executor_type = Socket::executor_type;

  explicit WebStream(boost::asio::io_context& context) : socket_(context) {}
  WebStream(const WebStream&) = delete;
  WebStream& operator=(const WebStream&) = delete;

  // Tries the endpoints in turn. A certificate must be for root.host, from an authority that the system trusts.
  // `done` is told the cause of a failure, or nothing, and must keep this stream alive.
  void async_open(const std::vector<wire::Endpoint>& endpoints, const wire::WebRoot& root,
                  std::function<void(const std::string& failure)> done);

  executor_type get_executor() { return socket_.get_executor(); }
  Socket& next_layer() { return socket_; }

  template <class Buffers, class Handler>
  void async_read_some(const Buffers& buffers, Handler&& handler) {
    if (tls_) return tls_->async_read_some(buffers, std::forward<Handler>(handler));
    socket_.async_read_some(buffers, std::forward<Handler>(handler));
  }

  template <class Buffers, class Handler>
  void async_write_some(const Buffers& buffers, Handler&& handler) {
    if (tls_) return tls_->async_write_some(buffers, std::forward<Handler>(handler));
    socket_.async_write_some(buffers, std::forward<Handler>(handler));
  }

  // How Beast ends a WebSocket.
  template <class Handler>
  friend void async_teardown(boost::beast::role_type role, WebStream& stream, Handler&& handler) {
    boost::beast::websocket::async_teardown(role, stream.socket_, std::forward<Handler>(handler));
  }

 private:
  void start_tls(const std::string& host, std::function<void(const std::string& failure)> done);

  Socket socket_;
  std::optional<boost::asio::ssl::stream<Socket&>> tls_;
};

}  // namespace mazechase::net
