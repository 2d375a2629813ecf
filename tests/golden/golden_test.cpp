// What released versions stored and sent. These files are never regenerated: a change that breaks one is wrong.
#include <gmock/gmock.h>

#include <boost/algorithm/hex.hpp>
#include <sstream>

#include "client/desktop/folder_storage.hpp"
#include "client/profile/profile.hpp"
#include "common/cli/cli.hpp"
#include "common/files/recording_file.hpp"
#include "common/link/handshake.hpp"
#include "common/replay/playback.hpp"
#include "common/replay/reader.hpp"
#include "server/app/options.hpp"
#include "server/store/score_database.hpp"
#include "tests/support/rogue.hpp"
#include "tests/support/scratch.hpp"

namespace mazechase::test {
namespace {

using testing::ElementsAre;

std::string golden(const std::string& name) { return source_path("tests/golden/" + name); }

struct Ending {
  const char* file;
  std::uint32_t tick;
  const char* hash;
};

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
  for (const Ending& ending : kEndings) {
    const replay::Recording recording = files::open_recording(golden(ending.file));
    const replay::Verdict verdict = replay::verify(recording);
    EXPECT_EQ(recording.condition, replay::Condition::whole) << ending.file;
    EXPECT_FALSE(verdict.diverges_at) << ending.file;
    EXPECT_EQ(verdict.end.tick.count, ending.tick) << ending.file;
    EXPECT_EQ(sim::to_string(sim::hash_of(verdict.end)), ending.hash) << ending.file;
  }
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
  EXPECT_EQ(records.scores({.key = records.lock_for("key")}).at(1).name, "玩家");
  EXPECT_EQ(records.replays({.admin = true}, 9).size(), 2);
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
  CLI::App app;
  server::Options options;
  app.set_version_flag("--version", "1");
  server::add_options(app, options);
  app.parse(std::vector<std::string>{golden("server.toml"), "--config"});  // CLI11 takes them from the back
  server::complete(app, options, {});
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

// Each line of session.txt is: microseconds, "up" or "down", and a datagram in hex. Two more give the client's keys.
class GoldenSession : public testing::Test {
 protected:
  struct Datagram {
    wire::Duration at;
    std::string bytes;
  };

  GoldenSession() {
    std::istringstream file(contents(golden("session.txt")));
    std::string kind;
    std::string hex;
    for (std::int64_t at = 0; file >> at >> kind >> hex;)
      lines[kind].push_back({1us * at, boost::algorithm::unhex(hex)});
    const wire::KeyPair own{wire::from_text<wire::PublicKey>(lines["public"].at(0).bytes).value(),
                            wire::from_text<wire::SecretKey>(lines["secret"].at(0).bytes).value()};
    const auto accept = std::get<wire::Accept>(wire::decode_handshake(lines["down"].at(1).bytes).value().kind);
    keys = wire::client_keys(own, accept.server_key).value();
  }

  std::map<std::string, std::vector<Datagram>> lines;
  wire::SessionKeys keys;
  wire::DatagramBuffer buffer{};
};

TEST_F(GoldenSession, TodaysClientFollowsWhatTheServerSent) {
  RogueServer server;
  wire::Seal seal(keys);
  for (const Datagram& datagram : lines["down"]) {
    if (const auto envelope = wire::read_envelope(datagram.bytes))
      server.send_plain(seal.open(*envelope, buffer).plain);
  }
  const client::Client& client = server.client();
  ASSERT_NE(client.scene(), nullptr);
  EXPECT_EQ(sim::to_string(sim::hash_of(client.scene()->state)), "9dfce1326ee3c4c7");
  EXPECT_EQ(client.counters().hash_mismatches, 0);
  EXPECT_EQ(client.roster().players.at(0).name, "Zoë");
  EXPECT_EQ(client.setup()->course.name, "garden");
}

TEST_F(GoldenSession, TodaysServerServesWhatTheClientSent) {
  VirtualNetwork network;
  Peer& caller = network.add_peer();
  caller.send(lines["up"].at(0).bytes);
  RogueClient client(network);
  EXPECT_TRUE(std::holds_alternative<wire::Retry>(wire::decode_handshake(caller.inbox.at(0)).value().kind));

  wire::Seal seal({keys.transmit, keys.receive});
  const wire::Time start = network.now();
  for (const Datagram& datagram : lines["up"]) {
    network.run_for(start + datagram.at - network.now());
    if (const auto envelope = wire::read_envelope(datagram.bytes))
      client.send_plain(seal.open(*envelope, buffer).plain);
  }
  network.run_for(1s);
  const MemoryArchive::Match& match = network.archive.matches.at(0);
  EXPECT_EQ(std::tie(match.label.room, match.label.password, match.label.mode), std::tuple("den", "key", "versus"));
  std::vector<replay::Action> presses;
  for (const replay::Event& event : replay::read_replay(match.bytes).events) {
    if (event.seat == sim::Seat{}) presses.push_back(event.action);
  }
  using enum replay::Action;
  EXPECT_THAT(presses, ElementsAre(up, left, down, right));
  EXPECT_TRUE(match.outcome) << "it left, so the room closed";
}

}  // namespace
}  // namespace mazechase::test
