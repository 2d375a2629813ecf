#include "common/net/lan.hpp"

#include <functional>

#include <ifaddrs.h>
#include <net/if.h>

#include <boost/asio/io_context.hpp>

#include "common/net/endpoints.hpp"

namespace mazechase::net {
namespace {

namespace asio = boost::asio;
using asio::ip::udp;

constexpr std::size_t kMaxServers = 32;

asio::ip::address address_in(const sockaddr* raw) {
  udp::endpoint endpoint;
  std::memcpy(endpoint.data(), raw, raw->sa_family == AF_INET ? sizeof(sockaddr_in) : sizeof(sockaddr_in6));
  return endpoint.address();
}

template <class Visit>
void for_each_interface(int family, Visit visit) {
  ifaddrs* first = nullptr;
  if (getifaddrs(&first) != 0) return;
  const std::unique_ptr<ifaddrs, decltype(&freeifaddrs)> owner(first, freeifaddrs);
  for (const ifaddrs* entry = first; entry != nullptr; entry = entry->ifa_next) {
    const bool usable = (entry->ifa_flags & (IFF_UP | IFF_LOOPBACK)) == IFF_UP;
    if (usable && entry->ifa_addr != nullptr && entry->ifa_addr->sa_family == family) visit(*entry);
  }
}

}  // namespace

std::vector<std::string> own_addresses() {
  std::vector<std::string> addresses;
  for (const int family : {AF_INET, AF_INET6}) {
    for_each_interface(family, [&](const ifaddrs& entry) {
      const asio::ip::address address = address_in(entry.ifa_addr);
      if (address.is_v4() || !address.to_v6().is_link_local()) addresses.push_back(address.to_string());
    });
  }
  return addresses;
}

std::vector<LanServer> search_lan(std::uint16_t port, wire::Duration wait) {
  std::vector<asio::ip::address> targets;
  for_each_interface(AF_INET, [&](const ifaddrs& entry) {
    if ((entry.ifa_flags & IFF_BROADCAST) == 0 || entry.ifa_netmask == nullptr) return;
    const std::uint32_t mask = address_in(entry.ifa_netmask).to_v4().to_uint();
    targets.emplace_back(asio::ip::address_v4(address_in(entry.ifa_addr).to_v4().to_uint() | ~mask));
  });
  if (targets.empty()) targets.emplace_back(asio::ip::address_v4::loopback());

  asio::io_context context;
  udp::socket socket(context, udp::endpoint(udp::v4(), 0));
  socket.set_option(udp::socket::broadcast(true));
  const auto key = wire::Entropy::from_system().draw<wire::Key>();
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
      const bool known = std::ranges::find(servers, address, &LanServer::address) != servers.end();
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
