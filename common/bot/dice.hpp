#pragma once

#include <cstdint>
#include <random>
#include <utility>
#include <vector>

namespace mazechase::bot {

// Seeded chance that comes out the same on every platform, which the standard distributions do not promise.
class Dice {
 public:
  explicit Dice(std::uint64_t seed) {
    std::seed_seq spread{static_cast<std::uint32_t>(seed), static_cast<std::uint32_t>(seed >> 32)};
    engine_.seed(spread);
  }

  int below(int limit) { return static_cast<int>(engine_() % static_cast<unsigned>(limit)); }
  int between(int least, int most) { return least + below(most - least + 1); }
  bool percent(int chance) { return below(100) < chance; }

  template <class Items>
  auto pick(const Items& items) {
    return items[below(static_cast<int>(items.size()))];
  }

  template <class T>
  void shuffle(std::vector<T>& items) {
    for (int i = static_cast<int>(items.size()) - 1; i > 0; --i) std::swap(items[i], items[below(i + 1)]);
  }

 private:
  std::minstd_rand engine_;  // one word of state: there can be thousands of bots
};

}  // namespace mazechase::bot
