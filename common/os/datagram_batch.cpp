#include "common/os/datagram_batch.hpp"

#ifndef __linux__

std::unique_ptr<mazechase::os::DatagramBatch> mazechase::os::DatagramBatch::for_socket(SocketHandle, Family) {
  return nullptr;
}

#else

#include <netinet/in.h>
#include <sys/socket.h>

#include <algorithm>

namespace mazechase::os {
namespace {

constexpr std::size_t kRoom = wire::kMaxDatagramBytes + 1;
constexpr std::size_t kV4Offset = 12;  // of an IPv4 address within a Host

union SocketAddress {
  sockaddr_in v4;
  sockaddr_in6 v6;
};

// The arrays that recvmmsg or sendmmsg works on.
struct Messages {
  struct Slot {
    SocketAddress peer{};
    iovec data{};
    alignas(cmsghdr) std::array<char, CMSG_SPACE(sizeof(in6_pktinfo))> control{};
  };

  msghdr& prepare(std::size_t index, iovec data, socklen_t address_bytes) {
    Slot& slot = slots[index];
    slot.data = data;
    msghdr& header = headers[index].msg_hdr;
    header.msg_name = &slot.peer;
    header.msg_namelen = address_bytes;
    header.msg_iov = &slot.data;
    header.msg_iovlen = 1;
    header.msg_control = slot.control.data();
    header.msg_controllen = slot.control.size();
    return header;
  }

  std::array<mmsghdr, DatagramBatch::kSize> headers{};
  std::array<Slot, DatagramBatch::kSize> slots{};
  std::array<char, DatagramBatch::kSize * kRoom> bytes{};
};

template <class Info>
void put_control(msghdr& header, int level, int type, const Info& info) {
  cmsghdr* const control = CMSG_FIRSTHDR(&header);
  control->cmsg_level = level;
  control->cmsg_type = type;
  control->cmsg_len = CMSG_LEN(sizeof info);
  std::memcpy(CMSG_DATA(control), &info, sizeof info);
  header.msg_controllen = CMSG_SPACE(sizeof info);
}

wire::Host host_of(const in_addr& address) {
  wire::Host host = wire::Host::v4(0, 0, 0, 0);
  std::memcpy(&host.bytes[kV4Offset], &address, sizeof address);
  return host;
}

wire::Host host_of(const in6_addr& address) {
  wire::Host host;
  std::memcpy(host.bytes.data(), &address, sizeof address);
  return host;
}

template <class Info>
Info control_data(const cmsghdr* control) {
  Info info{};
  std::memcpy(&info, CMSG_DATA(control), sizeof info);
  return info;
}

wire::Host dialled_address(msghdr& header) {
  const cmsghdr* const control = CMSG_FIRSTHDR(&header);
  if (control == nullptr) return {};
  if (control->cmsg_level == IPPROTO_IPV6) return host_of(control_data<in6_pktinfo>(control).ipi6_addr);
  return host_of(control_data<in_pktinfo>(control).ipi_spec_dst);
}

class LinuxBatch final : public DatagramBatch {
 public:
  LinuxBatch(SocketHandle socket, Family family) : socket_(socket), v6_(family == Family::v6) {}

  void ask_for_local_addresses() override {
    const int on = 1;
    setsockopt(socket_, v6_ ? IPPROTO_IPV6 : IPPROTO_IP, v6_ ? IPV6_RECVPKTINFO : IP_PKTINFO, &on, sizeof on);
  }

  void add(const wire::Path& path, std::string_view datagram) override {
    // Packed end to end: a batch of small datagrams then stays within a few cache lines.
    void* const bytes = std::memcpy(&outgoing_.bytes[queued_bytes_], datagram.data(), datagram.size());
    queued_bytes_ += datagram.size();
    write_address(path.remote, outgoing_.slots[queued_].peer);
    name_source(path.local, outgoing_.prepare(queued_, {bytes, datagram.size()}, address_bytes()));
    if (++queued_ == kSize) send();
  }

  // One bad address does not hold up those behind it.
  void send() override {
    for (std::size_t next = 0; next < queued_;) {
      const int sent = sendmmsg(socket_, &outgoing_.headers[next], static_cast<unsigned>(queued_ - next), MSG_DONTWAIT);
      send_failures_ += sent > 0 ? 0 : 1;
      next += std::max(sent, 1);
    }
    queued_ = 0;
    queued_bytes_ = 0;
  }

  [[nodiscard]] std::uint64_t send_failures() const override { return send_failures_; }

  std::size_t receive(const Receiver& receiver) override {
    for (std::size_t i = 0; i < stale_; ++i)
      incoming_.prepare(i, {&incoming_.bytes[i * kRoom], kRoom}, address_bytes());
    stale_ = std::max(recvmmsg(socket_, incoming_.headers.data(), kSize, MSG_DONTWAIT, nullptr), 0);
    for (std::size_t i = 0; i < stale_; ++i) {
      mmsghdr& message = incoming_.headers[i];
      receiver({read_address(incoming_.slots[i].peer), dialled_address(message.msg_hdr)},
               {&incoming_.bytes[i * kRoom], message.msg_len});
    }
    return stale_;
  }

 private:
  [[nodiscard]] socklen_t address_bytes() const { return v6_ ? sizeof(sockaddr_in6) : sizeof(sockaddr_in); }

  [[nodiscard]] wire::Endpoint read_address(const SocketAddress& peer) const {
    if (v6_) return {host_of(peer.v6.sin6_addr), ntohs(peer.v6.sin6_port), peer.v6.sin6_scope_id};
    return {host_of(peer.v4.sin_addr), ntohs(peer.v4.sin_port)};
  }

  void write_address(const wire::Endpoint& endpoint, SocketAddress& peer) const {
    if (v6_) {
      peer.v6 = {.sin6_family = AF_INET6, .sin6_port = htons(endpoint.port), .sin6_scope_id = endpoint.scope};
      std::memcpy(&peer.v6.sin6_addr, endpoint.host.bytes.data(), sizeof(in6_addr));
    } else {
      peer.v4 = {.sin_family = AF_INET, .sin_port = htons(endpoint.port)};
      std::memcpy(&peer.v4.sin_addr, &endpoint.host.bytes[kV4Offset], sizeof(in_addr));
    }
  }

  void name_source(const wire::Host& local, msghdr& header) const {
    if (local == wire::Host{}) {
      header.msg_controllen = 0;
    } else if (v6_) {
      in6_pktinfo source{};
      std::memcpy(&source.ipi6_addr, local.bytes.data(), sizeof source.ipi6_addr);
      put_control(header, IPPROTO_IPV6, IPV6_PKTINFO, source);
    } else {
      in_pktinfo source{};
      std::memcpy(&source.ipi_spec_dst, &local.bytes[kV4Offset], sizeof source.ipi_spec_dst);
      put_control(header, IPPROTO_IP, IP_PKTINFO, source);
    }
  }

  SocketHandle socket_;
  bool v6_;
  std::size_t queued_ = 0;
  std::size_t queued_bytes_ = 0;
  std::uint64_t send_failures_ = 0;
  std::size_t stale_ = kSize;  // headers that the last receive changed
  Messages outgoing_;
  Messages incoming_;
};

}  // namespace

std::unique_ptr<DatagramBatch> DatagramBatch::for_socket(SocketHandle socket, Family family) {
  return std::make_unique<LinuxBatch>(socket, family);
}

}  // namespace mazechase::os

#endif
