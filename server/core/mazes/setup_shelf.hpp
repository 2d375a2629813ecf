#pragma once

#include <map>
#include <memory>
#include <tuple>

#include "common/protocol/messages.hpp"

namespace mazechase::server {

struct PreparedSetup {
  sim::Setup setup;
  wire::SetupNotice notice;  // for clients; replays take its packed form too
  bool is_ranked = true;     // not on a player's own maze, or anyone could fill the best scores with tables
  bool is_standard = true;   // with no house rule, help or teams, so that its scores compare with others
  bool is_fixed = false;     // no room fits it to its own ways
};

// Builds each combination of rules, mode, maze and length once, for all rooms. There are about a thousand.
class SetupShelf {
 public:
  explicit SetupShelf(std::optional<sim::Course> own_course, std::optional<sim::Setup> only_setup = {});

  // Which maze is today's. Rooms keep yesterday's until their next match.
  void set_date(std::int64_t seconds_since_1970);

  // Throws InputError for a name that is not on offer, or for a maze that those rules cannot be played on.
  std::shared_ptr<const PreparedSetup> find(const wire::RoomSettings& settings);

  // For a setup that is not kept here.
  PreparedSetup prepare(sim::Setup setup, sim::Length length = sim::Length::usual);

  [[nodiscard]] std::vector<std::string> maze_names() const;

 private:
  struct Key {
    std::string rules;
    std::string mode;
    std::string maze;
    sim::Length length{};

    bool operator<(const Key& other) const {
      return std::tie(rules, mode, maze, length) < std::tie(other.rules, other.mode, other.maze, other.length);
    }
  };

  sim::Setup build(const wire::RoomSettings& settings);

  std::optional<sim::Course> own_course_;
  std::shared_ptr<const PreparedSetup> only_;
  std::int64_t day_ = 0;
  std::optional<sim::Course> todays_course_;  // made when first asked for
  std::map<Key, std::shared_ptr<const PreparedSetup>> prepared_;
  std::uint32_t last_id_ = 0;
};

}  // namespace mazechase::server
