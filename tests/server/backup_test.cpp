// A backup or a restore gives exactly what was there, or changes nothing.
#include "server/store/backup.hpp"

#include "server/store/folder_update.hpp"
#include "server/store/server_files.hpp"
#include "tests/server/store_fixture.hpp"

namespace mazechase::test {
namespace {

namespace fs = std::filesystem;
using server::DataFolder;
using testing::ElementsAre;
using testing::HasSubstr;

std::map<std::string, std::string> everything_in(const fs::path& folder) {
  std::map<std::string, std::string> all;
  for (const auto& file : fs::recursive_directory_iterator(folder)) {
    if (file.is_regular_file() && file.path().filename() != "server.lock") all[file.path().string()] = contents(file);
  }
  return all;
}

class Backups : public Storage {
 protected:
  Backups() { serve(config, "1.mcr"); }

  void serve(const server::StorageConfig& place, const std::string& replay) {
    server::load_identity(place, journal);
    DataFolder data(place);
    keep(data, replay, {{"Ann", 5}});
  }

  Scratch backup;
};

TEST_F(Backups, EachUpdatesTheSameFolderAndARestoreMendsADamagedOne) {
  const auto key = server::load_identity(config, journal);
  server::save_ban(config, wire::Host::v4(10, 0, 0, 1), server::Ban::imposed);
  {
    const auto lock = server::claim_folder(config);
    DataFolder data(config);
    data.open({"2.mcr", 1}, kLabel);
    data.append("2.mcr", "begun");
    EXPECT_EQ(server::back_up(folder.path(), backup.path()).replays, 2);
    data.append("2.mcr", " and ended");
    data.close("2.mcr", {{60, {{"Ben", 6}}}});
    settle(data);
    EXPECT_EQ(server::back_up(folder.path(), backup.path()).replays, 1);
    EXPECT_THAT(complaint([&] { server::restore(backup.path(), folder.path()); }), HasSubstr("is using"));
  }
  for (const char* name : {"scores.db", "scores.db-wal", "server.key"}) folder.write(name, std::string(5000, 'x'));
  fs::remove_all(config.replays());
  fs::remove(config.bans());
  server::restore(backup.path(), folder.path());
  take_stock();
  EXPECT_EQ(records().scores({}).size(), 2);
  EXPECT_EQ(contents(config.replays() / "2.mcr"), "begun and ended");
  EXPECT_EQ(server::load_identity(config, journal), key);
  EXPECT_EQ(server::load_bans(config).size(), 1);
  EXPECT_THAT(complaint([&] { server::restore(backup / "replays", folder.path()); }), HasSubstr("no scores.db"));
}

TEST_F(Backups, NoneGoesOverAnotherServersFolderOrBackupOrAPlayersReplays) {
  const Scratch other;
  serve({other.path()}, "theirs.mcr");
  server::back_up(other.path(), backup.path());
  const Scratch player;
  fs::create_directory(player / "replays");
  player.write("replays/mine.mcr", "x");

  const std::map<fs::path, std::string> causes{{other.path(), "the data folder of a server"},
                                               {backup.path(), "of another server"},
                                               {player.path(), "other replays"}};
  for (const auto& entry : causes) {
    const auto before = everything_in(entry.first);
    EXPECT_THAT(complaint([&] { server::back_up(folder.path(), entry.first); }), HasSubstr(entry.second));
    EXPECT_EQ(everything_in(entry.first), before);
  }
}

TEST_F(Backups, SwappingTheTwoFoldersChangesNeither) {
  server::back_up(folder.path(), backup.path());
  serve(config, "2.mcr");
  EXPECT_THAT(complaint([&] { server::back_up(backup.path(), folder.path()); }), HasSubstr("data folder of a server"));
  EXPECT_THAT(complaint([&] { server::restore(folder.path(), backup.path()); }), HasSubstr("a backup itself"));
  EXPECT_THAT(files(), ElementsAre("1.mcr", "2.mcr"));
}

TEST_F(Backups, OneDropsWhatItsServerHasDroppedButWhatAnOlderOneHoardedIsSetAside) {
  folder.write("replays/old.mcr", "x");
  server::back_up(folder.path(), backup.path());
  fs::rename(folder / "replays/old.mcr", folder / "replays/older.mcr");
  EXPECT_EQ(server::back_up(folder.path(), backup.path()).set_aside, "");
  EXPECT_FALSE(fs::exists(backup / "replays/old.mcr"));

  fs::remove(server::StorageConfig{backup.path()}.manifest());
  fs::remove(folder / "replays/older.mcr");
  EXPECT_EQ(contents(server::back_up(folder.path(), backup.path()).set_aside / "replays/older.mcr"), "x");
  EXPECT_FALSE(fs::exists(backup / "replays/older.mcr"));
}

TEST_F(Backups, ARestoreGivesWhatWasSavedAndSetsTheRestAside) {
  server::back_up(folder.path(), backup.path());
  serve(config, "later.mcr");
  const server::StorageConfig aside{server::restore(backup.path(), folder.path()).set_aside};
  take_stock();
  EXPECT_THAT(files(), ElementsAre("1.mcr"));
  EXPECT_EQ(records().scores({}).size(), 1);
  EXPECT_TRUE(fs::exists(aside.replays() / "later.mcr"));
  EXPECT_EQ(server::ScoreDatabase(aside.score_database()).scores({}).size(), 2);
}

TEST_F(Backups, OneThatIsDamagedOrIncompleteRestoresNothing) {
  server::back_up(folder.path(), backup.path());
  serve(config, "later.mcr");
  const auto before = everything_in(folder.path());
  backup.write("replays/1.mcr", "cut");
  EXPECT_THAT(complaint([&] { server::restore(backup.path(), folder.path()); }), HasSubstr("replays/1.mcr is damaged"));
  fs::remove(backup / "replays/1.mcr");
  EXPECT_THAT(complaint([&] { server::restore(backup.path(), folder.path()); }), HasSubstr("replays/1.mcr is missing"));
  EXPECT_EQ(everything_in(folder.path()), before);
}

TEST_F(Backups, AnUpdateThatIsStoppedHalfWayIsFinishedByTheNextStart) {
  {
    server::FolderUpdate update(folder.path());
    os::write_atomically(update.stage("bans.txt"), "10.0.0.1\n");
    os::write_atomically(update.stage("replays/2.mcr"), "x");
    fs::create_directories(folder / "replays/2.mcr/in-the-way");
    EXPECT_THROW(update.commit({}, {"scores.db"}, "replaced"), fs::filesystem_error);
  }
  fs::remove_all(folder / "replays/2.mcr");
  server::claim_folder(config);
  EXPECT_EQ(contents(folder / "replays/2.mcr") + contents(config.bans()), "x10.0.0.1\n");
  EXPECT_TRUE(fs::exists(folder / "replaced/scores.db"));
  EXPECT_FALSE(fs::exists(folder / ".incoming"));
}

}  // namespace
}  // namespace mazechase::test
