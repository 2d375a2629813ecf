#pragma once

#include <functional>
#include <memory>

#include "common/link/datagram.hpp"
#include "common/os/sockets.hpp"

namespace mazechase::os {

// Many datagrams for each system call, each with the local address that it came to or must leave from.
class DatagramBatch {
 public:
  enum class Family : bool { v4, v6 };

  using Receiver = std::function<void(const wire::Path& from, std::string_view datagram)>;

  static constexpr std::size_t kSize = 128;

  // For a bound UDP socket. Null on a system that has no such calls.
  static std::unique_ptr<DatagramBatch> for_socket(SocketHandle socket, Family family);

  virtual ~DatagramBatch() = default;

  // For a socket that listens on every address. Without it, a path that comes in has no local address.
  virtual void ask_for_local_addresses() = 0;

  // A batch that is full is sent.
  virtual void add(const wire::Path& path, std::string_view datagram) = 0;
  virtual void send() = 0;
  [[nodiscard]] virtual std::uint64_t send_failures() const = 0;

  // Hands over up to kSize, and returns how many. An oversized one is cut to one byte over the limit.
  virtual std::size_t receive(const Receiver& receiver) = 0;
};

}  // namespace mazechase::os
