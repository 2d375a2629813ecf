#include "client/core/presenter.hpp"
#include "common/link/handshake.hpp"
#include "common/maze/built_in.hpp"
#include "common/sim/hash.hpp"
#include "tests/scenario/scenario.hpp"
#include "tests/support/rogue.hpp"

namespace mazechase::test {
namespace {

class BadTraffic : public testing::Test {
 protected:
  BadTraffic() {
    rogue.request(wire::Join{.names = {"Rogue"}});
    rogue.request(wire::SetReady{});
    network.start_match();
    rogue.read();
    network.run_for(10ms);
    log_lines_ = network.journal.lines.size();
  }
  void TearDown() override {
    EXPECT_TRUE(is_live(network, ann));
    EXPECT_EQ(ann->counters().gaps, 0);
    EXPECT_LE(network.journal.lines.size(), log_lines_ + 1);
  }

  // How many drops of that kind `work` causes.
  std::uint64_t drops(Drop kind, const std::function<void()>& work) {
    const std::uint64_t before = network.core().counters().dropped(kind);
    work();
    network.run_for(50ms);
    return network.core().counters().dropped(kind) - before;
  }

  VirtualNetwork network{versus()};
  Peer& ann = network.join(player("Ann"));
  RogueClient rogue{network};

 private:
  std::size_t log_lines_ = 0;
};

TEST_F(BadTraffic, BrokenDatagramsAreDroppedAndCounted) {
  const auto send = [&](const std::string& datagram) { return [&, datagram] { rogue.peer.send(datagram); }; };
  const std::string good = rogue.sealed("");
  std::string other_session = good;
  other_session[1] ^= 1;
  EXPECT_EQ(drops(Drop::malformed, send("")), 1);
  EXPECT_EQ(drops(Drop::malformed, send("GET / HTTP/1.1")), 1);
  EXPECT_EQ(drops(Drop::malformed, send("MZCH\xff\xff")), 1);
  EXPECT_EQ(drops(Drop::malformed, send(good.substr(0, 12))), 1);
  EXPECT_EQ(drops(Drop::oversized, send(good + std::string(1200, 'x'))), 1);
  EXPECT_EQ(drops(Drop::forged, send(good + 'x')), 1);
  EXPECT_EQ(drops(Drop::unknown_session, send(other_session)), 1);
  EXPECT_EQ(drops(Drop::repeated, send(good)), 0);
  EXPECT_EQ(drops(Drop::repeated, send(good)), 1);
}

TEST_F(BadTraffic, WellSealedLiesAreDroppedAndCounted) {
  const wire::Frame now = network.room().scene().frame;
  const auto send = [&](const wire::ClientPacket& packet) { return [&, packet] { rogue.send(packet); }; };
  const sim::Seat own = sim::seat_at(1);
  EXPECT_EQ(drops(Drop::foreign_seat, send({.presses = {{ann.seat(), Direction::right, now}}})), 1);
  EXPECT_EQ(drops(Drop::press_too_far_ahead, send({.first_press = 1, .presses = {{own, Direction::up, now + 600}}})),
            1);
  EXPECT_EQ(drops(Drop::future_acknowledgement, send({.baseline = now + 600})), 1);
  EXPECT_EQ(drops(Drop::future_acknowledgement, send({.first_press = 50})), 1);
  EXPECT_EQ(drops(Drop::future_acknowledgement, send({.fragments_received = 50})), 1);
  EXPECT_EQ(drops(Drop::bad_value, send({.presses = {{own, static_cast<Direction>(9), now}}})), 1);
  EXPECT_EQ(drops(Drop::bad_value, send({.presses = {{sim::seat_at(8), Direction::up, now}}})), 1);
  EXPECT_EQ(drops(Drop::bad_value, [&] { rogue.request(wire::RemovePlayer{sim::seat_at(200)}); }), 1);
  network.run_for(1s);
  EXPECT_THAT(replay::read_replay(network.archive.matches.at(0).bytes).events,
              testing::Each(testing::Field(&replay::Event::seat, own)));
}

TEST_F(BadTraffic, OnlyTheNewestPacketCanStartAMove) {
  Peer& elsewhere = network.add_peer({5ms});
  elsewhere.send(rogue.sealed(""));
  rogue.send({});
  network.run_for(50ms);
  EXPECT_TRUE(elsewhere.inbox.empty());
  elsewhere.send(rogue.sealed(""));
  network.run_for(50ms);
  EXPECT_EQ(elsewhere.inbox.size(), 1);
}

TEST_F(BadTraffic, PressesApplyOneATickInOrderAndOnlyOnce) {
  const sim::Seat own = sim::seat_at(1);
  const wire::ClientPacket packet{.presses = {{own, Direction::up, {}}, {own, Direction::down, {}}}};
  const sim::Tick sent = network.state().tick;
  rogue.send(packet);
  rogue.send(packet);
  network.run_for(900ms);
  auto events = replay::read_replay(network.archive.matches.at(0).bytes).events;
  std::erase_if(events, [&](const replay::Event& event) { return event.tick <= sent; });  // the stand-in's
  ASSERT_EQ(events.size(), 2);
  EXPECT_EQ(events[1], (replay::Event{events[0].tick + 1, own, replay::Action::down}));
}

TEST_F(BadTraffic, AnAddressGetsNoMoreThanItSentUntilItEchoesItsOwnCookie) {
  Peer& first = network.add_peer();
  Peer& second = network.add_peer();
  const std::uint64_t exchanges = network.core().counters().key_exchanges;
  const std::string hello = wire::encode(wire::Handshake{{9}, wire::Hello{}});
  first.send(hello);
  network.run_for(10ms);
  EXPECT_LT(first.bytes_received, hello.size());
  const auto retry = std::get<wire::Retry>(wire::decode_handshake(first.inbox.at(0)).value().kind);
  const std::string echo = wire::encode(wire::Handshake{{9}, wire::Hello{.cookie = retry.cookie}});
  EXPECT_EQ(drops(Drop::bad_cookie, [&] { second.send(echo); }), 1);
  EXPECT_EQ(network.core().counters().key_exchanges, exchanges);
  for (int repeat = 0; repeat < 3; ++repeat) EXPECT_EQ(drops(Drop::bad_cookie, [&] { first.send(echo); }), 0);
  EXPECT_EQ(network.core().counters().key_exchanges, exchanges + 1) << "a repeat is answered from memory";
  network.run_for(21s);
  EXPECT_EQ(drops(Drop::bad_cookie, [&] { first.send(echo); }), 1);
}

TEST_F(BadTraffic, HellosPacketsAndRequestsAreRateLimited) {
  const auto flood = [&](int count, const std::function<void()>& send) {
    return drops(Drop::rate_limited, [&] {
      for (int sent = 0; sent < count; ++sent) send();
    });
  };
  Peer& caller = network.add_peer();
  EXPECT_GT(flood(2000, [&] { caller.send(wire::encode(wire::Handshake{{9}, wire::Hello{}})); }), 1400);
  EXPECT_GT(flood(100, [&] { rogue.request(wire::SetReady{}); }), 55);
  EXPECT_GT(flood(1000, [&] { rogue.send({}); }), 650);
}

TEST_F(BadTraffic, AskingForWholeSnapshotsForEverGetsFiveASecond) {
  for (int turn = 0; turn < 50; ++turn, network.run_for(100ms)) rogue.read();
  rogue.snapshots = 0;
  for (int turn = 0; turn < 20; ++turn, network.run_for(100ms)) rogue.read();
  EXPECT_NEAR(rogue.snapshots, 10, 1);
}

TEST_F(BadTraffic, AnEndlessRequestEndsOnlyItsSession) {
  rogue.request_bytes(std::string(5000, 'x'));
  network.run_for(50ms);
  rogue.read();
  EXPECT_EQ(rogue.goodbye.value().reason, Reason::bad_request);
}

// Each attempt comes from one address, and is given time to be answered.
std::vector<Reason> attempts(VirtualNetwork& network, int count,
                             const std::function<client::ClientOptions(int)>& make) {
  Peer& peer = network.add_peer();
  std::vector<Reason> reasons;
  for (int attempt = 0; attempt < count; ++attempt) {
    peer.start(make(attempt));
    network.run_until([&] { return peer->status() != Status::connecting; });
    reasons.push_back(peer->trouble().reason);
    peer->leave(network.now());
  }
  return reasons;
}

TEST(RateLimits, AfterTenWrongPasswordsEvenTheRightOneMustWait) {
  VirtualNetwork network({.password = "10"});
  const auto reasons = attempts(network, 11, [](int n) { return with_password(player("A"), std::to_string(n)); });
  EXPECT_EQ(std::ranges::count(reasons, Reason::wrong_password), 10);
  EXPECT_EQ(reasons.back(), Reason::too_fast);
  EXPECT_EQ(network.join(with_password(player("B"), "10"))->status(), Status::in_room);
}

TEST(RateLimits, OneAddressCannotOpenRoomsOrExchangeKeysWithoutEnd) {
  VirtualNetwork network({.max_clients_per_ip = 16});
  EXPECT_EQ(attempts(network, 20, [](int n) { return player("A", std::to_string(n)); }).back(), Reason::too_fast);
  const wire::Time start = network.now();
  attempts(network, 72, [](int) { return spectator(); });
  EXPECT_GT(network.now() - start, 4s);
}

TEST(HostileServer, AWrongHashMakesTheClientAskForAWholeSnapshot) {
  RogueServer server;
  wire::Scene scene = server.admit(maze::built_in_setup("arcade", "coop"), 1);
  scene.frame = scene.frame + 3;
  server.show(scene, sim::Hash{1});
  EXPECT_EQ(server.client().counters().hash_mismatches, 1);
  EXPECT_EQ(server.client().mirror().baseline(), wire::Frame{});
  server.show(scene, sim::hash_of(scene.state));
  EXPECT_EQ(server.client().mirror().baseline(), scene.frame);
}

TEST(HostileServer, AStateThatDoesNotFitTheMazeIsNeverSteppedOrDrawn) {
  const std::vector<std::function<void(sim::State&)>> lies{[](sim::State& state) { state.ghost_count = 200; },
                                                           [](sim::State& state) { state.level = 0; },
                                                           [](sim::State& state) { state.wave = 99; },
                                                           [](sim::State& state) { state.food.flip(4000); },
                                                           [](sim::State& state) {
                                                             state.ghosts[0].body.at = {0, 0};
                                                           },
                                                           [](sim::State& state) {
                                                             state.players[sim::Seat{}].body.at = {40'000, 640};
                                                           }};
  for (const auto& lie : lies) {
    RogueServer server;
    wire::Scene scene = server.admit(maze::built_in_setup("arcade", "coop"), 1);
    ASSERT_NE(server.client().scene(), nullptr);
    ++scene.frame;
    lie(scene.state);
    server.show(scene);
    EXPECT_EQ(client::Presenter().present(server.client(), server.now), nullptr);
  }
}

TEST(HostileServer, ItCannotBloatAClient) {
  RogueServer server;
  server.admit(maze::built_in_setup("arcade", "coop"), 1);
  for (int denials = 0; denials < 500; ++denials) server.notify(wire::Denial{std::string(900, 'x')});
  EXPECT_LE(server.client().take_remarks().size(), 8);
  server.notify(wire::ReplayPiece{"huge.mcr", 1 << 30, 0, "x"});
  server.notify(wire::RoomList{std::vector<wire::RoomSummary>(5000)});
  EXPECT_TRUE(server.client().room_list().rooms.empty());
  server.notify_bytes(std::string(100'000, 'x'));
  EXPECT_THAT(server.client().trouble().message.english(), HasSubstr("too long"));
}

}  // namespace
}  // namespace mazechase::test
