#include "tests/scenario/scenario.hpp"

namespace mazechase::test {
namespace {

constexpr wire::Version kV1 = wire::Version::v1;
constexpr wire::Version kV2 = wire::Version::v2;

client::ClientOptions speaking(wire::Versions versions, const std::string& name) {
  client::ClientOptions options = player(name);
  options.versions = versions;
  return options;
}

server::CoreConfig server_speaking(wire::Versions versions) {
  server::CoreConfig config = versus();
  config.versions = versions;
  return config;
}

TEST(Versions, AReleasedClientAndANewerOneShareAMatchEachInItsOwnVersion) {
  VirtualNetwork network(server_speaking({kV1, kV2}));
  const Peer& released = network.join(speaking({kV1, kV1}, "Released"));
  const Peer& newer = network.join(speaking({kV1, kV2}, "Newer"));
  network.start_match();
  network.run_for(5s);
  EXPECT_EQ(released->version(), kV1);
  EXPECT_EQ(newer->version(), kV2);
  EXPECT_EQ(network.room().audience().at(0).session->version(), kV1);
  EXPECT_EQ(network.room().audience().at(1).session->version(), kV2);
  for (const Peer* peer : {&released, &newer}) {
    EXPECT_TRUE(is_live(network, *peer));
    EXPECT_EQ((*peer)->counters().hash_mismatches, 0);
  }
}

TEST(Versions, ANewerClientSpeaksTheOldVersionToAReleasedServer) {
  VirtualNetwork network(server_speaking({kV1, kV1}));
  const Peer& newer = network.join(speaking({kV1, kV2}, "Newer"));
  EXPECT_EQ(newer->status(), Status::in_room);
  EXPECT_EQ(newer->version(), kV1);
}

TEST(Versions, AReleasedClientIsToldWhyItCannotEnterAPartyRoomAndIsSentNothingOfIt) {
  VirtualNetwork network;
  network.join(with(player("Ann"), {.rules = "party", .mode = "hunt", .bots = 2}));
  network.start_match();
  for (const wire::Intent intent : {wire::Intent::play, wire::Intent::watch}) {
    client::ClientOptions options = speaking({kV1, kV1}, "Released");
    options.join.intent = intent;
    const Peer& released = network.join(options);
    EXPECT_EQ(released->trouble().reason, Reason::version);
    EXPECT_THAT(released->trouble().text, HasSubstr("hunt by the party rules"));
    EXPECT_EQ(released->counters().snapshots, 0);
  }
}

TEST(Versions, AReleasedPlayerKeepsARoomToWhatItCanPlayButAReleasedSpectatorDoesNot) {
  VirtualNetwork network;
  Peer& ann = network.join(player("Ann"));
  Peer& old = network.join(speaking({kV1, kV1}, "Old"));
  EXPECT_THAT(ask(network, ann, wire::RoomSettings{.mode = "knockout"}), HasSubstr("Old has an older game"));
  EXPECT_TRUE(entry(ann, "Old").outdated);
  EXPECT_EQ(ask(network, ann, wire::RoomSettings{.mode = "hunt", .maze = "circuit"}), "");
  ask(network, old, wire::GiveUpSeat{old.seat()});
  EXPECT_EQ(ask(network, ann, wire::RoomSettings{.rules = "party"}), "");
  EXPECT_EQ(old->trouble().reason, Reason::version);
  EXPECT_EQ(old->setup()->rules.name, "arcade");
}

TEST(Versions, WithNoneInCommonThePlayerIsToldWhichEachSpeaks) {
  VirtualNetwork network(server_speaking({kV2, kV2}));
  const Peer& released = network.join(speaking({kV1, kV1}, "Released"));
  EXPECT_EQ(released->status(), Status::ended);
  EXPECT_THAT(released->trouble().text, HasSubstr("versions 2 to 2, and this client 1 to 1"));
}

}  // namespace
}  // namespace mazechase::test
