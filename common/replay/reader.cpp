#include "common/replay/reader.hpp"

#include <fmt/format.h>

#include <algorithm>

#include <utility>
#include "common/base/ranges.hpp"
#include "common/link/codec.hpp"
#include "common/protocol/result.hpp"
#include "common/protocol/setup_codec.hpp"
#include "common/replay/framing.hpp"
#include "common/text/decoding.hpp"
#include "common/text/text.hpp"
#include "replay.pb.h"

namespace mazechase::replay {
namespace {

using wire::parse;

// Returns where it ends. The setup is left packed.
std::size_t read_header(std::string_view bytes, Recording& recording, std::string& setup) {
  const std::string_view magic = bytes.substr(0, kMagic.size());
  if (!kMagic.starts_with(magic)) {
    const auto place = ranges::mismatch(magic, kMagic).in1 - magic.begin();
    throw InputError(msg("damaged at byte {place}, or not a replay at all", std::to_string(place)));
  }
  const Record record = record_at(bytes, magic.size());
  if (record.status == Record::Status::cut) {
    throw CutBeforeStart(
        msg("unfinished: cut short at byte {place}, in its header; the last tick is 0", std::to_string(bytes.size())));
  }
  pb::ReplayHeader header;
  if (record.status == Record::Status::damaged || !parse(header, record.payload)) {
    throw InputError(msg("damaged in its header, the record at byte {place}", magic.size()));
  }
  if (header.format_version() != kFormatVersion) {
    throw InputError(msg("this replay has format version {found}, and this mazechase reads version {own}",
                         header.format_version(), kFormatVersion));
  }
  if (header.seats() == 0 || header.seats() > sim::kAllSeats.bits)
    throw InputError(msg("its header names no valid seats"));
  setup = header.setup();
  recording.seats = {static_cast<std::uint8_t>(header.seats())};
  recording.room = text::clean_name(header.room());
  recording.started = header.started();
  return record.end;
}

bool makes_sense(const pb::ReplayStretch& stretch, const Recording& recording) {
  if (stretch.ticks() > sim::kLastTick - recording.length) return false;
  if (recording.names.size() + stretch.names_size() > kMaxNames) return false;
  if (static_cast<std::size_t>(stretch.result_size()) > (stretch.last() ? wire::Result::kMostPlayers : 0)) return false;
  std::uint64_t ticks = 0;
  for (const std::uint32_t event : stretch.events()) {
    ticks += event >> 6;
    const std::uint32_t action = event & 7;
    if (ticks == 0 || ticks > stretch.ticks() || action == 0 || action > static_cast<int>(Action::leave)) return false;
  }
  sim::Tick named = recording.names.empty() ? sim::Tick{} : recording.names.back().tick;
  for (const pb::ReplayName& name : stretch.names()) {
    if (name.seat() >= sim::kMaxSeats || name.tick() < named.count) return false;
    named = {name.tick()};
  }
  return true;
}

void add(const pb::ReplayStretch& stretch, Recording& recording) {
  sim::Tick tick = recording.length;
  for (const std::uint32_t event : stretch.events()) {
    tick = tick + (event >> 6);
    recording.events.push_back({tick, sim::seat_at(static_cast<int>(event >> 3 & 7)), static_cast<Action>(event & 7)});
  }
  for (const pb::ReplayName& name : stretch.names()) {
    const sim::Seat seat = sim::seat_at(static_cast<int>(name.seat()));
    recording.names.push_back(
        {{name.tick()}, seat, text::clean_name(name.name()), name.bot(), wire::outfit_from_field(name.colour(), seat)});
  }
  for (const pb::ReplayFinisher& line : stretch.result()) {
    recording.result.push_back({text::clean_name(line.name()), static_cast<int>(line.place()), line.score(), line.bot(),
                                line.left(), line.stand_in_points(), static_cast<int>(line.team()), line.won()});
  }
  recording.length = recording.length + stretch.ticks();
  const Checkpoint checkpoint{recording.length, sim::Hash{stretch.hash()}};
  if (recording.checkpoints.empty() || recording.checkpoints.back() != checkpoint)
    recording.checkpoints.push_back(checkpoint);
}

// One changed byte in the magic number still leaves a replay, and its reader should be the one to say so.
bool looks_like_replay(std::string_view bytes) {
  int same = 0;
  for (std::size_t i = 0; i < std::min(bytes.size(), kMagic.size()); ++i) same += bytes[i] == kMagic[i] ? 1 : 0;
  return bytes.starts_with(kMagic.front()) || same >= 6;
}

Recording read_stretches(std::string_view bytes, std::size_t offset, Recording recording) {
  const auto flawed = [&](Condition condition, const Message& what) {
    recording.condition = condition;
    recording.flaw = msg("{flaw}; it plays up to tick {tick}", what, std::to_string(recording.length.count));
    return std::move(recording);
  };
  pb::ReplayStretch stretch;
  while (!stretch.last()) {
    const Record record = record_at(bytes, offset);
    if (record.status == Record::Status::cut) {
      return flawed(Condition::unfinished, msg("unfinished: the recording was cut short or is still going on"));
    }
    if (record.status == Record::Status::damaged || !parse(stretch, record.payload) ||
        !makes_sense(stretch, recording)) {
      return flawed(Condition::damaged, msg("damaged in the record at byte {place}", std::to_string(offset)));
    }
    add(stretch, recording);
    offset = record.end;
  }
  if (offset == bytes.size()) return recording;
  return flawed(Condition::damaged,
                msg("damaged at byte {place}: there is more after its end", std::to_string(offset)));
}

}  // namespace

Recording read_replay(std::string_view bytes) {
  Recording recording;
  std::string setup;
  const std::size_t offset = read_header(bytes, recording, setup);
  recording.setup = wire::unpack_setup(setup);
  return read_stretches(bytes, offset, std::move(recording));
}

Summary summarize(std::string_view bytes) {
  Recording recording;
  std::string setup;
  const std::size_t offset = read_header(bytes, recording, setup);
  recording = read_stretches(bytes, offset, std::move(recording));
  return {wire::names_in_setup(setup), recording.room,  recording.started, recording.length,
          recording.condition,         recording.result};
}

Recording read_recording(std::string bytes, const std::string& file, const CourseLoader& load_course) {
  if (!looks_like_replay(bytes)) {
    const std::string start = bytes.substr(0, kMagic.size());
    try {
      const std::string log = text::decode_file(std::exchange(bytes, {}), file);
      return read_text_log(log, file, load_course);
    } catch (const InputError&) {
      if (!file.ends_with(".mcr")) throw;
    }
    bytes = start;  // it was meant to be a replay, and is judged as one, which these bytes settle
  }
  try {
    return read_replay(bytes);
  } catch (const CutBeforeStart& error) {
    throw CutBeforeStart(msg_in("a file, and what is wrong with it", "{file}: {cause}", file, error.message()));
  } catch (const InputError& error) {
    throw InputError(msg_in("a file, and what is wrong with it", "{file}: {cause}", file, error.message()));
  }
}

}  // namespace mazechase::replay
