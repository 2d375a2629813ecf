#include "common/replay/playback.hpp"

#include "common/sim/names.hpp"
#include "common/sim/step.hpp"

namespace mazechase::replay {

sim::PerSeat<Naming> names_at(const Recording& recording, sim::Tick tick) {
  sim::PerSeat<Naming> names;
  for (const sim::Seat seat : sim::kAllSeats) names[seat] = {{}, seat, sim::default_name_of(seat)};
  for (const Naming& naming : recording.names) {
    if (naming.tick > tick) break;
    names[naming.seat] = naming;
  }
  return names;
}

Playback::Playback(const Recording& recording)
    : recording_(&recording), state_(sim::opening(recording.setup, recording.seats)) {}

sim::Inputs Playback::step(sim::Events* events) {
  sim::Inputs inputs;
  const std::deque<Event>& log = recording_->events;
  for (; next_event_ < log.size() && log[next_event_].tick <= state_.tick + 1; ++next_event_) {
    const Event& event = log[next_event_];
    if (event.action == Action::leave) {
      inputs.leaves.add(event.seat);
    } else if (event.action == Action::join) {
      inputs.joins.add(event.seat);
    } else {
      inputs.presses[event.seat] = static_cast<sim::Direction>(event.action);
    }
  }
  sim::step(state_, recording_->setup, inputs, events);
  used_ = used_ | state_.seated;
  return inputs;
}

void Playback::play_to(sim::Tick tick, sim::Events* events) {
  while (state_.tick < tick && !at_end()) step(events);
}

Verdict verify(const Recording& recording) {
  Playback playback(recording);
  for (const Checkpoint& checkpoint : recording.checkpoints) {
    playback.play_to(checkpoint.tick);
    if (playback.state().tick != checkpoint.tick || sim::hash_of(playback.state()) != checkpoint.hash) {
      return {checkpoint.tick, playback.state()};
    }
  }
  playback.play_to(recording.length);
  return {std::nullopt, playback.state()};
}

}  // namespace mazechase::replay
