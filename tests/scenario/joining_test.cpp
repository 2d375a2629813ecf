#include "common/link/handshake.hpp"
#include "common/protocol/words/words.hpp"
#include "tests/scenario/scenario.hpp"
#include "tests/support/game.hpp"
#include "tests/support/messages.hpp"
#include "tests/support/rogue.hpp"

namespace mazechase::test {
namespace {

TEST(Joining, AClientGetsOneSnapshotEachTick) {
  VirtualNetwork network(versus());
  const Peer& ann = network.join(player("Ann"));
  network.start_match();
  const auto snapshots = ann->counters().snapshots;
  const sim::Tick tick = network.state().tick;
  network.run_for(10s);
  EXPECT_EQ(ann->counters().snapshots - snapshots, 600);
  EXPECT_EQ(network.state().tick - tick, 600);
}

TEST(Joining, ASpectatorSeesTheLiveMatchWithinASecond) {
  VirtualNetwork network;
  network.join(player("Ann"));
  network.start_match();
  network.run_for(2s);
  const Peer& watcher = network.add(spectator(), {75ms});
  EXPECT_TRUE(network.run_until([&] { return watcher->scene() != nullptr; }, 1s));
  EXPECT_LE(network.state().tick - watcher.scene().state.tick, 6);
  EXPECT_THAT(names(watcher), ElementsAre("Ann"));
}

TEST(Joining, ASpectatorCanChangeNothing) {
  const auto outcome = [](bool meddles) {
    VirtualNetwork network;
    network.join(player("Ann"));
    RogueClient watcher(network);
    watcher.request(wire::Join{.intent = wire::Intent::watch});
    for (const bool in_match : {false, true}) {
      if (in_match) network.start_match();
      for (const wire::Request& request :
           std::initializer_list<wire::Request>{wire::SetReady{}, wire::RoomSettings{.mode = "hunt"},
                                                wire::RemovePlayer{}, wire::GiveUpSeat{}, wire::SetPaused{}}) {
        if (meddles) watcher.request(request);
      }
      watcher.send({.presses = {{sim::Seat{}, meddles ? Direction::right : Direction::left, {}}}});
      network.run_for(500ms);
    }
    for (int turn = 0; turn < 4; ++turn, network.run_for(200ms)) watcher.read();
    const auto denied = [](const wire::Notice& notice) { return std::holds_alternative<wire::Denial>(notice); };
    EXPECT_EQ(std::ranges::count_if(watcher.notices, denied), meddles ? 10 : 0);
    EXPECT_EQ(network.core().counters().dropped(Drop::foreign_seat), 1);
    return network.room().scene();
  };
  EXPECT_EQ(outcome(true), outcome(false));
}

TEST(Joining, PlayersComeAndGoWithoutDisturbingAnyone) {
  VirtualNetwork network;
  Peer& ann = network.join(player("Ann"));
  ann.pilot.emplace(client::Autopilot::Style::smart, bot::Strength::hard, 1);
  network.start_match();
  const auto snapshots = ann->counters().snapshots;
  const wire::Frame frame = ann.scene().frame;
  for (int visit = 0; visit < 5; ++visit) {
    const Peer& guest = network.join(player("Guest"));
    network.run_for(2500ms);
    EXPECT_EQ(network.state().seated.size(), 2);
    guest->leave(network.now());
    network.run_for(500ms);
    EXPECT_EQ(network.state().seated.size(), 1);
  }
  EXPECT_EQ(ann->counters().snapshots - snapshots, ann.scene().frame - frame);
  EXPECT_EQ(network.archive.matches.size(), 1);
}

TEST(Joining, ARoomsNameIgnoresCase) {
  VirtualNetwork network;
  network.join(player("Ann", "Den"));
  EXPECT_THAT(names(network.join(player("Ben", "dEN"))), ElementsAre("Ann", "Ben"));
  EXPECT_EQ(network.room("den").name(), "Den");
}

TEST(Joining, ALatecomerHearsThatItsSettingsDidNotCount) {
  VirtualNetwork network;
  const auto remarks = [&](const client::ClientOptions& options) {
    Peer& peer = network.join(options);
    network.run_for(250ms);
    return in_english(peer->take_remarks());
  };
  EXPECT_THAT(remarks(with(player("Ann"), {.mode = "hunt"})), ElementsAre());
  EXPECT_THAT(remarks(with(player("Ben"), {.mode = "hunt"})), ElementsAre());
  EXPECT_THAT(remarks(with(player("Cy"), {.mode = "coop"})), ElementsAre(HasSubstr("its own settings")));
}

TEST(Joining, ARequestThatTheServerCannotReadIsDenied) {
  VirtualNetwork network;
  Peer& ann = network.join(player("Ann"));
  EXPECT_THAT(ask(network, ann, wire::GiveUpSeat{sim::seat_at(9)}), HasSubstr("not valid"));
  EXPECT_THAT(ask(network, ann, wire::Unknown{}), HasSubstr("older than your game"));
  EXPECT_TRUE(is_live(network, ann));
}

TEST(Joining, TheNinthPlayerIsToldThatTheRoomIsFullThoughAllComeFromOneAddress) {
  VirtualNetwork network;
  for (int index = 0; index < 8; ++index) {
    Peer& peer = network.add_peer();
    peer.address.host = wire::Host::v4(127, 9, 9, 9);
    peer.start(player("Twin"));
  }
  network.run_for(1s);
  EXPECT_THAT(names(network.peers[0]), testing::AllOf(testing::SizeIs(8), testing::Contains("Twin 8")));
  EXPECT_EQ(network.join(player("Late"))->trouble().reason, Reason::room_full);
  EXPECT_EQ(network.join(spectator())->status(), Status::in_room);
}

TEST(Joining, ARoomTakes512Spectators) {
  VirtualNetwork network;
  network.join(player("Ann"));
  for (int watchers = 0; watchers < 513; ++watchers) network.add(spectator());
  ASSERT_TRUE(network.run_until([&] { return network.core().counters().refusals > 0; }, 2s));
  EXPECT_EQ(network.room().audience().size(), 513);
}

TEST(Joining, EachOfTheServersLimitsGivesItsReason) {
  VirtualNetwork network({.max_rooms = 2, .max_clients = 4, .max_clients_per_ip = 1});
  const wire::Host first = network.join(player("A", "one")).address.host;
  network.join(player("B", "two"));
  EXPECT_THAT(network.join(player("C", "three"))->trouble().message.english(), HasSubstr("no space for another room"));
  Peer& twin = network.add_peer();
  twin.address.host = first;
  twin.start(player("D", "one"));
  network.run_for(1s);
  EXPECT_THAT(twin->trouble().message.english(), HasSubstr("allows 1 clients from one"));
  network.join(player("E", "one"));
  network.join(player("F", "one"));
  EXPECT_EQ(network.join(player("G", "one"))->trouble().code, "server_full");
}

TEST(Joining, AnOverloadedServerRefusesNewcomersButTakesBackItsPlayers) {
  VirtualNetwork network;
  Peer& ann = network.join(player("Ann"));
  network.core().set_load(server::Load::overloaded);
  EXPECT_EQ(network.join(player("Ben"))->trouble().reason, Reason::server_full);
  ann.start(ann->options());
  network.run_for(1s);
  EXPECT_TRUE(is_live(network, ann));
}

TEST(Joining, APasswordOpensAServerAndIsNeverLogged) {
  VirtualNetwork network({.password = "swordfish"});
  EXPECT_EQ(network.join(player("A"))->trouble().message.english(), "This server needs a password.");
  EXPECT_EQ(network.join(with_password(spectator(), "swordfis"))->trouble().reason, Reason::wrong_password);
  EXPECT_EQ(network.join(with_password(player("A"), "swordfish"))->status(), Status::in_room);
  EXPECT_THAT(network.journal.lines, testing::Each(testing::Not(HasSubstr("swordfis"))));
}

TEST(Joining, APasswordLocksANewRoomWhichIsThenNotListed) {
  VirtualNetwork network;
  network.join(with_password(player("A", "den"), "key"));
  network.join(player("B", "hall"));
  EXPECT_EQ(network.join(spectator("den"))->trouble().reason, Reason::wrong_password);
  EXPECT_EQ(network.join(with_password(player("C", "den"), "key"))->status(), Status::in_room);
  const Peer& browser = network.join({"the server", {.intent = wire::Intent::browse}});
  EXPECT_THAT(browser->room_list().rooms, ElementsAre(wire::RoomSummary{"hall", "arcade", "coop", 1, 0, false}));
}

TEST(Joining, AWatcherWaitsForItsRoomAndSeesTheLiveOnesMeanwhile) {
  VirtualNetwork network;
  network.join(player("A", "hall"));
  const Peer& watcher = network.join(spectator("den"));
  network.run_for(30s);
  EXPECT_EQ(watcher->status(), Status::listing);
  EXPECT_EQ(watcher->room_list().rooms.size(), 1);
  network.join(player("B", "den"));
  network.run_for(1s);
  EXPECT_THAT(names(watcher), ElementsAre("B"));
}

TEST(Joining, APeerWithNoVersionInCommonIsRefusedByNameAndANewerOneIsServed) {
  VirtualNetwork network;
  Peer& peer = network.add_peer();
  peer.send(wire::encode(wire::Handshake{{1}, wire::Hello{{3, 4}}}));
  network.run_for(10ms);
  peer.send(wire::encode(wire::Handshake{{1}, wire::Hello{{1, 3}}}));
  network.run_for(10ms);
  ASSERT_EQ(peer.inbox.size(), 2);
  const auto refusal = std::get<wire::Refusal>(wire::decode_handshake(peer.inbox[0]).value().kind);
  EXPECT_EQ(refusal.reason, Reason::version);
  EXPECT_THAT(refusal.text, HasSubstr("speaks protocol version 2, and this game needs version 3"));
  EXPECT_TRUE(std::holds_alternative<wire::Retry>(wire::decode_handshake(peer.inbox[1]).value().kind));
}

TEST(Joining, WithNobodyThereAClientSaysSoWithinFiveSecondsAndMentionsUdp) {
  VirtualNetwork network;
  network.crash_server();
  const Peer& peer = network.add(player("Ann"));
  EXPECT_TRUE(network.run_until([&] { return peer->status() == Status::ended; }, 4500ms));
  EXPECT_THAT(peer->trouble().message.english(), HasSubstr("UDP"));
}

TEST(Joining, TheHostsOwnMazeReachesClientsAndTravelsInTheReplay) {
  const Game own("arcade", "coop", 1, "#########\n#P.....C#\n#.#####.#\n#..AFD..#\n#########\n");
  server::CoreConfig config{.own_course = own.setup.course};
  config.defaults.maze = "test";
  VirtualNetwork network(config);
  EXPECT_EQ(network.join(player("Ann"))->setup()->maze_at(1)->text(), own.maze().text());
  network.start_match();
  EXPECT_EQ(replay::read_replay(network.archive.matches.at(0).bytes).setup.maze_at(1)->text(), own.maze().text());
}

TEST(Joining, AnyNameBreaksNobodysRosterOrReplay) {
  VirtualNetwork network;
  const Peer& ann = network.join(player("玩家 👻"));
  RogueClient rogue(network);
  rogue.request(wire::Join{.names = {"a\nb\xff\xfe" + std::string(500, 'c')}});
  network.run_for(100ms);
  rogue.request(wire::SetReady{});
  network.start_match();
  ASSERT_THAT(names(ann), ElementsAre("玩家 👻", testing::StartsWith("a")));
  EXPECT_EQ(names(ann)[1].find_first_of("\n\xff"), std::string::npos);
  EXPECT_LE(names(ann)[1].size(), 96);
  network.core().shut_down(network.now());
  EXPECT_EQ(replay::read_replay(network.archive.matches.at(0).bytes).names.at(1).name, names(ann)[1]);
}

TEST(Joining, AKickEndsASessionAndABanKeepsTheAddressOut) {
  VirtualNetwork network;
  network.join(player("Ann"));
  Peer& ben = network.join(player("Ben"));
  EXPECT_TRUE(network.core().kick(network.room().status().players.at(1).session.value()));
  network.run_for(100ms);
  EXPECT_EQ(ben->trouble().reason, Reason::removed);
  network.core().ban(ben.address.host);
  ben.start(player("Ben"));
  network.run_for(1s);
  EXPECT_THAT(ben->trouble().message.english(), HasSubstr("banned"));
  network.core().unban(ben.address.host);
  ben.start(player("Ben"));
  network.run_for(1s);
  EXPECT_TRUE(is_live(network, ben));
}

}  // namespace
}  // namespace mazechase::test
