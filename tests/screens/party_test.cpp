// What the party games look and sound like.
#include "client/core/presenter.hpp"
#include "common/sim/darkness.hpp"
#include "tests/screens/harness/exhibition.hpp"
#include "tests/support/rogue.hpp"

namespace mazechase::test {
namespace {

using sim::seat_at;
using testing::IsSupersetOf;
using view::Cue;

using Party = Exhibition;

TEST_F(Party, VersusShowsThePelletsClockAndNamesTheRoundsWinner) {
  Game game("party", "versus", 2);
  game.slow_ghosts();
  exhibit(game, 0);
  EXPECT_THAT(texts(), IsSupersetOf({"ROUND 1", "0:40", "PELLET IN", "8 s", "3 rounds"}));
  while (!sim::is_pellet_ripe(game.state)) {
    game.run(10);
    show(game.state, game.events);
  }
  EXPECT_THAT(texts(), Contains("Now!"));
  EXPECT_THAT(cues, Contains(Cue::pellet_ripe));

  game.player(1).score = 990;
  game.state.time_left.start(1);
  show(game.state, game.events);
  game.run(1);
  show(game.state, game.events);
  EXPECT_THAT(texts(), IsSupersetOf({"Ben wins the round", "990", "Thimble"}));
  game.run(115);
  show(game.state, game.events);
  EXPECT_THAT(texts(), IsSupersetOf({"Round 2", "Burrow"}));
  EXPECT_THAT(texts(), Not(Contains("990")));
}

TEST_F(Party, GhostsLookFrightenedOnlyToWhoeverCanEatThem) {
  Game game("party", "versus", 2);
  game.state.pellet_in.start(1);
  game.run(1);
  game.eat(game.maze().cell_at(sim::pellet_cell(game.state).value()));
  exhibit(game, 0);
  EXPECT_GE(sprites(shapes::frown).size(), 4);
  shown.cast.own = sim::SeatSet::only(seat_at(1));
  frame();
  EXPECT_THAT(sprites(shapes::frown), testing::IsEmpty());
}

TEST_F(Party, RunnersOnOneSpotAreDrawnApart) {
  Game game("party", "versus", 2);
  game.player(1).body = game.player(0).body;
  exhibit(game, 0);
  ASSERT_EQ(runners().size(), 2);
  EXPECT_GT((runners()[0].centre - runners()[1].centre).length(), runners()[0].diameter / 2);
}

TEST_F(Party, WhoeverIsKnockedOutIsToldToSteerAGhost) {
  Game game("party", "knockout", 3);
  game.collide(0);
  exhibit(game, 0);
  EXPECT_THAT(texts(), IsSupersetOf({"You are a ghost. Catch Ben and Cat!", "2 of 3"}));
}

TEST_F(Party, AHunterSeesNoRunnerUntilItsLightFallsOnOne) {
  Game game("party", "hunt", 2);
  game.slow_ghosts();
  game.put_runner(0, {2, 1}, Direction::right);
  game.run(35);
  exhibit(game, 1);
  const int in_the_light = count_pixels(view::kFood);
  show(sim::hunters_view(game.state, game.setup));
  EXPECT_THAT(runners(), testing::IsEmpty());
  EXPECT_THAT(sprites(shapes::chevron), testing::IsEmpty());
  EXPECT_LT(count_pixels(view::kFood), in_the_light / 4);

  game.put_ghost(1, {5, 4}, Direction::right);
  game.run(1);
  show(sim::hunters_view(game.state, game.setup));
  EXPECT_EQ(runners().size(), 1);
  EXPECT_THAT(sprites(shapes::chevron), Not(testing::IsEmpty())) << "footprints";
  EXPECT_THAT(cues, Contains(Cue::spotted));
}

TEST(DarkPictures, ARunnerWhoComesBackIntoSightAppearsWhereItIs) {
  RogueServer server;
  Game game("party", "hunt", 2);
  wire::Scene scene = server.admit(game.setup, 2);
  // The client has seat 0, so that one hunts.
  std::swap(game.player(0), game.player(1));
  game.ghost(0).driver = seat_at(0);
  game.put_ghost(0, {4, 4}, Direction::right);
  client::Presenter presenter;
  const auto drawn = [&](Cell cell, bool unseen) {
    game.put_runner(1, cell, Direction::up);
    game.player(1).unseen = unseen;
    ++scene.frame;
    ++game.state.tick;
    scene.state = sim::hunters_view(game.state, game.setup);
    server.show(scene);
    return presenter.present(server.client(), server.now += wire::kTickLength)->shown.players[seat_at(1)];
  };
  EXPECT_EQ(drawn({2, 1}, false).body.at, sim::centre_of({2, 1}));
  EXPECT_EQ(drawn({3, 1}, true).role, Role::hidden);
  EXPECT_EQ(drawn({5, 1}, false).body.at, sim::centre_of({5, 1}));
}

TEST_F(Party, RushShowsItsPaceThePrizeTheNextMedalAndTheShadow) {
  Game game("party", "rush");
  exhibit(game, 0);
  EXPECT_THAT(texts(), IsSupersetOf({"3:00", "SPEED 1", "10 a dot", "STAR 1 AT", "× 1"}));
  EXPECT_THAT(texts(), Not(Contains("LIVES")));
  game.player().score = 15'000;
  show(game.state, {});
  EXPECT_THAT(texts(), Contains("BRONZE AT"));

  shown.options.shadow = view::shadow_of(game.state);
  game.run(1);
  game.player().score = 20'000;
  game.state.gear = 1;
  game.state.cleared_halves = 1;
  show(game.state, {{.kind = sim::EventKind::gear_up, .tick = game.state.tick},
                    {.kind = sim::EventKind::prize_shown, .tick = game.state.tick}});
  EXPECT_THAT(texts(), IsSupersetOf({"SPEED 2", "14 a dot", "SILVER AT", "Bronze medal!", "AHEAD OF BEST"}));
  EXPECT_EQ(sprites(shapes::crown).size(), 1);
  EXPECT_EQ(sprites(shapes::runner, view::Finish::outline).size(), 1);
  EXPECT_THAT(cues, IsSupersetOf({Cue::gear_up, Cue::prize_shown, Cue::medal}));
}

TEST_F(Party, ARushEndsOnItsMedalsAndAKnockoutOnItsWinner) {
  play({.rules = "party", .mode = "rush"});
  network.run_for(179s);
  wait_for("Time!");
  EXPECT_THAT(spoken(), testing::IsSupersetOf({testing::StartsWith("Bronze, "), testing::StartsWith("Silver, "),
                                               testing::StartsWith("Gold, ")}));
  EXPECT_THAT(texts(), testing::IsSupersetOf({"1", "2", "3"})) << "a medal bears its place";
  choose("Leave");
  wait(1s);
  play({.rules = "party", .mode = "knockout", .bots = 1, .bot_strength = bot::Strength::hard});
  wait_for("Play again", 3min);
  EXPECT_THAT(texts(), Contains(testing::EndsWith(" wins")));
}

}  // namespace
}  // namespace mazechase::test
