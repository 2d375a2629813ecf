#pragma once

#include "common/link/datagram.hpp"
#include "common/net/loop.hpp"

namespace mazechase::net {

// The server's UDP socket. It never blocks: what the kernel has no room for is dropped, as the network might.
class ServerSocket final : public wire::Outlet {
 public:
  // Batched system calls, and replies from the address that was dialled, exist on Linux only.
  enum class Calls : bool { portable, best };

  using Receiver = std::function<void(const wire::Path& from, std::string_view datagram)>;

  // Throws InputError, naming the address and the cause.
  ServerSocket(Loop& loop, const std::string& host, std::uint16_t port, Calls calls = Calls::best);
  ~ServerSocket() override;

  // It may wait for flush().
  void send(const wire::Path& path, std::string_view datagram) override;
  void flush();
  bool is_usual_source(const wire::Path& path) override;

  // Hands over what has come, up to a bound. An oversized datagram is cut to one byte over the limit.
  void drain(const Receiver& receiver);

  // Calls `work` once, when something comes. At all other times the loop is not woken by arrivals, which is far
  // cheaper.
  void when_readable(std::function<void()> work);

  [[nodiscard]] std::uint16_t port() const;
  [[nodiscard]] int receive_buffer_bytes() const;
  // Datagrams that found the receive buffer full.
  [[nodiscard]] std::uint64_t kernel_drops() const;
  [[nodiscard]] std::uint64_t send_failures() const;

 private:
  struct Parts;
  std::unique_ptr<Parts> parts_;
};

}  // namespace mazechase::net
