// recvmmsg and sendmmsg, with the local address of each datagram. Linux only.
#pragma once

#include <netinet/in.h>
#include <sys/socket.h>

#include <algorithm>
#include <span>

#include "common/net/endpoints.hpp"

namespace mazechase::net {

class Batch {
 public:
  static constexpr std::size_t kSize = 128;

  explicit Batch(bool v6) : v6_(v6) {}

  [[nodiscard]] std::size_t size() const { return size_; }

  void add(const wire::Path& path, std::string_view datagram) {
    Slot& slot = slots_[size_];
    slot.peer = to_asio(path.remote, v6_);
    // Packed end to end: a batch of small datagrams then stays within a few cache lines.
    slot.data = {std::memcpy(&bytes_[used_], datagram.data(), datagram.size()), datagram.size()};
    used_ += datagram.size();
    msghdr& header = prepare(size_++, slot.peer.size());
    if (path.local == wire::Host{}) {
      header.msg_controllen = 0;
    } else if (v6_) {
      in6_pktinfo source{};
      std::memcpy(&source.ipi6_addr, path.local.bytes.data(), sizeof source.ipi6_addr);
      put_control(header, IPPROTO_IPV6, IPV6_PKTINFO, source);
    } else {
      in_pktinfo source{};
      std::memcpy(&source.ipi_spec_dst, &path.local.bytes[12], sizeof source.ipi_spec_dst);
      put_control(header, IPPROTO_IP, IP_PKTINFO, source);
    }
  }

  // Returns how many could not be sent. One bad address does not hold up those behind it.
  std::size_t send(int socket) {
    std::size_t failures = 0;
    for (std::size_t next = 0; next < size_;) {
      const int sent = sendmmsg(socket, &headers_[next], static_cast<unsigned>(size_ - next), MSG_DONTWAIT);
      failures += sent > 0 ? 0 : 1;
      next += std::max(sent, 1);
    }
    size_ = used_ = 0;
    return failures;
  }

  // Returns how many came.
  template <class Receiver>
  std::size_t receive(int socket, const Receiver& receiver) {
    for (std::size_t i = 0; i < stale_; ++i) {
      slots_[i].data = {&bytes_[i * kRoom], kRoom};
      prepare(i, slots_[i].peer.capacity());
    }
    stale_ = std::max(recvmmsg(socket, headers_.data(), kSize, MSG_DONTWAIT, nullptr), 0);
    for (std::size_t i = 0; i < stale_; ++i) {
      receiver(wire::Path{to_wire(slots_[i].peer), dialled(headers_[i].msg_hdr)},
               std::string_view(&bytes_[i * kRoom], headers_[i].msg_len));
    }
    return stale_;
  }

 private:
  static constexpr std::size_t kRoom = wire::kMaxDatagramBytes + 1;

  struct Slot {
    boost::asio::ip::udp::endpoint peer;
    iovec data{};
    alignas(cmsghdr) std::array<char, CMSG_SPACE(sizeof(in6_pktinfo))> control{};
  };

  msghdr& prepare(std::size_t index, std::size_t address_bytes) {
    Slot& slot = slots_[index];
    msghdr& header = headers_[index].msg_hdr;
    header.msg_name = slot.peer.data();
    header.msg_namelen = static_cast<socklen_t>(address_bytes);
    header.msg_iov = &slot.data;
    header.msg_iovlen = 1;
    header.msg_control = slot.control.data();
    header.msg_controllen = slot.control.size();
    return header;
  }

  template <class Info>
  static void put_control(msghdr& header, int level, int type, const Info& info) {
    cmsghdr* const control = CMSG_FIRSTHDR(&header);
    control->cmsg_level = level;
    control->cmsg_type = type;
    control->cmsg_len = CMSG_LEN(sizeof info);
    std::memcpy(CMSG_DATA(control), &info, sizeof info);
    header.msg_controllen = CMSG_SPACE(sizeof info);
  }

  static wire::Host dialled(msghdr& header) {
    wire::Host host;
    const cmsghdr* const control = CMSG_FIRSTHDR(&header);
    if (control == nullptr) return host;
    if (control->cmsg_level == IPPROTO_IPV6) {
      std::memcpy(host.bytes.data(), CMSG_DATA(control) + offsetof(in6_pktinfo, ipi6_addr), sizeof(in6_addr));
    } else {
      host = wire::Host::v4(0, 0, 0, 0);
      std::memcpy(&host.bytes[12], CMSG_DATA(control) + offsetof(in_pktinfo, ipi_spec_dst), sizeof(in_addr));
    }
    return host;
  }

  bool v6_;
  std::size_t size_ = 0;
  std::size_t used_ = 0;
  std::size_t stale_ = kSize;  // headers that the last receive changed
  std::array<mmsghdr, kSize> headers_{};
  std::array<Slot, kSize> slots_{};
  std::array<char, kSize * kRoom> bytes_{};
};

}  // namespace mazechase::net
