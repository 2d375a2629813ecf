// The data folder in trials that need Linux's own calls: kills, a small disk, and an open database that is taken away.
#include <fmt/format.h>
#include <sched.h>
#include <sys/mount.h>
#include <sys/wait.h>
#include <unistd.h>

#include <csignal>
#include <fstream>

#include "common/files/recording_file.hpp"
#include "common/replay/playback.hpp"
#include "common/replay/recorder.hpp"
#include "server/store/backup.hpp"
#include "server/store/server_files.hpp"
#include "tests/server/store_fixture.hpp"
#include "tests/support/matches.hpp"

namespace mazechase::test {
namespace {

namespace fs = std::filesystem;
using server::DataFolder;
using server::MatchOutcome;
using server::ScoreDatabase;
using server::ScoreRow;
using testing::AllOf;
using testing::ElementsAre;
using testing::Field;

[[noreturn]] void record_for_ever(const server::StorageConfig& config, const std::string& file, int round) {
  server::DataFolder vault(config);
  settle(vault);
  for (std::uint32_t match = 0;; ++match) {
    const std::string name = fmt::format("{:03}-{:05}.mcr", round, match);
    vault.open({name, 1}, kLabel);
    vault.append(name, file.substr(0, file.size() - 60));
    vault.append(name, file.substr(file.size() - 60));
    vault.close(name, MatchOutcome{300, {{"Ann", 100 * round + match}}});
    settle(vault);
  }
}

TEST_F(Storage, AHundredKillsAtAnyMomentLeaveADatabaseThatOpensAndReplaysThatPlay) {
  const std::string file = replay::to_replay_file(busy_recording(2, 300));
  config.max_replay_bytes = 12 * std::ssize(file);
  bot::Dice dice(9);
  const server::DataFolder first(config);
  std::size_t scores = 0;
  for (int round = 0; round < 100 || scores == 0; ++round) {
    const pid_t writer = ::fork();
    if (writer == 0) record_for_ever(config, file, round);
    ::usleep(dice.below(20'000));  // the moment of the kill, not a wait for anything
    ::kill(writer, SIGKILL);
    int status = 0;
    ::waitpid(writer, &status, 0);
    ASSERT_EQ(WTERMSIG(status), SIGKILL);

    take_stock();
    for (const std::string& name : files())
      ASSERT_FALSE(replay::verify(files::open_recording(config.replays() / name)).diverges_at);
    for (const server::ScoreRow& score : ScoreDatabase(config.score_database()).scores({})) {
      ASSERT_EQ(contents(config.replays() / score.replay), file);
      ++scores;
    }
  }
}

TEST_F(Storage, ADatabaseThatIsDeletedIsMadeAnewAndOneThatIsMovedAwayIsWhole) {
  {
    DataFolder data(config);
    keep(data, "1.mcr", {{"Ann", 5}});
    fs::rename(config.score_database(), folder / "moved.db");
    keep(data, "2.mcr", {{"Ben", 6}});
    fs::remove(config.score_database());
    keep(data, "3.mcr", {{"Cat", 7}});
  }
  take_stock();
  EXPECT_THAT(records().scores({}), ElementsAre(Field(&ScoreRow::name, "Cat")));
  EXPECT_EQ(records().replays({}, 9).size(), 3);
  EXPECT_THAT(server::ScoreDatabase(folder / "moved.db").scores({}), ElementsAre(Field(&ScoreRow::name, "Ann")));
}

// As root of a new user namespace, if need be. Only for a process that ends afterwards.
bool mount_small_disk(const fs::path& where) {
  const std::string user = "0 " + std::to_string(::geteuid()) + " 1";
  const std::string group = "0 " + std::to_string(::getegid()) + " 1";
  if (::unshare(CLONE_NEWNS) != 0) {
    if (::unshare(CLONE_NEWUSER | CLONE_NEWNS) != 0) return false;
    std::ofstream("/proc/self/setgroups") << "deny";
    std::ofstream("/proc/self/uid_map") << user;
    std::ofstream("/proc/self/gid_map") << group;
  }
  return ::mount(nullptr, "/", nullptr, MS_REC | MS_PRIVATE, nullptr) == 0 &&
         ::mount("none", where.c_str(), "tmpfs", 0, "size=8m") == 0;
}

class FullDisk : public Storage {
 protected:
  void fill_up(const char* name) const { std::ofstream(folder / name) << std::string(std::size_t{8} << 20, 'x'); }

  void on_a_small_disk(const std::function<void()>& trial) {
    constexpr int kNotAllowed = 77;
    const pid_t child = ::fork();
    if (child == 0) {
      if (!mount_small_disk(folder.path())) std::_Exit(kNotAllowed);
      EXPECT_NO_THROW(trial());
      std::fflush(stdout);
      std::_Exit(HasFailure() ? 1 : 0);
    }
    int status = 0;
    ::waitpid(child, &status, 0);
    if (WEXITSTATUS(status) == kNotAllowed) GTEST_SKIP() << "this user may not make a mount namespace";
    EXPECT_EQ(status, 0);
  }

  static void play(DataFolder& data, int matches) {
    for (int match = 0; match < matches; ++match) {
      record(data, fmt::format("{:03}.mcr", match), {}, kLabel, 50'000);
      settle(data);
    }
  }
};

TEST_F(FullDisk, AnotherProgramsFilesCostNoReplayAndTheRunningOneGoesOnAfterwards) {
  on_a_small_disk([&] {
    DataFolder data(config);
    play(data, 100);
    data.open({"live.mcr", 1}, kLabel);
    data.append("live.mcr", "header");
    settle(data);
    fill_up("other-files");
    const std::string more(10'000, 'x');
    EXPECT_THAT(complaint([&] { data.append("live.mcr", more); }), testing::HasSubstr("No space left"));
    settle(data);
    EXPECT_EQ(files().size(), 101);

    fs::remove(folder / "other-files");
    data.append("live.mcr", more);
    data.close("live.mcr", MatchOutcome{60, {{"Ann", 5}}});
    settle(data);
    EXPECT_EQ(contents(config.replays() / "live.mcr"), "header" + more);
    EXPECT_EQ(records().scores({}).size(), 1);
  });
}

TEST_F(FullDisk, OneThatIsSmallerThanTheLimitIsTheLimit) {
  on_a_small_disk([&] {
    DataFolder data(config);
    keep(data, "best.mcr", {{"Ann", 5}});
    play(data, 300);
    EXPECT_THAT(files(),
                AllOf(testing::IsSupersetOf({"best.mcr", "200.mcr"}), testing::Not(testing::Contains("000.mcr"))));
    EXPECT_EQ(records().replays({}, 400).size(), files().size());
  });
}

TEST_F(FullDisk, ARestoreThatDoesNotFitChangesNothingUnlessOnlyAnOldHoardIsTooMuch) {
  const Scratch big;
  const Scratch backup;
  {
    DataFolder data({big.path()});
    keep(data, "theirs.mcr", {{"Ben", 6}});
  }
  big.write("replays/hoarded.mcr", std::string(std::size_t{9} << 20, 'x'));
  server::back_up(big.path(), backup.path());
  on_a_small_disk([&] {
    {
      DataFolder data(config);
      keep(data, "ours.mcr", {{"Ann", 5}});
    }
    EXPECT_THAT(complaint([&] { server::restore(backup.path(), folder.path()); }), testing::HasSubstr("No space left"));
    EXPECT_THAT(files(), ElementsAre("ours.mcr"));
    EXPECT_THAT(records().scores({}), ElementsAre(Field(&ScoreRow::name, "Ann")));

    fs::remove(server::StorageConfig{backup.path()}.manifest());
    EXPECT_EQ(server::restore(backup.path(), folder.path()).replays_left_out, 1);
    EXPECT_THAT(files(), ElementsAre("theirs.mcr"));
  });
}

TEST_F(FullDisk, OneThatIsReadOnlyCanBeBackedUp) {
  const Scratch backup;
  on_a_small_disk([&] {
    {
      DataFolder data(config);
      keep(data, "ours.mcr", {{"Ann", 5}});
    }
    ASSERT_EQ(::mount(nullptr, folder.path().c_str(), nullptr, MS_REMOUNT | MS_RDONLY, nullptr), 0);
    server::back_up(folder.path(), backup.path());
    EXPECT_EQ(ScoreDatabase(backup / "scores.db").scores({}).size(), 1);
  });
}

TEST_F(Storage, OtherUsersCanReadNoRecordOfAServerOrOfItsBackup) {
  const auto open_to_others = [](const fs::path& place) {
    std::vector<std::string> names;
    for (const auto& entry : fs::directory_iterator(place)) {
      const bool is_open =
          (entry.status().permissions() & (fs::perms::group_all | fs::perms::others_all)) != fs::perms::none;
      if (is_open && entry.path().filename() != "server.lock") names.push_back(entry.path().filename());
    }
    return names;
  };
  const Scratch backup;
  DataFolder data(config);
  keep(data, "1.locked.mcr", {{"Ann", 5}}, {"den", "key", "arcade", "coop", "tour"});
  server::save_ban(config, wire::Host::v4(10, 0, 0, 1), server::Ban::imposed);
  server::back_up(folder.path(), backup.path());
  EXPECT_THAT(open_to_others(folder.path()), testing::IsEmpty());
  EXPECT_THAT(open_to_others(backup.path()), testing::IsEmpty());

  for (const auto& entry : fs::directory_iterator(folder.path()))
    fs::permissions(entry, fs::perms::all);  // an older release's
  server::claim_folder(config);
  EXPECT_THAT(open_to_others(folder.path()), testing::IsEmpty());
}

TEST_F(Storage, OnlyItsOwnerCanReadTheKey) {
  server::load_identity(config, journal);
  EXPECT_EQ(fs::status(config.own_key()).permissions(), fs::perms::owner_read | fs::perms::owner_write);
}

}  // namespace
}  // namespace mazechase::test
