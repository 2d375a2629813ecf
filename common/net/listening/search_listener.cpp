#include "common/net/listening/search_listener.hpp"

#include <boost/asio/io_context.hpp>

#include "common/base/ranges.hpp"
#include "common/link/handshake.hpp"
#include "common/net/endpoints.hpp"
#include "common/os/sockets.hpp"

namespace mazechase::net {

namespace asio = boost::asio;
using asio::ip::udp;

struct SearchListener::Parts {
  void listen() {
    socket.async_receive_from(asio::buffer(bytes), from, [this](boost::system::error_code error, std::size_t size) {
      if (error == asio::error::operation_aborted) return;
      const std::string_view datagram(bytes.data(), size);
      const auto handshake = wire::decode_handshake(datagram);
      if (handshake && std::holds_alternative<wire::Search>(handshake->kind)) on_search({to_wire(from), {}}, datagram);
      listen();
    });
  }

  udp::socket socket;
  ServerSocket::Receiver on_search;
  wire::DatagramBuffer bytes{};
  udp::endpoint from;
};

SearchListener::SearchListener(Loop& loop, const std::string& host, std::uint16_t port,
                               ServerSocket::Receiver on_search)
    : parts_(new Parts{udp::socket(loop.context()), std::move(on_search)}) {
  const std::vector<os::NetworkInterface> interfaces = os::network_interfaces();
  const auto own = ranges::find(interfaces, host, &os::NetworkInterface::address);
  if (own == interfaces.end() || own->broadcast.empty()) return;
  // Servers on this machine's other addresses in that network listen there too. Windows refuses, and has no need.
  const auto share = [](udp::socket& socket) { socket.set_option(udp::socket::reuse_address(true)); };
  if (!open_on(parts_->socket, own->broadcast, port, share)) parts_->listen();
}

SearchListener::~SearchListener() = default;

}  // namespace mazechase::net
