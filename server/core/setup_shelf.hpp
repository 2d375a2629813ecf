#pragma once

#include <map>
#include <memory>

#include "common/protocol/messages.hpp"

namespace mazechase::server {

struct PreparedSetup {
  sim::Setup setup;
  wire::SetupNotice notice;  // for clients; replays take its packed form too
};

// Builds each combination of rules, mode and maze once, for all rooms. There are under a hundred.
class SetupShelf {
 public:
  explicit SetupShelf(std::optional<sim::Course> own_course) : own_course_(std::move(own_course)) {}

  // Throws InputError for a name that is not on offer, or for a maze that those rules cannot be played on.
  const PreparedSetup& find(const wire::RoomSettings& settings);

  [[nodiscard]] std::vector<std::string> maze_names() const;

 private:
  [[nodiscard]] sim::Setup build(const wire::RoomSettings& settings) const;

  std::optional<sim::Course> own_course_;
  std::map<std::array<std::string, 3>, PreparedSetup> prepared_;
};

// `settings` with whatever `changes` sets.
wire::RoomSettings merged(wire::RoomSettings settings, const wire::RoomSettings& changes);

}  // namespace mazechase::server
