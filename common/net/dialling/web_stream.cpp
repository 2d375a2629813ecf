#include "common/net/dialling/web_stream.hpp"

#include <boost/asio/connect.hpp>

#include "common/net/endpoints.hpp"
#include "common/os/sockets.hpp"

namespace mazechase::net {
namespace {

namespace asio = boost::asio;
using asio::ip::tcp;

std::string in_der(const X509* certificate) {
  std::string bytes(std::max(i2d_X509(certificate, nullptr), 0), '\0');
  auto* end = reinterpret_cast<unsigned char*>(bytes.data());
  i2d_X509(certificate, &end);
  return bytes;
}

// The system is asked only about an authority that OpenSSL does not know. OpenSSL then goes on to check the name.
bool accepts_certificate(bool is_verified, asio::ssl::verify_context& context) {
  constexpr std::array kUnknownAuthority{X509_V_ERR_UNABLE_TO_GET_ISSUER_CERT_LOCALLY,
                                         X509_V_ERR_UNABLE_TO_VERIFY_LEAF_SIGNATURE,
                                         X509_V_ERR_SELF_SIGNED_CERT_IN_CHAIN, X509_V_ERR_DEPTH_ZERO_SELF_SIGNED_CERT};
  X509_STORE_CTX* const check = context.native_handle();
  if (is_verified || std::ranges::count(kUnknownAuthority, X509_STORE_CTX_get_error(check)) == 0) return is_verified;

  std::vector<std::string> certificates{in_der(X509_STORE_CTX_get0_cert(check))};
  const auto* const sent = X509_STORE_CTX_get0_untrusted(check);
  for (int i = 0; i < sk_X509_num(sent); ++i) certificates.push_back(in_der(sk_X509_value(sent, i)));
  if (!os::system_trusts(certificates)) return false;
  X509_STORE_CTX_set_error(check, X509_V_OK);
  return true;
}

// Loading the authorities takes tens of milliseconds, so it is done once. SSL_CERT_FILE names others.
asio::ssl::context& shared_tls_context() {
  static asio::ssl::context context = [] {
    asio::ssl::context made(asio::ssl::context::tls_client);
    made.set_default_verify_paths();
    made.set_verify_mode(asio::ssl::verify_peer);
    made.set_verify_callback(accepts_certificate);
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
