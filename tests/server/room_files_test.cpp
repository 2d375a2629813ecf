// Rooms that outlast the server.
#include "server/store/room_files.hpp"

#include "common/os/files.hpp"
#include "tests/server/store_fixture.hpp"

namespace mazechase::test {
namespace {

class KeptRooms : public Storage {
 protected:
  KeptRooms() {
    server::RoomFiles files(config.rooms(), journal);
    files.keep("den", {.settings = {.mode = "hunt"}, .cup = server::Cup::Progress{.frames_left = 77}});
  }

  std::optional<server::SavedRoom> after_a_restart() {
    return server::RoomFiles(config.rooms(), journal).recall("den");
  }

  std::filesystem::path file = config.rooms() / "den.json";
};

TEST_F(KeptRooms, ARoomIsThereAfterARestartUntilItIsForgotten) {
  const server::SavedRoom room = after_a_restart().value();
  EXPECT_EQ(room.settings.mode, "hunt");
  EXPECT_EQ(room.cup.value().frames_left, 77);
  server::RoomFiles(config.rooms(), journal).forget("den");
  EXPECT_FALSE(after_a_restart());
  EXPECT_EQ(journal.warnings, 0);
}

TEST_F(KeptRooms, YesterdaysEveningDoesNotGoOn) {
  std::filesystem::last_write_time(file, std::filesystem::last_write_time(file) - std::chrono::hours(13));
  EXPECT_FALSE(after_a_restart());
  EXPECT_FALSE(std::filesystem::exists(file));
}

TEST_F(KeptRooms, ADamagedFileIsNamedAndStopsNothing) {
  os::write_atomically(file, contents(file).substr(0, 20));
  EXPECT_FALSE(after_a_restart());
  EXPECT_THAT(journal.lines, testing::ElementsAre(testing::HasSubstr("den.json")));
}

}  // namespace
}  // namespace mazechase::test
