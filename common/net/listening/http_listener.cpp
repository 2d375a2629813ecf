#include <fmt/format.h>

#include <boost/asio/ip/tcp.hpp>
#include <boost/asio/steady_timer.hpp>
#include <boost/beast/core/file_stdio.hpp>
#include <boost/beast/core/flat_buffer.hpp>
#include <boost/beast/core/tcp_stream.hpp>
#include <boost/beast/http.hpp>
#include <boost/beast/websocket/rfc6455.hpp>
#include <thread>

#include <atomic>
#include <boost/asio/post.hpp>
#include <boost/asio/thread_pool.hpp>
#include "common/base/input_error.hpp"
#include "common/net/endpoints.hpp"
#include "common/net/http.hpp"
#include "common/net/listening/waiting_room.hpp"
#include "common/net/listening/websocket_hub.hpp"
#include "common/os/clock.hpp"
#include "common/os/descriptors.hpp"
#include "common/text/text.hpp"
#include "common/text/times.hpp"
#include "common/text/url.hpp"

namespace mazechase::net {
namespace {

namespace asio = boost::asio;
namespace beast = boost::beast;
namespace http = beast::http;
using asio::ip::tcp;
using namespace std::chrono_literals;

// A browser sends the cookies of every other site on the same host.
constexpr std::uint32_t kMaxHeaderBytes = 32 * 1024;
constexpr std::uint32_t kMaxBodyBytes = 8192;
constexpr auto kWriteTimeout = 60s;

class Exchange;

struct Shared {
  HttpListener::Handler handler;
  HttpListenerOptions options;
  WaitingRoom<Exchange> unheard;  // also those that are only told a few words
  WaitingRoom<Exchange> served;
  asio::thread_pool* worker = nullptr;
};

// One request and its answer; then the connection closes.
class Exchange : public std::enable_shared_from_this<Exchange> {
 public:
  Exchange(tcp::socket socket, tcp::endpoint peer, Shared& shared)
      : stream_(std::move(socket)), peer_(std::move(peer)), shared_(shared) {
    parser_.header_limit(kMaxHeaderBytes);
    parser_.body_limit(kMaxBodyBytes);
  }
  ~Exchange() { give_up_place(); }
  Exchange(const Exchange&) = delete;
  Exchange& operator=(const Exchange&) = delete;

  void start() {
    if (shared_.unheard.size() == shared_.options.limits.unheard) shared_.unheard.largest_crowd().oldest->drop();
    shared_.unheard.add(*this, to_host(peer_.address()));
    stream_.expires_after(shared_.options.read_timeout);
    http::async_read(stream_, buffer_, parser_, [self = shared_from_this()](beast::error_code error, std::size_t) {
      if (!self->stream_.socket().is_open()) return;
      if (!error) return self->on_request();
      if (error == http::error::header_limit || error == http::error::buffer_overflow)
        return self->refuse(431, "The request's header is too large.\n");
      if (error == http::error::body_limit) return self->refuse(413, "The request's body is too large.\n");
      if (error != beast::error::timeout && error != http::error::end_of_stream)
        self->refuse(400, "That is not an HTTP request.\n");
    });
  }

 private:
  void give_up_place() {
    shared_.unheard.remove(*this);
    shared_.served.remove(*this);
  }

  void drop() {
    give_up_place();
    is_dropped_ = true;
    stream_.close();
  }

  void on_request() {
    HttpRequest request = plain_request();
    if (wants_websocket()) return upgrade(std::move(request));
    const bool is_urgent = shared_.options.is_urgent && shared_.options.is_urgent(request);
    if (!is_urgent && !take_place(request.peer))
      return refuse(503, "The server has as many connections as it allows, in all or from your address.\n");
    if (is_urgent) return answer(handle(std::move(request)));
    asio::post(*shared_.worker, [self = shared_from_this(), request = std::move(request)]() mutable {
      HttpResponse response = self->is_dropped_ ? HttpResponse() : self->handle(std::move(request));
      // It is handed back whole, since only the listener's thread may destroy it.
      const auto listener = self->stream_.get_executor();
      asio::post(listener, [self = std::move(self), response = std::move(response)]() mutable {
        self->answer(std::move(response));
      });
    });
  }

  // When all are taken, an address that has many gives one up, so that a few cannot shut out the rest.
  bool take_place(const wire::Host& visitor) {
    WaitingRoom<Exchange>& served = shared_.served;
    const int own = served.count(visitor);
    if (own >= HttpListener::kMaxConnectionsPerAddress) return false;
    if (served.size() == shared_.options.limits.served) {
      const auto crowd = served.largest_crowd();
      if (crowd.size <= own + 1) return false;
      crowd.oldest->drop();
    }
    give_up_place();
    served.add(*this, visitor);
    return true;
  }

  [[nodiscard]] HttpRequest plain_request() const {
    const auto& message = parser_.get();
    HttpRequest request{std::string(message.method_string()), std::string(message.target()), {}, message.body()};
    for (const auto& field : message) {
      // A header that is given twice is one list, and some proxies add a line rather than an item.
      std::string& value = request.headers[text::lower_case(std::string(field.name_string()))];
      value += (value.empty() ? "" : ", ") + std::string(field.value());
    }
    const TrustedProxies& proxies = shared_.options.proxies;
    request.peer = proxies.visitor(to_host(peer_.address()), request.header(proxies.header()));
    request.is_from_trusted_proxy = proxies.has(to_host(peer_.address()));
    return request;
  }

