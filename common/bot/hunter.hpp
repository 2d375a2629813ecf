// How a bot steers a ghost. It is given only the hunters' view, and remembers what a person would.
#pragma once

#include "common/bot/dice.hpp"
#include "common/sim/world.hpp"

namespace mazechase::bot {

class Hunter {
 public:
  struct Skill {
    int stray_percent;  // junctions at which it turns at random
    bool cuts_off;      // unless it is the nearest, it heads for where the runner is going
    bool tracks;        // in the dark, it follows footprints
  };

  // The way to take from the junction that this ghost reaches next.
  sim::Direction choose(const sim::WorldView& view, int ghost, const Skill& skill, Dice& dice);

 private:
  sim::Cell search(const sim::WorldView& view, sim::Cell from, const Skill& skill, Dice& dice);

  std::optional<sim::Cell> hunch_;  // where it looks while nobody is in sight
};

}  // namespace mazechase::bot
