// A screen that takes no seat and owns the room.
#include "tests/scenario/crowd.hpp"
#include "tests/support/pad_feel.hpp"

namespace mazechase::test {
namespace {

class BigScreen : public Crowd {};

const wire::RoomSettings kAHunt{.rules = "brawl", .mode = "hunt"};

TEST_F(BigScreen, ItOwnsTheRoomHandsOverTheRemoteAndTakesItBack) {
  Peer& screen = network.join(big_screen());
  network.run_for(30min);
  invite(2);
  EXPECT_THAT(names(screen), ElementsAre("P1", "P2"));
  EXPECT_EQ(screen->roster().spectators, 0);
  EXPECT_THAT(ask(network, *guests[0], kAHunt), HasSubstr("owner"));
  EXPECT_EQ(ask(network, screen, wire::HandRemote{entry(screen, "P2").id}), "");
  EXPECT_EQ(ask(network, *guests[1], kAHunt), "");
  EXPECT_THAT(ask(network, *guests[1], wire::HandRemote{entry(screen, "P1").id}), HasSubstr("Only the big screen"));
  EXPECT_EQ(ask(network, screen, wire::HandRemote{}), "");
  EXPECT_THAT(ask(network, *guests[1], kAHunt), HasSubstr("owner"));

  ask(network, screen, wire::SetReady{});
  network.run_for(4s);
  EXPECT_EQ(screen.scene().stage, Stage::playing);
  EXPECT_TRUE(screen.scene().state.veiled);
}

TEST_F(BigScreen, OneThatComesLaterOwnsNothingUntilTheOwnerSaysSo) {
  invite(2);
  Peer& screen = network.join(big_screen());
  EXPECT_THAT(ask(network, screen, kAHunt), HasSubstr("owner"));
  EXPECT_EQ(ask(network, *guests[0], wire::HandRemote{}), "");
  EXPECT_EQ(ask(network, screen, kAHunt), "");
  EXPECT_TRUE((*guests[0])->roster().you_own) << "it keeps the remote";
}

TEST_F(BigScreen, APlayerOwnsTheRoomWhileItIsAwayAndItIsTheOwnerAgainAfterARestart) {
  Peer& screen = network.join(big_screen());
  invite(2);
  screen.line = kCut;
  network.run_for(20s);
  EXPECT_TRUE((*guests[0])->roster().you_own);
  network.crash_server();
  network.start_server();
  network.run_for(8s);
  screen.line = {};
  network.run_for(8s);
  EXPECT_TRUE(screen->roster().you_own);
  EXPECT_FALSE((*guests[0])->roster().you_own);
}

TEST_F(BigScreen, AWaveReachesItAndNobodyElse) {
  Peer& screen = network.join(big_screen());
  invite(2);
  ask(network, *guests[1], wire::Wave{guests[1]->seat()});
  EXPECT_EQ(screen->take_waves(), (*guests[1])->seats());
  EXPECT_TRUE((*guests[0])->take_waves().empty());
}

TEST_F(BigScreen, OnAGoodLineATurnShowsWithin50MsAndLandsWhereItWasAimed) {
  const PadFeel feel = measure_pad_feel({5ms, 1ms}, 400);
  EXPECT_LE(feel.longest_wait, 50ms);
  EXPECT_GE(feel.landed_as_shown.percent(), 99);
  EXPECT_LT(measure_pad_feel({75ms, 1ms}, 100).landed_as_shown.percent(), 90) << "the measure can fail";
}

}  // namespace
}  // namespace mazechase::test
