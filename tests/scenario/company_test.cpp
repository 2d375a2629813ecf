// Sharing a server with strangers: names, room names, removals, public rooms and idlers.
#include "common/protocol/links/address.hpp"
#include "tests/scenario/scenario.hpp"
#include "tests/support/messages.hpp"
#include "tests/support/rogue.hpp"

namespace mazechase::test {
namespace {

TEST(Company, WhatDoesNotShowMakesNoSecondAnn) {
  VirtualNetwork network;
  const Peer& ann = network.join(player("Ann"));
  for (const char* name : {"Ann\u2060", "A\u200dnn", "Ann\u00ad", "Ａnn", "Ann \u2800"}) network.join(player(name));
  network.join(player("\u2060\u3164\u200d"));
  network.run_for(1s);
  const std::vector<std::string> all = names(ann);
  for (int twin = 1; twin <= 5; ++twin) EXPECT_THAT(all.at(twin), testing::EndsWith(' ' + std::to_string(twin + 1)));
  EXPECT_EQ(all.at(6), "Player 7");
}

TEST(Company, JoinedEmojiAndScriptsThatNeedJoinersKeepThem) {
  VirtualNetwork network;
  for (const char* name : {"👩\u200d🚀", "می\u200cخواهم", "ශ්\u200dරී", "❤\ufe0f"})
    EXPECT_EQ(names(network.join(player(name))).back(), name);
}

TEST(Company, FriendsMeetHoweverTheRoomsNameIsPassedOn) {
  VirtualNetwork network;
  for (const char* room :
       {"Zoë den", "zoë den/", "/ZOË DEN", "Zoe\u0308 den", "Zo%C3%AB%20den", "zoë den.", "zoë\u2060 den"})
    network.join(player("Friend", room));
  EXPECT_EQ(network.core().room_count(), 1);
  network.join(player("Other", "zoë den 2"));
  EXPECT_EQ(network.core().room_count(), 2);
}

TEST(Company, ThoseRemovedWithTheirAddressStayOutUnderAnyTokenButTheirHousematesStayIn) {
  VirtualNetwork network;
  Peer& ann = network.join(player("Ann"));
  Peer& ben = network.join(player("Ben"));
  Peer& sister = join_from(network, ben.address.host, player("Sister"));
  Peer& granny = join_from(network, ben.address.host, spectator());
  ask(network, ann, wire::RemovePlayer{ben.seat(), true});

  EXPECT_EQ(join_from(network, ben.address.host, player("Not Ben"))->trouble().reason, Reason::removed);
  EXPECT_EQ(join_from(network, ben.address.host, spectator())->trouble().reason, Reason::removed);
  EXPECT_EQ(join_from(network, ben.address.host, player("Ben", "other"))->status(), Status::in_room);
  for (Peer* housemate : {&sister, &granny}) {
    housemate->start((*housemate)->options());
    network.run_for(1s);
    EXPECT_TRUE(is_live(network, *housemate));
  }
}

TEST(Company, APublicRoomCannotBeLockedOrClearedAndAlwaysOpens) {
  VirtualNetwork network({.max_rooms = 1, .public_rooms = {"Main"}});
  network.join(player("Squatter", "den"));
  EXPECT_EQ(network.join(with_password(player("Locker"), "mine"))->trouble().reason, Reason::not_locked);
  Peer& first = network.join(player("First"));
  const Peer& second = network.join(player("Second"));
  ASSERT_EQ(second->status(), Status::in_room);
  EXPECT_THAT(ask(network, first, wire::RemovePlayer{second.seat()}), HasSubstr("public"));
}

TEST(Company, AnIdleOwnerLosesTheCrownForGoodButNotForHavingWaitedAlone) {
  VirtualNetwork network;
  Peer& ann = network.join(player("Ann"));
  network.run_for(5min);
  Peer& ben = network.join(player("Ben"));
  network.run_for(60s);
  EXPECT_THAT(ask(network, ben, wire::RoomSettings{.mode = "hunt"}), HasSubstr("owner"));
  network.run_for(32s);
  EXPECT_TRUE(entry(ann, "Ben").owner);
  ask(network, ann, wire::SetReady{false});
  network.run_for(2s);
  EXPECT_TRUE(entry(ann, "Ben").owner);
}

TEST(Company, TheLongestIdleMakesWayWhenSomeoneWantsASeat) {
  VirtualNetwork network;
  for (int index = 0; index < 8; ++index) network.join(player("Idler"));
  EXPECT_EQ(network.join(player("Early"))->trouble().reason, Reason::room_full);
  network.run_for(91s);
  ask(network, network.peers[0], wire::SetReady{false});
  EXPECT_EQ(network.join(player("Late"))->seats().size(), 1);
  network.run_for(1s);
  EXPECT_EQ(network.peers[0]->seats().size(), 1);
  EXPECT_TRUE(network.peers[1]->seats().empty());
  EXPECT_TRUE(is_live(network, network.peers[1]));
  EXPECT_THAT(in_english(network.peers[1]->take_remarks()), ElementsAre(HasSubstr("watching now")));
  EXPECT_EQ(ask(network, network.peers[1], wire::TakeSeat{"Back"}), "");
  EXPECT_TRUE(network.peers[2]->seats().empty());
}

TEST(Company, ANeighboursGuessesDoNotCostAPlayerTheSeat) {
  VirtualNetwork network({.password = "key"});
  Peer& ann = network.join(with_password(player("Ann"), "key"));
  for (int guess = 0; guess < 10; ++guess) join_from(network, ann.address.host, with_password(player("Eve"), "guess"));
  EXPECT_EQ(join_from(network, ann.address.host, with_password(player("Eve"), "key"))->trouble().reason,
            Reason::too_fast);
  ann.start(ann->options());
  network.run_for(500ms);
  EXPECT_TRUE(is_live(network, ann));
}

}  // namespace
}  // namespace mazechase::test
