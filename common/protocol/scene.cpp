#include "common/protocol/scene.hpp"

#include "common/sim/fields.hpp"
#include "common/sim/step.hpp"

namespace mazechase::wire {
namespace {

template <class Field>
void run_down(Field& field, std::uint32_t ticks) {
  if constexpr (std::is_same_v<Field, sim::Timer>)
    field.start(static_cast<int>(field.left - std::min<std::uint32_t>(field.left, ticks)));
}

void go_straight(sim::Actor& actor, std::uint32_t ticks) {
  const sim::Cell way = sim::offset(actor.heading) * static_cast<int>(actor.pace * ticks);
  actor.at = {actor.at.x + way.x, actor.at.y + way.y};
}

}  // namespace

bool advance(Scene& scene, const sim::Setup& setup, const sim::Inputs& inputs, sim::Events* events) {
  ++scene.frame;
  if (scene.stage != Stage::playing) {
    if (scene.stage_left.count_down() && scene.stage == Stage::countdown) scene.stage = Stage::playing;
    return false;
  }
  sim::step(scene.state, setup, inputs, events);
  if (sim::is_over(scene.state)) scene.stage = Stage::results;
  return true;
}

void extrapolate(Scene& scene, std::uint32_t frames) {
  scene.frame = scene.frame + frames;
  run_down(scene.stage_left, frames);
  if (scene.stage != Stage::playing) return;
  sim::State& state = scene.state;
  state.tick = state.tick + frames;
  if (state.phase != sim::Phase::playing) return;

#define MAZECHASE_RUN_DOWN(number, name) run_down(owner.name, frames);
  for (sim::Player& owner : state.players) {
    go_straight(owner.body, frames);
    MAZECHASE_PLAYER_FIELDS(MAZECHASE_RUN_DOWN)
  }
  for (sim::Ghost& owner : state.ghosts) {
    go_straight(owner.body, frames);
    MAZECHASE_GHOST_FIELDS(MAZECHASE_RUN_DOWN)
  }
  for (sim::Thing& owner : state.things) {
    MAZECHASE_THING_FIELDS(MAZECHASE_RUN_DOWN)
  }
  sim::State& owner = state;
  MAZECHASE_MATCH_FIELDS(MAZECHASE_RUN_DOWN)
#undef MAZECHASE_RUN_DOWN
}

}  // namespace mazechase::wire
