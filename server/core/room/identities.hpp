#pragma once

#include <vector>

#include "server/core/room/occupant.hpp"

namespace mazechase::server {

// The players that a room has seen, and their wins. One who comes back is known by their name together with their
// client or device, so a name alone takes nothing of another's.
class Identities {
 public:
  // For somebody who sits down, under the name that they ask for.
  wire::PlayerId arrive(const Occupant& newcomer);
  void leave(wire::PlayerId id);
  void rename(wire::PlayerId id, const std::string& name) { find(id).name = name; }

  void add_win(wire::PlayerId id) { ++find(id).wins; }
  [[nodiscard]] std::uint32_t wins_of(wire::PlayerId id) const;

 private:
  struct Identity {
    [[nodiscard]] bool fits(const Occupant& newcomer) const;

    wire::PlayerId id{};
    Occupant::Kind kind{};
    std::string name;
    wire::ResumeToken token;
    std::optional<wire::DeviceId> device;
    bool is_seated = true;
    std::uint32_t wins = 0;
  };

  Identity& find(wire::PlayerId id);

  std::vector<Identity> known_;
  std::uint32_t last_id_ = 0;
};

}  // namespace mazechase::server
