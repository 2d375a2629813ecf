#pragma once

#include <cstdint>
#include <string>
#include <vector>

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

// A sentence in the form that a client can put into words of its own.
struct Wording {
  std::string code;
  std::vector<std::string> arguments;

  bool operator==(const Wording&) const = default;
};

struct Refusal {
  Reason reason = Reason::other;
  std::string text;
  Wording wording;

  bool operator==(const Refusal&) const = default;
};

}  // namespace mazechase::wire
