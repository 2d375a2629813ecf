// What release 1.1 added. These files are never regenerated: a change that breaks one is wrong.
#include "client/profile/my_mazes.hpp"
#include "client/profile/my_replays.hpp"
#include "common/replay/reader.hpp"
#include "server/store/backup.hpp"
#include "server/store/data_folder.hpp"
#include "server/store/server_files.hpp"
#include "tests/golden/golden.hpp"
#include "tests/support/messages.hpp"

namespace mazechase::test {
namespace {

using testing::ElementsAre;
using testing::FieldsAre;

class Golden11 : public testing::Test {
 protected:
  const std::filesystem::path& copy_of(const std::string& name) { return copy_of_golden("1.1/" + name, folder_); }

 private:
  Scratch folder_;
};

TEST_F(Golden11, EveryReplayAndLogEndsOnItsPinnedHash) {
  expect_pinned({
      {"1.1/replays/brought-maze.mcr", 69, "ed8e75326a4522a1"},
      {"1.1/replays/party-coop.mcr", 1073, "4f5fd528c4567acf"},
      {"1.1/replays/party-hunt.mcr", 18000, "35f3f6327deecb19"},
      {"1.1/replays/party-knockout.mcr", 16023, "7f253158a84f6f4c"},
      {"1.1/replays/party-rush.mcr", 10800, "b005b5ac3cf8a2c6"},
      {"1.1/replays/party-versus.mcr", 4980, "b39ba17f86732938"},
      {"1.1/logs/exported.log", 16023, "7f253158a84f6f4c"},
  });
}

TEST_F(Golden11, TheDataFolderOpensWithItsKeyBansAndBacklog) {
  const server::StorageConfig config{copy_of("data")};
  MemoryJournal journal;
  EXPECT_EQ(wire::fingerprint(wire::Identity(server::load_identity(config, journal)).key()),
            "6c1c 0650 ad95 95e1 7daa e74f");
  EXPECT_THAT(server::load_bans(config), ElementsAre(wire::Host::v4(203, 0, 113, 9), wire::parse_host("2001:db8::")));
  server::DataFolder data(config);
  while (data.tend()) continue;
  EXPECT_THAT(server::ScoreDatabase(config.score_database(), server::Database::Access::read).scores({}),
              ElementsAre(FieldsAre("party", "coop", "tour", "Ben", 730, "waiting.mcr", 1798300100, "", "", "", "",
                                    testing::Gt(0)),
                          FieldsAre("party", "rush", "garden", "Zoë & 玩家", 5120, "first.mcr", 1798300000, "2", "", "",
                                    "", testing::Gt(0))));
}

// Two matches were running, one of them in the room den, with the password "key".
void expect_both_matches(const std::filesystem::path& folder) {
  const server::StorageConfig config{folder};
  expect_every_replay_to_play(config, 2);
  server::ScoreDatabase records(config.score_database(), server::Database::Access::read);
  EXPECT_THAT(records.replays({}, 9), ElementsAre(testing::Field(&server::ReplayRow::room, "main")));
  EXPECT_EQ(contents(folder / "server.key"), contents(golden("1.1/killed/server.key")));
}

TEST_F(Golden11, TheFolderOfAServerThatWasKilledOpensWhole) { expect_both_matches(copy_of("killed")); }

TEST_F(Golden11, ItsBackupIsRestored) {
  const Scratch data;
  server::restore(copy_of("backup"), data.path());
  expect_both_matches(data.path());
}

TEST_F(Golden11, ThePlayersFolderOpens) {
  view::Profile profile = desktop::open_profile(copy_of("profile"));
  view::Settings expected{.name = "Zoë",
                          .guests = {"Ben", "玩家"},
                          .colour = 4,
                          .volume = 7,
                          .music_volume = 2,
                          .replay_megabytes = 50,
                          .shows_talk = false,
                          .was_taught = true};
  expected.keys.bind(view::Action::talk, "Y");
  EXPECT_EQ(profile.settings(), expected);
  EXPECT_THAT(profile.scores(),
              ElementsAre(view::BestScore{{"party", "rush", "garden", "2"}, "Zoë", 5120, 1798300000, "best.mcr"}));
  EXPECT_EQ(profile.identity_of("example.org"), wire::Identity({}).key());
  EXPECT_THAT(view::MyReplays(profile).list(), ElementsAre(FieldsAre("best.mcr", testing::Gt(0), true)));
  EXPECT_EQ(view::MyReplays(profile).link_of("best.mcr"), "https://example.org/replay/best.mcr");
  EXPECT_THAT(view::MyMazes(profile).names(), ElementsAre("My ring"));
  EXPECT_THAT(in_english(profile.problems()), testing::IsEmpty());
}

TEST_F(Golden11, TheServersConfigOpens) {
  const server::Options options = options_from(golden("1.1/server.toml"));
  const server::CoreConfig& core = options.service.core;
  EXPECT_EQ(std::tie(options.public_url, options.open_router, core.takes_mazes, core.password),
            std::tuple("https://example.org/games/", true, false, "from a file"));
  EXPECT_EQ(std::tie(core.defaults.rules, core.defaults.mode, core.defaults.maze),
            std::tuple("party", "rush", "today"));
  EXPECT_THAT(core.public_rooms, ElementsAre("main", "lounge"));
  EXPECT_TRUE(options.proxies.has(wire::Host::v4(10, 1, 2, 3)));
  EXPECT_TRUE(std::filesystem::equivalent(options.storage.key_file, golden("1.1/data/server.key")));
}

// Protocol 2. Its player chooses a party game, brings a maze, dresses, talks, plays and ends the match.
class SecondSession : public GoldenSession {
 protected:
  SecondSession() : GoldenSession("1.1/session.txt") {}
};

TEST_F(SecondSession, TodaysClientFollowsWhatTheServerSent) {
  RogueServer server(player("Zoë", "den"));
  send_downwards(server);
  client::Client& client = server.client();
  ASSERT_NE(client.scene(), nullptr);
  EXPECT_EQ(sim::to_string(sim::hash_of(client.scene()->state)), "5f51d9481f0b28c4");
  EXPECT_EQ(client.counters().hash_mismatches, 0);
  EXPECT_EQ(client.roster().settings,
            (wire::RoomSettings{"party", "knockout", "ring", 2, bot::Strength::normal, sim::Length::brief}));
  EXPECT_EQ(client.roster().players.at(0).outfit, wire::outfit_at(5));
  EXPECT_THAT(client.take_talk(), ElementsAre(wire::Talk{sim::Seat{}, wire::Phrase::oops}));
}

TEST_F(SecondSession, TodaysServerServesWhatTheClientSent) {
  VirtualNetwork network;
  RogueClient client(network);
  send_upwards(network, client);
  const MemoryArchive::Match& match = network.archive.matches.at(0);
  EXPECT_EQ(std::tie(match.label.rules, match.label.mode, match.label.maze), std::tuple("party", "knockout", "ring"));
  EXPECT_EQ(replay::read_replay(match.bytes).names.front().name, "Zed");
  EXPECT_TRUE(match.outcome) << "its owner ended it";
}

}  // namespace
}  // namespace mazechase::test