  [[nodiscard]] bool wants_websocket() const {
    const auto& message = parser_.get();
    return shared_.options.websockets != nullptr && beast::websocket::is_upgrade(message) &&
           text::parse_target(std::string(message.target())).path == "/ws";
  }

  void upgrade(HttpRequest request) {
    const wire::Host host = request.peer;
    using Purpose = WebSocketHub::Purpose;
    const Purpose purpose =
        text::parse_target(request.target).query.contains("lane") ? Purpose::further_lane : Purpose::first_lane;
    if (!shared_.options.websockets->reserve(host, purpose))
      return refuse(503, "The server has as many WebSockets as it allows, in all or from your address.\n");
    shared_.options.websockets->adopt(stream_.socket().release(), peer_.address().is_v6(), {host, peer_.port()},
                                      purpose, std::move(request));
  }

  HttpResponse handle(HttpRequest request) try {
    head_only_ = request.method == "HEAD";
    if (head_only_) request.method = "GET";
    return shared_.handler(request);
  } catch (const std::exception&) {
    return {.status = 500, .body = "The server could not answer that.\n"};
  }

  void refuse(int status, const char* why) { answer({.status = status, .body = why}); }

  void answer(HttpResponse response) {
    if (response.file.empty())
      return write(http::response<http::string_body>(http::status::ok, 11, std::move(response.body)), response);
    // Opened by Beast, a replay could not grow on Windows while it is being sent.
    beast::file_stdio file;
    file.native_handle(os::open_stream(response.file));
    http::response<http::basic_file_body<beast::file_stdio>> message;
    beast::error_code error;
    message.body().reset(std::move(file), error);
    if (!error) return write(std::move(message), response);
    std::error_code ignored;
    const bool is_gone = !std::filesystem::exists(response.file, ignored);
    const char* const why = is_gone ? "That file is gone.\n" : "That file cannot be read just now.\n";
    write(http::response<http::string_body>(http::status::ok, 11, why), {.status = is_gone ? 404 : 503});
  }

  template <class Body>
  void write(http::response<Body> message, const HttpResponse& response) {
    message.result(response.status);
    message.set(http::field::content_type, response.content_type);
    message.set(http::field::date, text::utc_time(os::seconds_since_1970(), "%a, %d %b %Y %H:%M:%S GMT"));
    for (const auto& [name, value] : response.headers) message.set(name, value);
    message.keep_alive(false);
    if (message.result() != http::status::not_modified) message.prepare_payload();
    auto kept = std::make_shared<http::response<Body>>(std::move(message));
    auto serializer = std::make_shared<http::response_serializer<Body>>(*kept);
    auto finish = [self = shared_from_this(), kept, serializer](beast::error_code error, std::size_t) {
      if (!error) self->stream_.socket().shutdown(tcp::socket::shutdown_send, error);
      self->stream_.expires_after(1s);
      if (!error) self->linger();
    };
    stream_.expires_after(kWriteTimeout);
    head_only_ ? http::async_write_header(stream_, *serializer, finish)
               : http::async_write(stream_, *serializer, finish);
  }

  // Closing with bytes unread would reset the connection, and the peer might lose the answer.
  void linger() {
    stream_.async_read_some(asio::buffer(unread_), [self = shared_from_this()](beast::error_code error, std::size_t) {
      if (!error) self->linger();
    });
  }

  beast::tcp_stream stream_;
  tcp::endpoint peer_;
  Shared& shared_;
  beast::flat_buffer buffer_{std::size_t{kMaxHeaderBytes} + kMaxBodyBytes};
  http::request_parser<http::string_body> parser_;
  std::array<char, 2048> unread_{};
  bool head_only_ = false;
  std::atomic<bool> is_dropped_ = false;
};

}  // namespace

struct HttpListener::Parts {
  void accept() {
    acceptor.async_accept(peer, [this](beast::error_code error, tcp::socket socket) {
      if (error) {  // out of descriptors, most likely; trying again at once would spin
        pause.expires_after(100ms);
        return pause.async_wait([this](beast::error_code) { accept(); });
      }
      std::make_shared<Exchange>(std::move(socket), peer, shared)->start();
      accept();
    });
  }

  Shared shared;  // before the context, whose pending exchanges use it to the last
  asio::io_context context{1};
  tcp::acceptor acceptor{context};
  asio::steady_timer pause{context};
  tcp::endpoint peer;
  std::uint16_t port = 0;
  asio::thread_pool worker{1};
  std::thread thread;
};

HttpListener::HttpListener(const std::string& host, std::uint16_t port, Handler handler, HttpListenerOptions options)
    : parts_(std::make_unique<Parts>()) {
  parts_->shared = {std::move(handler), std::move(options), {}, {}, &parts_->worker};
  auto error = open_on(parts_->acceptor, host, port,
                       [](tcp::acceptor& acceptor) { os::prepare_to_listen(acceptor.native_handle()); });
  if (!error) parts_->acceptor.listen(tcp::acceptor::max_listen_connections, error);
  if (error)
    throw SettingError(SettingError::Setting::http_port,
                       fmt::format("cannot listen on TCP port {} for HTTP: {}", port, error.message()));
  parts_->port = parts_->acceptor.local_endpoint().port();
  parts_->accept();
  parts_->thread = std::thread([this] { parts_->context.run(); });
}

HttpListener::~HttpListener() {
  parts_->context.stop();
  parts_->thread.join();
  parts_->worker.stop();
  parts_->worker.join();
}

std::uint16_t HttpListener::port() const { return parts_->port; }

}  // namespace mazechase::net
