#include "common/maze/variety.hpp"

#include "common/base/ranges.hpp"
#include "common/base/sorting.hpp"
#include "common/bot/dice.hpp"
#include "common/sim/mode.hpp"

namespace mazechase::maze {

bool is_varied(const sim::Setup& setup) {
  return setup.rules.varied_mazes != 0 && setup.course.mazes.size() > 1 && !setup.mode->traits().has_rescues;
}

void vary(sim::Setup& setup, std::uint64_t seed, const std::vector<std::string>& played) {
  if (setup.rules.varied_mazes == 0) return;
  bot::Dice dice(seed);
  const int own_seed = dice.between(1, sim::kLargestSeed);
  if (setup.rules.seed == 0) setup.rules.seed = own_seed;
  if (!is_varied(setup)) return;
  dice.shuffle(setup.course.mazes);
  sort_stably(setup.course.mazes, std::less<>(), [&](const auto& maze) {
    const auto last = ranges::find(played, maze->name());
    return last == played.end() ? -1 : last - played.begin();
  });
}

}  // namespace mazechase::maze
