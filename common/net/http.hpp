// HTTP as plain structs. Beast does the work, in two sources, because it is slow to compile.
#pragma once

#include <filesystem>
#include <functional>
#include <map>
#include <memory>
#include <string>

#include "common/net/listening/proxies.hpp"
#include "common/protocol/links/address.hpp"

namespace mazechase::net {

struct HttpRequest {
  std::string method = "GET";
  std::string target = "/";
  std::map<std::string, std::string> headers;  // names in lower case
  std::string body;
  // On the server's side.
  wire::Host peer;  // the visitor, even behind a trusted proxy
  bool is_from_trusted_proxy = false;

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

// Of connections at once.
struct HttpLimits {
  int served = 128;
  // Everyone is heard out, since only the request shows who is asking, and whether it is urgent. A crowd of silent
  // connections loses its oldest to each newcomer.
  int unheard = 256;
};

struct HttpListenerOptions {
  wire::Duration read_timeout = std::chrono::seconds(5);
  WebSocketHub* websockets = nullptr;  // takes over each request to upgrade /ws
  TrustedProxies proxies;
  // Whether a request is answered at once, even beyond the limits on connections. Its answer must be short and quick.
  std::function<bool(const HttpRequest&)> is_urgent;
  HttpLimits limits;
};

// Serves on a thread of its own, with limits on size, time and connections. Urgent requests are handled on that thread,
// and all others in turn on a second, so that no slow answer delays them or a WebSocket.
class HttpListener {
 public:
  using Handler = std::function<HttpResponse(const HttpRequest&)>;

  static constexpr int kMaxConnectionsPerAddress = 32;

  // Throws InputError, naming the port and the cause.
  HttpListener(const std::string& host, std::uint16_t port, Handler handler, HttpListenerOptions options = {});
  ~HttpListener();

  [[nodiscard]] std::uint16_t port() const;

 private:
  struct Parts;
  std::unique_ptr<Parts> parts_;
};

}  // namespace mazechase::net
