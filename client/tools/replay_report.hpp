// What mazechase-replay prints about a recording.
#pragma once

#include <string>

#include "common/replay/recording.hpp"
#include "common/sim/events.hpp"

namespace mazechase::tools {

// One line of JSON, without the line feed.
std::string trace_line(const sim::State& state, const sim::Setup& setup, const sim::Events& events);

// For people: the setup, the length and the scoreboard at `end`.
std::string describe(const replay::Recording& recording, const sim::State& end);

}  // namespace mazechase::tools
