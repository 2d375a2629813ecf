#include "common/net/lan.hpp"

#include <functional>

#include <boost/asio/io_context.hpp>

#include "common/base/ranges.hpp"
#include "common/net/endpoints.hpp"
#include "common/os/sockets.hpp"

namespace mazechase::net {
namespace {

namespace asio = boost::asio;
using asio::ip::udp;

constexpr std::size_t kMaxServers = 32;

}  // namespace

// Connecting sends nothing, but makes the system choose a route. No real network has this address.
std::string address_towards_the_internet() {
  asio::io_context context;
  udp::socket probe(context);
  boost::system::error_code error;
  probe.connect({asio::ip::make_address_v4("192.0.2.1"), wire::kDefaultPort}, error);
  return error ? "" : probe.local_endpoint().address().to_string();
}

bool is_every_address(std::string_view bind) {
  return bind.empty() || bind == "0.0.0.0" || bind == "::" || bind == "[::]";
}

std::vector<std::string> own_addresses() {
  const std::string usual = address_towards_the_internet();
  std::vector<os::NetworkInterface> interfaces = os::network_interfaces();
  std::erase_if(interfaces, [&](const auto& each) { return each.is_for_guests && each.address != usual; });
  // A VPN may have the way to the internet, but friends in the house are on a network with broadcasts.
  const auto rank = [&](const os::NetworkInterface& each) {
    return std::pair(each.broadcast.empty(), each.address != usual);
  };
  std::stable_sort(interfaces.begin(), interfaces.end(),
                   [&](const auto& one, const auto& other) { return rank(one) < rank(other); });
  std::vector<std::string> addresses;
  addresses.reserve(interfaces.size());
  for (const os::NetworkInterface& each : interfaces) addresses.push_back(each.address);
  return addresses;
}

std::vector<LanServer> search_lan(std::uint16_t port, wire::Duration wait) {
  std::vector<asio::ip::address> targets;
  for (const os::NetworkInterface& each : os::network_interfaces()) {
    if (!each.broadcast.empty()) targets.push_back(asio::ip::make_address(each.broadcast));
  }
  if (targets.empty()) targets.emplace_back(asio::ip::address_v4::loopback());

  asio::io_context context;
  udp::socket socket(context, udp::endpoint(udp::v4(), 0));
  socket.set_option(udp::socket::broadcast(true));
  os::ignore_unreachable_peers(socket.native_handle());
  const auto key = wire::Entropy::from_system().draw<wire::PublicKey>();
  const std::string search = wire::encode(wire::Handshake{key, wire::Search{}});

  std::vector<LanServer> servers;
  wire::DatagramBuffer bytes{};
  udp::endpoint from;
  std::function<void()> listen = [&] {
    socket.async_receive_from(asio::buffer(bytes), from, [&](boost::system::error_code error, std::size_t size) {
      if (error) return;
      const auto answer = wire::decode_handshake({bytes.data(), size});
      const auto* const found = answer && answer->client_key == key ? std::get_if<wire::Found>(&answer->kind) : nullptr;
      const wire::Address address{from.address().to_string(), from.port()};
      const bool known = ranges::any_of(
          servers, [&](const LanServer& server) { return server.address.shortest() == address.shortest(); });
      if (found != nullptr && !known && servers.size() < kMaxServers) servers.push_back({address, *found});
      listen();
    });
  };
  listen();
  constexpr int kTries = 3;  // wireless networks lose broadcasts readily
  for (int attempt = 0; attempt < kTries; ++attempt) {
    boost::system::error_code ignored;
    for (const auto& target : targets) socket.send_to(asio::buffer(search), {target, port}, 0, ignored);
    context.run_for(wait / kTries);
  }
  return servers;
}

}  // namespace mazechase::net
