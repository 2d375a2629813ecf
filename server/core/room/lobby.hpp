// What a room will play next, and when that may start.
#pragma once

#include <memory>

#include "common/protocol/words/words.hpp"
#include "server/core/load.hpp"
#include "server/core/mazes/brought_maze.hpp"
#include "server/core/mazes/maze_supply.hpp"
#include "server/core/room/seats/seating.hpp"
#include "server/core/room/tailor.hpp"

namespace mazechase::server {

// Why a request was not carried out, or nothing if it was.
using Verdict = std::optional<wire::Denial>;

class Lobby {
 public:
  // Throws InputError for settings that are not on offer. Its bots count against `opener`.
  Lobby(wire::RoomSettings settings, const wire::Host& opener, MazeSupply& mazes, LoadControl& load,
        wire::Entropy& entropy, RosterVersion& roster_version);

  // Of the next match, and as the room's own people chose them. They differ only in a cup.
  [[nodiscard]] const wire::RoomSettings& settings() const { return dealt_ ? *dealt_ : settings_; }
  [[nodiscard]] const wire::RoomSettings& own_settings() const { return settings_; }
  [[nodiscard]] const PreparedSetup& setup() const { return *setup_; }
  [[nodiscard]] int bots_for(const Seating& seating) const;
  void describe(wire::Roster& roster) const;

  Verdict configure(const wire::RoomSettings& changes);
  // A cup's game takes the place of the room's own, until nothing is dealt.
  void deal(const std::optional<wire::RoomSettings>& game);
  // Makes it the room's maze.
  Verdict adopt(const MazeOrder::Outcome& maze, const wire::Host& sender);
  // The setup depends on more than the settings: on the date, the seats and what was played. True if it has changed.
  bool refresh_setup(const Seating& seating, bool has_big_screen);
  void note_played(int level) { tailor_.note_played(*setup_->setup.maze_at(level)); }

  enum class Start : std::uint8_t { not_yet, now, put_off };
  // Once a frame between matches. `patience` is the room's timer for those who are not ready.
  Start poll(const Seating& seating, sim::Timer& patience, bool is_held, wire::Time now);
  // The same, where nobody need be ready.
  Start ask_to_start(const Seating& seating, wire::Time now);
  // The match is over, or will not be played.
  void release_start() { permit_.reset(); }
  // Whether its match would have started by now on a calmer server.
  [[nodiscard]] bool waits_for_load_of(const wire::Host& origin) const { return waits_for_load_ && opener_ == origin; }

 private:
  std::shared_ptr<const PreparedSetup> find_setup(const wire::RoomSettings& settings);

  std::shared_ptr<const PreparedSetup> setup_;
  wire::RoomSettings settings_;
  std::optional<wire::RoomSettings> dealt_;
  wire::Host opener_;
  MazeSupply& mazes_;
  LoadControl& load_;
  RosterVersion& roster_version_;
  std::unique_ptr<BroughtMaze> brought_;
  MatchStarts::Permit permit_;
  bool waits_for_load_ = false;
  bool lights_on_ = false;
  Tailor tailor_;
  Tailor::Measures measures_;
};

}  // namespace mazechase::server
