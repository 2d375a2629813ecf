#include <set>
#include "common/sim/step.hpp"
#include "tests/scenario/scenario.hpp"

namespace mazechase::test {
namespace {

class Lobby : public testing::Test {
 protected:
  Stage stage() { return network.room().scene().stage; }
  std::string ask(Peer& peer, const wire::Request& request) { return test::ask(network, peer, request); }

  VirtualNetwork network;
  Peer& ann = network.join(player("Ann"));
  Peer& ben = network.join(player("Ben"));
};

TEST_F(Lobby, TickOneWaitsForEveryoneAndForTheCountdown) {
  network.run_for(2min);
  ask(ann, wire::SetReady{});
  EXPECT_TRUE(entry(ben, "Ann").ready);
  EXPECT_EQ(stage(), Stage::lobby);
  ask(ben, wire::SetReady{});
  network.run_for(2700ms);
  EXPECT_EQ(stage(), Stage::countdown);
  EXPECT_EQ(network.state().tick.count, 0);
  network.run_for(100ms);
  EXPECT_EQ(stage(), Stage::playing);
}

TEST_F(Lobby, APressInTheCountdownCountsOnTickOne) {
  ask(ann, wire::SetReady{});
  ask(ben, wire::SetReady{});
  ann.press(Direction::right);
  network.run_until([&] { return network.state().tick.count == 1; });
  EXPECT_EQ(network.state().players[ann.seat()].body.heading, Direction::right);
}

TEST_F(Lobby, OneIdlePlayerHoldsUpNeitherTheLobbyNorTheMatch) {
  ann.pilot.emplace(client::Autopilot::Style::smart, bot::Strength::hard, 1);
  EXPECT_TRUE(network.run_until([&] { return stage() == Stage::playing; }, 19s));
  EXPECT_TRUE(network.run_until([&] { return entry(ann, "Ben").stand_in; }, 20s));
  ben.press(Direction::up);
  EXPECT_TRUE(network.run_until([&] { return !entry(ann, "Ben").stand_in; }, 1s));
}

TEST_F(Lobby, OnlyTheOwnerChoosesAndThatUnreadiesEveryone) {
  const wire::RoomSettings choice{"scatter", "versus", "plaza", 2, bot::Strength::easy};
  EXPECT_THAT(ask(ben, choice), HasSubstr("Only the room's owner"));
  EXPECT_THAT(ask(ann, wire::RoomSettings{.maze = "../secret"}), HasSubstr("no built-in maze"));
  ask(ben, wire::SetReady{});
  EXPECT_EQ(ask(ann, choice), "");
  EXPECT_EQ(ben->roster().settings, choice);
  EXPECT_EQ(ben->setup()->course.name, "plaza");
  EXPECT_FALSE(entry(ann, "Ben").ready);
  EXPECT_EQ(std::ranges::count(ben->roster().players, true, &wire::RosterEntry::house_bot), 2);
}

TEST_F(Lobby, TheOwnerRemovesSomeoneWhoThenStaysOut) {
  EXPECT_THAT(ask(ben, wire::RemovePlayer{ann.seat()}), HasSubstr("owner"));
  ask(ann, wire::RemovePlayer{ben.seat()});
  EXPECT_EQ(ben->trouble().reason, Reason::removed);
  ben.start(ben->options());
  network.run_for(1s);
  EXPECT_THAT(names(ann), ElementsAre("Ann"));
}

TEST_F(Lobby, OwnershipPassesOn) {
  ann->leave(network.now());
  network.run_for(500ms);
  EXPECT_TRUE(entry(ben, "Ben").owner);
}

TEST_F(Lobby, BotsPlayAndGiveWayToPeople) {
  ask(ann, wire::RoomSettings{.bots = 7});
  network.start_match();
  network.run_for(3s);
  EXPECT_EQ(network.state().seated.size(), 8);
  EXPECT_GT(network.state().players[sim::seat_at(7)].score, 100);
  EXPECT_EQ(network.join(player("Cat"))->seats().size(), 1);
}

TEST_F(Lobby, NobodyCanEndOrPauseAMatchForTheOthers) {
  network.start_match();
  EXPECT_THAT(ask(ann, wire::SetPaused{}), HasSubstr("cannot be paused"));
  EXPECT_THAT(ask(ann, wire::RoomSettings{.mode = "hunt"}), HasSubstr("until the match is over"));
  EXPECT_THAT(ask(ann, wire::RemovePlayer{ben.seat()}), HasSubstr("until the match is over"));
  ann->leave(network.now());
  network.run_for(1s);
  EXPECT_EQ(stage(), Stage::playing);
  EXPECT_EQ(network.archive.matches.size(), 1);
}

TEST_F(Lobby, ALoneHumanCanPauseAndThatStopsTheReleaseClock) {
  ben->leave(network.now());
  ask(ann, wire::RoomSettings{.rules = "classic", .bots = 1});
  network.start_match();
  EXPECT_EQ(ask(ann, wire::SetPaused{}), "");
  const sim::State paused = network.state();
  network.run_for(5min);
  EXPECT_EQ(network.state(), paused);
  ask(ann, wire::SetPaused{false});
  network.run_until([&] { return network.state().ghosts[1].body.at != paused.ghosts[1].body.at; });
  EXPECT_EQ(network.state().tick.count, 60);
}

TEST_F(Lobby, AFullPlayLogsNoWarningAndItsRematchIsWhollyFresh) {
  ben->leave(network.now());
  network.run_for(100ms);
  const sim::State fresh = network.state();
  network.start_match();
  play_to_the_end(network);
  EXPECT_EQ(ann.scene().state.phase, sim::Phase::lost);
  EXPECT_GT(ann.scene().state.players[ann.seat()].score, 0);
  ask(ann, wire::SetReady{});
  EXPECT_EQ(stage(), Stage::countdown);
  EXPECT_EQ(network.state(), fresh);
  EXPECT_EQ(network.journal.warnings, 0);
  EXPECT_THAT(network.journal.lines, testing::Contains(HasSubstr("match_ended")));
}

TEST_F(Lobby, EveryoneInTheRoomCanFetchTheReplayThatEndsOnWhatTheySaw) {
  Peer& watcher = network.join(spectator());
  EXPECT_THAT(ask(watcher, wire::FetchReplay{}), HasSubstr("No match has ended"));
  ask(ann, wire::RoomSettings{.mode = "versus", .bots = 4});
  network.start_match();
  play_to_the_end(network);
  watcher.line = {50ms, 20ms, 20};
  watcher.request(wire::FetchReplay{});
  std::optional<client::ReplayFile> file;
  ASSERT_TRUE(network.run_until([&] { return (file = watcher->take_replay()).has_value(); }));
  EXPECT_GT(file->bytes.size(), 8192) << "it should take several pieces";
  EXPECT_EQ(file->bytes, network.archive.matches.at(0).bytes);
  EXPECT_EQ(replay::verify(replay::read_replay(file->bytes)).end, watcher.scene().state);
}

TEST_F(Lobby, ALatecomerToVersusWatchesAtOnceAndIsSeatedBetweenRounds) {
  ask(ann, wire::RoomSettings{.mode = "versus"});
  network.start_match();
  network.run_for(30s);
  const Peer& cat = network.join(player("Cat"));
  EXPECT_TRUE(entry(cat, "Cat").waiting);
  ASSERT_TRUE(network.run_until([&] { return network.state().seated.has(cat.seat()); }, 2min));
  EXPECT_EQ(network.state().interlude, sim::Interlude::round);
}

TEST_F(Lobby, ASpectatorTakesAFreeSeatAndAPlayerGivesOneUp) {
  Peer& watcher = network.join(spectator());
  ask(watcher, wire::TakeSeat{"Cat"});
  ask(ben, wire::GiveUpSeat{ben.seat()});
  EXPECT_THAT(names(ann), ElementsAre("Ann", "Cat"));
  EXPECT_TRUE(is_live(network, ben));
}

TEST_F(Lobby, TwoPeopleShareOneClient) {
  ask(ben, wire::TakeSeat{"Cat"});
  network.start_match();
  ben->press(sim::seat_at(1), Direction::up, network.now());
  ben->press(sim::seat_at(2), Direction::down, network.now());
  network.run_for(1s);
  const replay::Recording recording = replay::read_replay(network.archive.matches.at(0).bytes);
  ASSERT_EQ(recording.events.size(), 2);
  EXPECT_EQ(recording.events[1], (replay::Event{recording.events[0].tick, sim::seat_at(2), replay::Action::down}));
}

TEST_F(Lobby, AnEmptyRoomClosesAndSavesItsReplayAndTheServerSleeps) {
  network.start_match();
  ann->leave(network.now());
  ben->leave(network.now());
  network.run_for(5s);
  EXPECT_EQ(network.core().room_count(), 0);
  EXPECT_EQ(replay::read_replay(network.archive.matches.at(0).bytes).condition, replay::Condition::whole);
  EXPECT_EQ(network.core().advance(network.now()), std::nullopt);
}

TEST_F(Lobby, OnlyPeopleWhoPlayedForThemselvesSetScores) {
  client::ClientOptions program = player("Program");
  program.join.bot = true;
  Peer& cat = network.join(player("Cat"));
  network.join(program);
  ask(ann, wire::RoomSettings{.mode = "versus", .bots = 1});
  network.start_match();
  for (Peer& peer : network.peers) peer.pilot.emplace(client::Autopilot::Style::random, bot::Strength::easy, 1);
  ben.line = cat.line = kCut;
  network.run_for(2500ms);
  ben.line = {};
  network.run_for(10s);
  network.core().shut_down(network.now());
  std::set<std::string> scorers;
  for (const server::Score& score : network.archive.matches.at(0).outcome.value().scores) scorers.insert(score.name);
  EXPECT_THAT(scorers, ElementsAre("Ann", "Ben"));
}

TEST_F(Lobby, DrainingLetsTheMatchFinishAndStartsNoOther) {
  network.start_match();
  network.core().drain();
  EXPECT_EQ(network.join(player("Cat"))->trouble().reason, Reason::shutdown);
  EXPECT_TRUE(is_live(network, ann));
  ASSERT_TRUE(network.run_until([&] { return network.core().room_count() == 0; }, 10min));
  EXPECT_TRUE(sim::is_over(replay::verify(replay::read_replay(network.archive.matches.at(0).bytes)).end));
}

}  // namespace
}  // namespace mazechase::test
