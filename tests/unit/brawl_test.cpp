// Items, loot, teams, help and twists, in the engine.
#include <gmock/gmock.h>

#include "client/tools/balance.hpp"
#include "common/base/input_error.hpp"
#include "common/bot/table.hpp"
#include "common/sim/floor.hpp"
#include "common/sim/items/items.hpp"
#include "common/sim/rules/twists.hpp"
#include "common/sim/teams.hpp"
#include "tests/support/game.hpp"
#include "tests/support/matches.hpp"

namespace mazechase::test {
namespace {

using sim::EventKind;
using sim::ItemKind;
using sim::seat_at;
using testing::ElementsAre;

// One long corridor, with the ghosts far away in another.
constexpr std::string_view kLane =
    "###############################\n"
    "#P____________________________#\n"
    "#############################_#\n"
    "#....................o........#\n"
    "#_#############################\n"
    "#_________________________CAFD#\n"
    "###############################\n";

// Everyone stands at the corridor's left end, and no item comes by itself.
Game lane(const char* mode, int players, sim::RuleChanges values = {}) {
  sim::Setup setup = Game("brawl", mode, players, kLane).setup;
  values.insert({{"item_clock_ticks", 60'000}, {"fruit_clock_ticks", 60'000}});
  sim::apply({.values = values}, setup);
  Game game(setup, players);
  game.slow_ghosts();
  for (int seat = 0; seat < players; ++seat) game.put_runner(seat, {1, 1}, Direction::left);
  return game;
}

// That seat runs into it, heading right.
void take(Game& game, int seat, ItemKind item, Cell cell) {
  game.put_runner(seat, cell, Direction::right);
  game.state.things.back() = {sim::ThingKind::item,
                              {},
                              static_cast<std::uint16_t>(game.maze().index(cell)),
                              static_cast<std::uint16_t>(item),
                              {100}};
  game.run(1);
  ASSERT_EQ(game.player(seat).item, item);
}

std::ptrdiff_t count(const Game& game, EventKind kind) {
  return std::ranges::count(game.events, kind, &sim::Event::kind);
}

int loot_on_the_floor(const Game& game) {
  int points = 0;
  for (const sim::Thing& thing : game.state.things) points += thing.thing == sim::ThingKind::loot ? thing.worth : 0;
  return points;
}

TEST(Items, ABoltShowsItsMarkThenStunsTheLeadingRivalAndSpillsLoot) {
  Game game = lane("versus", 3);
  game.player(0).score = 5000;
  game.player(2).score = 3000;
  game.put_runner(2, {14, 1}, Direction::right);
  take(game, 0, ItemKind::bolt, {4, 1});
  EXPECT_EQ(sim::endangered_by({game.state, game.setup}, seat_at(0)), sim::SeatSet::only(seat_at(2)));
  EXPECT_GE(game.run_until([&] { return game.player(2).stun.running(); }), sim::kTicksPerSecond / 2);
  EXPECT_EQ(game.player(2).score, 2700);
  EXPECT_EQ(loot_on_the_floor(game), 300);
  const sim::Point struck_at = game.player(2).body.at;
  game.run(game.setup.rules.items.stun_ticks);
  EXPECT_EQ(game.player(2).body.at, struck_at);
  game.run(1);
  EXPECT_NE(game.player(2).body.at, struck_at);
}

TEST(Items, AFreezeHoldsThoseInItsRingAndMakesGhostsHarmless) {
  Game game = lane("versus", 3);
  game.put_runner(2, {9, 1}, Direction::right);
  game.put_ghost(0, {4, 3}, Direction::right);
  take(game, 0, ItemKind::freeze, {5, 1});
  game.run(sim::kWarningTicks);
  EXPECT_EQ(game.player(1).struck_by, ItemKind::freeze);
  EXPECT_FALSE(game.player(2).stun.running()) << "it ran out of the ring";
  EXPECT_FALSE(game.ghost(1).frozen.running());
  game.collide(0);
  EXPECT_EQ(game.player(0).falls, 0);
}

TEST(Items, ALureSetsEveryGhostOnTheLeader) {
  Game game = lane("versus", 3);
  game.player(1).score = 100;
  take(game, 0, ItemKind::lure, {10, 1});
  game.run(sim::kWarningTicks);
  game.state.release = {};
  for (int ghost = 0; ghost < 4; ++ghost) game.put_ghost(ghost, {25, 1}, Direction::left);
  game.run(1);
  for (int ghost = 0; ghost < 4; ++ghost) EXPECT_EQ(game.ghost(ghost).quarry, seat_at(1));
}

TEST(Items, AFreezeSparesTheShielded) {
  Game game = lane("versus", 3);
  take(game, 0, ItemKind::freeze, {3, 1});
  game.player(1).shield.start(300);
  EXPECT_EQ(sim::endangered_by(sim::WorldView(game.state, game.setup), seat_at(0)), sim::SeatSet::only(seat_at(2)))
      << "nor are they warned";
  game.run(sim::kWarningTicks);
  EXPECT_FALSE(game.player(1).stun.running());
  EXPECT_EQ(game.player(2).struck_by, ItemKind::freeze);
}

TEST(Items, AFreezeSparesAGhostThatATeammateSteers) {
  Game game = lane("knockout", 4);
  for (int seat = 0; seat < 4; ++seat) game.player(seat).team = static_cast<sim::Team>(1 + seat % 2);
  take(game, 0, ItemKind::freeze, {12, 1});
  game.run(sim::kWarningTicks - 10);
  for (const int seat : {2, 3}) {
    game.player(seat).role = sim::Role::hunting;
    game.ghost(seat).driver = seat_at(seat);
    game.put_ghost(seat, {10, 1}, Direction::left);
  }
  game.run(10);
  EXPECT_FALSE(game.ghost(2).frozen.running());
  EXPECT_TRUE(game.ghost(3).frozen.running());
}

TEST(Items, PeelsTripRivalsButNotTeammates) {
  Game game = lane("versus", 3, {{"teams", 2}});
  take(game, 0, ItemKind::peels, {5, 1});
  game.run(130);
  EXPECT_EQ(std::ranges::count(game.state.things, sim::ThingKind::peel, &sim::Thing::thing), 3);
  game.press(Direction::right, 2);
  game.run(100);
  EXPECT_EQ(count(game, EventKind::hit), 0);
  game.press(Direction::right, 1);
  game.run_until([&] { return game.player(1).stun.running(); }, 100);
  EXPECT_EQ(std::ranges::find(game.events, EventKind::hit, &sim::Event::kind)->by, seat_at(0));
}

TEST(Items, ADashIsFasterUntilItEnds) {
  Game game = lane("versus", 2, {{"dash_ticks", 30}});
  take(game, 0, ItemKind::dash, {2, 1});
  game.run(29);
  EXPECT_EQ(game.player(0).body.pace, 112);
  game.run(2);
  EXPECT_EQ(game.player(0).body.pace, 80);
}

TEST(Items, TheyComeNearerToThoseWhoAreBehind) {
  std::array<int, 2> nearest{};
  for (int seed = 1; seed <= 100; ++seed) {
    Game game = lane("versus", 2, {{"seed", seed}});
    game.put_runner(1, {1, 5}, Direction::left);
    game.player(0).score = 1000;
    game.state.item_in.start(1);
    game.run(1);
    const sim::Thing& item = game.state.things.front();
    EXPECT_GT(item.wait(), sim::kTicksPerSecond);
    ++nearest[game.maze().cell_at(item.lies_on).y == 1 ? 0 : 1];
  }
  EXPECT_GT(nearest[1], 2 * nearest[0]);
}

TEST(Items, ABotTurnsAwayFromAPeel) {
  Game game = lane("versus", 2);
  game.put_runner(0, {3, 1}, Direction::right);
  ASSERT_TRUE(sim::drop({game.state, game.setup}, sim::ThingKind::peel, {16, 1}, seat_at(1)));
  Game blind = game;
  bot::Bot bot(bot::Strength::hard, 1);
  int turned_back = 0;
  for (int tick = 0; tick < 110; ++tick) {
    const Direction way = bot.press(game.state, game.setup, seat_at(0));
    turned_back += way == Direction::left ? 1 : 0;
    game.press(way);
  }
  blind.run(110);
  EXPECT_GT(turned_back, 0);
  EXPECT_EQ(count(game, EventKind::hit), 0);
  EXPECT_EQ(count(blind, EventKind::hit), 1);
}

TEST(Loot, AFallSpillsOnlyThisRoundsPointsAndARivalTakesThem) {
  Game game = lane("versus", 2, {{"loot_percent", 30}});
  game.player(0).banked = 9000;
  game.player(0).score = 10'000;
  game.put_runner(0, {12, 1}, Direction::right);
  game.collide(0);
  game.put_ghost(0, {20, 5}, Direction::left);
  EXPECT_EQ(game.player(0).score, 9700);
  game.press(Direction::right, 1);
  game.run_until([&] { return loot_on_the_floor(game) == 0; }, 150);
  EXPECT_EQ(game.player(1).score, 300);
  EXPECT_TRUE(sim::is_clash(game.events.back()));
}

TEST(Loot, ARoundsLastSecondsCountDouble) {
  Game game = lane("versus", 2);
  game.eat({3, 3});
  game.state.time_left.start(game.setup.rules.versus.finale_ticks);
  game.eat({6, 3});
  EXPECT_EQ(game.player(0).score, 30);
}

TEST(Brawl, EightPlayersGetTwoPelletsAtOnce) {
  Game game("brawl", "versus", 8);
  game.slow_ghosts();
  game.run_until([&] { return sim::is_pellet_ripe(game.state); });
  const auto* const second = std::ranges::find(game.state.things, sim::ThingKind::pellet, &sim::Thing::thing);
  ASSERT_NE(second, game.state.things.end());
  game.run(1);
  game.put_runner(3, game.maze().cell_at(second->lies_on), game.player(3).body.heading);
  game.run(1);
  EXPECT_TRUE(game.player(3).power.running());
  EXPECT_TRUE(sim::is_pellet_ripe(game.state));
}

TEST(Brawl, AGhostThatCatchesSomeoneRunsAgainOnceARound) {
  Game game = lane("knockout", 5);
  for (int seat = 0; seat < 5; ++seat) game.put_runner(seat, {2 + 5 * seat, 1}, Direction::right);
  const auto catch_with = [&](int hunter, int victim) {
    game.collide(sim::ghost_driven_by(game.state, seat_at(hunter)).value(), victim);
  };
  game.collide(3, 0);
  catch_with(0, 1);
  EXPECT_EQ(game.player(0).role, Role::returning);
  game.player(0).comeback.start(1);
  game.run(1);
  game.player(0).shield = {};
  game.put_runner(0, {10, 3}, Direction::right);
  game.collide(3, 0);
  catch_with(0, 2);
  EXPECT_EQ(game.player(0).role, Role::hunting);
  EXPECT_EQ(count(game, EventKind::came_back), 1);
}

TEST(Brawl, NoSecondChanceKeepsARoundFromItsLastSurvivor) {
  for (const int steered_ghosts_victim : {1, 2}) {
    Game game = lane("knockout", 4);
    for (int seat = 0; seat < 4; ++seat) game.put_runner(seat, {3 + 5 * seat, 1}, Direction::left);
    game.collide(3, 0);
    const int steered = sim::ghost_driven_by(game.state, seat_at(0)).value();
    game.put_ghost(3, {20, 5}, Direction::left);
    game.ghost(steered) = {
        .body = game.player(steered_ghosts_victim).body, .mode = GhostMode::chase, .driver = seat_at(0)};
    game.ghost(2).mode = GhostMode::chase;
    game.collide(2, 3 - steered_ghosts_victim);
    EXPECT_EQ(game.state.round_winner, seat_at(3));
  }
}

TEST(Brawl, ThoseWhoLeaveACoopTakeTheirServingsAlong) {
  Game game("brawl", "coop", 8);
  EXPECT_EQ(game.state.servings, 3);
  game.run(1, {.leaves = sim::kAllSeats - sim::SeatSet::first(3)});
  EXPECT_EQ(game.state.servings, 1);
}

TEST(Teams, WishesAreGrantedUnlessNoRivalWouldBeLeft) {
  const auto dealt = [](std::initializer_list<int> wished) {
    sim::PerSeat<sim::Team> wishes{};
    std::ranges::transform(wished, wishes.begin(), [](int team) { return static_cast<sim::Team>(team); });
    std::vector<int> teams;
    for (const sim::Team team : sim::deal_teams(2, sim::SeatSet::first(4), wishes))
      teams.push_back(static_cast<int>(team));
    teams.resize(4);
    return teams;
  };
  EXPECT_THAT(dealt({}), ElementsAre(1, 2, 1, 2));
  EXPECT_THAT(dealt({2, 2, 0, 4}), ElementsAre(2, 2, 1, 1));
  EXPECT_THAT(dealt({1, 1, 1, 1}), ElementsAre(1, 1, 1, 2));
}

TEST(Teams, TheyShareTheirPointsAndWinsAndALatecomerJoinsTheSmallest) {
  Game game = lane("versus", 3, {{"teams", 2}});
  game.player(0).score = game.player(2).score = 300;
  game.player(1).score = 500;
  EXPECT_EQ(game.setup.mode->leaders(game.state), sim::side_of(game.state, seat_at(0)));
  game.state.time_left.start(1);
  game.run(1);
  EXPECT_THAT((std::array{game.player(0).wins, game.player(1).wins, game.player(2).wins}), ElementsAre(1, 0, 1));
  game.run(1, {.joins = sim::SeatSet::only(seat_at(5))});
  EXPECT_EQ(game.player(5).team, game.player(1).team);
  EXPECT_EQ(game.setup.mode->standings(game.state).players.back().rank, 2);
}

TEST(Teams, NobodyIsEverHarmedByAnAlly) {
  for (const char* mode : {"versus", "knockout"}) {
    sim::Setup setup = maze::built_in_setup("brawl", mode);
    sim::apply({.twists = {"item-storm", "pellet-rain"}, .values = {{"teams", 2}}}, setup);
    bot::Table table(setup, 8, bot::Strength::easy, 1);
    sim::Events events;
    while (!sim::is_over(table.state())) table.play(&events);
    std::erase_if(events, std::not_fn(sim::is_clash));
    EXPECT_GT(events.size(), 20);
    for (const sim::Event& event : events) EXPECT_FALSE(sim::side_of(table.state(), event.by).has(*event.seat));
  }
}

TEST(Help, ItForgivesFallsAndIsNotInheritedWithTheSeat) {
  Game game = lane("versus", 2, {{"seat0_help", 3}});
  for (const std::uint32_t falls : {0, 0, 1}) {
    game.put_runner(0, {12, 1}, Direction::right);
    game.player(0).shield = {};
    game.collide(0);
    EXPECT_EQ(game.player(0).falls, falls);
  }
  const auto first = sim::SeatSet::first(1);
  game.run(1, {.leaves = first, .joins = first});
  EXPECT_EQ(game.player(0).help, 0);
}

TEST(Twists, EachChangesTheModesThatItSuitsAndBadOnesAreNamed) {
  for (const sim::Twist& twist : sim::twists()) {
    for (const std::string& mode : sim::mode_names()) {
      sim::Setup setup = maze::built_in_setup("brawl", mode);
      sim::apply({.twists = {std::string(twist.name)}}, setup);
      EXPECT_EQ(setup.rules != sim::rule_set_named("brawl").rules, sim::suits(twist, *setup.mode)) << twist.name;
    }
  }
  const auto refusal = [](const char* words) { return testing::ThrowsMessage<InputError>(testing::HasSubstr(words)); };
  EXPECT_THAT([] { sim::check({.twists = {"turbo", "slow"}}); }, refusal("do not go together"));
  EXPECT_THAT([] { sim::check({.twists = {"fast"}}); }, refusal("choose from turbo"));
  EXPECT_THAT([] { sim::check({.values = {{"lives", 0}}}); }, refusal("from 1 to 200"));
}

TEST(Twists, EveryValueCanBePlayedAtEitherEndOfItsRange) {
  for (const sim::RuleValue& rule : sim::rule_values()) {
    for (const std::string& mode : sim::mode_names()) {
      for (const int value : {rule.least, rule.most}) {
        sim::Setup setup = maze::built_in_setup("brawl", mode);
        sim::apply({.twists = {"item-storm"}, .values = {{std::string(rule.name), value}}}, setup);
        Game game(setup, 6);
        bot::Dice dice(value);
        for (int tick = 0; tick < 400; ++tick) {
          game.run(1, busy_inputs(dice, game.state.seated));
          ASSERT_TRUE(sim::is_sound(game.state, setup)) << rule.name << ' ' << value << ' ' << mode;
        }
      }
    }
  }
}

TEST(Brawl, TheFiguresOfAFewMatchesAreNearThoseThatItIsTunedFor) {
  const std::vector eight(8, bot::Strength::normal);
  const tools::Tally versus = tools::measure_balance(maze::built_in_setup("brawl", "versus"), eight, 3, 1).tally;
  EXPECT_LT(versus.seat_ticks / versus.clashes, 20 * sim::kTicksPerSecond);
  EXPECT_LT(versus.seat_rounds_without_a_clash * 10, versus.seat_rounds);
  EXPECT_GT(tools::measure_balance(maze::built_in_setup("brawl", "coop"), eight, 3, 1).mean_match_seconds, 25);
}

}  // namespace
}  // namespace mazechase::test
