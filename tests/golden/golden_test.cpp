// What release 1.0 stored and sent. These files are never regenerated: a change that breaks one is wrong.
#include "tests/golden/golden.hpp"

#include "common/replay/reader.hpp"
#include "server/store/data_folder.hpp"

namespace mazechase::test {
namespace {

using testing::ElementsAre;

const std::vector<Ending> kEndings{
    {"replays/arcade-coop.mcr", 11537, "71cafbe2e26b7350"},
    {"replays/arcade-versus.mcr", 21960, "c0161f04de2e2c2e"},
    {"replays/arcade-hunt.mcr", 21600, "41843bafa988220d"},
    {"replays/classic-coop.mcr", 2057, "11d300a75b4b1220"},
    {"replays/classic-versus.mcr", 21960, "aff1c146b12f9bf1"},
    {"replays/classic-hunt.mcr", 21600, "7e0adcce0da4bad5"},
    {"replays/scatter-coop.mcr", 11537, "ad71dca195e6ff18"},
    {"replays/scatter-versus.mcr", 21960, "c2211e7fec4ad8be"},
    {"replays/scatter-hunt.mcr", 21600, "c22536eb9dcd0361"},
    {"logs/exported.log", 2057, "11d300a75b4b1220"},
    {"logs/own-maze.log", 900, "de085cb15cc96cb4"},
    {"logs/classic-coop-1.log", 4625, "eaa1bfef677f7cd9"},
    {"logs/scatter-coop-1.log", 6000, "76cc7ac1c258ef6d"},
    {"logs/arcade-coop-1.log", 9000, "efde5055032444af"},
    {"logs/arcade-coop-4.log", 9000, "ba75b164873dbecb"},
    {"logs/arcade-versus-3.log", 7600, "6e910a53a532f373"},
    {"logs/arcade-hunt-6.log", 3600, "11af693e52e675cf"},
};

TEST(Golden, EveryReplayAndLogEndsOnItsPinnedHash) {
  expect_pinned(kEndings);
  EXPECT_EQ(files::open_recording(golden("replays/arcade-coop.mcr")).names.back().name, "Player 2");
}

TEST(Golden, TheScoresDatabaseOpensWithItsLocks) {
  const Scratch folder;
  server::ScoreDatabase records(folder.write("scores.db", contents(golden("scores.db"))));
  const auto open = records.scores({});
  ASSERT_EQ(open.size(), 1);
  EXPECT_EQ(std::tie(open[0].rules, open[0].mode, open[0].maze, open[0].name, open[0].points, open[0].replay,
                     open[0].started),
            std::tuple("arcade", "coop", "tour", "Zoë", 4210, "20261225-120000-main-00000001.mcr", 1798200000));
  EXPECT_EQ(records.scores({.key = records.lock_for("key"), .room = "den"}).at(1).name, "玩家");
  EXPECT_EQ(records.replays({.admin = true}, 9).size(), 2);
}

TEST(Golden, TheFolderOfAServerThatWasKilledOpensWhole) {
  const Scratch folder;
  std::filesystem::copy(golden("killed"), folder.path(), std::filesystem::copy_options::recursive);
  const server::StorageConfig config{folder.path()};
  server::DataFolder data(config);
  while (data.tend()) continue;
  server::ScoreDatabase records(config.score_database(), server::Database::Access::read);
  const auto replays = records.replays({}, 9);
  ASSERT_EQ(replays.size(), 2);
  EXPECT_EQ(std::tuple(replays[0].finished, replays[1].finished), std::tuple(false, true));
  for (const server::ReplayRow& row : replays) {
    const replay::Verdict verdict = replay::verify(files::open_recording(config.replays() / row.name));
    EXPECT_FALSE(verdict.diverges_at) << row.name;
    EXPECT_GT(verdict.end.tick.count, 0) << row.name;
  }
  const auto scores = records.scores({});
  ASSERT_EQ(scores.size(), 1);
  EXPECT_EQ(std::tie(scores[0].name, scores[0].points, scores[0].replay), std::tuple("Zoë", 2590, replays[1].name));
}

TEST(Golden, TheGamesSettingsAndScoresOpen) {
  const Scratch folder;
  std::filesystem::copy(golden("profile"), folder.path());
  const view::Profile profile = desktop::open_profile(folder.path());
  view::Settings expected{.name = "Zoë",
                          .volume = 3,
                          .music_volume = 3,
                          .muted = true,
                          .fullscreen = true,
                          .colour_blind = true,
                          .reduced_flashing = true,
                          .name_tags = false,
                          .was_taught = true,
                          .recent_servers = {"example.org/den", "[::1]:7000"}};
  expected.keys.bind(view::Action::up_2, "I");
  EXPECT_EQ(profile.settings(), expected);
  EXPECT_THAT(profile.scores(), ElementsAre(view::BestScore{{"arcade", "coop", "tour"}, "Zoë", 4210, 1798200000}));
}

TEST(Golden, TheServersConfigOpens) {
  const server::Options options = options_from(golden("server.toml"));
  const server::CoreConfig& core = options.service.core;
  EXPECT_EQ(std::tie(options.service.bind, options.service.port, options.http_port, options.http),
            std::tuple("127.0.0.1", 7000, 7001, false));
  EXPECT_EQ(std::tie(core.name, options.public_address, core.password, options.admin_token),
            std::tuple("Attic", "example.org", "key", "boss"));
  EXPECT_EQ(core.defaults, (wire::RoomSettings{"scatter", "hunt", "own", 2, bot::Strength::easy}));
  EXPECT_EQ(std::tie(core.max_rooms, core.max_clients, core.max_clients_per_ip), std::tuple(3, 40, 5));
  EXPECT_EQ(options.storage.folder, golden("kept"));
  EXPECT_EQ(std::tie(options.storage.max_replay_bytes, options.log_format, options.log_level, options.drain_seconds,
                     options.empty_seconds),
            std::tuple(2 << 20, "json", "warning", 6, 7));
}

class FirstSession : public GoldenSession {
 protected:
  FirstSession() : GoldenSession("session.txt") {}
};

TEST_F(FirstSession, ItsHelloIsToldToUpdate) {
  VirtualNetwork network;
  Peer& caller = network.add_peer();
  caller.send(lines["up"].at(0).bytes);
  network.run_for(10ms);
  const auto refusal = std::get<wire::Refusal>(wire::decode_handshake(caller.inbox.at(0)).value().kind);
  EXPECT_EQ(refusal.reason, wire::Reason::version);
  EXPECT_THAT(refusal.text, testing::HasSubstr("Update your game"));
}

}  // namespace
}  // namespace mazechase::test
