#include "common/replay/recorder.hpp"

#include "common/protocol/setup_codec.hpp"
#include "common/replay/framing.hpp"
#include "common/replay/playback.hpp"
#include "replay.pb.h"

namespace mazechase::replay {

Recorder::Recorder(std::string_view packed_setup, sim::SeatSet seats, std::string_view room, std::int64_t started)
    : bytes_(kMagic) {
  pb::ReplayHeader header;
  header.set_format_version(kFormatVersion);
  header.set_setup(std::string(packed_setup));
  header.set_seats(seats.bits);
  header.set_room(std::string(room));
  header.set_started(started);
  append_record(bytes_, header.SerializeAsString());
}

void Recorder::name(Naming naming) {
  // One per seat and tick, which keeps a stretch within a record.
  std::erase_if(names_, [&](const Naming& old) { return old.tick == naming.tick && old.seat == naming.seat; });
  names_.push_back(std::move(naming));
}

void Recorder::record(const sim::Inputs& inputs, const sim::State& state) {
  if (inputs != sim::Inputs{}) {
    for (const sim::Seat seat : inputs.leaves) add(state.tick, seat, Action::leave);
    for (const sim::Seat seat : inputs.joins) add(state.tick, seat, Action::join);
    for (const sim::Seat seat : state.seated) {
      if (inputs.presses[seat] != sim::Direction::none)
        add(state.tick, seat, static_cast<Action>(inputs.presses[seat]));
    }
  }
  if (state.tick.count % sim::kTicksPerSecond == 0) close_stretch(state, false);
}

void Recorder::finish(const sim::State& state, std::vector<Finisher> result) {
  result_ = std::move(result);
  close_stretch(state, true);
}

void Recorder::add(sim::Tick tick, sim::Seat seat, Action action) {
  const std::int64_t gap = tick - last_event_;
  last_event_ = tick;
  events_.push_back(static_cast<std::uint32_t>(gap << 6 | sim::index(seat) << 3 | static_cast<int>(action)));
}

void Recorder::close_stretch(const sim::State& state, bool last) {
  pb::ReplayStretch stretch;
  stretch.set_ticks(static_cast<std::uint32_t>(state.tick - stretch_start_));
  stretch.mutable_events()->Add(events_.begin(), events_.end());
  stretch.set_hash(static_cast<std::uint64_t>(sim::hash_of(state)));
  stretch.set_last(last);
  for (const Naming& naming : names_) {
    pb::ReplayName& name = *stretch.add_names();
    name.set_tick(naming.tick.count);
    name.set_seat(sim::index(naming.seat));
    name.set_colour(wire::outfit_field(naming.outfit, naming.seat));
    name.set_name(naming.name);
    name.set_bot(naming.bot);
  }
  for (const Finisher& player : result_) {
    pb::ReplayFinisher& line = *stretch.add_result();
    line.set_name(player.name);
    line.set_place(player.place);
    line.set_score(player.score);
    line.set_bot(player.bot);
    line.set_left(player.left);
    line.set_stand_in_points(player.stand_in_points);
    line.set_team(player.team);
    line.set_won(player.won);
  }
  append_record(bytes_, stretch.SerializeAsString());
  events_.clear();
  names_.clear();
  stretch_start_ = last_event_ = state.tick;
}

std::string to_replay_file(const Recording& recording) {
  Recorder recorder(wire::pack_setup(recording.setup), recording.seats, recording.room, recording.started);
  Playback playback(recording);
  auto naming = recording.names.begin();
  const auto pass_names = [&] {
    for (; naming != recording.names.end() && naming->tick <= playback.state().tick; ++naming) recorder.name(*naming);
  };
  pass_names();
  while (!playback.at_end()) {
    const sim::Inputs inputs = playback.step();
    pass_names();
    recorder.record(inputs, playback.state());
  }
  recorder.finish(playback.state(), recording.result);
  return recorder.take_bytes();
}

}  // namespace mazechase::replay
