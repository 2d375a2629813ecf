// HTTP as plain structs. Beast does the work, in two sources, because it is slow to compile.
#pragma once

#include <filesystem>
#include <functional>
#include <map>
#include <memory>
#include <string>

#include "common/protocol/address.hpp"

namespace mazechase::net {

struct HttpRequest {
  std::string method = "GET";
  std::string target = "/";
  std::map<std::string, std::string> headers;  // names in lower case
  std::string body;
  wire::Host peer;  // on the server's side

  // Empty if there is none.
  [[nodiscard]] std::string header(const std::string& name) const {
    const auto found = headers.find(name);
    return found == headers.end() ? std::string() : found->second;
  }
};

struct HttpResponse {
  int status = 200;
  std::string content_type = "text/plain; charset=utf-8";
  std::string body;
  std::map<std::string, std::string> headers;  // names in lower case
  std::filesystem::path file;                  // on the server's side: sent in place of `body`
};

// Blocks for one exchange. Throws InputError if there is no whole answer within the time and the size.
HttpResponse http_exchange(const wire::WebRoot& server, const HttpRequest& request, wire::Duration timeout,
                           std::size_t max_body_bytes = 1 << 20);

class WebSocketHub;

// Serves on a thread of its own, with limits on size, time and connections.
class HttpListener {
 public:
  using Handler = std::function<HttpResponse(const HttpRequest&)>;

  static constexpr int kMaxConnections = 128;
  static constexpr int kMaxConnectionsPerAddress = 32;
  static constexpr std::chrono::seconds kReadTimeout{5};

  // A request to upgrade /ws goes to `websockets`, and no longer counts here. Throws InputError, naming the port and
  // the cause.
  HttpListener(const std::string& host, std::uint16_t port, Handler handler, wire::Duration read_timeout = kReadTimeout,
               WebSocketHub* websockets = nullptr);
  ~HttpListener();

  [[nodiscard]] std::uint16_t port() const;

 private:
  struct Parts;
  std::unique_ptr<Parts> parts_;
};

}  // namespace mazechase::net
