// Clients on a stream, where nothing is lost and so whatever is sent to a slow reader piles up.
#include "tests/scenario/scenario.hpp"

namespace mazechase::test {
namespace {

class Streams : public testing::Test {
 protected:
  Streams() {
    peer.address.transport = wire::Transport::websocket;
    peer.address.connection = wire::ConnectionId{1};
    peer.start(player("Ann"));
    network.join(player("Bob"));
    network.start_match();
    network.run_for(4s);
  }

  int datagrams_sent_during(wire::Duration time) {
    int count = 0;
    network.on_server_send = [&](const wire::Path& path, std::string_view) {
      count += path.remote.is_stream() ? 1 : 0;
    };
    network.run_for(time);
    network.on_server_send = nullptr;
    return count;
  }

  VirtualNetwork network{versus()};
  Peer& peer = network.add_peer();
};

TEST_F(Streams, AReaderThatFallsBehindGetsATrickleAndThenGoesOnFromTheLiveFrame) {
  EXPECT_GE(datagrams_sent_during(1s), 59);
  peer.line.delay = 700ms;
  network.run_for(2s);
  EXPECT_LE(datagrams_sent_during(1s), 4);
  peer.line = {};
  network.run_for(3s);
  EXPECT_GE(datagrams_sent_during(1s), 59);
  EXPECT_TRUE(is_live(network, peer));
  EXPECT_EQ(peer->counters().disconnects, 0);
}

TEST_F(Streams, AClosedConnectionIsMadeAgainAtOnceAndKeepsItsSeat) {
  const sim::Seat seat = peer.seat();
  network.core().connection_closed(peer.address.connection);
  peer->line_closed(msg("It broke."), network.now());
  EXPECT_EQ(peer->status(), Status::reconnecting);
  EXPECT_TRUE(network.run_until([&] { return is_live(network, peer); }, 2s));
  EXPECT_EQ(peer.seat(), seat);
  EXPECT_THAT(names(peer), ElementsAre("Ann", "Bob"));
}

TEST_F(Streams, AFirstDialThatFailsIsTriedTwiceMore) {
  for (const int failures : {2, 3}) {
    Peer& phone = network.add(player("Phone"), kCut);
    for (int dial = 0; dial < failures; ++dial) {
      phone->line_closed(msg("It broke."), network.now());
      network.run_for(400ms);
    }
    phone.line = {};
    network.run_for(1s);
    EXPECT_EQ(phone->status(), failures == 2 ? Status::in_room : Status::ended);
  }
}

TEST_F(Streams, APhoneThatIsLockedWhileItReconnectsTriesAgainWhenItWakes) {
  peer.line = kCut;
  ASSERT_TRUE(network.run_until([&] { return peer->status() == Status::reconnecting; }));
  peer.suspended = true;
  network.run_for(2min);
  peer.suspended = false;
  peer.line = {};
  EXPECT_TRUE(network.run_until([&] { return peer->status() == Status::in_room; }));
}

}  // namespace
}  // namespace mazechase::test
