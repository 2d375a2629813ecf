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

  void start_and_play_on_it() {
    {
      DataFolder data(config);
      keep(data, "best.mcr", {{"Ann", 5}});
      for (int match = 0; match < 100; ++match) record(data, fmt::format("{:03}.mcr", match), {}, kLabel, 50'000);
      settle(data);
    }
    fill_up("other-files");
    DataFolder data(config);
    keep(data, "new.mcr", {{"Ben", 6}});
    fill_up("more-files");
    settle(data);
    keep(data, "newer.mcr", {{"Cat", 7}});
    EXPECT_EQ(records().scores({}).size(), 3);
    EXPECT_THAT(files(),
                AllOf(testing::IsSupersetOf({"best.mcr", "099.mcr"}), testing::Not(testing::Contains("000.mcr"))));
    EXPECT_EQ(records().replays({}, 200).size(), files().size());
  }
};

TEST_F(FullDisk, TheOldestReplaysMakeWayAtTheStartAndLater) {
  constexpr int kNotAllowed = 77;
  const pid_t child = ::fork();
  if (child == 0) {
    if (!mount_small_disk(folder.path())) std::_Exit(kNotAllowed);
    EXPECT_NO_THROW(start_and_play_on_it());
    std::fflush(stdout);
    std::_Exit(HasFailure() ? 1 : 0);
  }
  int status = 0;
  ::waitpid(child, &status, 0);
  if (WEXITSTATUS(status) == kNotAllowed) GTEST_SKIP() << "this user may not make a mount namespace";
  EXPECT_EQ(status, 0);
}

TEST_F(Storage, OnlyItsOwnerCanReadTheKey) {
  server::load_identity(config, journal);
  EXPECT_EQ(fs::status(config.own_key()).permissions(), fs::perms::owner_read | fs::perms::owner_write);
}

}  // namespace
}  // namespace mazechase::test
