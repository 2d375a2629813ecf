// What a snapshot describes: a room's match, and where the room is with it.
#pragma once

#include "common/protocol/frame.hpp"
#include "common/sim/events.hpp"
#include "common/sim/setup.hpp"
#include "common/sim/state.hpp"

namespace mazechase::wire {

enum class Stage : std::uint8_t { lobby, countdown, playing, paused, results };
enum class SetupId : std::uint32_t {};

constexpr bool is_between_matches(Stage stage) { return stage == Stage::lobby || stage == Stage::results; }

struct Scene {
  Frame frame;
  Stage stage = Stage::lobby;
  sim::Timer stage_left;
  SetupId setup_id{};
  sim::State state;

  bool operator==(const Scene&) const = default;
};

// One frame, the same for the server and for a client that predicts. True if the match played a tick.
bool advance(Scene& scene, const sim::Setup& setup, const sim::Inputs& inputs, sim::Events* events = nullptr);

// Carries a scene forward as if every actor went straight on and every timer ran. Deltas are taken against this.
void extrapolate(Scene& scene, std::uint32_t frames);

}  // namespace mazechase::wire
