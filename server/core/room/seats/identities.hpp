#pragma once

#include <vector>

#include "server/core/room/seats/occupant.hpp"

namespace mazechase::server {

// The players that a room has seen, with their games and wins. One who comes back is known by their name together with
// their client or device, so a name alone takes nothing of another's.
class Identities {
 public:
  struct Identity {
    [[nodiscard]] bool fits(const Occupant& newcomer) const;

    wire::PlayerId id{};
    Occupant::Kind kind{};
    std::string name;
    wire::ResumeToken token;
    std::optional<wire::DeviceId> device;
    bool is_present = true;
    std::uint32_t wins = 0;
    std::uint32_t games = 0;
    int help = 0;
  };

  // For somebody who sits down or gets in line, under the name that they ask for.
  wire::PlayerId arrive(const Occupant& newcomer);
  void leave(wire::PlayerId id);

  Identity& operator[](wire::PlayerId id);
  const Identity& operator[](wire::PlayerId id) const;

  [[nodiscard]] const std::vector<Identity>& known() const { return known_; }
  // Before anybody has arrived.
  void restore(std::vector<Identity> known);

 private:
  std::vector<Identity> known_;
  std::uint32_t last_id_ = 0;
};

}  // namespace mazechase::server
