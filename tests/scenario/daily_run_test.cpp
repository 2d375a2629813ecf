// Today's run on a server: alone, unchanged, and never paused.
#include "common/maze/daily.hpp"
#include "common/maze/daily_twists.hpp"
#include "common/replay/reader.hpp"
#include "tests/scenario/scenario.hpp"

namespace mazechase::test {
namespace {

class DailyRun : public testing::Test {
 protected:
  DailyRun() { set_day("daily-2027-01-02"); }

  void set_day(const std::string& maze) { network.core().set_date(maze::day_of(maze) * maze::kSecondsPerDay); }

  static client::ClientOptions runner(const std::string& name, std::uint8_t device = 0) {
    client::ClientOptions options = player(name);
    options.join.daily = true;
    if (device != 0) options.device_key = wire::HashKey{{device}};
    return options;
  }

  std::string room_of(const Peer& peer) {
    for (const server::RoomStatus& room : network.core().status().rooms) {
      if (network.room(room.name).seating().entries({}).front().name == peer->roster().players.front().name)
        return room.name;
    }
    return {};
  }

  void start(Peer& peer) {
    peer.request(wire::SetReady{});
    ASSERT_TRUE(network.run_until([&] { return peer.scene().stage == Stage::playing; }));
  }

  void finish(Peer& peer) {
    ASSERT_TRUE(network.run_until([&] { return peer.scene().stage == Stage::results; }, 4min));
    network.run_for(250ms);
  }

