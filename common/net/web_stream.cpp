#include "common/net/web_stream.hpp"

#include <boost/asio/connect.hpp>

#include "common/net/endpoints.hpp"
#include "common/os/sockets.hpp"

namespace mazechase::net {
namespace {

namespace asio = boost::asio;
using asio::ip::tcp;

void trust(asio::ssl::context& context, const std::string& certificate) {
  const auto* bytes = reinterpret_cast<const unsigned char*>(certificate.data());
  const std::unique_ptr<X509, decltype(&X509_free)> parsed(
      d2i_X509(nullptr, &bytes, static_cast<int>(certificate.size())), X509_free);
  if (parsed) X509_STORE_add_cert(SSL_CTX_get_cert_store(context.native_handle()), parsed.get());
}

// Loading the authorities takes tens of milliseconds, so it is done once. SSL_CERT_FILE names others.
asio::ssl::context& shared_tls_context() {
  static asio::ssl::context context = [] {
    asio::ssl::context made(asio::ssl::context::tls_client);
    made.set_default_verify_paths();
    for (const std::string& certificate : os::system_authorities()) trust(made, certificate);
    made.set_verify_mode(asio::ssl::verify_peer);
    return made;
  }();
  return context;
}

// Without an executor of its own: all runs on the socket's one thread.
auto plain(WebStream::Completion done) {
  return [done = std::move(done)](boost::system::error_code error, std::size_t size) mutable {
    std::move(done)(error, size);
  };
}

}  // namespace

void WebStream::async_open(const std::vector<wire::Endpoint>& endpoints, const wire::WebRoot& root,
                           std::function<void(const std::string& failure)> done) {
  std::vector<tcp::endpoint> candidates;
  candidates.reserve(endpoints.size());
  for (const wire::Endpoint& endpoint : endpoints)
    candidates.emplace_back(to_asio(endpoint, false).address(), root.port);
  asio::async_connect(socket_, candidates,
                      [this, root, done = std::move(done)](boost::system::error_code error, const tcp::endpoint&) {
                        if (!error) socket_.set_option(tcp::no_delay(true), error);
                        if (error) return done(error.message());
                        if (root.secure) return start_tls(root.host, done);
                        done({});
                      });
}

void WebStream::read_into(const Some<asio::mutable_buffer>& buffers, Completion done) {
  if (tls_) return tls_->async_read_some(buffers, plain(std::move(done)));
  socket_.async_read_some(buffers, plain(std::move(done)));
}

void WebStream::write_from(const Some<asio::const_buffer>& buffers, Completion done) {
  if (tls_) return tls_->async_write_some(buffers, plain(std::move(done)));
  socket_.async_write_some(buffers, plain(std::move(done)));
}

void WebStream::start_tls(const std::string& host, std::function<void(const std::string& failure)> done) {
  SSL* const ssl = tls_.emplace(socket_, shared_tls_context()).native_handle();
  if (wire::parse_host(host)) {
    X509_VERIFY_PARAM_set1_ip_asc(SSL_get0_param(ssl), host.c_str());
  } else {
    SSL_set1_host(ssl, host.c_str());
    // The name is also sent, for a proxy that serves several.
    SSL_ctrl(ssl, SSL_CTRL_SET_TLSEXT_HOSTNAME, TLSEXT_NAMETYPE_host_name, const_cast<char*>(host.c_str()));
  }
  tls_->async_handshake(asio::ssl::stream_base::client, [ssl, done = std::move(done)](boost::system::error_code error) {
    const auto verdict = SSL_get_verify_result(ssl);
    if (verdict != X509_V_OK)
      return done(std::string("its certificate is not trusted: ") + X509_verify_cert_error_string(verdict));
    done(error ? error.message() : "");
  });
}

}  // namespace mazechase::net
