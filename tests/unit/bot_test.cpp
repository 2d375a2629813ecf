#include <gtest/gtest.h>

#include "client/tools/balance.hpp"
#include "common/maze/built_in.hpp"
#include "common/replay/playback.hpp"
#include "common/replay/reader.hpp"
#include "common/replay/recorder.hpp"

namespace mazechase::test {
namespace {

using bot::Strength;

tools::Balance alone(std::string_view rules, Strength strength, int games) {
  return tools::measure_balance(maze::built_in_setup(rules, "coop"), std::vector(1, strength), games, 1);
}

TEST(Bots, TheStrongestClearsLevelOneInNineGamesOfTenAndTheGamesDiffer) {
  for (const char* rules : {"arcade", "classic"}) {
    const tools::Balance result = alone(rules, Strength::hard, 20);
    EXPECT_GE(result.first_level_cleared, 18) << rules;
    EXPECT_EQ(result.distinct_endings, 20) << rules;
  }
}

TEST(Bots, TheThreeStrengthsAreInOrder) {
  const int normal = alone("arcade", Strength::normal, 40).first_level_cleared;
  EXPECT_LT(alone("arcade", Strength::easy, 40).first_level_cleared, normal);
  EXPECT_LT(normal, 36);
}

TEST(Bots, AsGhostsTheyEndARunInTenToFortySeconds) {
  const tools::Balance result =
      tools::measure_balance(maze::built_in_setup("arcade", "hunt"), std::vector(4, Strength::hard), 3, 1);
  EXPECT_GT(result.mean_run_seconds, 10);
  EXPECT_LT(result.mean_run_seconds, 40);
}

tools::Balance party(std::string_view mode, int players, int matches, const tools::KeepMatch& keep = {}) {
  return tools::measure_balance(maze::built_in_setup("party", mode), std::vector(players, Strength::normal), matches, 1,
                                keep);
}

TEST(Bots, EightOfThemDoNotTravelInStacks) {
  for (const auto& [rules, mode] : {std::pair("arcade", "versus"), {"party", "hunt"}, {"party", "rush"}}) {
    const tools::Tally tally =
        tools::measure_balance(maze::built_in_setup(rules, mode), std::vector(8, Strength::normal), 1, 1).tally;
    EXPECT_LT(tally.overlapping / tally.ticks, 0.15) << mode;
  }
}

// A few matches of each. docs/balance.md has the figures from many.
TEST(Balance, InPartyVersusPelletsAreScarceAndGhostsMatter) {
  const tools::Tally tally = party("versus", 4, 3).tally;
  EXPECT_LT(tally.pellet_held / tally.ticks, 0.35);
  EXPECT_GT(tally.falls - tally.falls_to_rivals, tally.falls / 3);
}

TEST(Balance, InKnockoutRoundsAreShortAndBothDangersCount) {
  const tools::Tally tally = party("knockout", 4, 4).tally;
  EXPECT_NEAR(tally.ticks / tally.rounds / 60, 47.5, 27.5);
  EXPECT_NEAR(1.0 * tally.falls_to_rivals / tally.falls, 0.5, 0.3);
}

TEST(Balance, InTheDarkHuntersSeeARunnerSomeOfTheTime) {
  const tools::Balance result = party("hunt", 4, 3);
  EXPECT_NEAR(result.mean_run_seconds, 25, 10);
  EXPECT_NEAR(result.tally.runner_seen / result.tally.ticks, 0.475, 0.225);
  EXPECT_LT(result.tally.harmless_ticks / result.tally.hunting_ticks, 0.15);
}

TEST(Balance, AKeptMatchReplaysToTheScoreThatWasCounted) {
  sim::State end;
  const auto replay = [&](std::uint64_t, const replay::Recording& recording) {
    end = replay::verify(replay::read_replay(replay::to_replay_file(recording))).end;
  };
  const double counted = party("knockout", 3, 1, replay).mean_team_score;
  EXPECT_EQ(sim::team_score(end), counted);
  EXPECT_TRUE(sim::is_over(end));
}

}  // namespace
}  // namespace mazechase::test
