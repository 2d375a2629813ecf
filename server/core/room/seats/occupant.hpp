#pragma once

#include <optional>
#include <string>

#include "common/link/datagram.hpp"
#include "common/link/time.hpp"
#include "common/protocol/messages.hpp"

namespace mazechase::server {

// Whoever holds a seat.
struct Occupant {
  enum class Kind : std::uint8_t { person, remote_bot, house_bot };

  Kind kind = Kind::person;
  bool ready = false;
  wire::Time last_heard;
  std::string name;
  wire::ResumeToken token;
  wire::Host origin;  // of the session that took the seat
  std::uint64_t arrival = 0;
  wire::Outfit outfit{};
  std::optional<wire::DeviceId> device;
  wire::PlayerId id{};
};

}  // namespace mazechase::server
