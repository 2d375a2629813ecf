// The ninth to the twenty-fourth person.
#include "tests/scenario/crowd.hpp"

namespace mazechase::test {
namespace {

class TheLine : public Crowd {
 protected:
  std::string waiting() {
    std::string all;
    for (const wire::Waiting& waiter : (*guests[0])->roster().line)
      all += waiter.name + (waiter.plays_next ? "! " : " ");
    return all;
  }

  void start(const char* mode) {
    ask(network, *guests[0],
        wire::RoomSettings{"brawl", mode, {}, {}, {}, {}, {}, sim::HouseRules{.values = {{"rush_ticks", 300}}}});
    for (Peer* const peer : guests) {
      if (!(*peer)->seats().empty()) peer->request(wire::SetReady{});
    }
    ASSERT_TRUE(play_until([&] { return den().scene().stage == Stage::playing; }));
  }
};

TEST_F(TheLine, SixteenWaitAndTheNextIsToldWhyNot) {
  invite(25);
  EXPECT_EQ((*guests[23])->roster().line.size(), 16);
  EXPECT_TRUE((*guests[23])->roster().line.back().yours);
  EXPECT_EQ((*guests[23])->roster().spectators, 0);
  EXPECT_THAT((*guests[24])->trouble().message.english(), HasSubstr("16 people wait"));
}

TEST_F(TheLine, SeatsRotateByFewestGamesAndTheOwnerStaysTheOwner) {
  invite(10);
  EXPECT_EQ(waiting(), "P9! P10! ");
  std::multiset<std::string> rests;
  for (int match = 0; match < 5; ++match) {
    for (const wire::Waiting& waiter : (*guests[0])->roster().line) rests.insert(waiter.name);
    start("rush");
    ASSERT_TRUE(play_until([&] { return den().scene().stage == Stage::results; }));
    EXPECT_TRUE((*guests[0])->roster().you_own);
  }
  EXPECT_EQ(std::set(rests.begin(), rests.end()).size(), 10) << testing::PrintToString(rests);
}

TEST_F(TheLine, WhoeverIsAwayMakesWayFirst) {
  invite(9);
  guests[2]->line = kCut;
  network.run_for(12s);
  start("rush");
  ASSERT_TRUE(play_until([&] { return den().scene().stage == Stage::results; }));
  EXPECT_THAT(waiting(), testing::StartsWith("P3"));
}

TEST_F(TheLine, AFreedSeatGoesToTheFirstWhoIsThereAndAReloadKeepsThePlace) {
  invite(11);
  guests[9]->start((*guests[9])->options());
  network.run_for(1s);
  EXPECT_EQ(waiting(), "P9! P10! P11! ");
  guests[8]->line = kCut;
  network.run_for(20s);
  (*guests[4])->leave(network.now());
  network.run_for(1s);
  EXPECT_EQ(waiting(), "P9 P11! ");
  EXPECT_EQ(guests[9]->seat(), sim::seat_at(4));
}

TEST_F(TheLine, ThoseWhoWaitSendFacesAndVoteButSeeOnlyWhatHuntersSee) {
  invite(9);
  Peer& watcher = network.join(spectator(kDen));
  start("hunt");
  Peer& waiter = *guests[8];
  EXPECT_TRUE(waiter.scene().state.veiled);
  EXPECT_THAT(ask(network, waiter, wire::Talk{{}, wire::Phrase::look_out}), HasSubstr("only faces"));
  EXPECT_EQ(ask(network, waiter, wire::Talk{{}, wire::Phrase::heart}), "");
  EXPECT_EQ(ask(network, waiter, wire::Vote{"rush"}), "");
  EXPECT_EQ((*guests[1])->roster().line.at(0).vote, "rush");
  EXPECT_NE(ask(network, watcher, wire::Talk{{}, wire::Phrase::heart}), "");
  EXPECT_NE(ask(network, watcher, wire::Vote{"rush"}), "");
  EXPECT_EQ((*guests[1])->take_cheers().size(), 1);
  EXPECT_THAT((*guests[1])->take_talk(), testing::IsEmpty());
}

TEST_F(TheLine, OnePlayersChoiceOfTeamMovesNobodyElse) {
  invite(4);
  ask(network, *guests[0], wire::RoomSettings{.mode = "versus", .teams = 2});
  ask(network, *guests[0], wire::Assign{guests[0]->seat(), sim::Team{2}});
  std::vector<int> teams;
  for (const wire::RosterEntry& each : (*guests[0])->roster().players) teams.push_back(static_cast<int>(each.team));
  EXPECT_THAT(teams, ElementsAre(2, 2, 1, 2));
  EXPECT_THAT(ask(network, *guests[0], wire::RoomSettings{.house = sim::HouseRules{.values = {{"seat0_help", 3}}}}),
              HasSubstr("no house rule"));
}

}  // namespace
}  // namespace mazechase::test
