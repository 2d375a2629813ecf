// A private room is its secret's, and nobody takes an open room for a private one.
#include <fmt/format.h>
#include "tests/scenario/scenario.hpp"

namespace mazechase::test {
namespace {

const std::string kSecret = "k7m2p9w4x8c3v6n5";
const std::string kRoom = wire::private_room_name(kSecret);
const client::ClientOptions kBrowser{"the server", {.intent = wire::Intent::browse}};

TEST(Privacy, OnlyItsSecretOpensAPrivateRoomBeItOpenClosedOrFromBeforeARestart) {
  VirtualNetwork network;
  const auto expect_strangers_kept_out = [&] {
    for (const std::string& name : {kRoom, "PRIVATE" + kRoom.substr(7)}) {
      EXPECT_EQ(network.join(player("Eve", name))->trouble().reason, Reason::wrong_password);
      EXPECT_EQ(network.join(spectator(name))->trouble().reason, Reason::wrong_password);
      EXPECT_EQ(network.join(with_password(player("Eve", name), "typo"))->trouble().reason, Reason::wrong_password);
    }
  };
  expect_strangers_kept_out();
  Peer& host = network.join(with_password(player("Host", kRoom), kSecret));
  expect_strangers_kept_out();
  host->leave(network.now());
  network.run_for(1s);
  network.start_server();
  expect_strangers_kept_out();

  const Peer& guest = network.join(with_password(player("Guest", kRoom), kSecret));
  EXPECT_THAT(names(guest), ElementsAre("Guest"));
  EXPECT_TRUE(guest->roster().locked);
}

TEST(Privacy, APrivateRoomIsNotOpenedToAllWhoKnowAServersPassword) {
  VirtualNetwork network({.password = "ours"});
  EXPECT_THAT(network.join(with_password(player("Ann", kRoom), "ours"))->trouble().message.english(),
              HasSubstr("no private ones"));
}

TEST(Privacy, APasswordLeadsIntoNoOpenRoom) {
  VirtualNetwork network;
  const Peer& early_watcher = network.join(with_password(spectator(), "key"));
  const Peer& ann = network.join(player("Ann"));
  EXPECT_EQ(network.join(with_password(player("Ben"), "key"))->trouble().reason, Reason::not_locked);
  network.run_for(3s);
  EXPECT_EQ(early_watcher->trouble().reason, Reason::not_locked);
  EXPECT_THAT(names(ann), ElementsAre("Ann"));
}

TEST(Privacy, ASecretThatIsSentAsPartOfANameOpensNoRoomAndIsNotLogged) {
  VirtualNetwork network;
  for (const char* name : {"den#pizza", "den%23pizza", "den/#pizza", "den\uff03pizza"})
    EXPECT_EQ(network.join(player("Ann", name))->trouble().reason, Reason::bad_request) << name;
  EXPECT_THAT(network.journal.lines, testing::Each(testing::Not(HasSubstr("pizza"))));
  for (const char* name : {"room #1", "#general", "C#", "table#12"})
    EXPECT_EQ(network.join(player("Ann", name))->status(), Status::in_room) << name;
}

TEST(Privacy, AGameThatCameBackWithoutItsPasswordDoesNotStayInTheRoomUnlocked) {
  VirtualNetwork network;
  Peer& ann = network.join(with_password(player("Ann", "den"), "key"));
  ann.start(with_password(ann->options(), ""));
  network.run_for(1s);
  ASSERT_EQ(ann->status(), Status::in_room);
  network.start_server();
  network.run_for(10s);
  EXPECT_EQ(ann->trouble().reason, Reason::not_locked);
  EXPECT_EQ(network.core().room_count(), 0);
}

TEST(Privacy, AHostedGameIsOneRoomAndItsSecretIsToldOnlyToThoseInside) {
  VirtualNetwork network({.is_in_a_game = true});
  EXPECT_EQ(network.join(with_password(player("Eve"), "mine"))->trouble().reason, Reason::not_locked);
  const Peer& host = network.join(player("Host"));
  Peer& watcher = network.join(spectator());
  EXPECT_THAT(network.join(player("Eve", "den"))->trouble().message.english(), HasSubstr("only one room"));
  EXPECT_TRUE(network.join(kBrowser)->room_list().one_room);

  network.core().lock();
  network.run_for(1s);
  const std::string secret = host->options().join.password;
  EXPECT_EQ(secret.size(), 16);
  EXPECT_TRUE(host->roster().locked);
  EXPECT_EQ(network.join(player("Eve"))->trouble().reason, Reason::wrong_password);
  EXPECT_EQ(network.join(kBrowser)->trouble().reason, Reason::wrong_password);
  EXPECT_EQ(network.join(with_password(player("Friend"), secret))->status(), Status::in_room);
  watcher.start(watcher->options());
  network.run_for(1s);
  EXPECT_TRUE(is_live(network, watcher));
}

TEST(Privacy, OnlyAPrivateMatchsReplayComesWithAKey) {
  VirtualNetwork network;
  for (const std::string password : {"", "key"}) {
    const std::string room = "den" + password;
    Peer& ann = network.join(with_password(player("Ann", room), password));
    network.start_match(room);
    ask(network, ann, wire::EndMatch{});
    ask(network, ann, wire::FetchReplay{});
    const client::ReplayFile file = ann->take_replay().value();
    EXPECT_EQ(file.key, password.empty() ? "" : network.core().replay_keys().key_of(file.name));
  }
}

TEST(RoomLists, OneThatIsCutKeepsMainAndSaysHowManyAreMissing) {
  VirtualNetwork network;
  for (int room = 0; room < 203; ++room) network.add(player("A", fmt::format("a{}", room)));
  network.join(player("A"));
  ASSERT_TRUE(network.run_until([&] { return network.core().room_count() == 204; }));
  const wire::RoomList& list = network.join(kBrowser)->room_list();
  EXPECT_EQ(std::tuple(list.rooms.size(), list.rooms.front().name, list.left_out, list.free_name),
            std::tuple(200, "main", 4, "room-2"));
}

}  // namespace
}  // namespace mazechase::test
