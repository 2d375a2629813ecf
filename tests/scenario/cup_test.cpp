// A cup in a room, with people arriving, leaving and failing at each stage.
#include "tests/scenario/crowd.hpp"

namespace mazechase::test {
namespace {

using CupAction = wire::RunCup::Action;
using CupStage = wire::CupReport::Phase;

class Cups : public Crowd {
 protected:
  void start(int minutes) { ASSERT_EQ(ask(network, *guests[0], wire::RunCup{CupAction::start, minutes}), ""); }
};

TEST_F(Cups, OnePressRunsElevenPlayersToAChampionOnTimeAndAllPlayAsOften) {
  invite(11);
  const wire::Time began = network.now();
  start(15);
  play_cup_until(CupStage::over, 1);
  EXPECT_NEAR(std::chrono::duration<double>(network.now() - began).count(), 900, 30);
  const wire::CupReport report = (*guests[10])->roster().cup.value();
  EXPECT_EQ(report.champions().size(), 1);
  ASSERT_EQ(report.standings.size(), 11);
  const auto [fewest, most] = std::ranges::minmax(report.standings, {}, &wire::CupReport::Standing::played);
  EXPECT_LE(most.played - fewest.played, 1);
  EXPECT_GE(fewest.played, 5);
  for (const MemoryArchive::Match& match : network.archive.matches)
    EXPECT_FALSE(replay::verify(replay::read_replay(match.bytes)).diverges_at);

  network.run_for(30s);
  EXPECT_EQ(den().scene().stage, Stage::lobby);
  EXPECT_EQ((*guests[0])->roster().settings.mode, sim::kDefaultMode) << "the room has its own settings back";
}

TEST_F(Cups, ALonePlayerGetsBotsAndTwoOnACouchGetNone) {
  invite(1);
  start(15);
  EXPECT_EQ(cup().standings.size(), 4);
  ask(network, *guests[0], wire::RunCup{CupAction::end});
  ask(network, *guests[0], wire::TakeSeat{"Beside"});
  start(15);
  EXPECT_EQ(cup().standings.size(), 2);
}

TEST_F(Cups, OnlyTheOwnerPausesSkipsAndEnds) {
  invite(3);
  start(15);
  EXPECT_THAT(ask(network, *guests[1], wire::RunCup{CupAction::skip}), HasSubstr("owner"));
  EXPECT_THAT(ask(network, *guests[0], wire::RunCup{CupAction::start, 15}), HasSubstr("until the cup is over"));
  for (const CupStage stage : {CupStage::preview, CupStage::playing, CupStage::standings}) {
    play_cup_until(stage, 1);
    ask(network, *guests[0], wire::RunCup{CupAction::pause});
    const int left = den().cup().value().progress().frames_left;
    play_until([] { return false; }, 1min);
    EXPECT_EQ(cup().phase, stage);
    EXPECT_EQ(den().cup().value().progress().frames_left, left);
    ask(network, *guests[0], wire::RunCup{CupAction::resume});
  }
  play_cup_until(CupStage::playing, 2);
  play_until([] { return false; }, 5s);
  const int points = points_of("P2");
  ask(network, *guests[0], wire::RunCup{CupAction::skip});
  EXPECT_EQ(cup().phase, CupStage::preview);
  EXPECT_EQ(cup().game, 2);
  ask(network, *guests[0], wire::RunCup{CupAction::end});
  EXPECT_EQ(cup().phase, CupStage::over);
  EXPECT_EQ(points_of("P2"), points);
}

TEST_F(Cups, ReloadingRenamingAndChangingSeatsKeepPoints) {
  invite(3);
  start(15);
  play_cup_until(CupStage::standings, 1);
  Peer& second = *guests[1];
  const int points = points_of("P2");
  ASSERT_GE(points, 2);
  second.start(second->options());
  network.run_for(1s);
  ask(network, second, wire::Dress{second.seat(), "Bea"});
  EXPECT_EQ(points_of("Bea"), points);
  ask(network, second, wire::GiveUpSeat{second.seat()});
  invite(1);
  ask(network, second, wire::TakeSeat{"Bea"});
  EXPECT_EQ(second.seat(), sim::seat_at(3));
  EXPECT_EQ(points_of("Bea"), points);
  EXPECT_EQ(points_of("P4"), 5);
  EXPECT_EQ(cup().standings.size(), 4);
}

TEST_F(Cups, APhoneInAPocketEarnsNothing) {
  invite(3);
  start(15);
  play_cup_until(CupStage::playing, 1);
  guests[2]->suspended = true;
  play_cup_until(CupStage::standings, 1);
  EXPECT_EQ(points_of("P3"), 0);
  EXPECT_GT(points_of("P2"), 0);
}

class CupStages : public Cups, public testing::WithParamInterface<CupStage> {};

TEST_P(CupStages, ACrashLosesAtMostTheRunningGame) {
  invite(9);
  ask(network, *guests[0], wire::RoomSettings{.mode = "hunt", .length = sim::Length::brief});
  start(6);
  play_cup_until(GetParam(), 2);
  const wire::CupReport before = cup();
  network.crash_server();
  network.run_for(2s);
  network.start_server();
  network.run_for(12s);
  ASSERT_EQ(cup().standings.size(), 9);
  for (const auto& standing : before.standings) EXPECT_EQ(points_of(standing.name), standing.points) << standing.name;
  EXPECT_TRUE((*guests[0])->roster().you_own);
  play_cup_until(CupStage::over, 1);
  network.run_for(30s);
  EXPECT_EQ((*guests[3])->roster().settings.mode, "hunt");
  EXPECT_EQ((*guests[3])->roster().settings.length, sim::Length::brief);
}

TEST_P(CupStages, ItGoesOnWhenTheOwnerLeavesALineIsCutAndSomeoneComes) {
  invite(3);
  start(5);
  play_cup_until(GetParam(), 1);
  (*guests[0])->leave(network.now());
  guests[1]->line = kCut;
  invite(1);
  play_cup_until(CupStage::over, 1);
  EXPECT_THAT(cup().champions(), ElementsAre(testing::AnyOf("P3", "P4")));
}

INSTANTIATE_TEST_SUITE_P(Each, CupStages, testing::Values(CupStage::preview, CupStage::playing, CupStage::standings),
                         [](const auto& info) { return std::to_string(info.index); });

TEST_F(Cups, ARoomThatIsLeftOnPurposeIsForgotten) {
  invite(1);
  start(15);
  ASSERT_EQ(network.keeper.rooms.size(), 1);
  (*guests[0])->leave(network.now());
  network.run_for(1s);
  EXPECT_THAT(network.keeper.rooms, testing::IsEmpty());
}

}  // namespace
}  // namespace mazechase::test
