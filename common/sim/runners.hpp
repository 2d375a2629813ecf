#pragma once

#include "common/sim/mode.hpp"

namespace mazechase::sim {

int runner_speed(const Level& level, const Player& player);

// Moves every runner, then lets them eat together, so that all who reach a cell on one tick score it.
void move_runners(const World& world, TickEvents& events);

}  // namespace mazechase::sim
