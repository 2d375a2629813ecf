// The data folder when hosts, other programs and the disk get in its way.
#include <fmt/format.h>

#include <fstream>

#include "server/store/server_files.hpp"
#include "tests/server/store_fixture.hpp"
#include "tests/support/eventually.hpp"

namespace mazechase::test {
namespace {

namespace fs = std::filesystem;
using server::DataFolder;
using server::ReplayRow;
using testing::AllOf;
using testing::ElementsAre;
using testing::Field;
using testing::HasSubstr;
using testing::IsEmpty;

TEST_F(Storage, AReplayThatIsDeletedOrCutWhileItIsWrittenProvesNothing) {
  DataFolder data(config);
  for (const char* name : {"deleted.mcr", "cut.mcr", "late.mcr"}) {
    data.open({name, 1}, kLabel);
    data.append(name, "header");
  }
  settle(data);
  fs::remove(config.replays() / "deleted.mcr");
  fs::resize_file(config.replays() / "cut.mcr", 0);
  EXPECT_THAT(complaint([&] { data.append("deleted.mcr", "more"); }), HasSubstr("No such file"));
  EXPECT_THAT(complaint([&] { data.append("cut.mcr", "more"); }), HasSubstr("changed by another program"));
  for (const char* name : {"deleted.mcr", "cut.mcr", "late.mcr"}) data.close(name, {{60, {{"Ann", 5}}}});
  fs::remove(config.replays() / "late.mcr");
  settle(data);
  EXPECT_THAT(records().scores({}), IsEmpty());
  EXPECT_THAT(records().replays({}, 9),
              ElementsAre(AllOf(Field(&ReplayRow::name, "cut.mcr"), Field(&ReplayRow::finished, false))));
}

TEST_F(Storage, ALockedDatabaseHoldsUpNoReplayAndItsScoresOutlastTheRun) {
  take_stock();
  server::Database other(config.score_database());
  other.script("BEGIN IMMEDIATE");
  {
    server::BackgroundArchive archive(std::make_unique<DataFolder>(config), journal);
    for (std::uint32_t match = 1; match <= 20; ++match) {
      const auto ticket = archive.open({"den", "key", "arcade", "coop", "tour"});
      archive.append(ticket, "bytes");
      archive.close(ticket, {60, {{"Ann", match}}});
    }
  }
  EXPECT_EQ(files().size(), 20);
  EXPECT_THAT(contents(config.backlog()), testing::Not(HasSubstr("key")));
  const std::string backlog = contents(config.backlog());
  other.script("COMMIT");
  take_stock();
  EXPECT_FALSE(fs::exists(config.backlog()));
  folder.write("backlog.json", backlog);  // as after a crash just before it was removed
  take_stock();
  EXPECT_THAT(records().scores({}), IsEmpty());
  const auto scores = records().scores({.key = records().lock_for("key"), .room = "den"});
  ASSERT_EQ(scores.size(), 10);
  EXPECT_EQ(std::tie(scores.front().points, scores.back().points), std::tuple(20, 11));
}

TEST_F(Storage, ScoresAreEnteredOnceALockIsGone) {
  server::BackgroundArchive archive(std::make_unique<DataFolder>(config), journal);
  server::Database other(config.score_database());
  ASSERT_TRUE(eventually([&] { return complaint([&] { other.script("BEGIN IMMEDIATE"); }).empty(); }));
  const auto ticket = archive.open(kLabel);
  archive.append(ticket, "bytes");
  archive.close(ticket, {60, {{"Ann", 5}}});
  ASSERT_TRUE(eventually([&] { return fs::exists(config.backlog()); }));
  other.script("COMMIT");
  EXPECT_TRUE(eventually([&] { return records().scores({}).size() == 1; }));
}

TEST_F(Storage, PruningTakesShortSteps) {
  {
    DataFolder data(config);
    for (int match = 0; match < 100; ++match) keep(data, fmt::format("{}.mcr", match), {});
  }
  config.max_replay_bytes = 0;
  DataFolder data(config);
  for (std::size_t before = 100; data.tend(); before = files().size()) ASSERT_LE(before - files().size(), 16);
  EXPECT_THAT(files(), IsEmpty());
}

TEST_F(Storage, WithTheClockSetBackTheOldestStillGoFirstAndAreListedLast) {
  config.max_replay_bytes = 350;
  DataFolder data(config);
  for (const char* name : {"2030.mcr", "2031.mcr", "2020.mcr", "2021.mcr"}) keep(data, name, {});
  EXPECT_THAT(files(), ElementsAre("2020.mcr", "2021.mcr", "2031.mcr"));
  EXPECT_EQ(records().replays({}, 1).at(0).name, "2021.mcr");
  EXPECT_THAT(records().replays({}, 9, "2020.mcr"), ElementsAre(Field(&ReplayRow::name, "2031.mcr")));
}

TEST_F(Storage, TheKeyLastsAndADamagedOneIsNotReplaced) {
  EXPECT_EQ(server::load_identity(config, journal), server::load_identity(config, journal));
  folder.write("server.key", "half");
  EXPECT_THAT(complaint([&] { server::load_identity(config, journal); }), HasSubstr("Restore it from a backup"));
}

TEST_F(Storage, BansAreReadHoweverTheirFileWasSaved) {
  for (const auto& [form, bytes] : as_people_save_it("# ours\n10.0.0.1\n2001:db8::7 # rude\n")) {
    folder.write("bans.txt", bytes);
    EXPECT_THAT(server::load_bans(config), ElementsAre(wire::Host::v4(10, 0, 0, 1), wire::parse_host("2001:db8::")))
        << form;
  }
  folder.write("bans.txt", "eve");
  EXPECT_THAT(complaint([&] { server::load_bans(config); }), HasSubstr("'eve' is not an IP address"));
}

TEST_F(Storage, ABanChangesOnlyItsOwnLineOfTheFileAsItIsNow) {
  folder.write("bans.txt", "# ours\n10.0.0.1 # rude\n10.0.0.2\n");
  server::save_ban(config, wire::Host::v4(10, 0, 0, 3), server::Ban::imposed);
  server::save_ban(config, wire::Host::v4(10, 0, 0, 1), server::Ban::imposed);
  server::save_ban(config, wire::Host::v4(10, 0, 0, 2), server::Ban::lifted);
  EXPECT_EQ(contents(config.bans()), "# ours\n10.0.0.1 # rude\n10.0.0.3\n");
}

}  // namespace
}  // namespace mazechase::test
