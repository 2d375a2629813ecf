#include <gtest/gtest.h>

#include "client/tools/balance.hpp"
#include "common/maze/built_in.hpp"

namespace mazechase::test {
namespace {

using bot::Strength;

tools::Balance alone(std::string_view rules, Strength strength, int games) {
  return tools::measure_balance(maze::built_in_setup(rules, "coop"), 1, strength, games, 1);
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
  const tools::Balance result = tools::measure_balance(maze::built_in_setup("arcade", "hunt"), 4, Strength::hard, 3, 1);
  EXPECT_GT(result.mean_run_seconds, 10);
  EXPECT_LT(result.mean_run_seconds, 40);
}

}  // namespace
}  // namespace mazechase::test
