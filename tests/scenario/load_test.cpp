// What a busy server lets in, lets start, and leaves out.
#include "tests/scenario/scenario.hpp"
#include "tests/support/messages.hpp"

namespace mazechase::test {
namespace {

using server::Load;

constexpr wire::Host kHome = wire::Host::v4(127, 9, 9, 9);

client::ClientOptions with_bots(const std::string& room, int bots = 7) {
  return with(player("Ann", room), {.mode = "versus", .bots = bots, .bot_strength = bot::Strength::easy});
}

bool starts(VirtualNetwork& network, Peer& peer) {
  peer.request(wire::SetReady{});
  return network.run_until([&] { return peer.scene().stage == Stage::countdown; }, 500ms);
}

TEST(Load, LobbiesThatAllGetReadyAtOnceStartOneAfterAnother) {
  VirtualNetwork network;
  for (int room = 0; room < 30; ++room) network.join(with_bots(std::to_string(room)));
  for (Peer& peer : network.peers) peer.request(wire::SetReady{});
  network.run_for(3200ms);
  EXPECT_THAT(network.core().counters().matches, testing::AllOf(testing::Ge(9), testing::Le(12)));
  network.core().set_load(Load::overloaded);
  network.run_for(4s);
  const auto started = network.core().counters().matches;
  network.run_for(4s);
  EXPECT_EQ(network.core().counters().matches, started);
  EXPECT_LT(started, 30);
  network.core().set_load(Load::calm);
  EXPECT_TRUE(network.run_until([&] { return network.core().counters().matches == 30; }, 15s));
}

TEST(Load, OnACrowdedServerOneAddressesBotsKeepOutNobodyElse) {
  VirtualNetwork network;
  network.core().set_load(Load::crowded);
  EXPECT_TRUE(starts(network, join_from(network, kHome, with_bots("one"))));
  EXPECT_TRUE(starts(network, join_from(network, kHome, with_bots("people", 0))));
  Peer& waiting = join_from(network, kHome, with_bots("two"));
  EXPECT_FALSE(starts(network, waiting));
  EXPECT_THAT(in_english(waiting->take_remarks()), ElementsAre(HasSubstr("busy")));
  EXPECT_THAT(join_from(network, kHome, with_bots("three"))->trouble().message.english(), HasSubstr("still waiting"));
  EXPECT_TRUE(starts(network, network.join(with_bots("elsewhere"))));
  network.core().close_room("one");
  EXPECT_TRUE(network.run_until([&] { return waiting.scene().stage == Stage::countdown; }, 1s));
}

TEST(Load, LateTicksAreMadeUpWithoutBotsOrSnapshotsAndTheReplayStaysTrue) {
  VirtualNetwork network;
  const Peer& ann = network.join(with_bots("main"));
  network.start_match();
  const auto snapshots = ann->counters().snapshots;
  const wire::Frame frame = network.room().scene().frame;
  for (int stall = 0; stall < 20; ++stall) {
    network.stall_server(95ms);
    network.run_for(105ms);
  }
  network.run_for(100ms);
  EXPECT_EQ(network.core().counters().ticks_skipped, 0);
  EXPECT_LT(ann->counters().snapshots - snapshots, (network.room().scene().frame - frame) * 2 / 3);
  EXPECT_TRUE(is_live(network, ann));
  network.core().shut_down(network.now());
  EXPECT_FALSE(replay::verify(replay::read_replay(network.archive.matches.at(0).bytes)).diverges_at);
}

TEST(Load, SeatsCountAgainstTheirAddressForAsLongAsTheyAreHeld) {
  VirtualNetwork network({.max_clients_per_ip = 3});
  for (const char* room : {"a", "b", "c"}) join_from(network, kHome, player("Ghost", room)).line = kCut;
  network.run_for(15s);
  ASSERT_EQ(network.core().client_count(), 0);
  EXPECT_THAT(join_from(network, kHome, player("More", "d"))->trouble().message.english(),
              HasSubstr("allows 3 clients"));

  Peer& moved = network.peers[0];
  moved.address.host = wire::Host::v4(127, 8, 8, 8);
  moved.line = {};
  ASSERT_TRUE(network.run_until([&] { return is_live(network, moved); }));
  EXPECT_EQ(join_from(network, kHome, player("More", "d"))->trouble().reason, Reason::server_full);
  network.run_for(50s);
  EXPECT_EQ(join_from(network, kHome, player("More", "d"))->status(), Status::in_room);
}

TEST(Load, EveryRequestOfABurstIsCarriedOutAtTheAllowedPace) {
  VirtualNetwork network;
  Peer& ann = network.join(player("Ann"));
  int denials = 0;
  ann.on_receive = [&] { denials += static_cast<int>(ann->take_remarks().size()); };
  for (int request = 0; request < 70; ++request) ann.request(wire::FetchReplay{});
  ann.request(wire::RoomSettings{.mode = "hunt"});
  network.run_for(500ms);
  EXPECT_LT(denials, 60);
  network.run_for(4s);
  EXPECT_EQ(denials, 70);
  EXPECT_EQ(network.room().lobby().settings().mode, "hunt");
}

TEST(Load, AListThatIsAskedForTooSoonComesLaterAndARequestOutsideARoomIsDenied) {
  VirtualNetwork network;
  Peer& ann = network.join(player("Ann"));
  for (int request = 0; request < 8; ++request, network.run_for(30ms)) ann.request(wire::ListRooms{});
  network.join(player("Ben", "den"));
  network.run_for(1s);
  EXPECT_EQ(ann->room_list().rooms.size(), 2);
  Peer& browser = network.join({"the server", {.intent = wire::Intent::browse}});
  EXPECT_THAT(ask(network, browser, wire::SetReady{}), HasSubstr("not in a room"));
}

}  // namespace
}  // namespace mazechase::test
