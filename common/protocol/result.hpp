// How a match ended. The server makes one, and the screens, the tally of wins and the database all show that.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "common/maze/medals.hpp"
#include "common/protocol/outfit.hpp"

namespace mazechase::wire {

// A player, for as long as a room is open, whatever their seat and name. Zero is nobody.
enum class PlayerId : std::uint32_t {};

// The most telling first.
enum class Honour : std::uint8_t {
  most_catches,
  most_rescues,
  most_ghosts,
  longest_life,
  most_close_shaves,
  most_pellets,
  most_fruit,
  most_falls,
};
inline constexpr int kHonours = static_cast<int>(Honour::most_falls) + 1;

struct Result {
  // Those who stayed, and as many who left.
  static constexpr std::size_t kMostPlayers = std::size_t{2} * sim::kMaxSeats;

  enum class Ending : std::uint8_t { finished, cleared, lost, cut_short };

  struct Catches {
    PlayerId victim{};
    int count = 0;

    bool operator==(const Catches&) const = default;
  };

  struct Player {
    PlayerId id{};
    sim::Seat seat{};
    std::string name;
    Outfit outfit{};
    bool bot = false;
    bool left = false;
    int place = 1;  // equals share one
    // These two are the player's own, without what a stand-in earned.
    std::uint32_t points = 0;
    int rounds = 0;
    std::uint32_t stand_in_points = 0;
    std::uint32_t falls = 0;
    std::vector<Catches> catches;
    sim::Team team = sim::Team::none;

    [[nodiscard]] bool sides_with(const Player& other) const {
      return id == other.id || (team != sim::Team::none && team == other.team);
    }

    bool operator==(const Player&) const = default;
  };

  struct Award {
    Honour honour{};
    PlayerId player{};
    int count = 0;  // seconds, for the longest life

    bool operator==(const Award&) const = default;
  };

  struct Team {
    std::uint32_t points = 0;
    int level = 0;
    std::optional<maze::Medals> targets;
    std::optional<maze::Medal> medal;

    bool operator==(const Team&) const = default;
  };

  // Null if it did not play.
  [[nodiscard]] const Player* find(PlayerId id) const {
    for (const Player& player : players) {
      if (player.id == id) return &player;
    }
    return nullptr;
  }

  Ending ending = Ending::finished;
  std::vector<Player> players;  // best first
  PlayerId winner{};            // the best of its team; nobody for a tie, or where there are no rivals
  std::optional<Team> team;
  std::vector<Award> awards;
  int rounds_to_win = 0;

  bool operator==(const Result&) const = default;
};

}  // namespace mazechase::wire
