// What release 2.0 added. These files are never regenerated: a change that breaks one is wrong.
#include "client/profile/bundle.hpp"
#include "client/profile/daily_record.hpp"
#include "client/profile/my_replays.hpp"
#include "common/maze/daily.hpp"
#include "common/text/text.hpp"
#include "server/store/backup.hpp"
#include "server/store/data_folder.hpp"
#include "server/store/saved_room_json.hpp"
#include "tests/golden/golden.hpp"

namespace mazechase::test {
namespace {

TEST(Golden20, EveryReplayAndLogEndsOnItsPinnedHash) {
  expect_pinned({
      {"2.0/replays/brawl-coop.mcr", 1688, "78775925ca13d409"},
      {"2.0/replays/brawl-hunt.mcr", 18000, "ea9bd69dbd5d7413"},
      {"2.0/replays/brawl-knockout.mcr", 21288, "ad80a2a39312d7f6"},
      {"2.0/replays/daily-twist.mcr", 10800, "255218b2ff108e69"},
      {"2.0/replays/house-rules.mcr", 16200, "8cfb04bf5ab05b5c"},
      {"2.0/logs/exported.log", 16200, "8cfb04bf5ab05b5c"},
  });
}

void expect_the_evening(const std::filesystem::path& folder) {
  const server::StorageConfig config{folder};
  expect_every_replay_to_play(config, 11);
  server::ScoreDatabase records(config.score_database(), server::Database::Access::read);
  const std::vector<server::ScoreRow> runs = records.daily_runs("daily-2026-12-31");
  ASSERT_EQ(runs.size(), 1);
  EXPECT_EQ(std::tie(runs[0].name, runs[0].points), std::tuple("Zoë", 448));
  EXPECT_THAT(records.cups({.admin = true}, 9), testing::Contains(testing::Field(&server::CupRow::room, "den")));
  EXPECT_THAT(records.replays({}, 99), testing::Not(testing::Contains(testing::Field(&server::ReplayRow::room, "den"))))
      << "that room was locked";
}

TEST(Golden20, TheFolderOfAServerThatWasKilledInACupOpensWhole) {
  const Scratch folder;
  expect_the_evening(copy_of_golden("2.0/killed", folder));
  const server::SavedRoom room =
      server::saved_room_in(contents(*std::filesystem::directory_iterator(folder.path() / "rooms")));
  EXPECT_EQ(room.settings.cup, 15);
  EXPECT_EQ(room.players.size(), 3);
  EXPECT_EQ(room.cup.value().table.games, 1);
}

TEST(Golden20, ItsBackupIsRestored) {
  const Scratch backup;
  const Scratch data;
  server::restore(copy_of_golden("2.0/backup", backup), data.path());
  expect_the_evening(data.path());
}

void expect_the_player(view::Profile& profile, const view::Settings& settings) {
  EXPECT_EQ(std::tie(settings.name, settings.language, settings.text_size, settings.swipe_length, settings.motion),
            std::tuple("Zoë", "pt_BR", 2, 3, view::Motion::reduced));
  EXPECT_EQ(view::DailyRecord(profile.scores()).grade_on(maze::day_of("daily-2026-12-31")).value().points, 448);
  EXPECT_TRUE(view::MyReplays(profile).has(profile.scores().at(0).replay));
  EXPECT_TRUE(profile.identity_of("127.0.0.1:27501/"));
  EXPECT_EQ(wire::to_hex(wire::as_text(profile.device_key(wire::Entropy::from_seed(1)).value())) + '\n',
            contents(golden("2.0/profile/device.key")));
  EXPECT_TRUE(profile.problems().empty());
}

TEST(Golden20, ThePlayersFolderOpens) {
  const Scratch folder;
  view::Profile profile = desktop::open_profile(copy_of_golden("2.0/profile", folder));
  expect_the_player(profile, profile.settings());
}

TEST(Golden20, ThePlayersExportIsImported) {
  const Scratch folder;
  view::Profile profile = desktop::open_profile(folder.path());
  view::Settings settings;
  view::Bundle::read(contents(golden("2.0/player.export")), "player.export").add_to(profile, settings);
  expect_the_player(profile, settings);
}

TEST(Golden20, TheServersConfigOpens) {
  const wire::RoomSettings defaults = options_from(golden("2.0/server.toml")).service.core.defaults;
  EXPECT_EQ(std::tie(defaults.teams, defaults.cup), std::tuple(2, 30));
  EXPECT_EQ(defaults.house, (sim::HouseRules{{"turbo", "bounty"}, {{"versus_wins", 2}}}));
}

// The file has one request to a line, in hex.
TEST(Golden20, ItsNewRequestsKeepTheirMeaning) {
  std::vector<wire::Request> read;
  for (const std::string& hex : text::split(contents(golden("2.0/requests.txt")), "\n"))
    read.push_back(wire::decode_request(wire::from_hex(hex)).value());
  ASSERT_EQ(read.size(), 8);
  using Action = wire::RunCup::Action;
  EXPECT_THAT(std::get<wire::RunCup>(read[0]), testing::FieldsAre(Action::start, 15));
  EXPECT_EQ(std::get<wire::RunCup>(read[1]).action, Action::skip);
  EXPECT_EQ(std::get<wire::Vote>(read[2]).mode, "hunt");
  EXPECT_EQ(std::get<wire::Wave>(read[3]).seat, sim::seat_at(3));
  EXPECT_EQ(std::get<wire::HandRemote>(read[4]).player, wire::PlayerId{7});
  EXPECT_EQ(std::get<wire::Readmit>(read[5]).id, wire::RemovalId{2});
  EXPECT_THAT(std::get<wire::Assign>(read[6]), testing::FieldsAre(sim::seat_at(1), sim::Team{2}, 3));
  EXPECT_EQ(std::get<wire::RoomSettings>(read[7]),
            (wire::RoomSettings{.teams = 4, .house = sim::HouseRules{{"slow"}, {{"lives", 9}}}, .cup = 45}));
}

}  // namespace
}  // namespace mazechase::test
