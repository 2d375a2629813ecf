// A short, seeded run of each fuzz target, so that they stay in working order.
#include <gtest/gtest.h>

#include "common/bot/dice.hpp"
#include "tests/fuzz/targets.hpp"

namespace mazechase::test {
namespace {

TEST(FuzzTargets, TheirExamplesSurviveSeededDamage) {
  bot::Dice dice(1);
  for (const auto& [name, target] : fuzz_targets()) {
    const std::vector<std::string> examples = target.examples();
    ASSERT_FALSE(examples.empty()) << name;
    for (const std::string& example : examples) EXPECT_NO_THROW(target.run(example)) << name;
    for (int round = 0; round < 150; ++round) {
      std::string input = dice.pick(examples);
      for (int changes = round % 4; changes > 0; --changes)
        input[dice.below(static_cast<int>(input.size()))] = static_cast<char>(dice.below(256));
      EXPECT_NO_THROW(target.run(input)) << name << ", round " << round;
    }
  }
}

}  // namespace
}  // namespace mazechase::test
