#include "common/maze/built_in.hpp"
#include "common/maze/file.hpp"
#include "common/maze/reader.hpp"
#include "common/replay/framing.hpp"
#include "common/replay/playback.hpp"
#include "common/replay/reader.hpp"
#include "common/replay/recorder.hpp"
#include "common/replay/text_log.hpp"
#include "common/sim/modes/modes.hpp"
#include "common/sim/step.hpp"
#include "common/text/decoding.hpp"
#include "common/text/text.hpp"
#include "tests/fuzz/targets.hpp"
#include "tests/support/matches.hpp"

namespace mazechase::test {
namespace {

constexpr sim::Tick kFarEnough{400};
constexpr const char* kSmallMaze =
    "; small\n#########\n#P.o.*.2#\n=.##-##.=\n#.#CAF#.#\n#.#####.#\n#...D...#\n#########\n";

sim::Hash play(const replay::Recording& recording) {
  replay::Playback playback(recording);
  while (!playback.at_end() && playback.state().tick < kFarEnough) {
    playback.step();
    if (!sim::is_sound(playback.state(), recording.setup))
      throw std::logic_error("the engine reached an unsound state");
  }
  return sim::hash_of(playback.state());
}

replay::Recording small_recording() {
  replay::Recording recording = busy_recording(3, 130);
  recording.setup = {sim::rule_set_named("scatter").rules,
                     &sim::mode_named("hunt"),
                     {"small", {maze::share_maze("small", kSmallMaze)}}};
  recording.names.push_back({{}, sim::Seat{}, "Name", true});
  return recording;
}

// A file as it is, or a list of records that get their checksums here, behind a header that is sound.
void fuzz_replay(std::string_view input) {
  static const std::string kFile = replay::to_replay_file(small_recording());
  std::string file(input);
  if (!input.starts_with(replay::kMagic.front())) {
    file = kFile.substr(0, replay::record_at(kFile, replay::kMagic.size()).end);
    for_each_move(input, [&](std::uint8_t kind, std::string_view payload) {
      if (kind == 'H') file = replay::kMagic;
      replay::append_record(file, payload);
    });
  }
  try {
    play(replay::read_replay(file));
  } catch (const InputError&) {  // NOLINT(bugprone-empty-catch): a refusal is a right answer
  }
}

std::vector<std::string> replay_examples() {
  const std::string file = replay::to_replay_file(small_recording());
  std::string moves;
  for (auto record = replay::record_at(file, replay::kMagic.size()); record.end > 0;
       record = replay::record_at(file, record.end)) {
    moves += move_of(moves.empty() ? 'H' : 'S', record.payload);
  }
  return {file, moves};
}

replay::Recording read_log(std::string_view bytes) {
  return replay::read_text_log(text::decode_file(std::string(bytes), "log"), "log",
                               [](std::string_view name, const sim::Rules&) { return maze::course_named(name); });
}

void fuzz_log(std::string_view input) {
  std::optional<replay::Recording> recording;
  try {
    recording = read_log(input);
  } catch (const InputError&) {
    return;
  }
  if (play(*recording) != play(read_log(replay::write_text_log(*recording))))
    throw std::logic_error("the exported log plays differently");
}

std::vector<std::string> log_examples() {
  return {replay::write_text_log(small_recording()),
          "rules classic\nmode coop\nmaze garden\nplayers 2\nticks 300\n19 0 left\n30 4 join\n90 1 leave\n",
          std::string("\xff\xfet\0i\0c\0k\0s\0 \0009\0", 16)};
}

void fuzz_maze(std::string_view input) {
  const sim::RuleSet& set = sim::rule_sets()[input.size() % sim::rule_sets().size()];
  const auto maze = maze::read_maze_file("fuzz", input, &set.rules).maze;
  if (!maze) return;
  if (maze::read_maze_or_throw("again", maze->text())->text() != maze->text())
    throw std::logic_error("the maze does not read back");
  replay::Recording recording = busy_recording(1 + static_cast<int>(input.size() % sim::kMaxSeats), kFarEnough.count);
  recording.setup = {set.rules, sim::modes()[input.size() / 3 % sim::modes().size()], {"fuzz", {maze}}};
  play(recording);
}

std::vector<std::string> maze_examples() {
  return {kSmallMaze, maze::course_named("garden").mazes.front()->text(), "Title\r\n\t#PCAFD.\r\n"};
}

}  // namespace

FuzzTarget replay_target() { return {fuzz_replay, replay_examples}; }
FuzzTarget log_target() { return {fuzz_log, log_examples}; }
FuzzTarget maze_target() { return {fuzz_maze, maze_examples}; }

}  // namespace mazechase::test
