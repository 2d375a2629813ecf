#include "tests/support/feel.hpp"

#include "client/core/corridor.hpp"
#include "common/maze/built_in.hpp"
#include "tests/scenario/scenario.hpp"
#include "tests/support/rogue.hpp"
#include "tests/support/simulator.hpp"

namespace mazechase::test {
namespace {

constexpr Line kFarAway{75ms, 20ms, 5};

TEST(Feel, AnotherContinentCornersAsIfPlayingAlone) {
  const Feel feel = measure_feel(kFarAway, 1, true, 500);
  EXPECT_EQ(feel.shown_next_picture.percent(), 100);
  EXPECT_GE(feel.applied_as_seen.percent(), 99);
  EXPECT_GE(feel.predicted_exactly.percent(), 99);
  EXPECT_LE(feel.turns_missed.percent(), 1);
}

TEST(Feel, PressesLandOnTheTickSeenInEveryPartyGameAndInTheDark) {
  for (const char* mode : {"versus", "knockout", "hunt", "rush"}) {
    const Feel feel = measure_feel(kFarAway, 4, true, 500, {.rules = "party", .mode = mode});
    EXPECT_GE(feel.applied_as_seen.percent(), 99) << mode;
    EXPECT_GE(feel.own_actor_predicted.percent(), 90) << mode;
  }
}

TEST(Feel, OnAShortLineACatchIsDrawnAsContact) {
  constexpr double kDrawnWidthCells = 1.5;
  const Chase chase = measure_chase({}, "hunt", {}, 2min);
  EXPECT_GT(chase.mean_catch_gap_cells, 0);
  EXPECT_LT(chase.worst_tenth_catch_gap_cells, kDrawnWidthCells);
}

TEST(Feel, TheSameRouteWithoutPredictionMissesTurns) {
  EXPECT_GT(measure_feel(kFarAway, 1, false, 100).turns_missed.percent(), 30);
}

TEST(Feel, NoDeathOrScoreIsShownBeforeTheServerConfirmsIt) {
  VirtualNetwork network;
  const Peer& ann = network.join(player("Ann"), {150ms});
  network.start_match();
  client::Presenter presenter;
  int pictures_ahead = 0;
  while (ann.scene().stage != Stage::results) {
    network.run_for(wire::kTickLength);
    const client::Picture& picture = *presenter.present(*ann.client, network.now());
    ASSERT_EQ(picture.confirmed, ann.scene());
    ASSERT_EQ(picture.shown.lives, ann.scene().state.lives);
    pictures_ahead += picture.shown.tick > network.state().tick ? 1 : 0;
  }
  EXPECT_GT(pictures_ahead, 300);
}

TEST(Feel, ASpectatorsPictureMovesEvenlyAtAnyRefreshRate) {
  for (const int hertz : {30, 60, 144, 240}) {
    VirtualNetwork network;
    network.join(with(player("Ann"), {.rules = "classic"}));
    const Peer& watcher = network.join(spectator(), {75ms, 20ms});
    network.run_for(5s);
    network.start_match();
    client::Presenter presenter;
    const auto chaser = [&] {
      network.run_for(wire::Duration(1s) / hertz);
      return presenter.present(*watcher.client, network.now())->shown.ghosts[0].body.at;
    };
    sim::Point before;
    for (int picture = 0; picture < hertz / 2; ++picture) before = chaser();
    for (int picture = 0; picture < hertz * 2; ++picture) {
      const sim::Point at = chaser();
      const int moved = client::corridor_distance(*watcher->setup()->maze_at(1), std::exchange(before, at), at);
      ASSERT_NEAR(moved, 64.0 * 60 / hertz, 2 + 0.11 * 64 * 60 / hertz) << hertz << " Hz, picture " << picture;
    }
  }
}

TEST(Feel, ACorrectionIsEased) {
  RogueServer server;
  wire::Scene scene = server.admit(maze::built_in_setup("arcade", "coop"), 1);
  client::Presenter presenter;
  const auto drawn_x = [&] {
    return presenter.present(server.client(), server.now += wire::kTickLength)->shown.ghosts[3].body.at.x;
  };
  const int before = drawn_x();
  ++scene.frame;
  scene.state.ghosts[3].body.at.x += 1280;
  server.show(scene);
  EXPECT_THAT(drawn_x() - before, testing::AllOf(testing::Gt(0), testing::Lt(640)));
  for (int picture = 0; picture < 12; ++picture) drawn_x();
  EXPECT_EQ(drawn_x() - before, 1280);
}

TEST(Corridors, TheWayBetweenTwoPointsGoesRoundCornersAndThroughTheSeam) {
  const sim::Maze& maze = *maze::course_named("lantern").mazes.front();
  EXPECT_EQ(client::corridor_distance(maze, {1000, 640}, {640, 900}), 620);
  EXPECT_EQ(client::along_corridors(maze, {1000, 640}, {640, 900}, 400), (sim::Point{640, 680}));
  EXPECT_EQ(client::along_corridors(maze, {100, 8960}, {26 * 640, 8960}, 200), (sim::Point{28 * 640 - 100, 8960}));
}

class Simulator : public testing::TestWithParam<int> {};

TEST_P(Simulator, EveryInvariantHoldsUnderSeededFaults) {
  for (int seed = GetParam(); seed < GetParam() + 20; ++seed) EXPECT_EQ(simulate(seed).value_or(""), "");
}

INSTANTIATE_TEST_SUITE_P(Seeds, Simulator, testing::Values(1, 81, 521));

TEST(SimulatorControl, EachPlantedFaultIsCaughtWithItsSeed) {
  EXPECT_THAT(simulate(1, Plant::wrong_state).value_or(""), HasSubstr("seed 1: a client accepted a wrong state"));
  EXPECT_THAT(simulate(1, Plant::lost_replay_record).value_or(""), HasSubstr("seed 1: a replay"));
  EXPECT_THAT(simulate(1, Plant::line_never_heals).value_or(""), HasSubstr("seed 1: after healing"));
}

}  // namespace
}  // namespace mazechase::test
