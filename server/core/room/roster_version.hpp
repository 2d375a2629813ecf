#pragma once

#include <cstdint>

namespace mazechase::server {

// Each part of a room raises this when it changes something that the roster tells. The Broadcaster does the rest.
class RosterVersion {
 public:
  void raise() { ++number_; }

  bool operator==(const RosterVersion&) const = default;

 private:
  std::uint32_t number_ = 0;
};

}  // namespace mazechase::server
