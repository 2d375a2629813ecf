#pragma once

#include "common/net/loop.hpp"
#include "common/wire/address.hpp"

namespace mazechase::net {

// It may block. Throws InputError.
std::vector<wire::Endpoint> resolve(const wire::Address& address);

// A client's UDP socket. It tries all of a host's addresses at once, and keeps the first that answers.
class Dialer {
 public:
  using Receiver = std::function<void(std::string_view datagram)>;

  // With `on_arrival` the loop calls it whenever something has come; without, the owner polls with drain().
  Dialer(Loop& loop, std::vector<wire::Endpoint> candidates, std::function<void()> on_arrival = {});
  ~Dialer();

  void send(std::string_view datagram);
  void drain(const Receiver& receiver);

  // New sockets, with new ports. Throws InputError if the process has run out of them.
  void renew();

 private:
  struct Parts;
  std::unique_ptr<Parts> parts_;
};

}  // namespace mazechase::net
