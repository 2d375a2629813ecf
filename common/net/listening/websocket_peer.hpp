// One of the hub's connections. Only the hub includes this: it brings in Beast.
#pragma once

#include <boost/asio/post.hpp>
#include <boost/beast/core/flat_static_buffer.hpp>
#include <boost/beast/websocket/stream.hpp>
#include <utility>

#include "common/link/handshake.hpp"
#include "common/net/http.hpp"
#include "common/net/queued_socket.hpp"
#include "common/os/clock.hpp"

namespace mazechase::net {

class WebSocketPeer : public std::enable_shared_from_this<WebSocketPeer> {
 public:
  using Socket = QueuedSocket::Socket;

  class Owner {
   public:
    virtual ~Owner() = default;
    virtual void on_datagram(const WebSocketPeer& peer, std::string_view datagram) = 0;
    virtual void on_caught_up(const WebSocketPeer& peer) = 0;
    // Once, and last.
    virtual void on_closed(const WebSocketPeer& peer) = 0;
  };

  WebSocketPeer(Socket socket, const wire::Endpoint& endpoint, Owner& owner)
      : socket_(std::make_shared<QueuedSocket>(std::move(socket))),
        stream_(std::in_place, *socket_),
        endpoint_(endpoint),
        owner_(owner) {
    socket_->on_caught_up = [this] {
      if (std::exchange(is_backed_up_, false)) owner_.on_caught_up(*this);
    };
    stream_->read_message_max(wire::kMaxDatagramBytes);
    stream_->control_callback([this](boost::beast::websocket::frame_type kind, boost::beast::string_view) {
      if (kind == boost::beast::websocket::frame_type::close) is_open_ = false;  // nothing may follow the answer
      if (!messages_.spend(kMessageRate, os::now())) expel_at_once();
    });
  }

  WebSocketPeer(const WebSocketPeer&) = delete;
  WebSocketPeer& operator=(const WebSocketPeer&) = delete;
  ~WebSocketPeer() { socket_->close(); }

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
    if (!is_open_ || closing_since_) return;
    if (!wire::is_handshake(datagram)) last_in_session_ = now;
    Frame frame;
    socket_->write(binary_frame(datagram, frame));
  }

  // True if the kernel has just begun to refuse what is sent.
  bool has_just_backed_up() { return socket_->is_backed_up() && !std::exchange(is_backed_up_, true); }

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
  void drop() { socket_->close(); }

  [[nodiscard]] const wire::Endpoint& endpoint() const { return endpoint_; }
  [[nodiscard]] bool was_expelled() const { return was_expelled_; }

 private:
  static constexpr int kHttp11 = 11;
  // A little above what the core lets a session send, so that only a flood meets it.
  static constexpr wire::Rate kMessageRate{std::chrono::milliseconds(2), 600};
  static constexpr std::chrono::seconds kLongestClosing{1};

  using Frame = std::array<char, 4 + wire::kMaxDatagramBytes>;

  // Beast's own write costs a tenth of the server's time, and a server's frame is only a length before the bytes.
  static std::string_view binary_frame(std::string_view payload, Frame& frame) {
    constexpr char kFinalAndBinary = '\x82';
    constexpr std::size_t kLengthFollows = 126;
    std::size_t size = 0;
    frame[size++] = kFinalAndBinary;
    frame[size++] = static_cast<char>(std::min(payload.size(), kLengthFollows));
    if (payload.size() >= kLengthFollows) {
      frame[size++] = static_cast<char>(payload.size() >> 8);
      frame[size++] = static_cast<char>(payload.size());
    }
    return {frame.data(), size + payload.copy(&frame[size], wire::kMaxDatagramBytes)};
  }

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

  // First those that each send() reads, so that it misses the cache once.
  std::shared_ptr<QueuedSocket> socket_;
  wire::Time last_in_session_ = os::now();
  std::optional<wire::Time> closing_since_;
  bool is_open_ = false;
  bool is_closing_in_order_ = false;
  bool is_finished_ = false;
  bool is_backed_up_ = false;
  bool was_expelled_ = false;
  std::optional<boost::beast::websocket::stream<QueuedSocket&, false>> stream_;  // until it is abandoned
  wire::Endpoint endpoint_;
  Owner& owner_;
  wire::Allowance messages_;
  wire::Time last_heard_ = last_in_session_;
  boost::beast::flat_static_buffer<wire::kMaxDatagramBytes + 1> incoming_;
};

}  // namespace mazechase::net
