// A match is one plain value. step() is all that changes it.
#pragma once

#include "common/sim/food.hpp"
#include "common/sim/things.hpp"
#include "common/sim/traces.hpp"
#include "common/sim/types.hpp"

namespace mazechase::sim {

enum class Phase : std::uint8_t { playing, interlude, won, lost, finished };
enum class Interlude : std::uint8_t { none, death, level, round };
enum class GhostMode : std::uint8_t { waiting, chase, scatter, frightened, eaten };

enum class Role : std::uint8_t {
  absent,
  running,
  fallen,     // off the board; a teammate can still reach the spot
  returning,  // off the board, with nothing left to rescue
  hunting,    // steers a ghost
  hidden,     // only in the hunters' view: it runs, but nothing says where
};

// The teams are numbered from 1.
enum class Team : std::uint8_t { none };

inline constexpr int kMaxTeams = 4;
inline constexpr int kMostHelp = 3;

struct Actor {
  Point at;
  Direction heading = Direction::up;
  std::uint16_t pace = 0;  // units per tick as it last moved, so that a snapshot can extrapolate it

  bool operator==(const Actor&) const = default;
};

struct Player {
  Actor body;
  Role role = Role::absent;
  Direction queued = Direction::none;  // the turn that waits to become legal
  std::uint8_t chain = 0;              // ghosts eaten since the last pellet
  std::uint32_t score = 0;
  std::uint32_t falls = 0;
  std::uint32_t ran = 0;     // hunt: ticks spent as the runner in finished runs
  Timer rest;                // standing still after a bite
  Timer power;               // may eat ghosts
  Timer comeback;            // until a runner that is off the board returns
  Timer shield;              // cannot be caught, cannot score
  Timer spared;              // versus: worth nothing to a rival
  Timer run;                 // hunt: until this run counts as survived
  std::uint8_t wins = 0;     // rounds won
  bool unseen = false;       // in the dark, and out of the hunters' sight
  std::uint32_t banked = 0;  // its score when the round began, or in the dark when it was last seen
  Team team = Team::none;
  std::uint8_t help = 0;           // its level
  std::uint8_t guards = 0;         // falls that help will still spare it
  bool came_back = false;          // knockout: has had its second chance in this round
  ItemKind item = ItemKind::none;  // that it has set off
  MaybeSeat mark;                  // whom that is aimed at
  std::uint16_t item_at = 0;       // the cell where it lay
  Timer item_left;
  Timer stun;                           // cannot move
  Timer lured;                          // every ghost is after it
  ItemKind struck_by = ItemKind::none;  // what stunned it

  bool operator==(const Player&) const = default;
};

struct Ghost {
  Actor body;
  GhostMode mode = GhostMode::waiting;
  MaybeSeat quarry;  // the runner that it applies its rule to
  MaybeSeat driver;  // hunt: who steers it
  Timer hold;        // until it may choose another quarry
  Timer regroup;     // until it may play on after being eaten
  Timer lamp;        // sees farther in the dark
  Timer frozen;      // can neither move nor catch

  bool operator==(const Ghost&) const = default;
};

// The value of State::pellet until the next one's place is named.
inline constexpr std::uint16_t kPelletUnplaced = kMaxCells + 1;

struct State {
  Tick tick;
  Phase phase = Phase::playing;
  Interlude interlude = Interlude::none;
  std::uint16_t interlude_left = 0;  // not a Timer: it runs while all those stand still
  std::uint16_t level = 0;
  std::uint8_t round = 0;
  std::uint8_t lives = 0;
  std::uint8_t ghost_count = 0;
  std::uint8_t wave = 0;  // place in the scatter and chase schedule; even ones scatter
  bool extra_life_given = false;
  SeatSet seated;
  SeatSet lives_added;           // seats that have brought their one life
  std::uint32_t left_score = 0;  // what players who left had scored; it stays the team's
  Timer release;                 // until the last possible ghost may move
  Timer wave_left;
  Timer fright;
  Timer fruit;
  Timer time_left;               // of the round
  Timer pellet_in;               // until the scarce pellet can be eaten; in rush, until a half comes back with pellets
  Timer gear_left;               // until the next gear
  std::uint16_t pellet = 0;      // the scarce pellet's cell, plus 1; 0 where pellets lie as the maze has them
  std::uint8_t gear = 0;         // steps of added speed
  std::uint8_t wins_needed = 0;  // 0 unless the match goes by rounds won
  MaybeSeat round_winner;        // of the last round that ended
  std::uint8_t cleared_halves = 0;  // rush: a bit for each half that waits for its prize to be taken
  bool veiled = false;              // this is the hunters' view, and not the whole truth
  Timer item_in;                    // until the next item is announced
  std::uint8_t servings = 0;        // coop: times that the maze will still grow back
  Trail trail{};
  FoodMemory food_memory;  // no rule reads it, so it is neither hashed nor sent
  PerSeat<Player> players{};
  std::array<Ghost, kMaxGhosts> ghosts{};
  Things things{};
  Food food;

  bool operator==(const State&) const = default;
};

// What one tick applies, in this order.
struct Inputs {
  SeatSet leaves;
  SeatSet joins;
  PerSeat<Direction> presses{};

  bool operator==(const Inputs&) const = default;
};

constexpr bool is_over(const State& state) { return state.phase > Phase::interlude; }

// Else the points of the whole match decide it.
constexpr bool goes_by_rounds(const State& state) { return state.wins_needed != 0; }
constexpr bool is_exposed(const Player& player) { return player.role == Role::running && !player.shield.running(); }

constexpr std::optional<int> pellet_cell(const State& state) {
  return state.pellet == 0 || state.pellet == kPelletUnplaced ? std::nullopt : std::optional(state.pellet - 1);
}
constexpr bool is_pellet_ripe(const State& state) { return pellet_cell(state) && !state.pellet_in.running(); }
constexpr bool has_prize(const State& state, int half) { return ((state.cleared_halves >> half) & 1) != 0; }
constexpr std::uint32_t round_points(const Player& player) { return player.score - player.banked; }

constexpr SeatSet seats_with(const State& state, Role role) {
  SeatSet seats;
  for (const Seat seat : state.seated) {
    if (state.players[seat].role == role) seats.add(seat);
  }
  return seats;
}

// A seat and its teammates.
constexpr SeatSet side_of(const State& state, MaybeSeat seat) {
  SeatSet side = SeatSet::of(seat);
  if (!seat || state.players[*seat].team == Team::none) return side;
  for (const Seat other : state.seated) {
    if (state.players[other].team == state.players[*seat].team) side.add(other);
  }
  return side;
}

constexpr std::uint32_t team_score(const State& state) {
  std::uint32_t total = state.left_score;
  for (const Seat seat : state.seated) total += state.players[seat].score;
  return total;
}

constexpr std::optional<int> ghost_driven_by(const State& state, Seat seat) {
  for (int ghost = 0; ghost < state.ghost_count; ++ghost) {
    if (state.ghosts[ghost].driver == seat) return ghost;
  }
  return std::nullopt;
}

// The actor that a seat's keys steer, if it has one on the board.
constexpr const Actor* steered_actor(const State& state, Seat seat) {
  if (state.players[seat].role == Role::running) return &state.players[seat].body;
  const auto ghost = ghost_driven_by(state, seat);
  return ghost ? &state.ghosts[*ghost].body : nullptr;
}

}  // namespace mazechase::sim
