// Why runners fell, the awards that a match earns, and its length.
#include "common/replay/story.hpp"

#include <gmock/gmock.h>

#include "common/bot/table.hpp"
#include "common/sim/length.hpp"
#include "tests/support/game.hpp"

namespace mazechase::test {
namespace {

using replay::Honour;
using sim::Fall;
using sim::seat_at;
using testing::ElementsAre;

// A game whose every tick is told to a story.
struct Told : Game {
  using Game::Game;

  std::vector<Fall> tick() {
    const sim::State before = state;
    run(1);
    story.follow(setup, before, state);
    return sim::falls_between(setup, before, state);
  }

  replay::Story story;
};

TEST(Falls, TheGhostThatTouchedIsNamedAndNotItsNeighbour) {
  for (int ghost = 0; ghost < sim::kFewestGhosts; ++ghost) {
    Told game("arcade", "versus", 2);
    game.slow_ghosts();
    game.ghost(ghost).body = game.player(1).body;
    game.put_ghost((ghost + 1) % sim::kFewestGhosts, game.cell(game.player(1).body) + Cell{1, 0}, Direction::right);
    game.put_runner(0, {1, 1}, Direction::up);
    EXPECT_THAT(game.tick(), ElementsAre(Fall{seat_at(1), static_cast<sim::GhostKind>(ghost), {}}));
    EXPECT_EQ(game.story.deeds_of(seat_at(1)).lost_to_ghosts, 1);
  }
}

TEST(Falls, AHolderIsNamedAndHonouredForEatingARival) {
  Told game("party", "versus", 2);
  game.give_pellet(0);
  game.player(1).body = game.player(0).body;
  EXPECT_THAT(game.tick(), ElementsAre(Fall{seat_at(1), std::nullopt, seat_at(0)}));
  EXPECT_EQ(game.story.deeds_of(seat_at(0)).caught[seat_at(1)], 1);
  EXPECT_THAT(game.story.awards(), ElementsAre(replay::Award{Honour::most_catches, seat_at(0), 1},
                                               replay::Award{Honour::most_falls, seat_at(1), 1}));
}

TEST(Falls, InAHuntWhoeverIsNamedAsTheCatcherIsWhoRunsNext) {
  int catches = 0;
  for (const char* rules : {"arcade", "party"}) {
    bot::Table table(Game(rules, "hunt", 4).setup, 4, bot::Strength::easy, 1);
    for (int tick = 0; tick < 120 * sim::kTicksPerSecond; ++tick) {
      const sim::State before = table.state();
      table.play();
      for (const Fall& fall : sim::falls_between(table.setup(), before, table.state())) {
        if (!fall.by) continue;
        ++catches;
        EXPECT_NE(table.state().players[*fall.by].role, Role::hunting) << rules << " at tick " << tick;
      }
    }
  }
  EXPECT_GE(catches, 6);
}

TEST(Awards, ATieEarnsNoneAndALeaversDeedsGoWithThem) {
  Told game("party", "versus", 3);
  for (int tick = 0; tick < sim::kTicksPerSecond; ++tick) game.tick();
  EXPECT_THAT(game.story.awards(), testing::IsEmpty());

  game.give_pellet(2);
  game.player(1).body = game.player(2).body;
  game.tick();
  ASSERT_EQ(game.story.deeds_of(seat_at(2)).caught[seat_at(1)], 1);
  game.story.forget(seat_at(2));
  EXPECT_EQ(game.story.deeds_of(seat_at(2)).caught[seat_at(1)], 0);
}

TEST(Awards, ALeaversDeedsGoEvenIfAnotherTakesTheSeatAtOnce) {
  replay::Recording recording{.setup = Game("party", "rush").setup, .seats = sim::SeatSet::first(2), .length = {100}};
  const auto longest_life = [&] { return replay::story_of(recording).deeds_of(seat_at(1)).longest_life; };
  ASSERT_EQ(longest_life(), 100);
  recording.events = {{{90}, seat_at(1), replay::Action::leave}};
  EXPECT_EQ(longest_life(), 0);
  recording.events.push_back({{90}, seat_at(1), replay::Action::join});
  EXPECT_LE(longest_life(), 10);
}

TEST(Awards, AWholeMatchHonoursThreeAndAccountsForEveryFall) {
  bot::Table table(Game("party", "versus", 4).setup, 4, bot::Strength::easy, 2);
  replay::Story story;
  while (!sim::is_over(table.state())) {
    const sim::State before = table.state();
    table.play();
    story.follow(table.setup(), before, table.state());
  }
  EXPECT_EQ(story.awards().size(), 3);
  for (const sim::Seat victim : table.state().seated) {
    int falls = story.deeds_of(victim).lost_to_ghosts;
    for (const sim::Seat other : table.state().seated) falls += story.deeds_of(other).caught[victim];
    EXPECT_EQ(falls, table.state().players[victim].falls);
  }
}

TEST(Length, EveryGameHasThreeThatAreToldApartAndLastLongerInTurn) {
  for (const auto& [rules, mode] : rules_and_modes()) {
    sim::Tick shorter;
    for (const sim::Length length : sim::kLengths) {
      sim::Setup setup = Game(rules, mode).setup;
      sim::set_length(setup, length);
      EXPECT_EQ(sim::length_of(setup), length) << rules << ' ' << mode;
      if (rules != "party") continue;
      Game game(setup, 2);
      game.run_until([&] { return sim::is_over(game.state); }, 100'000);
      EXPECT_GT(game.state.tick, shorter) << mode;
      shorter = game.state.tick;
    }
  }
}

}  // namespace
}  // namespace mazechase::test
