// A session that deals its datagrams over several streams, so that a lost packet holds up only one.
#include "tests/scenario/scenario.hpp"

namespace mazechase::test {
namespace {

constexpr Line kLossyTcp{.delay = 75ms, .loss_percent = 3, .repeat_after = 200ms};

class SeveralLanes : public testing::Test {
 protected:
  SeveralLanes() {
    peer.address.transport = wire::Transport::websocket;
    peer.start(player("Ann"));
    peer.pilot.emplace(client::Autopilot::Style::random, bot::Strength::easy, 1);
    network.run_for(1s);
  }

  int stalls_during(wire::Duration time) {
    int stalls = 0;
    peer.on_receive = [&, frame = peer.scene().frame, came = network.now()]() mutable {
      if (std::exchange(frame, peer.scene().frame) == peer.scene().frame) return;
      stalls += network.now() - std::exchange(came, network.now()) > 100ms ? 1 : 0;
    };
    network.run_for(time);
    peer.on_receive = nullptr;
    return stalls;
  }

  std::size_t flowing() { return peer->lanes().flowing(network.now()); }
  double lead() { return peer->controls().present(peer.scene(), network.now()) - peer.scene().frame.count; }

  VirtualNetwork network{{.max_clients = 1, .max_clients_per_ip = 1}};
  Peer& peer = network.add_peer({.delay = 75ms});
};

TEST_F(SeveralLanes, ACleanLineKeepsToOneAndUdpIsOfferedNoMore) {
  network.run_for(30s);
  EXPECT_EQ(peer.lanes_dialled, 0);
  VirtualNetwork other;
  const Peer& on_udp = other.join(player("Ben"));
  other.peers.front().line = {.loss_percent = 20, .burst = 100ms};
  other.run_for(30s);
  EXPECT_EQ(on_udp.lanes_dialled, 0);
}

TEST_F(SeveralLanes, ALongSilenceIsAnOutageAndOpensNone) {
  const auto dialled_after_gaps_of = [&](wire::Duration gap) {
    client::Lanes lanes;
    lanes.allow(wire::kMostLanes);
    for (int snapshot = 0; snapshot < 4; ++snapshot) lanes.note_snapshot(network.now() + snapshot * gap);
    lanes.tend(peer, network.now() + 4 * gap);
    return peer.lanes_dialled;
  };
  EXPECT_EQ(dialled_after_gaps_of(1s), 0);
  EXPECT_GT(dialled_after_gaps_of(200ms), 0);
}

TEST_F(SeveralLanes, TheyEndTheStallsOfALossyLineAndCountAsOneClient) {
  network.run_for(5s);
  const double clean_lead = lead();
  peer.line = kLossyTcp;
  network.run_for(15s);
  EXPECT_EQ(flowing(), wire::kMostLanes);
  EXPECT_LE(stalls_during(60s), 2);
  EXPECT_LT(lead(), clean_lead + 3);
  EXPECT_EQ(network.core().client_count(), 1);
  EXPECT_EQ(peer->counters().disconnects + peer->counters().hash_mismatches, 0);
}

TEST_F(SeveralLanes, WhereTheyAreRefusedPlayGoesOnAndTheyAreTriedLessAndLess) {
  peer.refuses_lanes = true;
  peer.line = kLossyTcp;
  EXPECT_GT(stalls_during(60s), 40);
  const int dialled = peer.lanes_dialled;
  network.run_for(60s);
  EXPECT_LT(peer.lanes_dialled - dialled, dialled / 2);
  EXPECT_EQ(peer->counters().disconnects, 0);
}

TEST_F(SeveralLanes, OneThatClosesIsLeftOutAndThenOpenedAgain) {
  peer.line = kLossyTcp;
  ASSERT_TRUE(network.run_until([&] { return flowing() == wire::kMostLanes; }, 30s));
  peer.line = {};
  network.core().connection_closed(peer.lanes[2].value().connection);
  peer.lanes[2].reset();
  network.run_for(1500ms);
  const auto snapshots = peer->counters().snapshots;
  network.run_for(1s);
  EXPECT_GE(peer->counters().snapshots - snapshots, 59);
  EXPECT_EQ(flowing(), wire::kMostLanes - 1);
  EXPECT_TRUE(network.run_until([&] { return flowing() == wire::kMostLanes; }));
  EXPECT_EQ(peer->counters().disconnects, 0);
}

// The server ignores an answer on a further lane. Each delay meets the lanes at another point in their turns.
TEST_F(SeveralLanes, AChallengeIsAnsweredOnTheFirst) {
  peer.line = kLossyTcp;
  ASSERT_TRUE(network.run_until([&] { return flowing() == wire::kMostLanes; }, 30s));
  const server::Session& session = *network.room().seating().session_at(peer.seat());
  for (wire::Duration delay = 10ms; delay <= 80ms; delay += 10ms) {
    peer.line = {.delay = delay};
    network.run_for(2s);
    ASSERT_EQ(flowing(), wire::kMostLanes);

    peer.address.port += 100;  // past those of the further lanes
    peer.address.connection = wire::ConnectionId{peer.address.port};
    bool is_challenged = false;
    network.on_server_send = [&](const wire::Path& to, std::string_view) {
      is_challenged |= to.remote == peer.address;
    };
    EXPECT_TRUE(network.run_until([&] { return is_challenged; }));
    network.on_server_send = nullptr;
    network.run_for(2 * delay + 4 * wire::kTickLength);
    EXPECT_TRUE(session.path().remote == peer.address) << delay.count();
  }
}

TEST_F(SeveralLanes, ABusyServerAddsNoneUntilItIsCalm) {
  network.core().set_load(server::Load::crowded);
  peer.line = kLossyTcp;
  network.run_for(20s);
  EXPECT_LE(flowing(), 1);
  network.core().set_load(server::Load::calm);
  EXPECT_TRUE(network.run_until([&] { return flowing() == wire::kMostLanes; }, 60s));
}

}  // namespace
}  // namespace mazechase::test
