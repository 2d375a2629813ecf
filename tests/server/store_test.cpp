#include "server/store/background_archive.hpp"

#include <fmt/format.h>
#include <gmock/gmock.h>

#include <future>

#include "common/files/recording_file.hpp"
#include "common/replay/playback.hpp"
#include "common/replay/recorder.hpp"
#include "common/sim/mode.hpp"
#include "tests/server/store_fixture.hpp"
#include "tests/support/eventually.hpp"
#include "tests/support/matches.hpp"
#include "tests/support/memory.hpp"

namespace mazechase::test {
namespace {

namespace fs = std::filesystem;
using server::MatchOutcome;
using server::ScoreDatabase;
using testing::Contains;
using testing::ElementsAre;
using testing::HasSubstr;

TEST_F(Storage, EachTableKeepsItsTenBestWithTheirReplays) {
  server::DataFolder vault(config);
  for (std::uint32_t points = 1; points <= 12; ++points)
    keep(vault, fmt::format("{}.mcr", points), {{"'); DROP TABLE scores;--", points}});
  keep(vault, "other.mcr", {{"Ann", 1}}, {"main", "", "classic", "coop", "lantern"});
  const auto scores = ScoreDatabase(config.score_database()).scores({});
  ASSERT_EQ(scores.size(), 11);
  EXPECT_EQ(std::tie(scores[0].name, scores[0].points, scores[0].replay),
            std::tuple("'); DROP TABLE scores;--", 12, "12.mcr"));
  EXPECT_EQ(scores[9].points, 3);
  EXPECT_EQ(scores[10].name, "Ann");
}

TEST_F(Storage, EachVariantAndEachDailyMazeHasItsOwnTable) {
  server::DataFolder vault(config);
  for (std::uint32_t points = 1; points <= 11; ++points)
    keep(vault, fmt::format("{}.mcr", points), {{"Ann", 100 + points, "grid 1"}});
  keep(vault, "edited.mcr", {{"Ben", 1, "grid 2"}});
  EXPECT_EQ(records().scores({}).back().name, "Ben");
  for (int year = 2000; year < 2040; ++year)
    keep(vault, fmt::format("{}.mcr", year), {{"Cat", 1}},
         {"main", "", "party", "rush", fmt::format("daily-{}-01-01", year)});
  const auto scores = records().scores({});
  ASSERT_EQ(scores.size(), 11 + 40);
  EXPECT_EQ(scores[11].maze, "daily-2000-01-01");
}

TEST_F(Storage, OldReplaysGoButNeverOneThatHoldsAScore) {
  config.max_replay_bytes = 350;
  server::DataFolder vault(config);
  keep(vault, "1.mcr", {{"Ann", 5}});
  for (const char* name : {"2.mcr", "3.mcr", "4.mcr", "5.mcr"}) keep(vault, name, {});
  EXPECT_THAT(files(), ElementsAre("1.mcr", "4.mcr", "5.mcr"));
}

TEST_F(Storage, AReplayThatIsBeingRecordedIsNeverDeleted) {
  config.max_replay_bytes = 50;
  server::DataFolder vault(config);
  vault.open({"1.mcr", 1}, kLabel);
  vault.append("1.mcr", std::string(100, 'x'));
  keep(vault, "2.mcr", {});
  EXPECT_THAT(files(), ElementsAre("1.mcr"));
}

TEST_F(Storage, TheListIsMendedFromTheFolderAndALockedReplayStaysHidden) {
  server::DataFolder first(config);
  keep(first, "gone.mcr", {});
  fs::remove(config.replays() / "gone.mcr");
  folder.write("replays/found.mcr", "x");
  folder.write("replays/found.locked.mcr", "x");
  take_stock();
  EXPECT_THAT(ScoreDatabase(config.score_database()).replays({}, 9),
              ElementsAre(testing::Field(&server::ReplayRow::name, "found.mcr")));
  EXPECT_EQ(ScoreDatabase(config.score_database()).replays({.admin = true}, 9).size(), 2);
}

TEST_F(Storage, ANewerOrDamagedDatabaseIsRefusedByNameAndLeftAlone) {
  server::Database(config.score_database()).script("PRAGMA user_version = 99");
  EXPECT_THAT(complaint([&] { server::DataFolder{config}; }), HasSubstr("scores.db has schema version 99"));
  folder.write("scores.db", std::string(2000, 'x'));
  EXPECT_THAT(complaint([&] { server::DataFolder{config}; }),
              HasSubstr("scores.db: file is not a database. Restore a backup"));
  EXPECT_EQ(contents(config.score_database()), std::string(2000, 'x'));
}

class TroubledDisk final : public server::Disk {
 public:
  TroubledDisk(std::function<void()> on_append, int& scores) : on_append_(std::move(on_append)), scores_(scores) {}

 private:
  void open(const server::Archive::Ticket& /*ticket*/, const server::MatchLabel& /*label*/) override {}
  void append(const std::string& /*name*/, std::string_view /*bytes*/) override { on_append_(); }
  void close(const std::string& /*name*/, const std::optional<MatchOutcome>& outcome) override {
    scores_ += outcome ? 1 : 0;
  }

