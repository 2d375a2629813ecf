// What makes one match differ from the last. It all goes into the setup, so the engine needs no randomness.
#pragma once

#include "common/sim/setup.hpp"

namespace mazechase::maze {

// Whether the order of its mazes is the room's to choose.
bool is_varied(const sim::Setup& setup);

// Gives it the seed if it has a use for one, and shuffles its mazes. Those that were `played` (the latest last) go to
// the back, so none comes again before it has to.
void vary(sim::Setup& setup, std::uint64_t seed, const std::vector<std::string>& played = {});

}  // namespace mazechase::maze
