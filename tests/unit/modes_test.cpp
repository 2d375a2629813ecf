#include <gmock/gmock.h>

#include "common/bot/table.hpp"
#include "common/maze/built_in.hpp"
#include "tests/support/game.hpp"

namespace mazechase::test {
namespace {

using sim::seat_at;
using sim::SeatSet;

Game quiet(std::string_view mode, int players) {
  Game game("arcade", mode, players, "lantern");
  game.slow_ghosts();
  return game;
}

// Both stand at a wall, where the next tick finds them touching.
void meet(Game& game, int seat, int other) {
  game.put_runner(seat, {7, 23}, Direction::left);
  game.put_runner(other, {7, 23}, Direction::left);
  game.run(1);
}

TEST(Coop, LivesAndGhostsGrowWithTheTeam) {
  for (const auto& [players, ghosts] : {std::pair(1, 4), std::pair(4, 4), std::pair(5, 5), std::pair(7, 6)}) {
    const Game game("arcade", "coop", players);
    EXPECT_EQ(game.state.lives, players + 2);
    EXPECT_EQ(game.state.ghost_count, ghosts);
  }
}

TEST(Coop, TheBoardGoesOnAndTheFallenReturnShielded) {
  Game game = quiet("coop", 2);
  game.put_runner(1, {1, 1}, Direction::left);
  game.collide(0);
  EXPECT_EQ(game.state.phase, Phase::playing);
  EXPECT_EQ(game.state.lives, 3);
  EXPECT_EQ(game.run_until([&] { return game.player(0).role == Role::running; }), 180);
  const std::uint32_t score = game.player(0).score;
  game.eat({3, 29});
  game.collide(0);
  EXPECT_EQ(game.player(0).score, score);
  EXPECT_EQ(game.player(0).role, Role::running);
  game.put_ghost(0, {11, 14}, Direction::up);
  EXPECT_EQ(game.run_until([&] { return !game.player(0).shield.running(); }), 118);
}

TEST(Coop, TheFallenReturnOnThePadFarthestFromDanger) {
  for (const auto& [ghosts_row, pad_row] : {std::pair(1, 29), std::pair(29, 1)}) {
    Game game = quiet("coop", 2);
    game.put_runner(1, {7, 20}, Direction::up);
    game.collide(0);
    for (int ghost = 0; ghost < 4; ++ghost) game.put_ghost(ghost, {13, ghosts_row}, Direction::left);
    game.run_until([&] { return game.player(0).role == Role::running; });
    EXPECT_EQ(game.cell(game.player(0).body).y, pad_row);
  }
}

TEST(Coop, ATeammateWhoReachesTheSpotSavesTheLifeOnce) {
  Game game = quiet("coop", 2);
  game.put_runner(0, {7, 23}, Direction::left);
  game.collide(0);
  ASSERT_EQ(game.state.lives, 3);
  game.put_runner(1, {7, 23}, Direction::left);
  game.run(5);
  EXPECT_EQ(game.state.lives, 4);
  EXPECT_EQ(game.player(0).role, Role::returning);
}

TEST(Coop, TheLastLifeIsLostOnlyWhenNobodyCameInTime) {
  Game game = quiet("coop", 2);
  game.state.lives = 1;
  game.put_runner(1, {1, 1}, Direction::left);
  game.collide(0);
  EXPECT_EQ(game.run_until([&] { return sim::is_over(game.state); }), 180);
  EXPECT_EQ(game.state.phase, Phase::lost);
}

TEST(Coop, APelletHelpsEveryoneAndAllWhoReachADotScoreIt) {
  Game game = quiet("coop", 3);
  game.put_runner(1, {1, 26}, Direction::left);
  game.eat({1, 26});
  EXPECT_EQ(game.player(0).score, 50);
  EXPECT_EQ(game.player(1).score, 50);
  EXPECT_TRUE(game.player(2).power.running());
}

TEST(Coop, ASeatAddsItsLifeOnceAndItsScoreStaysTheTeams) {
  Game game = quiet("coop", 1);
  const SeatSet second = SeatSet::only(seat_at(1));
  game.run(1, {.joins = second});
  game.player(1).score = 70;
  game.run(1, {.leaves = second});
  game.run(1, {.joins = second});
  EXPECT_EQ(game.state.lives, 4);
  EXPECT_EQ(sim::team_score(game.state), 70);
}

TEST(Quarry, GhostsSpreadOverTheRunnersAndHoldOn) {
  Game game("scatter", "coop", 2);
  game.put_runner(0, {10, 12}, Direction::left);
  game.put_runner(1, {12, 12}, Direction::right);
  for (int ghost = 0; ghost < 4; ++ghost) game.put_ghost(ghost, {11, 3}, Direction::down);
  game.run(1);
  EXPECT_EQ(std::ranges::count(game.state.ghosts, sim::MaybeSeat(seat_at(0)), &sim::Ghost::quarry), 2);
  const sim::MaybeSeat quarry = game.ghost(0).quarry;
  game.player(0).shield.start(500);
  game.player(1).shield.start(500);
  for (int tick = 1; tick < 180; ++tick, game.run(1)) ASSERT_EQ(game.ghost(0).quarry, quarry);
}

TEST(Versus, OnlyTheEaterOfAPelletMayEatGhosts) {
  Game game = quiet("versus", 2);
  game.state.food.flip(game.maze().index({7, 23}));
  game.put_runner(1, {7, 23}, Direction::left);
  game.eat({1, 26});
  game.collide(0, 1);
  EXPECT_EQ(game.ghost(0).mode, GhostMode::frightened);
  EXPECT_EQ(game.player(1).score, 0);
  game.collide(0, 0);
  EXPECT_EQ(game.player(0).score, 250);
}

TEST(Versus, ARivalPays400TheLeader800AndTheSameVictimNothingFor10Seconds) {
  for (const auto& [rival_score, points] : {std::pair(0U, 400U), std::pair(5000U, 800U)}) {
    Game game = quiet("versus", 2);
    game.state.food.flip(game.maze().index({7, 23}));
    game.player(1).score = rival_score;
    game.eat({1, 26});
    meet(game, 0, 1);
    EXPECT_EQ(game.player(0).score, 50 + points);
    EXPECT_EQ(game.player(1).role, Role::fallen);
    game.run_until([&] { return sim::is_exposed(game.player(1)); });
    meet(game, 0, 1);
    EXPECT_EQ(game.player(1).falls, 2);
    EXPECT_EQ(game.player(0).score, 50 + points);
  }
}

TEST(Versus, AHalfRefillsWhenItIsNineTenthsEaten) {
  Game game = quiet("versus", 1);
  const sim::Food& left = game.maze().food_halves()[0];
  const sim::Food& right = game.maze().food_halves()[1];
  left.for_each([&](int cell) {
    if (game.state.food.count_within(left) > left.count() / 10 + 2) game.state.food.flip(cell);
  });
  game.eat({26, 29});
  game.eat({2, 29});
  EXPECT_EQ(game.state.food.count_within(left), left.count() / 10 + 1);
  game.eat({3, 29});
  EXPECT_EQ(game.state.food.count_within(left), left.count());
  EXPECT_EQ(game.state.food.count_within(right), right.count() - 1);
}

TEST(Versus, ThereAreThreeRoundsOfTwoMinutesAndPadsRotate) {
  Game game("arcade", "versus", 3);
  std::set<int> pads{game.maze().index(game.cell(game.player().body))};
  for (int round = 2; round <= 3; ++round) {
    EXPECT_EQ(game.run_until([&] { return game.state.round == round; }), 7200);
    pads.insert(game.maze().index(game.cell(game.player().body)));
    game.run_until([&] { return game.state.phase == Phase::playing; });
  }
  EXPECT_EQ(game.run_until([&] { return game.state.phase == Phase::finished; }), 7200);
  EXPECT_EQ(pads.size(), 3);
}

TEST(Hunt, ThereIsAGhostForEveryHunterAndASecondRunnerFromSix) {
  for (const auto& [players, runners, ghosts] : {std::tuple(2, 1, 4), std::tuple(5, 1, 4), std::tuple(8, 2, 6)}) {
    const Game game("arcade", "hunt", players);
    EXPECT_EQ(sim::seats_with(game.state, Role::running).size(), runners);
    EXPECT_EQ(game.state.ghost_count, ghosts);
    for (const sim::Seat seat : game.state.seated) EXPECT_NE(sim::steered_actor(game.state, seat), nullptr);
  }
}

TEST(Hunt, AHunterSteersItsGhostButCannotTurnItRound) {
  Game game("arcade", "hunt", 2);
  game.put_ghost(0, {6, 14}, Direction::right);
  game.press(Direction::down, 1);
  EXPECT_EQ(game.ghost(0).body.heading, Direction::down);
  game.press(Direction::up, 1);
  game.run(20);
  EXPECT_EQ(game.ghost(0).body.heading, Direction::down);
}

TEST(Hunt, TheCatcherScoresAndRunsNext) {
  Game game = quiet("hunt", 3);
  game.run(30);
  game.collide(1);
  EXPECT_EQ(game.player(2).score, 500);
  EXPECT_EQ(game.player(0).ran, 30);
  EXPECT_EQ(game.ghost(1).driver, seat_at(0));
  game.run_until([&] { return game.player(2).role == Role::running; }, 180);
}

TEST(Hunt, AfterSurvivingOrAnUnsteeredCatchWhoeverHasRunLeastRuns) {
  Game game = quiet("hunt", 3);
  game.player(1).ran = 100;
  game.leave_only({{1, 1}});
  EXPECT_EQ(game.run_until([&] { return game.player(0).role == Role::hunting; }), 45 * 60);
  EXPECT_EQ(game.player(0).score, 500);
  game.run_until([&] { return sim::is_exposed(game.player(2)); });
  game.collide(3, 2);
  EXPECT_EQ(game.player(1).role, Role::returning);
  EXPECT_EQ(game.player(1).score, 0);
}

sim::State with_seats_swapped(sim::State state, sim::Seat a, sim::Seat b) {
  std::swap(state.players[a], state.players[b]);
  const auto swap_in = [&](sim::MaybeSeat& seat) {
    if (seat == a || seat == b) seat = seat == a ? b : a;
  };
  swap_in(state.round_winner);
  for (sim::Player& player : state.players) swap_in(player.mark);
  for (sim::Thing& thing : state.things) swap_in(thing.owner);
  for (sim::Ghost& ghost : state.ghosts) {
    swap_in(ghost.quarry);
    swap_in(ghost.driver);
  }
  return state;
}

TEST(Modes, SwappingTheSeatsSwapsTheResults) {
  for (const auto& [rules, mode] : rules_and_modes()) {
    for (const int players : {2, 4, 8}) {
      bot::Table table(maze::built_in_setup(rules, mode), players, bot::Strength::easy, players);
      const sim::Seat a = seat_at(0);
      const sim::Seat b = seat_at(players - 1);
      sim::State twin = with_seats_swapped(table.state(), a, b);
      for (int tick = 0; tick < 7000; ++tick) {
        sim::Inputs inputs = table.play();
        // A new deal hands out the pads by seat.
        if (table.state().level != twin.level || table.state().round != twin.round) break;
        std::swap(inputs.presses[a], inputs.presses[b]);
        sim::step(twin, table.setup(), inputs);
        ASSERT_EQ(twin, with_seats_swapped(table.state(), a, b))
            << rules << ' ' << mode << ' ' << players << ' ' << tick;
      }
    }
  }
}

}  // namespace
}  // namespace mazechase::test
