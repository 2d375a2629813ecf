#include "common/net/dialling/websocket_dialer.hpp"

#include <fmt/format.h>

#include <boost/asio/post.hpp>
#include <boost/beast/core/flat_static_buffer.hpp>
#include <boost/beast/websocket/stream.hpp>
#include <deque>

#include "common/net/dialling/web_stream.hpp"

namespace mazechase::net {
namespace {

namespace asio = boost::asio;
namespace beast = boost::beast;
namespace websocket = beast::websocket;

constexpr std::size_t kMostWaiting = 32;
constexpr std::size_t kMostUndrained = 1024;

}  // namespace

// Its pending operations keep it alive, so it can outlast its dialer.
class WebSocketDialer::Line : public std::enable_shared_from_this<Line> {
 public:
  Line(Loop& loop, wire::WebRoot web, wire::Lane lane, std::function<void()> on_news)
      : stream_(loop.context()),
        web_(std::move(web)),
        target_(web_.path + (lane == wire::Lane::first ? "ws" : "ws?lane")),
        on_news_(std::move(on_news)) {
    stream_.binary(true);
    stream_.auto_fragment(false);
    stream_.read_message_max(wire::kMaxDatagramBytes);
    // Masks only keep a web page from fooling a proxy, and the bytes are sealed already.
    stream_.secure_prng(false);
  }

  void open(const std::vector<wire::Endpoint>& endpoints) {
    stream_.next_layer().async_open(endpoints, web_, [self = shared_from_this()](const std::string& failure) {
      if (!failure.empty() || self->closure_) return self->fail(failure);
      self->upgrade();
    });
  }

  void send(std::string datagram) {
    asio::post(stream_.get_executor(), [self = shared_from_this(), datagram = std::move(datagram)]() mutable {
      // Before it is open these are all the same hello, or probe.
      if (self->waiting_.size() >= (self->is_open_ ? kMostWaiting : 1)) self->waiting_.pop_front();
      self->waiting_.push_back(std::move(datagram));
      self->write();
    });
  }

  void hang_up() {
    asio::post(stream_.get_executor(), [self = shared_from_this()] {
      self->is_hanging_up_ = true;
      if (!self->is_open_) return self->fail(msg("it was given up"));
      self->write();
    });
  }

  void abandon() {
    on_news_ = nullptr;
    fail(msg("it was given up"));
  }

  std::deque<std::string> inbox;
  [[nodiscard]] const std::optional<Message>& closure() const { return closure_; }

 private:
  void upgrade() {
    stream_.async_handshake(response_, web_.authority(), target_, [self = shared_from_this()](beast::error_code error) {
      if (self->response_.result() == beast::http::status::unauthorized)
        return self->fail(msg("a proxy in front of it asks for a login, which its host must lift from /ws"));
      if (error == websocket::error::upgrade_declined)
        return self->fail(msg("it answered {status} when asked for a WebSocket", self->response_.result_int()));
      if (error) return self->fail(error.message());
      self->is_open_ = true;
      self->read();
      self->write();
    });
  }

  void read() {
    stream_.async_read(incoming_, [self = shared_from_this()](beast::error_code error, std::size_t size) {
      if (error) return self->fail(error.message());
      if (self->inbox.size() == kMostUndrained) self->inbox.pop_front();
      self->inbox.emplace_back(static_cast<const char*>(self->incoming_.data().data()), size);
      self->incoming_.clear();
      self->read();
      self->tell();
    });
  }

  void write() {
    if (!is_open_ || is_writing_ || closure_) return;
    if (waiting_.empty() && !is_hanging_up_) return;
    is_writing_ = true;
    if (waiting_.empty()) {
      return stream_.async_close(websocket::close_code::normal,
                                 [self = shared_from_this()](beast::error_code) { self->fail(msg("it was closed")); });
    }
    outgoing_ = std::move(waiting_.front());
    waiting_.pop_front();
    // A write that fails is left to the read to report, which may yet bring the server's goodbye.
    stream_.async_write(asio::buffer(outgoing_), [self = shared_from_this()](beast::error_code error, std::size_t) {
      if (error) return;
      self->is_writing_ = false;
      self->write();
    });
  }

  void fail(const Message& cause) {
    beast::error_code ignored;
    beast::get_lowest_layer(stream_).close(ignored);
    if (closure_) return;
    closure_ = msg("No connection to {server}: {cause}.", web_.url(), cause);
    tell();
  }

  // Through a copy, because the owner may abandon the line from within the call.
  void tell() const {
    if (const std::function<void()> on_news = on_news_) on_news();
  }

  websocket::stream<WebStream, false> stream_;
  wire::WebRoot web_;
  std::string target_;
  std::function<void()> on_news_;
  websocket::response_type response_;
  beast::flat_static_buffer<wire::kMaxDatagramBytes + 1> incoming_;
  std::deque<std::string> waiting_;
  std::string outgoing_;
  bool is_open_ = false;
  bool is_writing_ = false;
  bool is_hanging_up_ = false;
  std::optional<Message> closure_;
};

WebSocketDialer::WebSocketDialer(Loop& loop, const Route& route, std::function<void()> on_news, wire::Lane lane)
    : line_(std::make_shared<Line>(loop, route.web, lane, std::move(on_news))) {
  line_->open(route.websocket);
}

WebSocketDialer::~WebSocketDialer() { line_->abandon(); }

void WebSocketDialer::send(std::string_view datagram) { line_->send(std::string(datagram)); }
void WebSocketDialer::hang_up() { line_->hang_up(); }
const std::optional<Message>& WebSocketDialer::closure() const { return line_->closure(); }

void WebSocketDialer::drain(const std::function<void(std::string_view datagram)>& receiver) {
  for (; !line_->inbox.empty(); line_->inbox.pop_front()) receiver(line_->inbox.front());
}

}  // namespace mazechase::net
