#pragma once

#include <vector>

#include "common/link/crypto.hpp"
#include "common/link/datagram.hpp"
#include "common/link/time.hpp"

namespace mazechase::wire {

// One Rate for each address, in a table that never grows. Addresses that share a slot share its allowance; the slots
// are keyed with a secret, so nobody can pick whose they share.
class AddressLimiter {
 public:
  AddressLimiter(Rate rate, Entropy& entropy) : rate_(rate), key_(entropy.draw<HashKey>()), slots_(kSlots) {}

  bool spend(const Host& host, Time now) { return slot(host).spend(rate_, now); }
  bool has_room(const Host& host, Time now) { return slot(host).has_room(rate_, now); }

 private:
  static constexpr std::size_t kSlots = 4096;

  Allowance& slot(const Host& host) { return slots_[keyed_index(key_, as_text(host.subscriber().bytes)) % kSlots]; }

  Rate rate_;
  HashKey key_;
  std::vector<Allowance> slots_;
};

inline constexpr Rate kWrongPasswordRate{std::chrono::seconds(3), 10};

}  // namespace mazechase::wire
