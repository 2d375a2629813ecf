// What runs an evening: the length, ending a match, the tally, names and colours, talk, and whose points count.
#include "tests/scenario/scenario.hpp"
#include "tests/support/game.hpp"
#include "tests/support/messages.hpp"

namespace mazechase::test {
namespace {

using testing::IsEmpty;
using wire::Phrase;

class Evening : public testing::Test {
 protected:
  VirtualNetwork network{versus()};
  Peer& ann = network.join(player("Ann"));
  Peer& ben = network.join(player("Ben"));
};

TEST_F(Evening, TheOwnerSetsTheLength) {
  EXPECT_THAT(ask(network, ben, wire::RoomSettings{.length = sim::Length::brief}), HasSubstr("owner"));
  EXPECT_EQ(ask(network, ann, wire::RoomSettings{.length = sim::Length::brief}), "");
  network.start_match();
  play_to_the_end(network);
  EXPECT_EQ(network.state().round, 1);
  EXPECT_TRUE(is_live(network, ben));
  EXPECT_EQ(ben.scene().state, network.state());
  const auto& match = network.archive.matches.at(0);
  EXPECT_EQ(replay::verify(replay::read_replay(match.bytes)).end, network.state());
}

TEST(Lengths, AShorterMatchHasATableOfItsOwn) {
  VirtualNetwork network;
  network.join(with(player("Ann"), {.length = sim::Length::brief}));
  network.start_match();
  play_to_the_end(network);
  EXPECT_EQ(network.state().players[sim::Seat{}].falls, 1);
  EXPECT_EQ(network.archive.matches.at(0).outcome.value().scores.at(0).variant, "short");
}

TEST_F(Evening, TheOwnerEndsAMatchAndEveryoneStaysInTheLobby) {
  EXPECT_THAT(ask(network, ann, wire::EndMatch{}), HasSubstr("No match"));
  network.start_match();
  network.run_for(2s);
  EXPECT_THAT(ask(network, ben, wire::EndMatch{}), HasSubstr("owner"));
  EXPECT_EQ(network.room().scene().stage, Stage::playing);
  ask(network, ann, wire::EndMatch{});
  network.run_for(1s);
  EXPECT_EQ(ben.scene().stage, Stage::lobby);
  EXPECT_THAT(in_english(ben->take_remarks()), ElementsAre("Ann ended the match."));
  EXPECT_THAT(names(ben), ElementsAre("Ann", "Ben"));
  EXPECT_EQ(entry(ben, "Ann").wins + entry(ben, "Ben").wins, 0);
  EXPECT_EQ(replay::read_replay(network.archive.matches.at(0).bytes).condition, replay::Condition::whole);
}

TEST_F(Evening, ARestartGoesStraightIntoANewMatch) {
  network.start_match();
  network.run_for(10s);
  ask(network, ann, wire::EndMatch{.restart = true});
  EXPECT_EQ(ben.scene().stage, Stage::countdown);
  network.run_for(4s);
  EXPECT_EQ(ben.scene().stage, Stage::playing);
  EXPECT_LT(ben.scene().state.tick.count, 2 * sim::kTicksPerSecond);
  EXPECT_EQ(network.archive.matches.size(), 2);
}

TEST_F(Evening, WinsAddUpOverRematchesAndFollowANewName) {
  ask(network, ann, wire::RoomSettings{.rules = "party", .mode = "knockout", .length = sim::Length::brief});
  std::map<std::string, std::uint32_t> wins;
  for (int match = 0; match < 3; ++match) {
    network.start_match();
    for (Peer& peer : network.peers)
      peer.pilot.emplace(client::Autopilot::Style::random, bot::Strength::easy, 2 * match + sim::index(peer.seat()));
    play_to_the_end(network);
    for (Peer& peer : network.peers) peer.pilot.reset();
    const sim::MaybeSeat winner = ann->setup()->mode->standings(network.state()).leader;
    ASSERT_TRUE(winner);
    ++wins[*winner == ann.seat() ? "Ann" : "Ben"];
  }
  ask(network, ann, wire::Dress{ann.seat(), "Anna"});
  ask(network, ben, wire::Dress{ben.seat(), "Benny"});
  EXPECT_EQ(entry(ben, "Anna").wins, wins["Ann"]);
  EXPECT_EQ(entry(ann, "Benny").wins, wins["Ben"]);
}

TEST_F(Evening, AColourIsOnePlayersAndTravelsInTheReplay) {
  const wire::Outfit pink = wire::outfit_at(3);
  EXPECT_EQ(ask(network, ann, wire::Dress{ann.seat(), {}, pink}), "");
  EXPECT_THAT(ask(network, ben, wire::Dress{ben.seat(), {}, pink}), HasSubstr("Somebody else"));
  EXPECT_THAT(ask(network, ben, wire::Dress{ann.seat(), "Silly"}), HasSubstr("not yours"));
  ask(network, ben, wire::Dress{ben.seat(), "Ann"});
  ask(network, ann, wire::RoomSettings{.bots = 6});
  std::set<wire::Outfit> outfits;
  for (const wire::RosterEntry& player : ben->roster().players) outfits.insert(player.outfit);
  EXPECT_EQ(outfits.size(), 8);
  EXPECT_EQ(std::ranges::count(names(ann), "Ann"), 1);

  network.start_match();
  EXPECT_THAT(ask(network, ann, wire::Dress{ann.seat(), "Later"}), HasSubstr("until the match is over"));
  ask(network, ann, wire::EndMatch{});
  const replay::Recording recording = replay::read_replay(network.archive.matches.at(0).bytes);
  EXPECT_EQ(replay::names_at(recording, {})[ann.seat()].outfit, pink);
}

TEST_F(Evening, TalkReachesTheRoomAtALimitedRate) {
  Peer& watcher = network.join(spectator());
  Peer& elsewhere = network.join(player("Cat", "den"));
  const wire::Talk hello{ann.seat(), Phrase::hello};
  for (int times = 0; times < 10; ++times) ann.request(hello);
  network.run_for(500ms);
  EXPECT_THAT(ben->take_talk(), ElementsAre(hello, hello, hello));
  EXPECT_EQ(watcher->take_talk().size(), 3);
  EXPECT_THAT(elsewhere->take_talk(), IsEmpty());
  EXPECT_THAT(in_english(ann->take_remarks()), testing::Contains(HasSubstr("Wait a moment")));
  network.run_for(2s);
  EXPECT_EQ(ask(network, ann, hello), "");
}

TEST_F(Evening, NobodySpeaksForAnothersSeatAndASpectatorNotAtAll) {
  Peer& watcher = network.join(spectator());
  EXPECT_THAT(ask(network, watcher, wire::Talk{ann.seat(), Phrase::look_out}), HasSubstr("not yours"));
  EXPECT_THAT(ask(network, ben, wire::Talk{ann.seat(), Phrase::sorry}), HasSubstr("not yours"));
  EXPECT_NE(ask(network, ben, wire::Talk{ben.seat(), static_cast<Phrase>(200)}), "");
  EXPECT_THAT(ann->take_talk(), IsEmpty());
}

TEST_F(Evening, AStandInsPointsAreToldAtTheEndAndItsScoreDoesNotCount) {
  ask(network, ann, wire::RoomSettings{.length = sim::Length::brief});
  ann.pilot.emplace(client::Autopilot::Style::random, bot::Strength::easy, 1);
  network.start_match();
  network.run_for(5s);
  EXPECT_TRUE(entry(ben, "Ben").score_counts);
  network.run_for(40s);
  EXPECT_FALSE(entry(ben, "Ben").score_counts);
  EXPECT_EQ(entry(ann, "Ben").stand_in_points, 0) << "it would give a hidden runner away";
  play_to_the_end(network);
  EXPECT_GT(entry(ann, "Ben").stand_in_points, 0);
  EXPECT_LT(entry(ann, "Ben").stand_in_points, network.state().players[ben.seat()].score);
  EXPECT_EQ(entry(ann, "Ann").stand_in_points, 0);
  EXPECT_TRUE(entry(ann, "Ann").score_counts);
}

TEST(LockedRoom, ACrashedGameGetsItsSeatBackByItsTokenAloneAndNoOtherTokenGetsIn) {
  VirtualNetwork network(versus());
  network.join(with_password(player("Ann"), "key"));
  client::ClientOptions options = player("Ben");
  options.join.resume_token = network.entropy().draw<wire::ResumeToken>();
  Peer& ben = network.join(with_password(options, "key"));
  const sim::Seat seat = ben.seat();
  network.start_match();
  ben.start(options);
  network.run_for(1s);
  EXPECT_EQ(ben.seat(), seat);

  options.join.resume_token = network.entropy().draw<wire::ResumeToken>();
  EXPECT_EQ(network.join(options)->trouble().reason, Reason::wrong_password);
}

}  // namespace
}  // namespace mazechase::test
