// A client's TCP connection to a WebRoot, with TLS if that is secure. One type for both, so that Beast is compiled
// once. Only sources that use Beast anyway may include this.
#pragma once

#include <boost/asio/ip/tcp.hpp>
#include <boost/asio/ssl/stream.hpp>
#include <boost/beast/websocket/teardown.hpp>
#include <functional>

#include <boost/asio/any_completion_handler.hpp>
#include <boost/container/static_vector.hpp>
#include "common/protocol/links/address.hpp"

namespace mazechase::net {

class WebStream {
 public:
  using Socket = boost::asio::ip::tcp::socket;
  using executor_type = Socket::executor_type;
  using Completion = boost::asio::any_completion_handler<void(boost::system::error_code, std::size_t)>;

  explicit WebStream(boost::asio::io_context& context) : socket_(context) {}
  WebStream(const WebStream&) = delete;
  WebStream& operator=(const WebStream&) = delete;

  // Tries the endpoints in turn. A certificate must be for root.host, from an authority that the system trusts.
  // `done` is told the cause of a failure, or nothing, and must keep this stream alive.
  void async_open(const std::vector<wire::Endpoint>& endpoints, const wire::WebRoot& root,
                  std::function<void(const std::string& failure)> done);

  executor_type get_executor() { return socket_.get_executor(); }
  Socket& next_layer() { return socket_; }

  // These forget their arguments' types, or TLS would be compiled again for each of Beast's many operations.
  template <class Buffers>
  void async_read_some(const Buffers& buffers, Completion done) {
    read_into(first_of<boost::asio::mutable_buffer>(buffers), std::move(done));
  }

  template <class Buffers>
  void async_write_some(const Buffers& buffers, Completion done) {
    write_from(first_of<boost::asio::const_buffer>(buffers), std::move(done));
  }

  // How Beast ends a WebSocket.
  template <class Handler>
  friend void async_teardown(boost::beast::role_type role, WebStream& stream, Handler&& handler) {
    boost::beast::websocket::async_teardown(role, stream.socket_, std::forward<Handler>(handler));
  }

 private:
  template <class Buffer>
  using Some = boost::container::static_vector<Buffer, 16>;

  template <class Buffer, class Buffers>
  static Some<Buffer> first_of(const Buffers& buffers) {
    Some<Buffer> some;
    const auto end = boost::asio::buffer_sequence_end(buffers);
    for (auto each = boost::asio::buffer_sequence_begin(buffers); each != end && some.size() < some.capacity(); ++each)
      some.emplace_back(*each);
    return some;
  }

  void read_into(const Some<boost::asio::mutable_buffer>& buffers, Completion done);
  void write_from(const Some<boost::asio::const_buffer>& buffers, Completion done);
  void start_tls(const std::string& host, std::function<void(const std::string& failure)> done);

  Socket socket_;
  std::optional<boost::asio::ssl::stream<Socket&>> tls_;
};

}  // namespace mazechase::net
