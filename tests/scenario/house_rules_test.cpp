// Teams, help, twists and a change of mazes, in a room.
#include <set>

#include "client/core/driver.hpp"
#include "common/base/input_error.hpp"
#include "common/protocol/links/room_choices.hpp"
#include "common/replay/playback.hpp"
#include "common/replay/reader.hpp"
#include "tests/scenario/scenario.hpp"
#include "tests/support/feel.hpp"

namespace mazechase::test {
namespace {

using sim::Team;

server::CoreConfig brawl() {
  server::CoreConfig config = versus();
  config.defaults.rules = "brawl";
  return config;
}

sim::HouseRules quick_rounds() { return {.values = {{"versus_round_ticks", 240}, {"versus_interlude_ticks", 10}}}; }

TEST(HouseRules, PeoplePickTheirSideAndOnlyTheOwnerGivesHelp) {
  VirtualNetwork network(brawl());
  Peer& ann = network.join(with(player("Ann"), {.bots = 2, .teams = 2}));
  Peer& ben = network.join(player("Ben"));
  EXPECT_EQ(ask(network, ben, wire::Assign{ben.seat(), Team{1}}), "");
  EXPECT_EQ(ask(network, ann, wire::Assign{ann.seat(), Team{1}}), "");
  EXPECT_THAT(ask(network, ben, wire::Assign{ann.seat(), Team{2}}), HasSubstr("owner"));
  EXPECT_THAT(ask(network, ben, wire::Assign{.seat = ben.seat(), .help = 3}), HasSubstr("owner"));
  EXPECT_EQ(ask(network, ann, wire::Assign{.seat = ben.seat(), .help = 2}), "");
  EXPECT_EQ(entry(ann, "Ben").help, 2);
  EXPECT_EQ(entry(ben, "Gizmo").team, Team{2});

  network.start_match();
  for (const wire::RosterEntry& each : ben->roster().players)
    EXPECT_EQ(network.state().players[each.seat].team, each.house_bot ? Team{2} : Team{1});
  EXPECT_EQ(network.state().players[ben.seat()].guards, 1);
  EXPECT_NE(ask(network, ben, wire::Assign{ben.seat(), Team{2}}), "");
}

TEST(HouseRules, ATeamWinsTogetherAndItsReplayPlaysTheSame) {
  VirtualNetwork network(brawl());
  Peer& ann = network.join(with(player("Ann"), {.teams = 2, .house = quick_rounds()}));
  for (const char* name : {"Ben", "Cat", "Dan"}) network.join(player(name));
  ann.pilot.emplace(client::Autopilot::Style::smart, bot::Strength::hard, 1);
  network.start_match();
  network.run_for(1s);
  ann.on_receive = [&] {
    if (ann.scene().stage == Stage::results) ann.pilot.reset();
  };
  play_to_the_end(network);
  const wire::Result& result = ann->roster().result.value();
  std::vector<std::tuple<std::string, int, std::uint32_t>> lines;
  lines.reserve(result.players.size());
  for (const wire::Result::Player& each : result.players)
    lines.emplace_back(each.name, each.place, entry(ann, each.name).wins);
  EXPECT_THAT(lines, testing::UnorderedElementsAre(std::tuple("Ann", 1, 1), std::tuple("Cat", 1, 1),
                                                   std::tuple("Ben", 2, 0), std::tuple("Dan", 2, 0)));
  EXPECT_EQ(network.archive.matches.at(0).outcome.value().players.at(0).team, 1);

  const replay::Recording recording = replay::read_recording(network.archive.matches.at(0).bytes, "match", {});
  replay::Playback playback(recording);
  playback.play_to(recording.length);
  EXPECT_EQ(playback.state(), network.state());
}

TEST(HouseRules, AMatchEndsWhenTheOtherTeamHasLeft) {
  VirtualNetwork network(brawl());
  network.join(with(player("Ann"), {.teams = 2}));
  Peer& ben = network.join(player("Ben"));
  network.join(player("Cat"));
  network.start_match();
  ben->leave(network.now());
  EXPECT_TRUE(network.run_until([&] { return network.room().scene().stage == Stage::results; }, 1s));
}

TEST(HouseRules, NoChangeAndNoHelpSetsABestScore) {
  const auto scores = [](const wire::RoomSettings& settings, int help) {
    VirtualNetwork network;
    Peer& ann = network.join(with(player("Ann"), settings));
    ask(network, ann, wire::Assign{.seat = ann.seat(), .help = help});
    network.start_match();
    network.run_for(2s);
    const bool counts = entry(ann, "Ann").score_counts;
    network.core().shut_down(network.now());
    EXPECT_EQ(network.archive.matches.at(0).outcome.value().scores.empty(), !counts);
    return counts;
  };
  EXPECT_TRUE(scores({}, 0));
  EXPECT_TRUE(scores({.mode = "hunt"}, 0));
  EXPECT_FALSE(scores({}, 1));
  EXPECT_FALSE(scores({.house = {{.twists = {"slow"}}}}, 0));
  EXPECT_FALSE(scores({.mode = "hunt", .house = {{.twists = {"lights-on"}}}}, 0));
  EXPECT_FALSE(scores({.house = {{.values = {{"dot_points", 99}}}}}, 0));
}

TEST(HouseRules, AValueOutOfRangeIsRefusedByNameAndChangesNothing) {
  VirtualNetwork network;
  Peer& ann = network.join(player("Ann"));
  EXPECT_THAT(ask(network, ann, wire::RoomSettings{.house = {{.values = {{"lives", 999}}}}}),
              HasSubstr("lives is 999"));
  EXPECT_EQ(ann->roster().settings.house, std::nullopt);
}

TEST(HouseRules, ARoomRepeatsNoMazeUntilItHasToAndRoomsOpenOnDifferentOnes) {
  std::set<std::string> openings;
  for (std::uint64_t seed = 1; seed <= 4; ++seed) {
    VirtualNetwork network(brawl(), seed);
    Peer& ann = network.join(with(player("Ann"), {.bots = 7}));
    std::vector<std::string> mazes;
    for (int match = 0; match < 5; ++match) {
      network.start_match();
      network.run_for(100ms);
      mazes.push_back(network.room().setup().maze_at(network.state().level)->name());
      ask(network, ann, wire::EndMatch{});
    }
    EXPECT_EQ(std::set(mazes.begin(), mazes.begin() + 3).size(), 3);
    EXPECT_EQ(mazes[3], mazes[0]);
    openings.insert(mazes[0]);
  }
  EXPECT_GT(openings.size(), 1);
}

TEST(HouseRules, ALinkCarriesTheChoice) {
  const wire::RoomSettings chosen{"brawl",
                                  "knockout",
                                  "kiln",
                                  3,
                                  bot::Strength::easy,
                                  sim::Length::brief,
                                  2,
                                  {{{"item-storm", "slow"}, {{"dot_points", 20}, {"stun_ticks", 5}}}}};
  const std::string link = "(https://example.org/play/den" + wire::query_for(chosen) + "#hush).";
  const wire::Address address = wire::parse_address(link);
  VirtualNetwork network;
  EXPECT_EQ(network.join(client::client_options(client::destination_of(link), address))->roster().settings, chosen);
  EXPECT_EQ(wire::parse_address("https://example.org/play/den?mode=email").settings, wire::RoomSettings());
  EXPECT_THAT([] { wire::parse_address("https://example.org/play/den?rule=lives"); },
              testing::ThrowsMessage<InputError>(HasSubstr("NAME=NUMBER")));
}

TEST(HouseRules, AmidItemsOnABadLineOnesOwnRunnerIsStillAsPredicted) {
  const Feel feel = measure_feel({75ms, 20ms, 5}, 4, true, 1500, {.mode = "versus"});
  EXPECT_GE(feel.applied_as_seen.percent(), 99);
  EXPECT_GE(feel.own_actor_predicted.percent(), 99);
}

TEST(HouseRules, ASnapshotOfEightInABrawlAveragesAtMost56Bytes) {
  EXPECT_LE(measure_feel({}, 8, true, 1500, {.mode = "versus"}).snapshot_bytes, 56);
}

}  // namespace
}  // namespace mazechase::test
