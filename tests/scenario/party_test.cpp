// The party games in a room: their defaults, their cost, today's maze and their scores.
#include "common/maze/daily.hpp"
#include "tests/scenario/scenario.hpp"
#include "tests/support/game.hpp"

namespace mazechase::test {
namespace {

using testing::AllOf;
using testing::Field;
using testing::IsEmpty;

constexpr std::int64_t kLastSecondOfADay = 1'800'057'599;

const std::vector<server::Score>& scores_after_a_while(VirtualNetwork& network) {
  for (Peer& peer : network.peers) peer.pilot.emplace(client::Autopilot::Style::random, bot::Strength::easy, 1);
  network.run_for(8s);
  network.core().shut_down(network.now());
  return network.archive.matches.at(0).outcome.value().scores;
}

TEST(Party, AModeOpensOnItsCardsRulesUnlessOthersAreAskedFor) {
  VirtualNetwork network;
  EXPECT_EQ(network.join(with(player("A", "a"), {.mode = "knockout"}))->roster().settings.rules, "brawl");
  EXPECT_EQ(network.join(with(player("B", "b"), {.rules = "classic", .mode = "rush"}))->roster().settings.rules,
            "classic");
  EXPECT_EQ(network.join(with(player("C", "c"), {.mode = "versus"}))->roster().settings.rules, "brawl");
  EXPECT_EQ(network.join(with(player("D", "d"), {.mode = "coop"}))->roster().settings.rules, "arcade");
}

TEST(Party, WithFourPlayersASnapshotAveragesAtMost48BytesAndIsEncodedOnceForEachViewpoint) {
  for (const char* mode : {"versus", "knockout", "hunt", "rush"}) {
    VirtualNetwork network;
    for (int index = 0; index < 4; ++index) {
      network.join(with(player("Ann"), {.rules = "party", .mode = mode}))
          .pilot.emplace(client::Autopilot::Style::smart, bot::Strength::easy, index);
    }
    for (int index = 0; index < 4; ++index) network.join(spectator());
    network.start_match();
    const auto encoded = network.core().counters().snapshots_encoded;
    network.run_for(30s);
    const client::ClientCounters& counters = network.peers.back()->counters();
    EXPECT_LE(static_cast<double>(counters.snapshot_bytes) / static_cast<double>(counters.snapshots), 48) << mode;
    const int viewpoints = mode == std::string("hunt") ? 2 : 1;
    EXPECT_LE(network.core().counters().snapshots_encoded - encoded, 30 * 60 * viewpoints * 101 / 100) << mode;
  }
}

TEST(Party, TodaysMazeChangesAtMidnightButNotUnderAMatch) {
  VirtualNetwork network({.seconds_since_1970 = kLastSecondOfADay});
  Peer& ann = network.join(with(player("Ann"), {.mode = "rush", .maze = "today"}));
  EXPECT_THAT(ask(network, ann, wire::RoomSettings{.maze = "daily-2030-01-01"}), HasSubstr("only today's"));
  network.start_match();
  network.core().set_date(kLastSecondOfADay + 1);
  play_to_the_end(network);
  ask(network, ann, wire::SetReady{});
  network.run_for(4s);
  EXPECT_EQ(network.archive.matches.at(0).label.maze, "daily-2027-01-15");
  EXPECT_EQ(network.archive.matches.at(1).label.maze, "daily-2027-01-16");
  EXPECT_EQ(ann->setup()->course.name, "daily-2027-01-16");
  EXPECT_NE(ann->scene(), nullptr);
}

TEST(Party, ARushScoreIsTheTeamsInATableForItsSizeAndItsReplayProvesIt) {
  VirtualNetwork network;
  for (const char* name : {"Ann", "Ben", "Cat"}) network.join(with(player(name), {.mode = "rush"}));
  network.start_match();
  const server::Score score = scores_after_a_while(network).at(0);
  EXPECT_EQ(std::tie(score.name, score.variant), std::tuple("Ann, Ben & Cat", "team of 3"));
  const replay::Recording recording = replay::read_replay(network.archive.matches.at(0).bytes);
  EXPECT_EQ(recording.setup.mode->standings(replay::verify(recording).end).team.value().points, score.points);
}

TEST(Party, NoScoreCountsWithABotInTheTeamNorWhereRoundsDecideButALatecomerVoidsNone) {
  const auto scores = [](const wire::RoomSettings& settings, bool has_latecomer) {
    VirtualNetwork network;
    network.join(with(player("Ann"), settings));
    network.start_match();
    if (has_latecomer) network.join(player("Ben"));
    return scores_after_a_while(network);
  };
  EXPECT_THAT(scores({.mode = "rush"}, false),
              ElementsAre(AllOf(Field(&server::Score::name, "Ann"), Field(&server::Score::variant, ""))));
  EXPECT_THAT(scores({.mode = "rush", .bots = 1}, false), IsEmpty());
  EXPECT_THAT(scores({.mode = "rush"}, true), ElementsAre(Field(&server::Score::name, "Ann")));
  EXPECT_THAT(scores({.mode = "knockout", .bots = 1}, false), IsEmpty());
}

TEST(Party, AnEditedMazeHasATableOfItsOwn) {
  const auto table_on = [](const char* grid) {
    server::CoreConfig config{.own_course = Game("arcade", "coop", 1, grid).setup.course};
    config.defaults.maze = "test";
    VirtualNetwork network(config);
    network.join(player("Ann"));
    network.start_match();
    return scores_after_a_while(network).at(0).variant;
  };
  const char* const first = "#########\n#..P...C#\n#.#####.#\n#..AFD..#\n#########\n";
  EXPECT_EQ(table_on(first), table_on(first));
  EXPECT_NE(table_on(first), table_on("#########\n#.oP...C#\n#.#####.#\n#..AFD..#\n#########\n"));
}

}  // namespace
}  // namespace mazechase::test
