#pragma once

#include <vector>

#include "common/link/datagram.hpp"
#include "common/net/loop.hpp"

namespace mazechase::net {

// A client's UDP socket. It tries all of a host's addresses at once, and keeps the first that answers.
class UdpDialer {
 public:
  using Receiver = std::function<void(std::string_view datagram)>;

  // With `on_arrival` the loop calls it whenever something has come; without, the owner polls with drain().
  // Throws InputError if the process has run out of sockets.
  UdpDialer(Loop& loop, const std::vector<wire::Endpoint>& candidates, std::function<void()> on_arrival = {});
  ~UdpDialer();

  void send(std::string_view datagram);
  void drain(const Receiver& receiver);

 private:
  struct Parts;
  std::unique_ptr<Parts> parts_;
};

}  // namespace mazechase::net
