// What the server lets hunters and spectators know in a dark hunt.
#include "common/sim/darkness.hpp"

#include "tests/scenario/scenario.hpp"

namespace mazechase::test {
namespace {

server::CoreConfig dark_hunt() {
  server::CoreConfig config;
  config.defaults.rules = "party";
  config.defaults.mode = "hunt";
  config.defaults.maze = "bazaar";
  return config;
}

sim::Role role_of(VirtualNetwork& network, const Peer& peer) { return network.state().players[peer.seat()].role; }

// One match, as the bytes that reach a hunter and a spectator, by the tick at which they were sent.
class Witnessed {
 public:
  Witnessed() {
    network.start_match();
    if (role_of(network, *runner) != sim::Role::running) std::swap(runner, hunter);
    if (!network.run_until([&] { return is_hidden(); })) throw std::logic_error("the runner never left the light");
    network.on_server_send = [this](const wire::Path& path, std::string_view datagram) {
      if (path.remote != runner->address) sent[network.state().tick] += datagram;
    };
  }

  bool is_hidden() { return network.state().players[runner->seat()].unseen; }

  VirtualNetwork network{dark_hunt()};
  Peer* runner = &network.join(player("Ann"));
  Peer* hunter = &network.join(player("Ben"));
  Peer& watcher = network.join(spectator());
  std::map<sim::Tick, std::string> sent;
};

TEST(Darkness, WhatAHiddenRunnerDoesChangesNoByteThatOthersAreSentUntilItIsSeen) {
  Witnessed one;
  Witnessed other;
  const auto is_in_the_dark = [](Witnessed& match) {
    const sim::State view = sim::hunters_view(match.network.state(), *(*match.hunter)->setup());
    return match.is_hidden() && view.trail == sim::Trail{};
  };
  // A gap in the dots gives a runner away too, once the light falls on it.
  const auto shows_a_gap = [&] {
    const sim::Setup& setup = *(*one.hunter)->setup();
    const sim::State& state = one.network.state();
    const sim::Maze& maze = *setup.maze_at(state.level);
    bool shows = false;
    maze.food().for_each([&](int cell) {
      const bool differs = state.food.has(cell) != other.network.state().food.has(cell);
      shows = shows || (differs && sim::lights_of(state, setup).reach(maze.cell_at(cell), maze));
    });
    return shows;
  };
  bot::Dice dice(1);
  int ticks_apart = 0;
  for (int tick = 0; is_in_the_dark(one) && is_in_the_dark(other) && !shows_a_gap(); ++tick) {
    ASSERT_EQ(one.sent, other.sent) << "after " << tick << " ticks";
    ASSERT_EQ(one.network.room().status().players.at(sim::index(one.runner->seat())).score,
              other.network.room().status().players.at(sim::index(one.runner->seat())).score);
    if (tick % 12 == 0) {
      one.runner->press(dice.pick(sim::kDirections));
      other.runner->press(dice.pick(sim::kDirections));
    }
    one.network.run_for(wire::kTickLength);
    other.network.run_for(wire::kTickLength);
    ticks_apart += one.network.state().food != other.network.state().food ? 1 : 0;
  }
  EXPECT_GT(ticks_apart, 30) << "the two runners must really have gone different ways";
  one.network.run_for(10s);
  other.network.run_for(10s);
  EXPECT_NE(one.sent, other.sent);
}

TEST(Darkness, ThroughEveryChangeOfSidesOnABadLineOnlyRunnersSeeAllAndNobodyLosesTrack) {
  VirtualNetwork network(dark_hunt());
  for (int index = 0; index < 3; ++index)
    network.join(player("Chaser"), {40ms, 10ms, 5})
        .pilot.emplace(client::Autopilot::Style::smart, bot::Strength::normal, index);
  const Peer& watcher = network.join(spectator());
  network.start_match();
  const auto wholes = network.core().counters().whole_snapshots;
  int changes = 0;
  std::array<bool, 3> was_veiled{};
  for (int look = 0; look < 1800; ++look, network.run_for(100ms)) {
    ASSERT_TRUE(watcher.scene().state.veiled);
    for (std::size_t index = 0; index < was_veiled.size(); ++index) {
      const Peer& peer = network.peers[index];
      const sim::State& seen = peer.scene().state;
      ASSERT_EQ(seen.veiled, seen.players[peer.seat()].role == sim::Role::hunting);
      changes += std::exchange(was_veiled[index], seen.veiled) != seen.veiled ? 1 : 0;
    }
  }
  EXPECT_GT(changes, 6);
  EXPECT_EQ(network.core().counters().whole_snapshots, wholes);
  for (const Peer& peer : network.peers) EXPECT_EQ(peer->counters().hash_mismatches, 0);
}

TEST(Darkness, TheLightsAreOnWhileTwoPlayersShareAScreen) {
  VirtualNetwork network(dark_hunt());
  Peer& ann = network.join(player("Ann"));
  Peer& ben = network.join(player("Ben"));
  ask(network, ben, wire::TakeSeat{"Cat"});
  EXPECT_TRUE(ann->roster().lights_on);
  EXPECT_FALSE(sim::is_dark(*ann->setup()));
  ask(network, ben, wire::GiveUpSeat{entry(ben, "Cat").seat});
  network.run_for(500ms);
  EXPECT_FALSE(ann->roster().lights_on);

  network.start_match();
  ask(network, ben, wire::TakeSeat{"Cat"});
  network.run_for(5s);
  EXPECT_TRUE(sim::is_dark(*ann->setup()));
  EXPECT_TRUE(entry(ann, "Cat").waiting);
}

}  // namespace
}  // namespace mazechase::test
