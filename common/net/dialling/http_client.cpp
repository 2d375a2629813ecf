#include <fmt/format.h>

#include <boost/beast/core/flat_buffer.hpp>
#include <boost/beast/http.hpp>

#include "common/base/input_error.hpp"
#include "common/net/dialling/route.hpp"
#include "common/net/dialling/web_stream.hpp"
#include "common/net/http.hpp"
#include "common/os/clock.hpp"
#include "common/text/text.hpp"

namespace mazechase::net {

namespace beast = boost::beast;
namespace http = beast::http;

HttpResponse http_exchange(const wire::WebRoot& server, const HttpRequest& request, wire::Duration timeout,
                           std::size_t max_body_bytes) {
  const wire::Time deadline = os::now() + timeout;
  boost::asio::io_context context;
  WebStream stream(context);
  http::request<http::string_body> message;
  beast::flat_buffer buffer;
  http::response_parser<http::string_body> parser;

  std::string failure;
  const auto done = [&](beast::error_code error, std::size_t /*bytes*/) { failure = error ? error.message() : ""; };
  const auto wait = [&] {
    context.restart();
    context.run_until(deadline);
    if (!context.stopped()) {
      // What is under way must end before the things that it works on do.
      stream.next_layer().close();
      context.run();
      throw InputError(msg("no answer from {server}: it took too long", server.url()));
    }
    if (!failure.empty()) throw InputError(msg("no answer from {server}: {cause}", server.url(), failure));
  };

  stream.async_open(resolve(server.host, server.port), server, [&](const std::string& cause) { failure = cause; });
  wait();

  message.method_string(request.method);
  message.target(request.target);
  message.set(http::field::host, server.authority());
  for (const auto& [name, value] : request.headers) message.set(name, value);
  message.body() = request.body;
  message.keep_alive(false);
  message.prepare_payload();
  http::async_write(stream, message, done);
  wait();

  parser.body_limit(max_body_bytes);
  parser.skip(request.method == "HEAD");
  http::async_read(stream, buffer, parser, done);
  wait();

  HttpResponse response{static_cast<int>(parser.get().result_int()),
                        std::string(parser.get()[http::field::content_type]), std::move(parser.get().body())};
  for (const auto& field : parser.get())
    response.headers[text::lower_case(std::string(field.name_string()))] = std::string(field.value());
  return response;
}

}  // namespace mazechase::net
