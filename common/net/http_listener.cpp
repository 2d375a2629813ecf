#include <fmt/format.h>

#include <boost/asio/ip/tcp.hpp>
#include <boost/asio/steady_timer.hpp>
#include <boost/beast/core/flat_buffer.hpp>
#include <boost/beast/core/tcp_stream.hpp>
#include <boost/beast/http.hpp>
#include <boost/beast/websocket/rfc6455.hpp>
#include <set>
#include <thread>

#include "common/base/input_error.hpp"
#include "common/net/endpoints.hpp"
#include "common/net/http.hpp"
#include "common/net/websocket_hub.hpp"
#include "common/text/text.hpp"
#include "common/text/url.hpp"

namespace mazechase::net {
namespace {

namespace asio = boost::asio;
namespace beast = boost::beast;
namespace http = beast::http;
using asio::ip::tcp;
using namespace std::chrono_literals;

constexpr std::uint32_t kMaxRequestBytes = 8192;
constexpr auto kWriteTimeout = 60s;

struct Shared {
  HttpListener::Handler handler;
  wire::Duration read_timeout;
  WebSocketHub* websockets = nullptr;
  std::multiset<wire::Host> peers;
};

// One request and its answer; then the connection closes.
class Exchange : public std::enable_shared_from_this<Exchange> {
 public:
  Exchange(tcp::socket socket, const tcp::endpoint& peer, Shared& shared)
      : stream_(std::move(socket)),
        peer_(peer),
        shared_(shared),
        place_(shared.peers.insert(to_host(peer.address()).subscriber())) {
    parser_.header_limit(kMaxRequestBytes);
    parser_.body_limit(kMaxRequestBytes);
  }
  ~Exchange() { shared_.peers.erase(place_); }
  Exchange(const Exchange&) = delete;
  Exchange& operator=(const Exchange&) = delete;

  void start() {
    stream_.expires_after(shared_.read_timeout);
    http::async_read(stream_, buffer_, parser_, [self = shared_from_this()](beast::error_code error, std::size_t) {
      if (!error) return self->wants_websocket() ? self->upgrade() : self->answer(self->handle());
      if (error == http::error::header_limit || error == http::error::buffer_overflow)
        return self->refuse(431, "The request's header is too large.\n");
      if (error == http::error::body_limit) return self->refuse(413, "The request's body is too large.\n");
      if (error != beast::error::timeout && error != http::error::end_of_stream)
        self->refuse(400, "That is not an HTTP request.\n");
    });
  }

 private:
  [[nodiscard]] HttpRequest plain_request() const {
    const auto& message = parser_.get();
    HttpRequest request{std::string(message.method_string()),
                        std::string(message.target()),
                        {},
                        message.body(),
                        to_host(peer_.address())};
    for (const auto& field : message)
      request.headers[text::lower_case(std::string(field.name_string()))] = std::string(field.value());
    return request;
  }

  [[nodiscard]] bool wants_websocket() const {
    const auto& message = parser_.get();
    return shared_.websockets != nullptr && beast::websocket::is_upgrade(message) &&
           text::parse_target(std::string(message.target())).path == "/ws";
  }

  void upgrade() {
    const wire::Host host = to_host(peer_.address());
    if (!shared_.websockets->reserve(host))
      return refuse(503, "The server has as many WebSockets as it allows, in all or from your address.\n");
    shared_.websockets->adopt(stream_.socket().release(), peer_.address().is_v6(), {host, peer_.port()},
                              plain_request());
  }

  HttpResponse handle() try {
    HttpRequest request = plain_request();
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
    http::response<http::file_body> message;
    beast::error_code error;
    message.body().open(response.file.c_str(), beast::file_mode::scan, error);
    if (!error) return write(std::move(message), response);
    write(http::response<http::string_body>(http::status::ok, 11, "That file is gone.\n"), {.status = 404});
  }

  template <class Body>
  void write(http::response<Body> message, const HttpResponse& response) {
    message.result(response.status);
    message.set(http::field::content_type, response.content_type);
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
  std::multiset<wire::Host>::iterator place_;
  beast::flat_buffer buffer_{std::size_t{2} * kMaxRequestBytes};
  http::request_parser<http::string_body> parser_;
  std::array<char, 2048> unread_{};
  bool head_only_ = false;
};

}  // namespace

struct HttpListener::Parts {
  void accept() {
    acceptor.async_accept(peer, [this](beast::error_code error, tcp::socket socket) {
      if (error) {  // out of descriptors, most likely; trying again at once would spin
        pause.expires_after(100ms);
        return pause.async_wait([this](beast::error_code) { accept(); });
      }
      const wire::Host host = to_host(peer.address());
      // The machine's own health check gets through a crowd.
      const bool local = host == wire::Host::v4(127, 0, 0, 1) && shared.peers.count(host) == 0;
      if (local || (shared.peers.size() < kMaxConnections &&
                    shared.peers.count(host.subscriber()) < kMaxConnectionsPerAddress)) {
        std::make_shared<Exchange>(std::move(socket), peer, shared)->start();
      }
      accept();
    });
  }

  Shared shared;  // before the context, whose pending exchanges use it to the last
  asio::io_context context{1};
  tcp::acceptor acceptor{context};
  asio::steady_timer pause{context};
  tcp::endpoint peer;
  std::uint16_t port = 0;
  std::thread thread;
};

HttpListener::HttpListener(const std::string& host, std::uint16_t port, Handler handler, wire::Duration read_timeout,
                           WebSocketHub* websockets)
    : parts_(std::make_unique<Parts>()) {
  parts_->shared = {std::move(handler), read_timeout, websockets, {}};
  auto error = open_on(parts_->acceptor, host, port,
                       [](tcp::acceptor& acceptor) { acceptor.set_option(tcp::acceptor::reuse_address(true)); });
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
}

std::uint16_t HttpListener::port() const { return parts_->port; }

}  // namespace mazechase::net
