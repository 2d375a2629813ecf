#pragma once

#include <string_view>

#include "common/sim/standings.hpp"
#include "common/sim/world.hpp"

namespace mazechase::sim {

// What happened in a tick, for the mode to settle.
struct TickEvents {
  SeatSet caught;               // runners that a ghost touched
  PerSeat<SeatSet> catchers{};  // for each of them, who steered those ghosts
  bool food_eaten = false;
  bool pellet_eaten = false;
};

struct ModeTraits {
  std::string_view name;
  bool needs_rivals;    // alone it is no game, so a lone player is given bots
  bool has_rescues;     // reaching the spot where someone fell saves their life
  bool shares_pellets;  // a pellet empowers every runner, not only its eater
};

// What differs between coop, versus and hunt. A mode holds no data: all that it remembers is in the state.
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
  virtual void settle(const World& world, const TickEvents& events) const = 0;

  // Whether this is a fair moment for a latecomer to join.
  [[nodiscard]] virtual bool admits(const State& state) const = 0;

  [[nodiscard]] virtual int rounds(const Rules& /*rules*/) const { return 1; }

  [[nodiscard]] virtual Standings standings(const State& state) const { return standings_by_points(state); }

 private:
  ModeTraits traits_;
};

}  // namespace mazechase::sim
