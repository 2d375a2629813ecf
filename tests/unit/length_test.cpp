// Shorter and longer matches.
#include "common/sim/rules/length.hpp"
#include <gtest/gtest.h>
#include "tests/support/game.hpp"

namespace mazechase::test {
namespace {

TEST(Length, EveryGameHasThreeThatAreToldApartAndLastLongerInTurn) {
  for (const auto& [rules, mode] : rules_and_modes()) {
    sim::Tick shorter;
    for (const sim::Length length : sim::kLengths) {
      sim::Setup setup = Game(rules, mode).setup;
      sim::set_length(setup, length);
      EXPECT_EQ(sim::standard_length_of(setup), length) << rules << ' ' << mode;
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
