#include <fmt/format.h>
#include <gmock/gmock.h>

#include "common/files/recording_file.hpp"
#include "common/maze/built_in.hpp"
#include "common/replay/framing.hpp"
#include "common/replay/playback.hpp"
#include "common/replay/reader.hpp"
#include "common/replay/recorder.hpp"
#include "common/replay/text_log.hpp"
#include "common/replay/timeline.hpp"
#include "common/text/text.hpp"
#include "tests/support/matches.hpp"
#include "tests/support/scratch.hpp"

namespace mazechase::test {
namespace {

using replay::Condition;
using testing::HasSubstr;

std::vector<sim::Hash> hashes(const replay::Recording& recording) {
  std::vector<sim::Hash> all;
  for (replay::Playback playback(recording); !playback.at_end(); playback.step())
    all.push_back(sim::hash_of(playback.state()));
  return all;
}

replay::Recording open_log(const std::string& bytes) {
  const Scratch folder;
  return files::open_recording(folder.write("game.log", bytes));
}

std::string small_replay() {
  replay::Recording recording = busy_recording(2, 200);
  recording.setup = maze::built_in_setup("scatter", "versus");
  return replay::to_replay_file(recording);
}

TEST(Framing, ARecordIsLengthCheckPayloadAndCrc) {
  std::string bytes;
  replay::append_record(bytes, "123456789");
  EXPECT_EQ(bytes, std::string("\x09\x00\xac"
                               "123456789"
                               "\x26\x39\xf4\xcb",
                               16));
}

TEST(Replays, AFileCutAtAnyBytePlaysUpToItsLastWholeRecord) {
  const std::string file = small_replay();
  const std::size_t header_end = replay::record_at(file, replay::kMagic.size()).end;
  std::set<std::uint32_t> lengths;
  for (std::size_t size = 0; size < file.size(); ++size) {
    if (size < header_end) {
      EXPECT_THROW(replay::read_replay(file.substr(0, size)), replay::CutBeforeStart);
      continue;
    }
    const replay::Recording recording = replay::read_replay(file.substr(0, size));
    ASSERT_EQ(recording.condition, Condition::unfinished);
    ASSERT_THAT(recording.flaw.english(), HasSubstr(fmt::format("up to tick {}", recording.length.count)));
    ASSERT_FALSE(replay::verify(recording).diverges_at);
    lengths.insert(recording.length.count);
  }
  EXPECT_THAT(lengths, testing::ElementsAre(0, 60, 120, 180));
}

TEST(Replays, AnyChangedByteIsReportedWithTheRecordThatHoldsIt) {
  const std::string file = small_replay();
  std::size_t start = 0;  // in the magic number, the byte itself is named
  std::size_t next = replay::kMagic.size();
  for (std::size_t place = 0; place < file.size(); ++place) {
    if (place < replay::kMagic.size() || place == next) start = place;
    if (place == next) next = replay::record_at(file, place).end;
    for (const int flip : {0x01, 0xff}) {
      std::string damaged = file;
      damaged[place] = static_cast<char>(damaged[place] ^ flip);
      std::string flaw;
      const std::string error = complaint([&] { flaw = replay::read_replay(damaged).flaw.english(); });
      const std::string said = error + flaw;
      const auto ends_the_number = [&](const char* ending) {  // GoogleTest on Windows has no alternatives in a pattern
        return testing::ContainsRegex(fmt::format("damaged .*at byte {}{}", start, ending));
      };
      ASSERT_THAT(said, testing::AnyOf(ends_the_number(","), ends_the_number(";"), ends_the_number("$")));
    }
  }
}

TEST(Replays, InputsThatDoNotLeadToTheHashAreNamedByTick) {
  replay::Recording recording = replay::read_replay(small_replay());
  EXPECT_FALSE(replay::verify(recording).diverges_at);
  std::erase_if(recording.events, [](const replay::Event& event) { return event.tick.count > 60; });
  EXPECT_EQ(replay::verify(recording).diverges_at, sim::Tick{120});
}

TEST(Replays, ANewerFormatIsRefusedByName) {
  std::string file(replay::kMagic);
  replay::append_record(file, "\x08\x02");
  EXPECT_THAT(complaint([&] { replay::read_replay(file); }), HasSubstr("format version 2"));
}

TEST(Replays, ExportThenImportGivesTheSameHashesNamesAndBytes) {
  replay::Recording original = busy_recording(3, 900);
  original.room = "the den; upstairs";
  original.names = {{{0}, sim::seat_at(1), "Zoë; 👻", false}, {{5}, sim::seat_at(6), "Gizmo", true}};
  original.events.push_back({{900}, sim::seat_at(6), replay::Action::join});
  const std::string file = replay::to_replay_file(original);
  const replay::Recording copy = open_log(replay::write_text_log(replay::read_replay(file)));
  EXPECT_EQ(hashes(copy), hashes(original));
  EXPECT_EQ(copy.names, original.names);
  EXPECT_EQ(replay::to_replay_file(copy), file);
}

TEST(Timeline, SeekingAnywhereGivesWhatPlayingGives) {
  const replay::Recording recording = busy_recording(4, 7500);
  const std::vector<sim::Hash> played = hashes(recording);
  replay::Timeline timeline(recording);
  for (const std::uint32_t tick : {7499, 0, 600, 599, 601, 4000, 3999})
    EXPECT_EQ(sim::hash_of(timeline.at({tick})), played[tick]) << tick;
  using Mark = replay::Timeline::Mark;
  EXPECT_EQ(std::ranges::find(timeline.marks(), Mark::Kind::level, &Mark::kind)->tick, sim::Tick{7200});
  const Mark death = timeline.marks().front();
  EXPECT_EQ(timeline.at(death.tick - 1).players[death.seat].falls, 0);
  EXPECT_EQ(timeline.at(death.tick).players[death.seat].falls, 1);
}

const std::string kLog =
    "; a game\nrules classic\nmaze lantern\nplayers 2\nticks 300\n19 0 up\n28 1 down\n90 0 right\n";

TEST(TextLogs, TheyReadTheSameHoweverTheyWereSaved) {
  auto forms = as_people_save_it(kLog);
  forms["tabs"] = replaced(kLog, " ", "\t");
  forms["letter case"] = replaced(replaced(replaced(kLog, "rules classic", "RULES Classic"), "up", "UP"), "lan", "Lan");
  forms["out of order"] = "90 0 right\n" + replaced(kLog, "90 0 right\n", "");
  forms["comments"] = replaced(kLog, "\n", " ; why\n");
  const std::vector<sim::Hash> clean = hashes(open_log(kLog));
  ASSERT_EQ(clean.size(), 300);
  ASSERT_NE(clean, hashes(open_log(replaced(kLog, "19 0 up\n", ""))));
  for (const auto& [form, bytes] : forms) EXPECT_EQ(hashes(open_log(bytes)), clean) << form;
}

TEST(TextLogs, AMistakeIsReportedWithItsLine) {
  const auto with = [](std::string_view from, std::string_view to) {
    return complaint([&] { open_log(replaced(kLog, from, to)); });
  };
  EXPECT_THAT(with("classic", "klassik"), HasSubstr("game.log:2: error: there is no rule set 'klassik'"));
  EXPECT_THAT(with("lantern", "lost.maze"), HasSubstr(":3: error: there is no maze file"));
  EXPECT_THAT(with("players 2", "players 9"), HasSubstr(":4: error: players must be a whole number from 1 to 8"));
  EXPECT_THAT(with("ticks", "rules"), HasSubstr(":5: error: rules was already given on line 2"));
  EXPECT_THAT(with("ticks 300", "engine 2"), HasSubstr(":5: error: this match needs engine version 2"));
  EXPECT_THAT(with("ticks 300", "rule wings 2"), HasSubstr(":5: error: the rule value 'wings' is unknown"));
  EXPECT_THAT(with("0 up", "0 north"), HasSubstr(":6: error: 'north' is no action"));
  EXPECT_THAT(with("28 1", "28 2"), HasSubstr(":7: error: seat 2 is not among the players"));
  EXPECT_THAT(with("90 0 right", "90 0"), HasSubstr(":8: error: the action is missing"));
  EXPECT_THAT(with("90 0", "1.5 0"), HasSubstr(":8: error: the tick must be a whole number"));
}

TEST(TextLogs, AMazeIsFoundFromTheLogsFolder) {
  const Scratch folder;
  folder.write("my own.maze", maze::course_named("garden").mazes.front()->text());
  EXPECT_EQ(files::open_recording(folder.write("a.log", "maze my own.maze\n")).setup.maze_at(1)->height(), 17);
}

TEST(Replays, MoreNamesThanAMatchCanHaveAreRefusedWithWhatCameBeforeKept) {
  const std::string whole = replay::to_replay_file(busy_recording(1, 60));
  std::string file = whole.substr(0, replay::record_at(whole, replay::kMagic.size()).end);
  std::string empty_names;
  for (int name = 0; name < 30'000; ++name) empty_names.append("\x22\x00", 2);
  for (int record = 0; record < 20; ++record) replay::append_record(file, empty_names);
  const replay::Recording recording = replay::read_replay(file);
  EXPECT_EQ(recording.condition, replay::Condition::damaged);
  EXPECT_EQ(recording.names.size(), replay::kMaxNames / 30'000 * 30'000);
  EXPECT_EQ(recording.checkpoints.size(), 1);
}

}  // namespace
}  // namespace mazechase::test
