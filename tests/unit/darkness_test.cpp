// The dark hunt: what the hunters' view holds, and what it must not.
#include "common/sim/darkness.hpp"

#include <gmock/gmock.h>

#include <set>

#include "common/bot/table.hpp"
#include "common/maze/generator.hpp"
#include "common/sim/actors/movement.hpp"
#include "common/sim/floor.hpp"
#include "common/sim/pellet_clock.hpp"
#include "tests/support/game.hpp"
#include "tests/support/matches.hpp"

namespace mazechase::test {
namespace {

using sim::seat_at;

sim::State view_of(const Game& game) { return sim::hunters_view(game.state, game.setup); }

// On meadow, with the ghosts creeping in their pen and the runner far from it.
Game quiet_hunt(int players = 2) {
  Game game("party", "hunt", players, "meadow");
  game.slow_ghosts();
  game.put_runner(0, {2, 1}, Direction::right);
  game.run(1);
  return game;
}

sim::Events news_for_hunters(const Game& game) {
  sim::Events news = game.events;
  std::erase_if(news, [&](const sim::Event& event) { return !sim::hunters_may_know(event, game.state); });
  return news;
}

// The rules' own reasons for hunters to learn something, worked out from the true states and not from the views.
bool rules_reveal_a_difference(const Game& one, const Game& other) {
  const sim::Maze& maze = one.maze();
  for (const sim::Seat seat : one.state.seated) {
    const sim::Player& here = one.state.players[seat];
    const sim::Player& there = other.state.players[seat];
    if (here != there && !(here.unseen && there.unseen)) return true;
    if (here.role != Role::running || here.unseen) continue;
    const int underfoot = maze.index(one.cell(here.body));
    if (one.state.food.has(underfoot) != other.state.food.has(underfoot)) return true;
  }
  const sim::Lights lights = sim::lights_of(one.state, one.setup);
  bool lit = false;
  one.state.food.for_each_difference(other.state.food,
                                     [&](int cell) { lit = lit || lights.reach(maze.cell_at(cell), maze); });
  for (std::size_t place = 0; place < one.state.trail.size(); ++place) {
    if (one.state.trail[place] == other.state.trail[place]) continue;
    for (const sim::Footprint print : {one.state.trail[place], other.state.trail[place]})
      lit = lit || (print && lights.reach(maze.cell_at(print.cell()), maze));
  }
  return lit;
}

TEST(Darkness, TwoMatchesThatDifferOnlyInAHiddenRunnerLookTheSameUntilTheRulesRevealIt) {
  int ticks_apart = 0;
  int items = 0;
  int ticks_with_other_food = 0;
  for (const char* rules : {"party", "arcade", "brawl"}) {
    for (const int players : {2, 4, 8}) {
      sim::Setup setup = maze::built_in_setup(rules, "hunt");
      if (setup.rules.hunt.item_clock_ticks != 0) setup.rules.hunt.item_clock_ticks = 120;
      setup.rules.hunt.darkness = 1;
      bot::Table table(setup, players, bot::Strength::normal, players);
      bot::Dice dice(players);
      Game one(setup, players);
      Game other = one;
      while (!sim::is_over(table.state())) {
        one.events.clear();
        other.events.clear();
        sim::Inputs inputs = table.play(&one.events);
        one.state = table.state();
        for (const sim::Seat seat : other.state.seated) {
          if (other.state.players[seat].unseen) inputs.presses[seat] = busy_inputs(dice, sim::kAllSeats).presses[seat];
        }
        other.run(1, inputs);
        if (sim::is_over(one.state) || rules_reveal_a_difference(one, other)) other = one;
        ASSERT_EQ(news_for_hunters(one), news_for_hunters(other));
        items += static_cast<int>(std::ranges::count(one.events, sim::EventKind::item, &sim::Event::kind));
        ASSERT_EQ(view_of(one), view_of(other)) << rules << ' ' << players << ' ' << one.state.tick.count;
        ticks_apart += one.state.players != other.state.players ? 1 : 0;
        ticks_with_other_food += one.state.food != other.state.food ? 1 : 0;
      }
    }
  }
  EXPECT_GT(ticks_apart, 20'000);
  EXPECT_GT(items, 50);
  EXPECT_GT(ticks_with_other_food, 10'000);
}

Game quiet_hunt_with_items() {
  Game game("brawl", "hunt", 2, "meadow");
  game.slow_ghosts();
  game.put_runner(0, {2, 1}, Direction::up);
  game.player(0).shield = {};
  game.run(1);
  return game;
}

TEST(Darkness, AnItemThatIsAnnouncedBesideAHiddenRunnerGivesItTimeToGo) {
  Game game = quiet_hunt_with_items();
  ASSERT_TRUE(
      sim::drop({game.state, game.setup}, sim::ThingKind::item, {3, 1}, {}, static_cast<int>(sim::ItemKind::dash)));
  EXPECT_GE(game.run_until([&] { return !game.player(0).unseen; }), sim::kTicksPerSecond);
}

TEST(Darkness, ADashingRunnerStaysHidden) {
  Game game = quiet_hunt_with_items();
  game.player(0).item = sim::ItemKind::dash;
  game.player(0).item_left.start(100);
  game.run(2);
  EXPECT_EQ(view_of(game).players[seat_at(0)].role, Role::hidden);
  EXPECT_EQ(view_of(game).players[seat_at(0)].item, sim::ItemKind::none);
}

TEST(Darkness, AHunterIsToldWhoFrozeItThoughTheRunnerIsHiddenAgain) {
  const Game game = quiet_hunt_with_items();
  EXPECT_TRUE(sim::hunters_may_know({.kind = sim::EventKind::hit, .seat = seat_at(1), .by = seat_at(0)}, game.state));
  EXPECT_FALSE(sim::hunters_may_know({.kind = sim::EventKind::hit, .seat = seat_at(0), .by = seat_at(1)}, game.state));
}

TEST(Darkness, AHunterBotPressesTheSameKeysGivenOnlyTheView) {
  Game game("party", "hunt", 2);
  bot::Bot runner(bot::Strength::hard, 1);
  bot::Bot told_all(bot::Strength::hard, 2);
  bot::Bot told_little = told_all;
  int presses = 0;
  while (game.player(1).role == Role::hunting) {
    sim::Inputs inputs;
    inputs.presses[seat_at(0)] = runner.press(game.state, game.setup, seat_at(0));
    inputs.presses[seat_at(1)] = told_all.press(game.state, game.setup, seat_at(1));
    ASSERT_EQ(inputs.presses[seat_at(1)], told_little.press(view_of(game), game.setup, seat_at(1)));
    presses += inputs.presses[seat_at(1)] != Direction::none ? 1 : 0;
    game.run(1, inputs);
  }
  EXPECT_GT(presses, 10);
}

TEST(Darkness, SteppingTheViewPredictsAHuntersOwnGhostExactly) {
  constexpr int kLead = 12;
  bot::Table table(maze::built_in_setup("party", "hunt"), 4, bot::Strength::easy, 1);
  int compared = 0;
  while (!sim::is_over(table.state())) {
    const sim::State start = table.state();
    sim::State view = sim::hunters_view(start, table.setup());
    for (int tick = 0; tick < kLead; ++tick) {
      sim::Inputs inputs = table.play();
      for (const sim::Seat seat : start.seated - sim::seats_with(start, Role::hunting)) inputs.presses[seat] = {};
      sim::step(view, table.setup(), inputs);
    }
    // A pellet and a catch are news to every client, in the light too.
    const auto hunters = [](const sim::State& state) { return sim::seats_with(state, Role::hunting); };
    if (hunters(view) != hunters(start) || hunters(table.state()) != hunters(start)) continue;
    if (view.fright.running() || table.state().fright.running() || start.fright.running()) continue;
    for (const sim::Seat seat : hunters(start)) {
      ASSERT_EQ(*sim::steered_actor(view, seat), *sim::steered_actor(table.state(), seat)) << start.tick.count;
      ++compared;
    }
  }
  EXPECT_GT(compared, 3000);
}

TEST(Darkness, AHiddenRunnerHasNoPlaceAndIsInert) {
  Game game = quiet_hunt();
  game.run(30);
  sim::State view = view_of(game);
  const sim::Player known = view.players[seat_at(0)];
  EXPECT_GT(game.player().score, 0);
  EXPECT_EQ(known, (sim::Player{.role = Role::hidden, .run = game.player().run}));
  EXPECT_EQ(view.trail, sim::Trail{});
  for (int tick = 0; tick < 100; ++tick) sim::step(view, game.setup, {});
  EXPECT_EQ(view.players[seat_at(0)], known);
  EXPECT_EQ(view.food, game.maze().food());
}

TEST(Darkness, TheWayThatTheNextRunnerWillSetOffIsNotShown) {
  Game game = quiet_hunt();
  game.player(0).role = Role::returning;
  game.player(0).unseen = false;
  game.player(0).queued = Direction::left;
  EXPECT_EQ(view_of(game).players[seat_at(0)].queued, Direction::none);
}

TEST(Darkness, ThePelletsPlaceTellsNothingOfAHiddenRunner) {
  std::set<std::uint16_t> places;
  for (int x = 1; x < 8; ++x) {
    Game game = quiet_hunt();
    game.put_runner(0, {x, 1}, Direction::right);
    game.state.pellet = sim::kPelletUnplaced;
    game.state.pellet_in.start(sim::kPelletNoticeTicks);
    game.run(1);
    ASSERT_TRUE(game.player().unseen && sim::pellet_cell(game.state)) << x;
    places.insert(game.state.pellet);
  }
  EXPECT_EQ(places.size(), 1);
}

TEST(Darkness, LightShowsFootprintsAndEatenFoodAndOnlyTheFoodIsRemembered) {
  Game game = quiet_hunt();
  game.press(Direction::down);
  game.run(70);
  const int eaten = game.maze().index({2, 1});
  const sim::Actor in_pen = game.ghost(1).body;
  EXPECT_TRUE(view_of(game).food.has(eaten));
  game.put_ghost(1, {1, 1}, Direction::down);
  game.run(1);
  EXPECT_EQ(view_of(game).players[seat_at(0)].role, Role::hidden);
  EXPECT_FALSE(view_of(game).food.has(eaten));
  EXPECT_NE(view_of(game).trail, sim::Trail{});
  game.ghost(1).body = in_pen;
  game.run(1);
  EXPECT_FALSE(view_of(game).food.has(eaten));
  EXPECT_EQ(view_of(game).trail, sim::Trail{});
}

TEST(Darkness, WhatIsInSightIsExactInTheLargestMazeToo) {
  bot::Table table(Game("party", "hunt", 8, maze::generate_maze(1, 64, 64)).setup, 8, bot::Strength::easy, 1);
  const sim::Maze& maze = *table.setup().maze_at(1);
  for (int tick = 0; tick < 3000; ++tick) {
    table.play();
    const sim::Lights lights = sim::lights_of(table.state(), table.setup());
    sim::hunters_view(table.state(), table.setup()).food.for_each_difference(table.state().food, [&](int cell) {
      ASSERT_FALSE(lights.reach(maze.cell_at(cell), maze));
    });
  }
}

TEST(Darkness, LightGoesThroughATunnelButNotRoundTheOuterWall) {
  Game game = quiet_hunt();
  game.put_ghost(0, {1, 12}, Direction::left);
  game.put_ghost(1, {1, 1}, Direction::down);
  const sim::Lights lights = sim::lights_of(game.state, game.setup);
  EXPECT_TRUE(lights.reach({25, 12}, game.maze()));
  EXPECT_FALSE(lights.reach({25, 1}, game.maze()));
  EXPECT_FALSE(lights.reach({1, 23}, game.maze()));
}

TEST(Darkness, APelletOrStandingStillGivesARunnerAway) {
  Game still = quiet_hunt();
  still.run_until([&] { return still.player().body.pace == 0; });
  EXPECT_NEAR(still.run_until([&] { return !still.player().unseen; }), sim::kTrailTicks, 2 * sim::kTrailStepTicks);

  Game fed = quiet_hunt();
  fed.state.pellet_in.start(1);
  fed.run(1);
  fed.eat(fed.maze().cell_at(sim::pellet_cell(fed.state).value()));
  EXPECT_EQ(view_of(fed).players[seat_at(0)].body, fed.player().body);
}

TEST(Darkness, FruitWidensItsTakersSightForAWhile) {
  Game game = quiet_hunt();
  game.state.fruit.start(100);
  game.put_ghost(0, game.maze().fruit_cell(), Direction::left);
  game.run(1);
  EXPECT_FALSE(game.state.fruit.running());
  EXPECT_EQ(sim::lights_of(game.state, game.setup).patches[0].cells, game.setup.rules.hunt.lamp_cells);
  game.run(game.setup.rules.hunt.lamp_ticks);
  EXPECT_EQ(sim::lights_of(game.state, game.setup).patches[0].cells, game.setup.rules.hunt.sight_cells);
}

TEST(Darkness, HuntersNearACatchShareItsPoints) {
  Game game = quiet_hunt(4);
  game.put_ghost(1, {5, 1}, Direction::left);
  game.collide(0);
  EXPECT_EQ(game.player(1).score, game.setup.rules.hunt.catch_points / 2);
  EXPECT_EQ(game.player(2).score, game.setup.rules.hunt.catch_points / 2);
  EXPECT_EQ(game.player(3).score, 0);
  EXPECT_EQ(game.player(1).role, Role::returning) << "the catcher runs next";
}

TEST(Darkness, OneRuleValueTurnsItOffAndItIsOnlyForHunt) {
  Game game = quiet_hunt();
  EXPECT_TRUE(sim::is_dark(game.setup));
  game.setup.rules.hunt.darkness = 0;
  Game lit(game.setup, 2);
  lit.run(100);
  EXPECT_EQ(view_of(lit), lit.state);
  EXPECT_FALSE(sim::is_dark(Game("party", "knockout").setup));
}

}  // namespace
}  // namespace mazechase::test
