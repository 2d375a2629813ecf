// Events, identities and the one result: what the server says has happened, and whose it is.
#include "client/core/room_choice.hpp"
#include "common/protocol/words/words.hpp"
#include "tests/scenario/scenario.hpp"
#include "tests/support/messages.hpp"
#include "tests/support/rogue.hpp"

namespace mazechase::test {
namespace {

using testing::FieldsAre;
using testing::IsEmpty;
using wire::Result;

wire::RoomSettings short_game(const std::string& mode, int bots = 0) {
  return {.mode = mode, .bots = bots, .length = sim::Length::brief};
}

Peer& join_and_play(VirtualNetwork& network, client::ClientOptions options,
                    bot::Strength strength = bot::Strength::hard) {
  Peer& peer = network.join(std::move(options));
  peer.pilot.emplace(client::Autopilot::Style::smart, strength, network.peers.size());
  return peer;
}

// It steers just enough to keep a stand-in away.
Peer& join_and_fidget(VirtualNetwork& network, client::ClientOptions options) {
  Peer& peer = network.join(std::move(options));
  peer.pilot.emplace(client::Autopilot::Style::random, bot::Strength::easy, network.peers.size());
  return peer;
}

const Result::Player& line_of(const Result& result, const std::string& name) {
  const auto found = std::ranges::find(result.players, name, &Result::Player::name);
  if (found == result.players.end()) throw std::logic_error(name + " is not in the result");
  return *found;
}

std::vector<std::string> tables_of(const VirtualNetwork& network, const std::string& name) {
  std::vector<std::string> tables;
  for (const server::Score& score : network.archive.matches.at(0).outcome.value().scores) {
    if (score.name == name) tables.push_back(score.variant);
  }
  return tables;
}

TEST(Results, ANewcomerInTheWinnersSeatInheritsNothing) {
  VirtualNetwork network;
  Peer& champ = join_and_play(network, with(player("Champ"), short_game("knockout")));
  Peer& ann = join_and_fidget(network, player("Ann"));
  network.start_match();
  play_to_the_end(network);
  const Result result = ann->roster().result.value();
  ASSERT_EQ(result.winner, entry(ann, "Champ").id);
  const sim::Seat seat = champ.seat();
  champ->leave(network.now());
  network.run_for(100ms);
  const Peer& newcomer = network.join(player("Champ"));
  network.run_for(500ms);
  ASSERT_EQ(newcomer.seat(), seat);
  EXPECT_EQ(ann->roster().result, result);
  EXPECT_EQ(newcomer->roster().result, result);
  EXPECT_EQ(result.find(entry(ann, "Champ").id), nullptr);
  EXPECT_EQ(entry(ann, "Champ").wins, 0) << "a name alone takes nothing";
  EXPECT_THAT(network.archive.matches.at(0).outcome.value().players,
              ElementsAre(FieldsAre("Champ", 1, result.players[0].points, false, false, 0, 0, true),
                          FieldsAre("Ann", 2, result.players[1].points, false, false, 0, 0, false)));
}

TEST(Results, WinsStayWithTheirPlayerWhoeverTakesTheName) {
  VirtualNetwork network;
  Peer& ann = join_and_fidget(network, with(player("Ann"), short_game("knockout")));
  client::ClientOptions options = player("Champ");
  options.device_key = wire::HashKey{{1}};
  Peer& champ = join_and_play(network, options);
  network.start_match();
  play_to_the_end(network);
  ann.pilot.reset();
  ASSERT_EQ(entry(ann, "Champ").wins, 1);
  champ->leave(network.now());
  ask(network, ann, wire::Dress{ann.seat(), "Champ"});
  EXPECT_EQ(entry(ann, "Champ").wins, 0);
  for (int visitor = 0; visitor < 100; ++visitor) network.join(player("Visitor"))->leave(network.now());
  network.join(options);
  network.run_for(500ms);
  EXPECT_EQ(entry(ann, "Champ 2").wins, 1);
}

TEST(Results, AnAbandonedPhoneWinsNothingByItsStandIn) {
  for (const char* mode : {"hunt", "versus"}) {
    VirtualNetwork network;
    const Peer& ann = join_and_fidget(network, with(player("Ann"), short_game(mode)));
    const Peer& phone = network.join(player("Phone"));
    network.start_match();
    play_to_the_end(network);
    ASSERT_EQ(ann->setup()->mode->standings(network.state()).leader, phone.seat()) << mode;
    const Result& result = ann->roster().result.value();
    const Result::Player& line = line_of(result, "Phone");
    EXPECT_EQ(line.points + line.stand_in_points, network.state().players[phone.seat()].score);
    EXPECT_EQ(line.rounds, 0);
    EXPECT_EQ(line.place, 2) << mode;
    EXPECT_EQ(entry(ann, "Phone").wins, 0);
    EXPECT_EQ(std::ranges::count(result.awards, line.id, &Result::Award::player), 0) << mode;
  }
}

TEST(Results, MedalTargetsStayWhenTeammatesLeave) {
  VirtualNetwork network;
  const Peer& ann = join_and_fidget(network, with(player("Ann"), short_game("rush")));
  std::array mates{&join_and_play(network, player("Ben")), &join_and_play(network, player("Cat"))};
  network.start_match();
  network.run_for(45s);
  for (Peer* mate : mates) (*mate)->leave(network.now());
  play_to_the_end(network);
  const Result::Team team = ann->roster().result.value().team.value();
  EXPECT_EQ(team.targets, maze::medals_for(*ann->setup(), 3));
  EXPECT_EQ(team.medal, team.targets.value().earned_by(team.points));
  EXPECT_NE(team.medal, maze::medals_for(*ann->setup(), 1).value().earned_by(team.points));
  EXPECT_THAT(tables_of(network, "Ann, Ben & Cat"), ElementsAre("team of 3, short"));
}

TEST(Results, WhenTheOnlyRivalLeavesTheMatchEndsAndGoesToNobodyWhoWasBehind) {
  for (const bool leaver_leads : {false, true}) {
    VirtualNetwork network;
    Peer& strong = join_and_play(network, with(player("Strong"), {.mode = "knockout"}));
    Peer& weak = join_and_fidget(network, player("Weak"));
    network.start_match();
    ASSERT_TRUE(network.run_until(
        [&] { return network.state().players[strong.seat()].wins > network.state().players[weak.seat()].wins; }, 5min));
    (leaver_leads ? strong : weak)->leave(network.now());
    network.run_for(500ms);
    const Peer& last = leaver_leads ? weak : strong;
    ASSERT_EQ(last.scene().stage, Stage::results);
    EXPECT_EQ(last->roster().result.value().ending, Result::Ending::cut_short);
    EXPECT_EQ(last->roster().players.at(0).wins, leaver_leads ? 0 : 1);
    EXPECT_EQ(replay::verify(replay::read_replay(network.archive.matches.at(0).bytes)).end, network.state());
  }
}

TEST(Tables, VisitorsWhoOnlyLookInBringNoLivesAndChangeNoTable) {
  VirtualNetwork network;
  join_and_fidget(network, with(player("Ann"), short_game("coop")));
  network.start_match();
  std::vector<Peer*> visitors;
  visitors.reserve(7);
  while (visitors.size() < 7) visitors.push_back(&network.join(player("Tab")));
  network.run_for(500ms);
  for (Peer* visitor : visitors) (*visitor)->leave(network.now());
  network.run_for(3s);
  EXPECT_EQ(network.state().lives, 1);
  play_to_the_end(network);
  EXPECT_THAT(tables_of(network, "Ann"), ElementsAre("short"));
}

TEST(Tables, AScoreIsKeptAsItWasWhenCompanyCameAndGoesOnInTheirTable) {
  VirtualNetwork network;
  const Peer& ann = join_and_fidget(network, player("Ann"));
  network.start_match();
  Peer& ben = network.join(player("Ben"));
  ASSERT_TRUE(network.run_until([&] { return network.state().seated.size() == 2; }));
  const std::uint32_t alone = network.state().players[ann.seat()].score;
  ben->leave(network.now());
  play_to_the_end(network);
  EXPECT_THAT(tables_of(network, "Ann"), ElementsAre("", "team of 2"));
  EXPECT_NEAR(network.archive.matches.at(0).outcome.value().scores.at(0).points, alone, 10);
}

TEST(Tables, ScoresBesideBotsHaveTheirOwn) {
  VirtualNetwork network;
  Peer& ann = join_and_fidget(network, with(player("Ann"), {.bots = 7, .bot_strength = bot::Strength::hard}));
  network.start_match();
  network.run_for(5s);
  ask(network, ann, wire::EndMatch{});
  EXPECT_THAT(tables_of(network, "Ann"), ElementsAre("team of 8, 7 hard bots"));
}

TEST(Tables, AStrangerWaitsOutARushAndPlayNowDoesNotSendThem) {
  VirtualNetwork network;
  const Peer& ann = join_and_fidget(network, with(player("Ann"), short_game("rush")));
  const auto is_offered = [&] { return client::best_open_room(std::vector{network.room().summary()}) != nullptr; };
  EXPECT_TRUE(is_offered());
  network.start_match();
  EXPECT_FALSE(is_offered());
  network.join(player("Stranger"));
  network.run_for(10s);
  EXPECT_TRUE(entry(ann, "Stranger").waiting);
  play_to_the_end(network);
  EXPECT_THAT(tables_of(network, "Ann"), ElementsAre("short"));
}

TEST(EventsOnTheLine, EachArrivesOnceAndInOrderThroughLossAndStalls) {
  VirtualNetwork network;
  join_and_play(network, with(player("Ann"), {.mode = "versus", .bots = 7}));
  Peer& watcher = network.join(spectator());
  network.start_match();
  watcher.line = {.delay = 40ms, .jitter = 20ms, .loss_percent = 10, .duplicate_percent = 5, .burst = 150ms};
  sim::Events heard;
  watcher.on_receive = [&] {
    const sim::Tick known = heard.empty() ? sim::Tick{} : heard.back().tick;
    std::ranges::copy_if(watcher->mirror().events(), std::back_inserter(heard),
                         [&](const sim::Event& event) { return event.tick > known; });
  };
  play_to_the_end(network);
  network.run_for(1s);
  const replay::Recording recording = replay::read_replay(network.archive.matches.at(0).bytes);
  sim::Events happened;
  replay::Playback(recording).play_to(recording.length, &happened);
  EXPECT_GT(happened.size(), 30);
  EXPECT_EQ(heard, happened);
}

TEST(Words, AClientWordsWhatItKnowsAndShowsTheRestAsItCame) {
  RogueServer server;
  server.notify(wire::Denial{{"in another language", {"match_ended", {"{Ann}"}}}});
  server.notify(wire::News{{"Something new.", {"from_a_later_server"}}});
  server.notify(wire::News{{"Too few arguments.", {"match_ended"}}});
  EXPECT_THAT(in_english(server.client().take_remarks()),
              ElementsAre("{Ann} ended the match.", "Something new.", "Too few arguments."));
  for (const wire::Sentence& sentence : wire::kSentences) {
    EXPECT_EQ(wire::find_sentence(sentence.code), &sentence) << sentence.code;
    EXPECT_THAT(wire::in_words({std::string(sentence.code), {"1", "2"}}).english(), testing::Not(IsEmpty()));
  }
}

}  // namespace
}  // namespace mazechase::test
