#include <fmt/format.h>

#include <boost/asio/ip/tcp.hpp>
#include <boost/beast/core/flat_buffer.hpp>
#include <boost/beast/core/tcp_stream.hpp>
#include <boost/beast/http.hpp>

#include "common/net/http.hpp"
#include "common/sim/input_error.hpp"
#include "common/text/text.hpp"

namespace mazechase::net {

namespace asio = boost::asio;
namespace beast = boost::beast;
namespace http = beast::http;
using asio::ip::tcp;

HttpResponse http_exchange(const wire::Address& server, const HttpRequest& request, wire::Duration timeout,
                           std::size_t max_body_bytes) {
  asio::io_context context;
  beast::error_code error;
  const auto done = [&](beast::error_code result, const auto& /*progress*/) { error = result; };
  // Only the asynchronous calls heed the stream's deadline.
  const auto wait = [&] {
    context.run();
    context.restart();
    if (error) throw InputError(fmt::format("no answer from http://{}: {}", server.host_and_port(), error.message()));
  };

  const auto endpoints =
      tcp::resolver(context).resolve(server.host, std::to_string(server.port), tcp::resolver::numeric_service, error);
  wait();
  beast::tcp_stream stream(context);
  stream.expires_after(timeout);
  stream.async_connect(endpoints, done);
  wait();

  http::request<http::string_body> message;
  message.method_string(request.method);
  message.target(request.target);
  message.set(http::field::host, server.host_and_port());
  for (const auto& [name, value] : request.headers) message.set(name, value);
  message.body() = request.body;
  message.keep_alive(false);
  message.prepare_payload();
  http::async_write(stream, message, done);
  wait();

  beast::flat_buffer buffer;
  http::response_parser<http::string_body> parser;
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
