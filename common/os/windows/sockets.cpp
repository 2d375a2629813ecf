#include "common/os/sockets.hpp"

#include <winsock2.h>
#include <ws2tcpip.h>

#include <iphlpapi.h>
#include <mswsock.h>
#include <wincrypt.h>

#include <algorithm>
#include <cstddef>

namespace mazechase::os {
namespace {

std::string digits_of(int family, const void* address) {
  std::array<char, INET6_ADDRSTRLEN> digits{};
  inet_ntop(family, address, digits.data(), digits.size());
  return digits.data();
}

// Hyper-V's switch to the real network has a gateway; the one for WSL and Docker has none.
bool is_for_guests(const IP_ADAPTER_ADDRESSES& adapter) {
  const std::wstring_view description = adapter.Description;
  constexpr std::array kMakers{L"Hyper-V", L"VirtualBox", L"VMware"};
  return adapter.FirstGatewayAddress == nullptr &&
         std::any_of(kMakers.begin(), kMakers.end(),
                     [&](const wchar_t* maker) { return description.starts_with(maker); });
}

NetworkInterface describe_v4(const IP_ADAPTER_ADDRESSES& adapter, const IP_ADAPTER_UNICAST_ADDRESS& entry) {
  const in_addr address = reinterpret_cast<const sockaddr_in*>(entry.Address.lpSockaddr)->sin_addr;
  NetworkInterface described{digits_of(AF_INET, &address), {}, is_for_guests(adapter)};
  if (adapter.IfType != IF_TYPE_ETHERNET_CSMACD && adapter.IfType != IF_TYPE_IEEE80211) return described;
  ULONG mask = 0;
  ConvertLengthToIpv4Mask(entry.OnLinkPrefixLength, &mask);
  const ULONG everyone = address.s_addr | ~mask;
  described.broadcast = digits_of(AF_INET, &everyone);
  return described;
}

// A linked list within the buffer, or an empty buffer.
std::vector<IP_ADAPTER_ADDRESSES> list_adapters() {
  constexpr ULONG kFlags = GAA_FLAG_INCLUDE_GATEWAYS | GAA_FLAG_SKIP_MULTICAST | GAA_FLAG_SKIP_DNS_SERVER;
  ULONG bytes = 0;
  GetAdaptersAddresses(AF_UNSPEC, kFlags, nullptr, nullptr, &bytes);
  std::vector<IP_ADAPTER_ADDRESSES> buffer(bytes / sizeof(IP_ADAPTER_ADDRESSES) + 1);
  if (GetAdaptersAddresses(AF_UNSPEC, kFlags, nullptr, buffer.data(), &bytes) != NO_ERROR) buffer.clear();
  return buffer;
}

}  // namespace

std::vector<NetworkInterface> network_interfaces() {
  const std::vector<IP_ADAPTER_ADDRESSES> adapters = list_adapters();
  if (adapters.empty()) return {};
  std::vector<NetworkInterface> v4;
  std::vector<NetworkInterface> v6;
  for (const auto* adapter = adapters.data(); adapter != nullptr; adapter = adapter->Next) {
    if (adapter->OperStatus != IfOperStatusUp || adapter->IfType == IF_TYPE_SOFTWARE_LOOPBACK) continue;
    for (const auto* entry = adapter->FirstUnicastAddress; entry != nullptr; entry = entry->Next) {
      if (entry->Address.lpSockaddr->sa_family == AF_INET) {
        v4.push_back(describe_v4(*adapter, *entry));
        continue;
      }
      const in6_addr& address = reinterpret_cast<const sockaddr_in6*>(entry->Address.lpSockaddr)->sin6_addr;
      if (IN6_IS_ADDR_LINKLOCAL(&address) == 0)
        v6.push_back({digits_of(AF_INET6, &address), {}, is_for_guests(*adapter)});
    }
  }
  v4.insert(v4.end(), v6.begin(), v6.end());
  return v4;
}

// SO_REUSEADDR would let a second program bind the same port.
void prepare_to_listen(SocketHandle socket) {
  const BOOL on = TRUE;
  setsockopt(socket, SOL_SOCKET, SO_EXCLUSIVEADDRUSE, reinterpret_cast<const char*>(&on), sizeof on);
}

void ignore_unreachable_peers(SocketHandle socket) {
  constexpr DWORD kUdpNetReset = _WSAIOW(IOC_VENDOR, 15);  // MinGW's headers lack SIO_UDP_NETRESET
  for (const DWORD report : {DWORD{SIO_UDP_CONNRESET}, kUdpNetReset}) {
    BOOL off = FALSE;
    DWORD returned = 0;
    WSAIoctl(socket, report, &off, sizeof off, nullptr, 0, &returned, nullptr, nullptr);
  }
}

void send_datagram(SocketHandle socket, std::string_view datagram) {
  ::send(socket, datagram.data(), static_cast<int>(datagram.size()), 0);
}

std::optional<std::string_view> receive_datagram(SocketHandle socket, std::span<char> buffer) {
  const int size = ::recv(socket, buffer.data(), static_cast<int>(buffer.size()), 0);
  if (size >= 0) return std::string_view(buffer.data(), size);
  if (WSAGetLastError() == WSAEWOULDBLOCK) return std::nullopt;
  return std::string_view();
}

void close_socket(SocketHandle socket) { ::closesocket(socket); }

std::uint64_t dropped_datagrams(SocketHandle /*socket*/) { return 0; }

// Windows fetches most authorities only when a chain needs them, so its store of them is no list to check against.
bool system_trusts(const std::vector<std::string>& certificates) {
  HCERTSTORE sent = CertOpenStore(CERT_STORE_PROV_MEMORY, 0, 0, 0, nullptr);
  const CERT_CONTEXT* own = nullptr;
  for (const std::string& bytes : certificates) {
    CertAddEncodedCertificateToStore(sent, X509_ASN_ENCODING, reinterpret_cast<const BYTE*>(bytes.data()),
                                     static_cast<DWORD>(bytes.size()), CERT_STORE_ADD_ALWAYS,
                                     &bytes == certificates.data() ? &own : nullptr);
  }
  std::string usage = szOID_PKIX_KP_SERVER_AUTH;
  char* usages = usage.data();
  CERT_CHAIN_PARA wish{.cbSize = sizeof wish, .RequestedUsage = {USAGE_MATCH_TYPE_AND, {1, &usages}}};
  const CERT_CHAIN_CONTEXT* chain = nullptr;
  const bool is_built =
      own != nullptr && CertGetCertificateChain(nullptr, own, nullptr, sent, &wish, 0, nullptr, &chain) != 0;

  CERT_CHAIN_POLICY_PARA policy{.cbSize = sizeof policy};
  CERT_CHAIN_POLICY_STATUS verdict{.cbSize = sizeof verdict};
  const bool is_trusted = is_built && chain->TrustStatus.dwErrorStatus == CERT_TRUST_NO_ERROR &&
                          CertVerifyCertificateChainPolicy(CERT_CHAIN_POLICY_SSL, chain, &policy, &verdict) != 0 &&
                          verdict.dwError == 0;
  if (is_built) CertFreeCertificateChain(chain);
  CertFreeCertificateContext(own);
  CertCloseStore(sent, 0);
  return is_trusted;
}

}  // namespace mazechase::os