  VirtualNetwork network{versus()};
};

TEST_F(DailyRun, IsTheDaysGameWhateverWasAskedForAndItsScoreIsTheServersOwn) {
  Peer& ann = network.join(with(runner("Ann"), {.mode = "hunt", .bots = 3, .house = sim::HouseRules{{"slow"}}}));
  start(ann);
  EXPECT_EQ(network.room(room_of(ann)).setup().rules, maze::daily_setup("daily-2027-01-02").rules);
  ann.press(Direction::left);
  finish(ann);

  const MemoryArchive::Match& match = network.archive.matches.at(0);
  const server::Score score = match.outcome.value().scores.at(0);
  EXPECT_EQ(match.label.maze, "daily-2027-01-02");
  EXPECT_EQ(std::tie(score.name, score.points, score.variant, score.player),
            std::tuple("Ann", ann->roster().result.value().team.value().points, "rich-dots, daily run",
                       ann->roster().daily_player));
  EXPECT_EQ(replay::read_replay(match.bytes).result, match.outcome.value().players);
  EXPECT_THAT(network.journal.lines, testing::Contains(HasSubstr(fmt::format("result=1. Ann {}", score.points))));
}

TEST_F(DailyRun, NobodyElseSitsDownInItAndItIsNotOffered) {
  Peer& ann = network.join(runner("Ann"));
  const std::string room = room_of(ann);
  EXPECT_THAT(network.join(player("Ben", room))->trouble().message.english(), HasSubstr("one seat"));
  Peer& watcher = network.join(spectator(room));
  EXPECT_THAT(ask(network, watcher, wire::TakeSeat{"Cat"}), HasSubstr("No seat"));
  EXPECT_THAT(ask(network, ann, wire::TakeSeat{"Twin"}), HasSubstr("No seat"));
  EXPECT_THAT(names(ann), ElementsAre("Ann"));
  EXPECT_NE(room_of(network.join(runner("Dan"))), room);

  client::ClientOptions browser = spectator();
  browser.join.intent = wire::Intent::browse;
  EXPECT_THAT(network.join(browser)->room_list().rooms, testing::IsEmpty());
}

TEST_F(DailyRun, ItsTermsCannotBeChanged) {
  Peer& ann = network.join(runner("Ann"));
  for (const wire::Request& request : std::vector<wire::Request>{
           wire::RoomSettings{.bots = 1}, wire::Assign{.help = 3}, wire::RunCup{wire::RunCup::Action::start, 5},
           wire::HandRemote{}, wire::MazePiece{.size = 1, .data = "#"}})
    EXPECT_THAT(ask(network, ann, request), HasSubstr("the same for everyone")) << request.index();
}

TEST_F(DailyRun, NeitherAPauseNorGoingAwayStopsItsClockOrBringsAStandIn) {
  Peer& ann = network.join(runner("Ann"));
  start(ann);
  EXPECT_THAT(ask(network, ann, wire::SetPaused{true}), HasSubstr("cannot be paused"));
  ann.line = kCut;
  network.run_for(20s);
  ann.line = {};
  network.run_for(5s);
  EXPECT_EQ(network.core().room_count(), 1);
  EXPECT_GT(ann.scene().state.tick.count, 24 * sim::kTicksPerSecond);
  finish(ann);
  EXPECT_THAT(replay::read_replay(network.archive.matches.at(0).bytes).events, testing::IsEmpty());
}

TEST_F(DailyRun, APlayerIsTheirDeviceOrElseTheirName) {
  const auto player_of = [&](const std::string& name, std::uint8_t device) {
    return network.join(runner(name, device))->roster().daily_player;
  };
  EXPECT_EQ(player_of("Ann", 1), player_of("Annie", 1));
  EXPECT_NE(player_of("Ann", 1), player_of("Ann", 2));
  EXPECT_EQ(player_of("Ann", 0), player_of("Ann", 0));
  EXPECT_NE(player_of("Ann", 0), player_of("Ben", 0));
}

TEST_F(DailyRun, OneThatCrossesMidnightStaysItsDaysAndTheNextIsTheNewDays) {
  Peer& ann = network.join(runner("Ann"));
  start(ann);
  set_day("daily-2027-01-03");
  finish(ann);
  start(ann);
  network.run_for(1s);
  EXPECT_EQ(network.archive.matches.at(0).label.maze, "daily-2027-01-02");
  EXPECT_EQ(network.archive.matches.at(1).label.maze, "daily-2027-01-03");
}

TEST_F(DailyRun, TheCountdownAfterMidnightNeverShowsYesterdaysMaze) {
  Peer& ann = network.join(runner("Ann"));
  start(ann);
  set_day("daily-2027-01-03");
  finish(ann);
  const wire::Scene yesterday = *ann->scene();
  ann->request(wire::SetReady{}, network.now());
  ASSERT_TRUE(network.run_until([&] { return ann->scene()->stage == wire::Stage::countdown; }));
  EXPECT_NE(ann->scene()->setup_id, yesterday.setup_id);
}

TEST_F(DailyRun, TheSameGameInAnotherRoomIsNotInItsTable) {
  Peer& ann = network.join(with(player("Ann"), {.mode = "rush", .maze = "today"}));
  start(ann);
  ann.press(Direction::left);
  finish(ann);
  const server::Score score = network.archive.matches.at(0).outcome.value().scores.at(0);
  EXPECT_EQ(std::tie(score.variant, score.player), std::tuple("rich-dots", ""));
}

TEST(CupRecord, EachGameThatCountsIsFiledWithTheStandings) {
  VirtualNetwork network;
  Peer& ann = network.join(player("Ann"));
  ann.pilot.emplace(client::Autopilot::Style::random, bot::Strength::easy, 1);
  ann.request(wire::RunCup{wire::RunCup::Action::start, 3});
  ASSERT_TRUE(network.run_until([&] { return ann->roster().cup && !ann->roster().cup->champions().empty(); }, 4min));
  const server::CupOutcome first = network.archive.matches.front().outcome.value().cup.value();
  const server::CupOutcome last = network.archive.matches.back().outcome.value().cup.value();
  EXPECT_EQ(first.id, last.id);
  EXPECT_EQ(last.games, std::ssize(network.archive.matches));
  EXPECT_EQ(last.standings.front().name, ann->roster().cup.value().champions().front());
  EXPECT_TRUE(last.standings.front().won && !last.standings.back().won);
}

}  // namespace
}  // namespace mazechase::test
