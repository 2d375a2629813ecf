#include "tests/scenario/scenario.hpp"
#include "tests/support/messages.hpp"

namespace mazechase::test {
namespace {

class StayingIn : public testing::Test {
 protected:
  StayingIn() {
    network.start_match();
    network.run_for(1s);
  }

  VirtualNetwork network{versus()};
  Peer& ann = network.join(player("Ann"));
  Peer& ben = network.join(player("Ben"));
};

TEST_F(StayingIn, APlayerWhosePortAndAddressChangeKeepsItsSession) {
  ben.renew();
  ben.address.host = wire::parse_host("2001:db8::7").value();
  network.run_for(300ms);
  EXPECT_TRUE(is_live(network, ben));
  EXPECT_EQ(ben->generation(), 1);
}

TEST_F(StayingIn, SnapshotsNameTheirSourceOnlyOnceTheServersRouteHasChanged) {
  wire::Host source = kServerHost;
  network.on_server_send = [&](const wire::Path& path, std::string_view) { source = path.local; };
  network.run_for(100ms);
  EXPECT_EQ(source, wire::Host{});
  network.usual_source = wire::Host::v4(127, 0, 0, 2);
  network.run_for(600ms);
  for (int check = 0; check < 20; ++check) {
    EXPECT_TRUE(is_live(network, ben));
    network.run_for(100ms);
  }
  EXPECT_EQ(ben->generation(), 1);
}

TEST_F(StayingIn, ACopyOfAPacketFromElsewhereDrawsNoSnapshotsThere) {
  Peer& bystander = network.add_peer({50us});
  network.on_peer_send = [&](const Peer& sender, std::string_view datagram) {
    if (&sender == &ben) bystander.send(datagram);
  };
  network.run_for(500ms);
  network.on_peer_send = nullptr;
  network.run_for(500ms);
  EXPECT_GT(bystander.inbox.size(), 0) << "it should have been challenged";
  EXPECT_LT(bystander.inbox.size(), 15);
  EXPECT_TRUE(is_live(network, ben));
}

TEST_F(StayingIn, ABotStandsInAfterASecondAndTheSeatAndScoreWait) {
  ben.line = kCut;
  network.run_for(900ms);
  EXPECT_FALSE(entry(ann, "Ben").stand_in);
  network.run_for(300ms);
  EXPECT_TRUE(entry(ann, "Ben").stand_in);
  network.run_for(55s);
  EXPECT_EQ(ben->status(), Status::reconnecting);
  const std::uint32_t score = network.state().players[sim::seat_at(1)].score;
  EXPECT_GT(score, 500);
  const std::uint16_t old_port = ben.address.port;
  ben.line = {};
  ASSERT_TRUE(network.run_until([&] { return is_live(network, ben); }, 2s));
  EXPECT_GT(old_port, 1030) << "each attempt uses a new socket";
  EXPECT_EQ(ben.seat(), sim::seat_at(1));
  EXPECT_GE(ben.scene().state.players[ben.seat()].score, score);
}

TEST_F(StayingIn, TheSeatWaitsUntilTheMatchEndsAndWhoeverComesLaterIsTold) {
  ben.suspended = true;
  network.run_for(100s);
  ASSERT_TRUE(network.room().has_match());
  EXPECT_THAT(names(ann), ElementsAre("Ann", "Ben"));
  ask(network, ann, wire::EndMatch{});
  EXPECT_THAT(names(ann), ElementsAre("Ann"));
  ben.suspended = false;
  network.run_for(2s);
  EXPECT_THAT(in_english(ben->take_remarks()),
              testing::UnorderedElementsAre(HasSubstr("match ended"), HasSubstr("away too long")));
}

TEST_F(StayingIn, AfterAMinuteTheSeatGoesToANewcomerWhoNeedsIt) {
  for (int guest = 0; guest < 6; ++guest)
    network.join(player("Guest")).pilot.emplace(client::Autopilot::Style::random, bot::Strength::easy, guest);
  ben.line = kCut;
  network.run_for(50s);
  EXPECT_EQ(network.join(player("Early"))->trouble().reason, Reason::room_full);
  network.run_for(21s);
  EXPECT_THAT(ben->trouble().message.english(), HasSubstr("has not come back"));
  EXPECT_EQ(network.join(player("Late")).seat(), sim::seat_at(1));
}

TEST(ALonePlayer, WhoGoesSilentIsPausedAndAwaitedForTenMinutes) {
  VirtualNetwork network;
  Peer& ann = network.join(player("Ann"));
  network.start_match();
  const auto lives = network.state().lives;
  ann.suspended = true;
  network.run_for(9min);
  ann.suspended = false;
  ASSERT_TRUE(network.run_until([&] { return ann->status() == Status::in_room && is_live(network, ann); }));
  EXPECT_EQ(ann.scene().stage, Stage::paused);
  EXPECT_EQ(ann.scene().state.lives, lives);
  ann.suspended = true;
  network.run_for(11min);
  EXPECT_EQ(network.core().room_count(), 0);
}

TEST_F(StayingIn, ARestartedClientResumesItsSeatAndAnotherWindowGetsItsOwn) {
  Peer& other_window = network.add_peer();
  other_window.address.host = ben.address.host;
  other_window.start(player("Ben"));
  ben.start(ben->options());
  network.run_for(1s);
  EXPECT_EQ(ben.seat(), sim::seat_at(1));
  EXPECT_EQ(other_window.seat(), sim::seat_at(2));
}

TEST_F(StayingIn, TheLateJoinOfAnAbandonedSessionDoesNotUnseatItsSuccessor) {
  const Peer& abandoned = network.add(ben->options(), {400ms});
  network.run_for(1300ms);
  ben.start(ben->options());
  network.run_for(2s);
  EXPECT_EQ(abandoned->trouble().reason, Reason::replaced);
  EXPECT_TRUE(is_live(network, ben));
}

TEST_F(StayingIn, AServerRestartIsExplainedAndRejoined) {
  for (const bool orderly : {true, false}) {
    if (orderly) network.core().shut_down(network.now());
    network.crash_server();
    network.run_for(4s);
    EXPECT_EQ(ann->status(), Status::reconnecting);
    EXPECT_THAT(ann->trouble().message.english(), HasSubstr(orderly ? "shutting down" : "was lost"));
    network.start_server();
    network.run_for(2s);
    EXPECT_TRUE(is_live(network, ann));
    EXPECT_THAT(in_english(ann->take_remarks()), ElementsAre(HasSubstr("restarted")));
  }
}

TEST_F(StayingIn, ASuspendedSpectatorIsSentLessThenNothingAndResumesAtTheLiveTick) {
  Peer& watcher = network.join(spectator());
  watcher.suspended = true;
  network.run_for(2s);
  int datagrams = 0;
  network.on_server_send = [&](const wire::Path& path, std::string_view) {
    datagrams += path.remote == watcher.address;
  };
  network.run_for(1min);
  EXPECT_LT(datagrams, 25);
  EXPECT_EQ(network.core().client_count(), 2);
  watcher.suspended = false;
  EXPECT_TRUE(network.run_until([&] { return is_live(network, watcher); }, 1s));
}

TEST_F(StayingIn, AfterAStallTheServerCatchesUpABoundedNumberOfTicks) {
  for (const auto& [stall, made_up] : {std::pair(50ms, 3), std::pair(2000ms, server::Core::kMaxCatchUpTicks)}) {
    const sim::Tick before = network.state().tick;
    network.stall_server(stall);
    network.run_for(stall + 1ms);
    EXPECT_NEAR(network.state().tick - before, made_up, 1);
  }
  network.run_for(1s);
  EXPECT_TRUE(is_live(network, ann));
}

TEST_F(StayingIn, ACrashLosesAtMostASecondOfTheReplay) {
  network.run_for(3300ms);
  const sim::Tick tick = network.state().tick;
  const replay::Recording recording = replay::read_replay(network.archive.matches.at(0).bytes);
  EXPECT_EQ(recording.condition, replay::Condition::unfinished);
  EXPECT_LT(tick - recording.length, 60);
}

TEST_F(StayingIn, ADeltaIsEncodedOnceForAllWhoShareItsBaseline) {
  for (int watchers = 0; watchers < 60; ++watchers) network.add(spectator());
  network.run_for(3s);
  const server::Counters before = network.core().counters();
  network.run_for(1s);
  EXPECT_EQ(network.core().counters().snapshots - before.snapshots, 62 * 60);
  EXPECT_EQ(network.core().counters().snapshots_encoded - before.snapshots_encoded, 60);
}

}  // namespace
}  // namespace mazechase::test
