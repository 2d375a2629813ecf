// Random inputs on generated mazes, in every rule set and mode.
#include <gtest/gtest.h>
#include <rapidcheck.h>
#include <rapidcheck/detail/TestListenerAdapter.h>

#include "common/maze/generator.hpp"
#include "common/protocol/snapshot.hpp"
#include "common/sim/actors/ghosts.hpp"
#include "common/sim/actors/runners.hpp"
#include "common/sim/darkness.hpp"
#include "common/sim/hash.hpp"
#include "common/sim/rules/twists.hpp"
#include "tests/support/game.hpp"
#include "tests/support/matches.hpp"

namespace mazechase::test {
namespace {

using Check = std::function<void(const Game& game, const sim::State& before, const sim::Inputs& inputs)>;

void holds_on_every_tick(const Check& check) {
  for (const auto& [rules, mode] : rules_and_modes()) {
    const auto property = [&, rules = rules, mode = mode] {
      const auto within = [](int least, int most) { return *rc::gen::resize(100, rc::gen::inRange(least, most + 1)); };
      const int seed = within(0, 1 << 20);
      const int width = within(maze::kMinGeneratedWidth, 34);
      const int height = within(maze::kMinGeneratedHeight, 31);
      Game game(rules, mode, within(1, 8), maze::generate_maze(seed, width, height));
      if (rules == "brawl") {
        sim::apply({.twists = {"item-storm"}, .values = {{"teams", within(0, 4)}, {"seat0_help", within(0, 3)}}},
                   game.setup);
        game.state = sim::opening(game.setup, game.state.seated);
      }
      game.setup.rules.versus.round_ticks = game.state.time_left.left = 500;
      if (mode == "coop") game.state.lives = 30;
      bot::Dice dice(seed);
      for (int ticks = within(1, 1500); ticks > 0 && !sim::is_over(game.state); --ticks) {
        sim::Inputs inputs = busy_inputs(dice, game.state.seated);
        if (dice.below(300) == 0) (dice.percent(60) ? inputs.joins : inputs.leaves).add(sim::seat_at(dice.below(8)));
        const sim::State before = game.state;
        game.run(1, inputs);
        check(game, before, inputs);
      }
    };
    rc::detail::TestParams parameters;
    parameters.seed = 26420;
    parameters.maxSuccess = 12;
    rc::detail::TestListenerAdapter silent;
    const auto result = rc::detail::checkTestable(property, rc::detail::TestMetadata(), parameters, silent);
    std::ostringstream report;
    rc::detail::printResultMessage(result, report);
    EXPECT_TRUE(result.is<rc::detail::SuccessResult>()) << rules << ' ' << mode << ": " << report.str();
  }
}

bool was_dealt_again(const sim::State& before, const sim::State& after) {
  return after.level != before.level || after.round != before.round;
}

TEST(Properties, NobodyIsEverInAWall) {
  holds_on_every_tick([](const Game& game, const sim::State&, const sim::Inputs&) {
    RC_ASSERT(sim::is_sound(game.state, game.setup));
    for (const sim::Seat seat : sim::seats_with(game.state, Role::running)) {
      const Cell cell = game.cell(game.state.players[seat].body);
      RC_ASSERT(game.maze().mark(cell) != '#' && !game.maze().is_pen(cell));
    }
  });
}

TEST(Properties, DotsAndScoreAddUp) {
  holds_on_every_tick([](const Game& game, const sim::State& before, const sim::Inputs& inputs) {
    const sim::State& after = game.state;
    const bool refilled = after.food.count_within(before.food) != after.food.count();
    std::int64_t from_loot = 0;
    for (const sim::Event& event : game.events) {
      if (event.tick != after.tick) continue;
      if (event.kind == sim::EventKind::looted) from_loot += event.points;
      if (event.kind == sim::EventKind::spilled) from_loot -= event.points;
    }
    const std::int64_t gained = std::int64_t{sim::team_score(after)} - sim::team_score(before) - from_loot;
    RC_ASSERT(gained >= 0);
    for (const sim::Player& player : after.players)
      RC_ASSERT(player.score >= player.banked || sim::is_dark(game.setup));
    if (was_dealt_again(before, after) || refilled || after.phase != Phase::playing) return;
    if (after.release.left > before.release.left || !(inputs.joins | inputs.leaves).empty()) return;
    // Other points come only with fright, fruit, or a change of runner.
    const bool only_food = !after.fright.running() && !before.fruit.running() &&
                           sim::seats_with(before, Role::hunting) == sim::seats_with(after, Role::hunting);
    const sim::WorldView world(before, game.setup);
    std::int64_t owed = 0;
    before.food.for_each_difference(after.food, [&](int index) {
      const Cell cell = game.maze().cell_at(index);
      int eaters = 0;
      for (const sim::Seat seat : after.seated) {
        const bool scored = after.players[seat].score != before.players[seat].score;
        eaters += scored && game.cell(before.players[seat].body) == cell ? 1 : 0;
      }
      owed += std::max(eaters, 1) * (sim::is_laid_pellet(world, cell) ? 50 : sim::dot_worth(world));
    });
    if (only_food && game.setup.mode->traits().name != "hunt") RC_ASSERT(gained == owed);
    RC_ASSERT(gained >= std::int64_t{10} * (before.food.count() - after.food.count()));
  });
}

TEST(Properties, GhostsReverseOnlyByTheRules) {
  holds_on_every_tick([](const Game& game, const sim::State& before, const sim::Inputs&) {
    const sim::State& after = game.state;
    if (was_dealt_again(before, after) || after.wave != before.wave || after.lives != before.lives) return;
    // A pellet starts the fright anew, where it would otherwise have run down.
    if (after.fright.running() && after.fright.left >= before.fright.left) return;
    for (int index = 0; index < std::min(before.ghost_count, after.ghost_count); ++index) {
      const sim::Ghost& was = before.ghosts[index];
      if (was.mode == GhostMode::eaten || sim::is_penned(was.body, game.maze())) continue;
      RC_ASSERT(after.ghosts[index].body.heading != sim::opposite(was.body.heading));
    }
  });
}

TEST(Properties, ATickThatIsSavedRestoredAndRunAgainGivesTheSameHash) {
  wire::SnapshotCodec codec;
  const wire::Baselines none;
  holds_on_every_tick([&](const Game& game, const sim::State& before, const sim::Inputs& inputs) {
    std::string saved;
    codec.encode({.frame = {1}, .state = before}, nullptr, {}, saved);
    wire::Scene restored;
    wire::SnapshotExtras extras;
    RC_ASSERT(codec.decode(saved, none, restored, extras) == wire::SnapshotCodec::Outcome::applied);
    sim::step(restored.state, game.setup, inputs);
    RC_ASSERT(sim::hash_of(restored.state) == sim::hash_of(game.state));
  });
}

TEST(Properties, TheHuntersViewIsSoundAndItsOwnViewAndCanBeStepped) {
  holds_on_every_tick([](const Game& game, const sim::State& before, const sim::Inputs& inputs) {
    sim::State view = sim::hunters_view(before, game.setup);
    RC_ASSERT(sim::is_sound(view, game.setup));
    RC_ASSERT(sim::hunters_view(view, game.setup) == view);
    if (!sim::is_dark(game.setup)) RC_ASSERT(view == before);
    sim::step(view, game.setup, inputs);
    RC_ASSERT(sim::is_sound(view, game.setup));
  });
}

}  // namespace
}  // namespace mazechase::test