  std::function<void()> on_append_;
  int& scores_;
};

TEST_F(Storage, ADiskThatHangsHoldsUpNothingAndTheQueueStaysBounded) {
  std::promise<void> recovery;
  int scores = 0;
  {
    const auto hang = [until = recovery.get_future().share()] { until.wait(); };
    server::BackgroundArchive store(std::make_unique<TroubledDisk>(hang, scores), journal, 10'000);
    for (int match = 0; match < 200; ++match) {
      const auto ticket = store.open(kLabel);
      for (int second = 0; second < 50; ++second) store.append(ticket, std::string(500, 'x'));
      store.close(ticket, {60, {{"Ann", 5}}});
    }
    EXPECT_LT(store.queued_bytes(), 12'000);
    EXPECT_EQ(store.errors(), 200);
    recovery.set_value();
  }
  EXPECT_EQ(scores, 0) << "a score needs its proof";
  EXPECT_THAT(journal.lines,
              testing::AllOf(Contains(HasSubstr("the disk is too slow")), testing::SizeIs(testing::Lt(60))));
}

TEST_F(Storage, ALastingFailureCostsOneMatchAndSaysWhich) {
  int scores = 0;
  std::string lost;
  {
    const auto fail_once = [full = true]() mutable {
      if (std::exchange(full, false)) throw InputError("File too large");
    };
    server::BackgroundArchive store(std::make_unique<TroubledDisk>(fail_once, scores), journal);
    for (int match = 0; match < 2; ++match) {
      const auto ticket = store.open(kLabel);
      store.append(ticket, "bytes");
      store.close(ticket, {});
      if (match == 0) lost = ticket.name;
    }
  }
  EXPECT_EQ(scores, 1);
  EXPECT_THAT(journal.lines, ElementsAre(testing::AllOf(HasSubstr(lost), HasSubstr("File too large"))));
}

TEST_F(Storage, AFailureThatPassesCostsNothing) {
  int scores = 0;
  std::atomic<int> tries = 0;
  std::atomic<bool> is_short = true;
  {
    const auto need_a_descriptor = [&] {
      ++tries;
      if (is_short) throw os::FileError(msg("cannot write"), std::make_error_code(std::errc::too_many_files_open));
    };
    server::BackgroundArchive store(std::make_unique<TroubledDisk>(need_a_descriptor, scores), journal);
    const auto ticket = store.open(kLabel);
    store.append(ticket, "bytes");
    store.close(ticket, {60, {{"Ann", 5}}});
    ASSERT_TRUE(eventually([&] { return tries > 1; }));
    is_short = false;
    EXPECT_TRUE(eventually([&] { return store.queued_bytes() == 0; }));
  }
  EXPECT_EQ(scores, 1);
  EXPECT_THAT(journal.lines, ElementsAre(HasSubstr("wait in memory")));
}

TEST_F(Storage, NoRoomsPlayPushesOutAnothersScoreEvenUnderOnePassword) {
  server::DataFolder vault(config);
  keep(vault, "ours.locked.mcr", {{"Ann", 1}}, {"Family", "pizza", "arcade", "coop", "tour"});
  ScoreDatabase database(config.score_database());
  const std::vector<server::Score> ten(10, {"Eve", 99});
  for (int party = 0; party < 210; ++party) {
    database.finish_replay({.name = fmt::format("{}.locked.mcr", party),
                            .room = fmt::format("party{}", party),
                            .rules = "arcade",
                            .mode = "coop",
                            .maze = "tour",
                            .lock = party == 0 ? database.lock_for("pizza") : std::to_string(party)},
                           ten);
  }
  EXPECT_THAT(database.scores({.key = database.lock_for("pizza"), .room = "family"}),
              ElementsAre(testing::Field(&server::ScoreRow::name, "Ann")));
  EXPECT_EQ(database.scores({.admin = true}).size(), 2101);
}

TEST_F(Storage, WithoutTheDatabaseEveryReplayIsListedAgainAndOpensForItsPlayers) {
  replay::Recording recording = busy_recording(2, 300);
  recording.room = "Family";
  recording.started = 77;
  const std::string file = replay::to_replay_file(recording);
  {
    server::DataFolder vault(config);
    vault.open({"ours.locked.mcr", 77}, {"Family", "pizza", "arcade", "coop", "tour"});
    vault.append("ours.locked.mcr", file);
    vault.close("ours.locked.mcr", MatchOutcome{300, {}});
    settle(vault);
  }
  fs::remove_all(config.locks());  // as release 1.1 left it
  take_stock();
  fs::remove(config.score_database());
  take_stock();

  EXPECT_THAT(records().replays({}, 9), testing::IsEmpty());
  const server::Lock lock = records().lock_for("pizza");
  EXPECT_THAT(records().replays({.key = lock, .room = "family"}, 9),
              ElementsAre(testing::FieldsAre("ours.locked.mcr", "Family", recording.setup.rules.name,
                                             recording.setup.mode->traits().name, recording.setup.course.name, 77, 300,
                                             file.size(), true, lock, testing::IsEmpty())));
}

}  // namespace
}  // namespace mazechase::test
