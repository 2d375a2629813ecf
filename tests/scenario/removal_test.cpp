// A removal follows the player, spares the household, and can be undone.
#include "tests/scenario/scenario.hpp"

namespace mazechase::test {
namespace {

client::ClientOptions on_device(std::uint8_t number, client::ClientOptions options) {
  options.device_key = wire::HashKey{{number}};
  return options;
}

class Removal : public testing::Test {
 protected:
  Peer& at_bens(client::ClientOptions options) { return join_from(network, ben.address.host, std::move(options)); }
  void remove_ben() { ASSERT_EQ(ask(network, ann, wire::RemovePlayer{ben.seat()}), ""); }

  VirtualNetwork network;
  Peer& ann = network.join(player("Ann"));
  Peer& ben = network.join(on_device(1, player("Ben")));
};

TEST_F(Removal, ItFollowsTheDeviceAndTheNameButLetsHousematesIn) {
  remove_ben();
  EXPECT_EQ(network.join(on_device(1, player("Zed")))->trouble().reason, Reason::removed) << "from another network";
  EXPECT_EQ(at_bens(on_device(1, spectator()))->trouble().reason, Reason::removed);
  EXPECT_EQ(at_bens(on_device(2, player("BEN")))->trouble().reason, Reason::removed) << "from a private window";
  EXPECT_EQ(at_bens(on_device(3, player("Sister")))->status(), Status::in_room);
  EXPECT_EQ(network.join(player("Ben"))->status(), Status::in_room) << "a namesake elsewhere";
}

TEST_F(Removal, NoWatchingTabLeadsBackToASeat) {
  const Peer& own_tab = at_bens(on_device(1, spectator()));
  Peer& unknown = at_bens(spectator());
  Peer& granny = at_bens(on_device(2, spectator()));
  remove_ben();
  EXPECT_EQ(own_tab->trouble().reason, Reason::removed);
  EXPECT_THAT(ask(network, unknown, wire::TakeSeat{"Zed"}), HasSubstr("only watch"));
  client::ClientOptions as_a_player = unknown->options();
  as_a_player.join.intent = wire::Intent::play;
  unknown.start(as_a_player);
  EXPECT_THAT(ask(network, granny, wire::TakeSeat{"Ben"}), HasSubstr("only watch"));
  EXPECT_EQ(ask(network, granny, wire::TakeSeat{"Granny"}), "");
  EXPECT_THAT(names(ann), ElementsAre("Ann", "Granny"));
}

TEST_F(Removal, TheOwnerAloneSeesItAndCanUndoIt) {
  Peer& cat = network.join(player("Cat"));
  remove_ben();
  EXPECT_THAT(cat->roster().removed, testing::IsEmpty());
  const wire::Removal removal = ann->roster().removed.at(0);
  EXPECT_EQ(removal.name, "Ben");
  EXPECT_THAT(ask(network, cat, wire::Readmit{removal.id}), HasSubstr("owner"));
  EXPECT_EQ(ask(network, ann, wire::Readmit{removal.id}), "");
  EXPECT_THAT(ann->roster().removed, testing::IsEmpty());
  EXPECT_EQ(at_bens(ben->options())->status(), Status::in_room);
}

TEST_F(Removal, TheRoomIsNoLongerOfferedToThatPlayer) {
  remove_ben();
  const wire::RoomList& list = at_bens(on_device(1, {"the server", {.intent = wire::Intent::browse}}))->room_list();
  EXPECT_THAT(list.rooms, testing::IsEmpty());
  EXPECT_EQ(list.free_name, "room-2");
}

TEST_F(Removal, LaterOnesDoNotUndoIt) {
  remove_ben();
  for (int other = 0; other < 70; ++other) {
    const Peer& pest = network.join(player("Pest"));
    ASSERT_EQ(ask(network, ann, wire::RemovePlayer{pest.seat()}), "");
  }
  EXPECT_EQ(at_bens(ben->options())->trouble().reason, Reason::removed);
}

}  // namespace
}  // namespace mazechase::test
