#pragma once

#include <string>
#include <string_view>

#include "common/sim/setup.hpp"

namespace mazechase::wire {

// A MatchSetup message, compressed: the form in which both clients and replays get it.
std::string pack_setup(const sim::Setup& setup);

// Throws InputError for a setup that is damaged, cannot be played, or needs a newer engine.
sim::Setup unpack_setup(std::string_view packed);

struct SetupNames {
  std::string rules;
  std::string mode;
  std::string course;
};

// Quick, since it prepares no maze. Throws InputError for a setup that is damaged.
SetupNames names_in_setup(std::string_view packed);

// Throws InputError for a version that this engine cannot play.
void check_engine_version(std::int64_t version);

}  // namespace mazechase::wire
