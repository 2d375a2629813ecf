#include <gmock/gmock.h>

#include "common/bot/table.hpp"
#include "common/link/address_limiter.hpp"
#include "common/link/channel.hpp"
#include "common/link/handshake.hpp"
#include "common/maze/generator.hpp"
#include "common/protocol/messages.hpp"
#include "common/protocol/setup_codec.hpp"
#include "common/protocol/snapshot.hpp"
#include "common/sim/darkness.hpp"
#include "common/sim/fields.hpp"
#include "common/sim/rules/twists.hpp"
#include "tests/support/game.hpp"
#include "tests/support/matches.hpp"
#include "tests/support/scratch.hpp"

namespace mazechase::test {
namespace {

using namespace std::chrono_literals;
using Decoded = wire::SnapshotCodec::Outcome;
using Opened = wire::Seal::Outcome;

class Sealing : public testing::Test {
 protected:
  std::string close(std::string_view plain) { return std::string(client.close(wire::SessionId{7}, plain, buffer)); }
  Opened open(const std::string& datagram) {
    const auto envelope = wire::read_envelope(datagram);
    return envelope ? server.open(*envelope, buffer).outcome : Opened::forged;
  }

  wire::Entropy entropy = wire::Entropy::from_seed(1);
  wire::KeyPair client_pair = wire::make_key_pair(entropy);
  wire::KeyPair server_pair = wire::make_key_pair(entropy);
  wire::Seal client{wire::client_keys(client_pair, server_pair.public_key).value()};
  wire::Seal server{wire::server_keys(server_pair, client_pair.public_key).value()};
  wire::DatagramBuffer buffer{};
};

TEST_F(Sealing, APacketOpensOnceAndOnlyAtTheOtherEnd) {
  const std::string datagram = close("a secret");
  EXPECT_EQ(datagram.find("secret"), std::string::npos);
  EXPECT_EQ(client.open(wire::read_envelope(datagram).value(), buffer).outcome, Opened::forged);
  EXPECT_EQ(server.open(wire::read_envelope(datagram).value(), buffer).plain, "a secret");
  EXPECT_EQ(open(datagram), Opened::repeated);
}

TEST_F(Sealing, AChangedOrCutPacketIsRefusedAndSpoilsNothing) {
  const std::string datagram = close("hello");
  for (std::size_t place = 5; place < datagram.size(); ++place) {
    std::string changed = datagram;
    changed[place] ^= 0x40;
    EXPECT_EQ(open(changed), Opened::forged) << place;
    EXPECT_EQ(open(datagram.substr(0, place)), Opened::forged) << place;
  }
  EXPECT_EQ(open(datagram), Opened::newest);
}

TEST_F(Sealing, TheWindowTakes63LatePacketsOnceEach) {
  std::vector<std::string> sent(65);
  std::ranges::generate(sent, [&] { return close("x"); });
  EXPECT_EQ(open(sent[64]), Opened::newest);
  EXPECT_EQ(open(sent[1]), Opened::late);
  EXPECT_EQ(open(sent[1]), Opened::repeated);
  EXPECT_EQ(open(sent[0]), Opened::repeated);
}

TEST_F(Sealing, AWeakKeyIsRefused) { EXPECT_FALSE(wire::server_keys(server_pair, wire::PublicKey{})); }

TEST(Handshake, AHelloCountsOnlyWithItsPadding) {
  const std::string hello = wire::encode(wire::Handshake{{1}, wire::Hello{}});
  EXPECT_TRUE(hello.starts_with("MZCH"));
  EXPECT_TRUE(wire::decode_handshake(hello));
  EXPECT_FALSE(wire::decode_handshake(hello.substr(0, hello.find('\x7a'))));
}

TEST(Channel, MessagesArriveWholeOnceAndInOrderOverALossyLine) {
  wire::Channel sender(0);
  wire::Channel receiver(10'000);
  const std::vector<std::string> sent{"first", "", std::string(1024, 'a'), std::string(9000, 'b'), "last"};
  for (const std::string& message : sent) ASSERT_TRUE(sender.send(message));
  bot::Dice dice(3);
  std::vector<std::string> received;
  for (wire::Time now; !sender.is_idle(); now += 50ms) {
    while (const auto fragment = sender.next_due(now, {})) {
      for (int copies = dice.below(3); copies > 0; --copies) ASSERT_TRUE(receiver.receive(*fragment, received));
    }
    if (const auto count = receiver.take_acknowledgement(); count && dice.percent(60))
      ASSERT_TRUE(sender.acknowledge(*count));
  }
  EXPECT_EQ(received, sent);
}

TEST(Channel, BothQueuesAreBounded) {
  wire::Channel channel(1500);
  std::size_t queued = 0;
  while (channel.send("x")) ++queued;
  EXPECT_EQ(queued, wire::Channel::kMaxQueuedFragments);
  EXPECT_FALSE(channel.acknowledge(1)) << "nothing was sent yet";
  const std::string piece(1000, 'x');
  std::vector<std::string> messages;
  EXPECT_TRUE(channel.receive({0, piece, true}, messages));
  EXPECT_FALSE(channel.receive({1, piece, true}, messages));
}

TEST(AddressLimiter, ItRefillsWithTimeAndCountsAnIpv6NetworkAsOne) {
  wire::Entropy entropy = wire::Entropy::from_seed(1);
  wire::AddressLimiter limiter({1s, 2}, entropy);
  const wire::Time now;
  const auto spend = [&](const char* host, wire::Time at) { return limiter.spend(wire::parse_host(host).value(), at); };
  EXPECT_TRUE(spend("2001:db8::1", now) && spend("2001:db8::2", now));
  EXPECT_FALSE(spend("2001:db8::3", now));
  EXPECT_TRUE(spend("2001:db8:1::3", now));
  EXPECT_TRUE(spend("2001:db8::3", now + 1s));
}

TEST(Snapshots, ADeltaOfAnyAgeRebuildsTheScene) {
  wire::SnapshotCodec codec;
  for (const auto& [rules, mode] : rules_and_modes()) {
    const Game game(rules, mode, 6);
    wire::Scene scene{{2}, wire::Stage::countdown, {30}, wire::SetupId{4}, game.state};
    wire::Baselines baselines;
    bot::Dice dice(5);
    for (int frames = 0; frames < 1500; ++frames) {
      wire::advance(scene, game.setup, busy_inputs(dice, scene.state.seated));
      std::string bytes;
      codec.encode(scene, baselines.find(scene.frame - dice.between(1, 70)), {sim::hash_of(scene.state)}, bytes);
      wire::Scene rebuilt;
      wire::SnapshotExtras extras;
      ASSERT_EQ(codec.decode(bytes, baselines, rebuilt, extras), Decoded::applied);
      wire::Scene sent = scene;
      sent.state = sim::runners_view(scene.state);
      ASSERT_EQ(rebuilt, sent);
      if (wire::is_baseline(scene.frame)) baselines.keep(sent);
    }
  }
}

TEST(Snapshots, AWrongHashAndAMissingBaselineAreNoticed) {
  wire::SnapshotCodec codec;
  const wire::Scene baseline{.frame = {3}, .state = Game("arcade").state};
  wire::Scene scene{.frame = {4}, .state = baseline.state};
  wire::SnapshotExtras extras;
  std::string bytes;
  codec.encode(scene, &baseline, {}, bytes);
  EXPECT_EQ(codec.decode(bytes, {}, scene, extras), Decoded::baseline_missing);
  codec.encode(scene, nullptr, {sim::Hash{1}}, bytes);
  EXPECT_EQ(codec.decode(bytes, {}, scene, extras), Decoded::hash_mismatch);
  EXPECT_EQ(codec.decode("", {}, scene, extras), Decoded::malformed);
}

// No real match is this bad: every field that the mode uses differs from the baseline, and is as long as it gets.
wire::Scene worst_scene(const sim::Rules& rules, std::string_view mode) {
  wire::Scene scene{{0xffffffff}, wire::Stage::results, {0xffff}, wire::SetupId{127}};
  const auto timer = [](int ticks) { return sim::Timer{static_cast<std::uint16_t>(ticks)}; };
  const sim::Actor far_away{{40'000, 40'000}, Direction::right, sim::kMaxSpeed};
  const bool hunt = mode == "hunt";
  scene.state.players.fill({far_away, Role::returning, Direction::right, 3, 0xffffffff,
                            sim::kLastTick.count / rules.comeback_ticks, hunt ? rules.hunt.ticks + 0U : 0,
                            timer(rules.pellet_rest_ticks), timer(rules.levels[0].fright_ticks),
                            timer(rules.comeback_ticks), timer(rules.shield_ticks),
                            timer(mode == "versus" ? rules.spared_ticks : 0), timer(hunt ? rules.hunt.run_ticks : 0)});
  // In hunt only the two runners, and the two that they have just relieved, have a body and timers.
  for (const sim::Seat seat : hunt ? sim::SeatSet::first(4) : sim::SeatSet()) {
    sim::Player& player = scene.state.players[seat];
    player = {{}, Role::hunting, player.queued, 0, player.score, player.falls, player.ran};
  }
  scene.state.ghosts.fill({far_away, GhostMode::eaten, sim::seat_at(7), sim::seat_at(7), timer(rules.quarry_hold_ticks),
                           timer(rules.regroup_ticks)});
#define MAZECHASE_FILL(number, name) sim::set_number(scene.state.name, sim::kLargest<decltype(scene.state.name)>);
  MAZECHASE_V1_MATCH_FIELDS(MAZECHASE_FILL)
#undef MAZECHASE_FILL
  for (int cell = 0; cell < sim::kMaxCells; ++cell) scene.state.food.flip(cell);
  return scene;
}

// These matches all have a clock, which bounds their points. They have no lives, and a level only names a maze.
void add_worst_of_a_party_game(sim::State& state, const sim::Setup& setup) {
  constexpr std::uint32_t kMostPoints = (1U << 21) - 1;
  const sim::Timer longest{0xffff};
  if (setup.mode->traits().name == "coop") return;
  state.level = sim::kMaxCourseMazes;
  state.lives = 0;
  state.lives_added = {};
  state.extra_life_given = false;
  state.pellet_in = longest;
  state.pellet = sim::kPelletUnplaced;
  for (sim::Player& player : state.players) {
    player.score = player.banked = kMostPoints;
    player.falls = 16'000;
    player.wins = setup.mode->traits().name == "hunt" ? 0 : 100;
    player.unseen = sim::is_dark(setup) && player.run.running();
  }
  if (!sim::is_dark(setup)) {
    state.gear_left = longest;
    state.gear = state.wins_needed = 100;
    state.round_winner = sim::seat_at(7);
    state.cleared_halves = 3;
    return;
  }
  // The runners' snapshot. The hunters' has `veiled`, but neither `banked` nor `unseen`.
  state.trail.fill(sim::Footprint::at(sim::kMaxCells - 2, Direction::right));
  for (sim::Ghost& ghost : state.ghosts) ghost.lamp.start(setup.rules.hunt.lamp_ticks);
}

TEST(Snapshots, TheWorstCaseOfEveryModeFitsADatagram) {
  wire::Pings pings;
  pings.fill(9999);
  for (const auto& [rules, mode] : rules_and_modes()) {
    const sim::Setup setup = Game(rules, mode).setup;
    wire::Scene scene = worst_scene(setup.rules, mode);
    if (rules == "party" || mode == "knockout" || mode == "rush") add_worst_of_a_party_game(scene.state, setup);
    const wire::Scene baseline{.frame = scene.frame - 72};
    std::string bytes;
    wire::SnapshotCodec().encode(
        scene, &baseline,
        {sim::Hash{1}, pings, sim::Events(100, {.seat = sim::Seat{}, .ghost = 1, .tick = scene.state.tick})}, bytes);
    EXPECT_GT(bytes.size(), 1000);
    const wire::ServerPacket packet{bytes, wire::PacketNumber{1ULL << 48}, 0xffffffff, 0xffffffff};
    EXPECT_LE(wire::PacketCodec().encode(packet).size(), wire::kMaxPlainBytes) << rules << ' ' << mode;
  }
}

TEST(Snapshots, AWholeOneOfAStormyBrawlFitsEvenWithTheFoodOfTheLargestMaze) {
  sim::Setup setup = Game("brawl", "versus").setup;
  sim::apply({{"item-storm", "pellet-rain"}, {{"teams", 2}}}, setup);
  bot::Table table(setup, sim::kMaxSeats, bot::Strength::normal, 1);
  std::size_t largest = 0;
  for (std::string bytes; !sim::is_over(table.state()); table.play()) {
    if (table.state().tick.count % 10 != 0) continue;
    wire::Scene scene{.frame = {100'000}, .stage = wire::Stage::playing, .state = table.state()};
    scene.state.food.flip(sim::kMaxCells - 1);
    wire::SnapshotCodec().encode(scene, nullptr, {sim::Hash{1}}, bytes);
    largest = std::max(largest, bytes.size());
  }
  EXPECT_GT(largest, sim::kMaxCells / 8);
  EXPECT_LE(largest, wire::kMaxSnapshotBytes);
}

// Over a match of four bots, for a client whose baseline is at least `age` frames old.
double mean_datagram_bytes(const sim::Setup& setup, int age, bool for_hunters = false) {
  constexpr int kEnvelopeBytes = 24;
  wire::SnapshotCodec codec;
  bot::Table table(setup, 4, bot::Strength::normal, 1);
  wire::Baselines baselines;
  wire::Scene scene{.frame = {72}, .stage = wire::Stage::playing};
  double total = 0;
  while (table.state().tick.count < 6000 && !sim::is_over(table.state())) {
    table.play();
    ++scene.frame;
    scene.state = for_hunters ? sim::hunters_view(table.state(), setup) : table.state();
    wire::SnapshotExtras extras;
    if (scene.frame.count % 30 == 0) extras.hash = sim::hash_of(scene.state);
    const wire::Frame baseline{(scene.frame.count - age) / wire::kBaselineInterval * wire::kBaselineInterval};
    std::string bytes;
    codec.encode(scene, baselines.find(baseline), extras, bytes);
    total += static_cast<double>(kEnvelopeBytes + bytes.size());
    if (wire::is_baseline(scene.frame)) baselines.keep(scene);
  }
  return total / table.state().tick.count;
}

TEST(Snapshots, InThePartyGamesTheyAverageAtMost48BytesAndOnASlowLineNoMoreThanInArcade) {
  const double arcade = mean_datagram_bytes(Game("arcade", "versus").setup, 6);
  for (const char* mode : {"versus", "knockout", "hunt", "rush"}) {
    EXPECT_LE(mean_datagram_bytes(Game("party", mode).setup, 1), 48) << mode;
    EXPECT_LE(mean_datagram_bytes(Game("party", mode).setup, 6), arcade) << mode;
  }
  EXPECT_LE(mean_datagram_bytes(Game("party", "hunt").setup, 1, true), 48);
}

TEST(Snapshots, TheHashNumbersEachFieldAsTheProtoFileDoes) {
  const std::string proto = contents(source_path("proto/snapshot.proto"));
#define MAZECHASE_FIND(number, name) EXPECT_THAT(proto, testing::HasSubstr("uint32 " #name " = " #number ";"));
  MAZECHASE_MATCH_FIELDS(MAZECHASE_FIND)
  MAZECHASE_PLAYER_FIELDS(MAZECHASE_FIND)
  MAZECHASE_GHOST_FIELDS(MAZECHASE_FIND)
#undef MAZECHASE_FIND
}

TEST(Notices, WhatALaterServerMayAddIsLeftOutAndTheRestIsKept) {
  const wire::Roster later{
      .room = "den", .settings = {.bot_strength = bot::Strength{7}}, .mazes = std::vector<std::string>(99, "a")};
  const auto roster = std::get<wire::Roster>(wire::decode_notice(wire::encode(wire::Notice(later))).value());
  EXPECT_EQ(std::tuple(roster.room, roster.settings.bot_strength.has_value(), roster.mazes.size()),
            std::tuple("den", false, 64));
}

TEST(Setups, EveryRuleValueAndTheLargestMazeTravel) {
  Game game("arcade", "hunt", 1, maze::generate_maze(1, 64, 64));
  for (const sim::RuleValue& rule : sim::rule_values()) rule.place_in(game.setup.rules) = rule.most;
  const sim::Setup copy = wire::unpack_setup(wire::pack_setup(game.setup));
  EXPECT_EQ(copy.rules, game.setup.rules);
  EXPECT_EQ(copy.mode, game.setup.mode);
  EXPECT_EQ(copy.maze_at(1)->text(), game.maze().text());
}

TEST(Setups, OneThatCannotBePlayedIsRefused) {
  Game game("arcade");
  game.setup.rules.levels[0].ghost_speed = 640;
  EXPECT_THAT(complaint([&] { wire::unpack_setup(wire::pack_setup(game.setup)); }),
              testing::HasSubstr("ghost_speed is 640"));
  EXPECT_THAT(complaint([] { wire::unpack_setup("junk"); }), testing::HasSubstr("damaged"));
}

}  // namespace
}  // namespace mazechase::test
