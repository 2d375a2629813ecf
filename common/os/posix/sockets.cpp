#include "common/os/sockets.hpp"

#include <arpa/inet.h>
#include <ifaddrs.h>
#include <net/if.h>
#include <sys/socket.h>
#include <unistd.h>

#include <cerrno>
#include <memory>

#ifdef __linux__
#include <linux/sock_diag.h>
#include <algorithm>
#endif

namespace mazechase::os {
namespace {

std::string digits_of(int family, const void* address) {
  std::array<char, INET6_ADDRSTRLEN> digits{};
  inet_ntop(family, address, digits.data(), digits.size());
  return digits.data();
}

// By the names that Docker, Podman, Kubernetes, libvirt, LXD, VirtualBox and VMware give their bridges.
bool is_for_guests(std::string_view name) {
  constexpr std::array kPrefixes{"docker", "br-",   "podman",  "cni",     "flannel", "virbr",
                                 "lxcbr",  "lxdbr", "incusbr", "vboxnet", "vmnet"};
  return std::ranges::any_of(kPrefixes, [&](std::string_view prefix) { return name.starts_with(prefix); });
}

NetworkInterface describe_v4(const ifaddrs& entry) {
  const in_addr address = reinterpret_cast<const sockaddr_in*>(entry.ifa_addr)->sin_addr;
  NetworkInterface described{digits_of(AF_INET, &address), {}, is_for_guests(entry.ifa_name)};
  if ((entry.ifa_flags & IFF_BROADCAST) == 0 || entry.ifa_netmask == nullptr) return described;
  const in_addr mask = reinterpret_cast<const sockaddr_in*>(entry.ifa_netmask)->sin_addr;
  const in_addr everyone{address.s_addr | ~mask.s_addr};
  described.broadcast = digits_of(AF_INET, &everyone);
  return described;
}

}  // namespace

std::vector<NetworkInterface> network_interfaces() {
  ifaddrs* first = nullptr;
  if (getifaddrs(&first) != 0) return {};
  const std::unique_ptr<ifaddrs, decltype(&freeifaddrs)> owner(first, freeifaddrs);
  std::vector<NetworkInterface> v4;
  std::vector<NetworkInterface> v6;
  for (const ifaddrs* entry = first; entry != nullptr; entry = entry->ifa_next) {
    // Not merely up: so is a bridge for containers that leads nowhere.
    if ((entry->ifa_flags & (IFF_RUNNING | IFF_LOOPBACK)) != IFF_RUNNING || entry->ifa_addr == nullptr) continue;
    if (entry->ifa_addr->sa_family == AF_INET) v4.push_back(describe_v4(*entry));
    if (entry->ifa_addr->sa_family != AF_INET6) continue;
    const in6_addr& address = reinterpret_cast<const sockaddr_in6*>(entry->ifa_addr)->sin6_addr;
    if (!IN6_IS_ADDR_LINKLOCAL(&address))
      v6.push_back({digits_of(AF_INET6, &address), {}, is_for_guests(entry->ifa_name)});
  }
  v4.insert(v4.end(), v6.begin(), v6.end());
  return v4;
}

void prepare_to_listen(SocketHandle socket) {
  const int on = 1;
  setsockopt(socket, SOL_SOCKET, SO_REUSEADDR, &on, sizeof on);
}

// Here only a connected socket hears of them.
void ignore_unreachable_peers(SocketHandle /*socket*/) {}

void send_datagram(SocketHandle socket, std::string_view datagram) {
  ::send(socket, datagram.data(), datagram.size(), MSG_DONTWAIT);
}

std::optional<std::string_view> receive_datagram(SocketHandle socket, std::span<char> buffer) {
  const ssize_t size = ::recv(socket, buffer.data(), buffer.size(), MSG_DONTWAIT);
  if (size >= 0) return std::string_view(buffer.data(), size);
  if (errno == EAGAIN) return std::nullopt;
  return std::string_view();
}

void close_socket(SocketHandle socket) { ::close(socket); }

std::uint64_t dropped_datagrams([[maybe_unused]] SocketHandle socket) {
#ifdef __linux__
  std::array<std::uint32_t, SK_MEMINFO_VARS> info{};
  socklen_t size = sizeof info;
  if (getsockopt(socket, SOL_SOCKET, SO_MEMINFO, info.data(), &size) == 0) return info[SK_MEMINFO_DROPS];
#endif
  return 0;
}

bool system_trusts(const std::vector<std::string>& /*certificates*/) { return false; }

}  // namespace mazechase::os
