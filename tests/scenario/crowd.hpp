// Rooms with more people than seats, and big screens.
#pragma once

#include "tests/scenario/scenario.hpp"

namespace mazechase::test {

inline constexpr const char* kDen = "den";

inline client::ClientOptions guest(int number) {
  client::ClientOptions options = player("P" + std::to_string(number), kDen);
  options.join.waits = true;
  return options;
}

inline client::ClientOptions big_screen() {
  client::ClientOptions options = spectator(kDen);
  options.join.intent = wire::Intent::screen;
  return options;
}

class Crowd : public testing::Test {
 protected:
  // They press keys, so that no stand-in takes over, but are never ready.
  void invite(int count) {
    for (; count > 0; --count) guests.push_back(&network.join(guest(static_cast<int>(guests.size()) + 1)));
    network.run_for(250ms);
  }

  bool play_until(const std::function<bool()>& done, wire::Duration limit = 5min) {
    for (const wire::Time end = network.now() + limit; !done(); network.run_for(250ms)) {
      if (network.now() > end) return false;
      for (Peer* const peer : guests) {
        const bool has_a_seat =
            (*peer)->status() == Status::in_room && (*peer)->scene() != nullptr && !(*peer)->seats().empty();
        if (has_a_seat && !peer->suspended) peer->press(dice.pick(sim::kDirections));
      }
    }
    network.run_for(250ms);
    return true;
  }

  const server::Room& den() { return network.room(kDen); }
  wire::CupReport cup() { return den().cup().value().report(); }
  void play_cup_until(wire::CupReport::Phase phase, int game) {
    ASSERT_TRUE(play_until([&] { return cup().phase == phase && cup().game >= game; }, 20min));
  }
  int points_of(const std::string& name) {
    const wire::CupReport report = cup();
    const auto standing = std::ranges::find(report.standings, name, &wire::CupReport::Standing::name);
    return standing == report.standings.end() ? -1 : standing->points;
  }

  VirtualNetwork network;
  std::vector<Peer*> guests;
  bot::Dice dice{7};
};

}  // namespace mazechase::test
