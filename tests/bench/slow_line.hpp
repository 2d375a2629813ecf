// A slow and lossy line for real sockets, so that the kernel's own TCP meets it. It needs a network namespace.
#pragma once

#include <fcntl.h>
#include <fmt/format.h>
#include <linux/if.h>
#include <linux/if_tun.h>
#include <poll.h>
#include <sys/ioctl.h>
#include <unistd.h>

#include <deque>
#include <thread>

#include "common/bot/dice.hpp"
#include "common/os/clock.hpp"
#include "tests/support/process.hpp"

namespace mazechase::test {

// What is sent to far_end() goes into a tunnel device, and comes back later as if that address had sent it to this
// machine. The answers take the same way.
class SlowLine {
 public:
  SlowLine(int number, wire::Duration each_way, int loss_percent)
      : number_(number), delay_(each_way), loss_percent_(loss_percent), dice_(number) {
    ifreq request{};
    request.ifr_flags = IFF_TUN | IFF_NO_PI;
    fmt::format_to(request.ifr_name, "line{}", number);
    const std::string raise =
        fmt::format("PATH=$PATH:/usr/sbin; ip address add 10.77.{0}.1/24 dev line{0}; ip link set line{0} up", number);
    if (::ioctl(device_, TUNSETIFF, &request) != 0 || run({"sh", "-ec", raise}).status != 0)
      throw std::runtime_error("no tunnel device could be made; is there a /dev/net/tun?");
    thread_ = std::jthread([this](const std::stop_token& stop) {
      while (!stop.stop_requested()) relay();
      ::close(device_);
    });
  }

  [[nodiscard]] std::string far_end() const { return fmt::format("10.77.{}.2", number_); }

 private:
  static constexpr int kSourceOffset = 12;  // in an IPv4 header
  static constexpr int kTargetOffset = 16;
  static constexpr int kAddressBytes = 4;

  struct Packet {
    wire::Time due;
    std::string bytes;
  };

  void relay() {
    const wire::Duration wait =
        packets_.empty() ? delay_ : std::max(packets_.front().due - os::now(), wire::Duration{});
    const timespec limit{0, std::chrono::nanoseconds(wait).count()};
    pollfd readable{device_, POLLIN, 0};
    if (::ppoll(&readable, 1, &limit, nullptr) > 0) take();
    for (; !packets_.empty() && packets_.front().due <= os::now(); packets_.pop_front())
      std::ignore = ::write(device_, packets_.front().bytes.data(), packets_.front().bytes.size());
  }

  void take() {
    std::array<char, 2048> buffer{};
    const ssize_t size = ::read(device_, buffer.data(), buffer.size());
    const bool is_ipv4 = size > kTargetOffset + kAddressBytes && buffer[0] >> 4 == 4;
    if (!is_ipv4 || dice_.percent(loss_percent_)) return;
    // Checksums are sums, so they stay right.
    std::swap_ranges(&buffer[kSourceOffset], &buffer[kSourceOffset + kAddressBytes], &buffer[kTargetOffset]);
    packets_.push_back({os::now() + delay_, std::string(buffer.data(), size)});
  }

  int number_;
  wire::Duration delay_;
  int loss_percent_;
  bot::Dice dice_;
  int device_ = ::open("/dev/net/tun", O_RDWR | O_CLOEXEC);
  std::deque<Packet> packets_;
  std::jthread thread_;
};

}  // namespace mazechase::test
