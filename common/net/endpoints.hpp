// Between Asio's addresses and the cores'. Only sources that use Asio anyway may include this.
#pragma once

#include <boost/asio/ip/udp.hpp>
#include <boost/asio/ip/v6_only.hpp>

#include "common/link/datagram.hpp"

namespace mazechase::net {

inline wire::Host to_host(const boost::asio::ip::address& address) {
  namespace ip = boost::asio::ip;
  return {(address.is_v4() ? ip::make_address_v6(ip::v4_mapped, address.to_v4()) : address.to_v6()).to_bytes()};
}

inline wire::Endpoint to_wire(const boost::asio::ip::udp::endpoint& endpoint) {
  const auto address = endpoint.address();
  return {to_host(address), endpoint.port(),
          address.is_v6() ? static_cast<std::uint32_t>(address.to_v6().scope_id()) : 0};
}

// An IPv6 socket takes IPv4 addresses mapped.
inline boost::asio::ip::udp::endpoint to_asio(const wire::Endpoint& endpoint, bool for_v6_socket) {
  namespace ip = boost::asio::ip;
  const ip::address_v6 address(endpoint.host.bytes, endpoint.scope);
  if (for_v6_socket || !endpoint.host.is_v4()) return {address, endpoint.port};
  return {ip::make_address_v4(ip::v4_mapped, address), endpoint.port};
}

// Opens and binds a UDP socket or a TCP acceptor. An empty `host` is every address, of both families if IPv6 is there.
template <class Socket, class Prepare>
boost::system::error_code open_on(Socket& socket, const std::string& host, std::uint16_t port, Prepare prepare) {
  namespace ip = boost::asio::ip;
  boost::system::error_code error;
  const auto attempt = [&](const ip::address& address) {
    const typename Socket::endpoint_type endpoint(address, port);
    socket.close(error);
    socket.open(endpoint.protocol(), error);
    if (!error && address.is_v6()) socket.set_option(ip::v6_only(false), error);
    if (!error) prepare(socket);
    if (!error) socket.bind(endpoint, error);
    return error;
  };
  if (host.empty()) {
    const bool settled = !attempt(ip::address_v6::any()) || error == boost::asio::error::address_in_use;
    return settled ? error : attempt(ip::address_v4::any());
  }
  const bool brackets = host.starts_with('[') && host.ends_with(']');
  const ip::address address = ip::make_address(host == "localhost" ? "127.0.0.1"
                                               : brackets          ? host.substr(1, host.size() - 2)
                                                                   : host,
                                               error);
  return error ? error : attempt(address);
}

}  // namespace mazechase::net
