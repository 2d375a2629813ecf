#include "server/core/ports.hpp"

#include <fmt/format.h>

#include "common/text/text.hpp"
#include "common/text/times.hpp"

namespace mazechase::server {

Archive::Ticket new_ticket(const MatchLabel& label, std::int64_t now, wire::Entropy& entropy) {
  const auto unique = entropy.draw<std::array<std::uint8_t, 4>>();
  return {fmt::format("{}-{}-{}{}", text::utc_time(now, "%Y%m%d-%H%M%S"), text::file_name_part(label.room),
                      wire::to_hex(wire::as_text(unique)), label.password.empty() ? ".mcr" : kLockedEnding),
          now};
}

}  // namespace mazechase::server
