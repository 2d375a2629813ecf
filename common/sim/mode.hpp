#pragma once

#include <string_view>

#include "common/sim/standings.hpp"
#include "common/sim/world.hpp"

namespace mazechase::sim {

// What the moves of a tick came to, for the mode to settle.
struct TickOutcome {
  SeatSet caught;               // runners that a ghost touched
  PerSeat<SeatSet> catchers{};  // for each of them, who steered those ghosts
  bool food_eaten = false;
  bool pellet_eaten = false;
  bool further_pellet_eaten = false;  // one that leaves the pellets' clock alone
};

struct ModeTraits {
  std::string_view name;
  std::string_view default_rules;  // its card's
  bool needs_rivals;               // alone it is no game, so a lone player is given bots
  bool has_rescues;                // reaching the spot where someone fell saves their life
  bool shares_pellets;             // a pellet empowers every runner, not only its eater
  bool has_one_life = false;       // a fall puts a runner out for the round
  bool can_be_dark = false;        // the rule value `darkness` applies
  bool gears_runners = false;      // a gear makes runners faster and dots dearer; else it only quickens the ghosts
  bool keeps_chain = false;        // a chain of ghosts carries over from pellet to pellet
  bool has_medals = false;
  bool has_teams = false;
  bool has_loot = false;  // a round's points decide it, so they can be spilled, and its last ones count more
};

// Whose points go into a table of best scores.
enum class BestScores : std::uint8_t {
  none,  // points do not decide the match, and its length varies
  each_player,
  team,
};

// What differs between the modes. A mode holds no data: all that it remembers is in the state.
class Mode {
 public:
  explicit Mode(ModeTraits traits) : traits_(traits) {}
  virtual ~Mode() = default;
  Mode(const Mode&) = delete;
  Mode& operator=(const Mode&) = delete;

  [[nodiscard]] const ModeTraits& traits() const { return traits_; }

  // Once, on the opening position, in which every seat is a runner on its pad.
  virtual void begin(const World& world) const = 0;

  // After seats came or went. Those in `joined` are runners on a pad.
  virtual void seats_changed(const World& world, SeatSet joined) const = 0;

  // The end of every played tick.
  virtual void settle(const World& world, const TickOutcome& outcome) const = 0;

  // Whether this is a fair moment for a latecomer to join.
  [[nodiscard]] virtual bool admits(const State& state) const = 0;

  [[nodiscard]] virtual int rounds(const Rules& /*rules*/) const { return 1; }

  // From a rule set's own values to those of a shorter match, or a longer one.
  virtual void shorten(Rules& rules) const = 0;
  virtual void lengthen(Rules& rules) const = 0;

  [[nodiscard]] virtual BestScores best_scores(const Rules& rules) const = 0;

  [[nodiscard]] virtual Standings standings(const State& state) const { return standings_of_rivals(state); }
  // Who would win the round if it ended now; or the match, where no round has a winner.
  [[nodiscard]] virtual SeatSet leaders(const State& state) const { return standings(state).best_rivals(); }

 private:
  ModeTraits traits_;
};

// Whether a frightened ghost still catches those who hold no pellet.
inline bool stays_deadly(const Setup& setup) {
  return setup.rules.fear_range != 0 && !setup.mode->traits().shares_pellets;
}

inline int teams_of(const Setup& setup) {
  return setup.mode->traits().has_teams && setup.rules.teams > 1 ? setup.rules.teams : 0;
}

// Whether points are multiplied now.
inline bool is_finale(const State& state, const Setup& setup) {
  const int left = state.time_left.left;
  return left <= setup.rules.versus.finale_ticks && left > 0 && setup.mode->traits().has_loot;
}

// Whether hunters see only what is near their ghosts.
inline bool is_dark(const Setup& setup) { return setup.rules.hunt.darkness != 0 && setup.mode->traits().can_be_dark; }

}  // namespace mazechase::sim
