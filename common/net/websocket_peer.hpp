// One of the hub's connections. Only the hub includes this: it brings in Beast.
#pragma once

#include <boost/asio/ip/tcp.hpp>
#include <boost/asio/post.hpp>
#include <boost/beast/core/flat_static_buffer.hpp>
#include <boost/beast/websocket/stream.hpp>
#include <boost/circular_buffer.hpp>
#include <utility>

#include "common/link/handshake.hpp"
#include "common/net/http.hpp"
#include "common/os/clock.hpp"

namespace mazechase::net {

class WebSocketPeer : public std::enable_shared_from_this<WebSocketPeer> {
 public:
  using Socket = boost::asio::ip::tcp::socket::rebind_executor<boost::asio::io_context::executor_type>::other;

  class Owner {
   public:
    virtual ~Owner() = default;
    virtual void on_datagram(const WebSocketPeer& peer, std::string_view datagram) = 0;
    virtual void on_caught_up(const WebSocketPeer& peer) = 0;
    // Once, and last.
    virtual void on_closed(const WebSocketPeer& peer) = 0;
  };

  WebSocketPeer(Socket socket, const wire::Endpoint& endpoint, Owner& owner)
      : stream_(std::in_place, std::move(socket)), endpoint_(endpoint), owner_(owner) {
    boost::system::error_code ignored;
    stream_->next_layer().set_option(boost::asio::ip::tcp::no_delay(true), ignored);
    stream_->next_layer().set_option(Socket::send_buffer_size(kKernelBufferBytes), ignored);
    stream_->binary(true);
    stream_->auto_fragment(false);
    stream_->read_message_max(wire::kMaxDatagramBytes);
    stream_->control_callback([this](boost::beast::websocket::frame_type, boost::beast::string_view) {
      if (!messages_.spend(kMessageRate, os::now())) expel_at_once();
    });
  }

  void accept(const HttpRequest& request) {
    boost::beast::websocket::request_type message(boost::beast::http::verb::get, request.target, kHttp11);
    for (const auto& [name, value] : request.headers) message.set(name, value);
    stream_->async_accept(message, [self = shared_from_this()](boost::system::error_code error) {
      if (error) return self->finish();
      self->is_open_ = true;
      self->read();
    });
  }

  // What finds the queue full is lost, as a datagram may be.
  void send(std::string_view datagram, wire::Time now) {
    if (!is_open_ || closing_since_ || waiting_.full()) return;
    if (!wire::is_handshake(datagram)) last_in_session_ = now;
    waiting_.push_back(std::string(datagram));
    if (waiting_.size() == 1) write();
  }

  // After the loop has run all that it could. True if the kernel has just begun to refuse what is sent.
  bool has_just_backed_up() {
    if (is_backed_up_ || waiting_.empty()) return false;
    is_backed_up_ = true;
    return true;
  }

  // Twice a second.
  void check_silence(wire::Time now, wire::Duration limit) {
    if (closing_since_ && now - *closing_since_ > kLongestClosing) return abandon();
    if (now - std::min(last_heard_, last_in_session_) > limit) expel(boost::beast::websocket::close_code::policy_error);
  }

  void close(boost::beast::websocket::close_code code) {
    if (closing_since_) return;
    closing_since_ = os::now();
    if (!is_open_) return drop();
    is_closing_in_order_ = true;
    stream_->async_close(code, [self = shared_from_this()](boost::system::error_code) { self->finish(); });
  }

  // The pending read or close then fails, and ends the connection.
  void drop() {
    boost::system::error_code ignored;
    if (stream_) stream_->next_layer().close(ignored);
  }

  [[nodiscard]] const wire::Endpoint& endpoint() const { return endpoint_; }
  [[nodiscard]] bool was_expelled() const { return was_expelled_; }

 private:
  static constexpr int kHttp11 = 11;
  // What the kernel holds has to be read, however stale. This is a few seconds of snapshots.
  static constexpr int kKernelBufferBytes = 16 * 1024;
  static constexpr std::size_t kMostWaiting = 32;
  // A little above what the core lets a session send, so that only a flood meets it.
  static constexpr wire::Rate kMessageRate{std::chrono::milliseconds(2), 600};
  static constexpr std::chrono::seconds kLongestClosing{1};

  void read() {
    stream_->async_read(incoming_, [self = shared_from_this()](boost::system::error_code error, std::size_t size) {
      if (error == boost::beast::websocket::error::message_too_big) self->was_expelled_ = true;
      if (error || self->is_finished_) return self->finish();
      self->take({static_cast<const char*>(self->incoming_.data().data()), size});
      self->incoming_.clear();
      // Closing reads for itself. In Beast 1.81 a read beside it that meets a bad frame waits for it, and it for the
      // read.
      if (!self->is_closing_in_order_) self->read();
    });
  }

  void take(std::string_view message) {
    last_heard_ = os::now();
    if (!messages_.spend(kMessageRate, last_heard_)) return expel_at_once();
    if (stream_->got_text()) return expel(boost::beast::websocket::close_code::unknown_data);
    if (!closing_since_) owner_.on_datagram(*this, message);
  }

  // A write that fails is left to the read to report, which may yet bring the client's goodbye.
  void write() {
    stream_->async_write(boost::asio::buffer(waiting_.front()),
                         [self = shared_from_this()](boost::system::error_code error, std::size_t) {
                           if (error || self->closing_since_) return;
                           self->waiting_.pop_front();
                           if (!self->waiting_.empty()) return self->write();
                           if (self->is_backed_up_) self->owner_.on_caught_up(*self);
                           self->is_backed_up_ = false;
                         });
  }

  void expel(boost::beast::websocket::close_code code) {
    was_expelled_ = true;
    close(code);
  }

  // To close in good order would mean reading the rest of a flood.
  void expel_at_once() {
    was_expelled_ = true;
    if (!closing_since_) closing_since_ = os::now();
    drop();
  }

  // A read that was already waiting can lock with the close in the same way. Then no socket error wakes either, and
  // only destroying the stream lets go of their handlers.
  void abandon() {
    if (!stream_) return;
    boost::asio::post(stream_->get_executor(), [self = shared_from_this()] {
      self->finish();
      self->stream_.reset();
    });
  }

  void finish() {
    if (std::exchange(is_finished_, true)) return;
    is_open_ = false;
    is_backed_up_ = true;  // so that it is never reported as such again
    drop();
    owner_.on_closed(*this);
  }

  std::optional<boost::beast::websocket::stream<Socket, false>> stream_;  // until it is abandoned
  wire::Endpoint endpoint_;
  Owner& owner_;
  boost::beast::flat_static_buffer<wire::kMaxDatagramBytes + 1> incoming_;
  boost::circular_buffer<std::string> waiting_{kMostWaiting};  // the first is being written
  wire::Allowance messages_;
  wire::Time last_heard_ = os::now();
  wire::Time last_in_session_ = last_heard_;
  std::optional<wire::Time> closing_since_;
  bool is_open_ = false;
  bool is_closing_in_order_ = false;
  bool is_finished_ = false;
  bool is_backed_up_ = false;
  bool was_expelled_ = false;
};

}  // namespace mazechase::net
