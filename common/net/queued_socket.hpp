// A TCP socket that takes each write whole, and keeps what the kernel has no room for. So the hub can put its own
// frames between Beast's, at the cost of one system call each.
#pragma once

#include <boost/asio/ip/tcp.hpp>
#include <boost/asio/post.hpp>
#include <boost/beast/core/bind_handler.hpp>
#include <boost/beast/core/buffers_to_string.hpp>
#include <boost/beast/websocket/teardown.hpp>
#include <functional>

namespace mazechase::net {

class QueuedSocket : public std::enable_shared_from_this<QueuedSocket> {
 public:
  using executor_type = boost::asio::io_context::executor_type;
  using Socket = boost::asio::ip::tcp::socket::rebind_executor<executor_type>::other;

  explicit QueuedSocket(Socket socket) : socket_(std::move(socket)) {
    boost::system::error_code ignored;
    socket_.non_blocking(true, ignored);
    socket_.set_option(boost::asio::ip::tcp::no_delay(true), ignored);
    socket_.set_option(Socket::send_buffer_size(kKernelBufferBytes), ignored);
  }

  // False, with nothing written, if too much is waiting.
  bool write(std::string_view bytes) {
    if (queue_.size() >= kMostQueuedBytes) return false;
    if (is_backed_up()) {
      queue_ += bytes;
    } else if (const std::size_t sent = offer(bytes); sent < bytes.size()) {
      queue_ = bytes.substr(sent);
      wait_for_room();
    }
    return true;
  }

  [[nodiscard]] bool is_backed_up() const { return !queue_.empty(); }

  void close() {
    boost::system::error_code ignored;
    socket_.close(ignored);
    on_caught_up = nullptr;
  }

  std::function<void()> on_caught_up;

  // The rest is for Beast.
  executor_type get_executor() { return socket_.get_executor(); }
  Socket& next_layer() { return socket_; }

  template <class Buffers, class Handler>
  void async_read_some(const Buffers& buffers, Handler&& handler) {
    socket_.async_read_some(buffers, std::forward<Handler>(handler));
  }

  template <class Buffers, class Handler>
  void async_write_some(const Buffers& buffers, Handler&& handler) {
    const std::string bytes = boost::beast::buffers_to_string(buffers);
    boost::system::error_code error;
    if (!write(bytes)) error = boost::asio::error::no_buffer_space;
    boost::asio::post(get_executor(), boost::beast::bind_front_handler(std::forward<Handler>(handler), error,
                                                                       error ? 0 : bytes.size()));
  }

  template <class Handler>
  friend void async_teardown(boost::beast::role_type role, QueuedSocket& stream, Handler&& handler) {
    boost::beast::websocket::async_teardown(role, stream.socket_, std::forward<Handler>(handler));
  }

 private:
  // What the kernel holds has to be read, however stale. This is a few seconds of snapshots.
  static constexpr int kKernelBufferBytes = 16 * 1024;
  static constexpr std::size_t kMostQueuedBytes = std::size_t{16} * 1024;

  // How many bytes are dealt with. A write that fails is left to the read to report, which may yet bring a goodbye.
  std::size_t offer(std::string_view bytes) {
    boost::system::error_code error;
    const std::size_t sent = socket_.send(boost::asio::buffer(bytes), 0, error);
    return error && error != boost::asio::error::would_block ? bytes.size() : sent;
  }

  void wait_for_room() {
    socket_.async_wait(Socket::wait_write, [self = shared_from_this()](boost::system::error_code error) {
      if (error) return;
      self->queue_.erase(0, self->offer(self->queue_));
      if (self->is_backed_up()) return self->wait_for_room();
      if (self->on_caught_up) self->on_caught_up();
    });
  }

  Socket socket_;
  std::string queue_;
};

}  // namespace mazechase::net
