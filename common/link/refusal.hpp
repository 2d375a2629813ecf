#pragma once

#include <cstdint>
#include <string>

namespace mazechase::wire {

// The numbers are those of Reason in proto/packet.proto.
enum class Reason : std::uint8_t {
  other,
  version,
  server_full,
  room_full,
  wrong_password,
  too_fast,
  shutdown,
  removed,
  room_closed,
  replaced,
  bad_request,
  not_locked,
};

struct Refusal {
  Reason reason = Reason::other;
  std::string text;

  bool operator==(const Refusal&) const = default;
};

}  // namespace mazechase::wire
