// The day's table, the records, cups and results in scores.db.
#include <gmock/gmock.h>

#include "common/maze/built_in.hpp"
#include "common/protocol/setup_codec.hpp"
#include "common/replay/recorder.hpp"
#include "common/sim/step.hpp"
#include "tests/server/store_fixture.hpp"

namespace mazechase::test {
namespace {

class Records : public Storage {
 protected:
  void run(const std::string& maze, const std::string& player, std::uint32_t points) {
    keep(*data, fmt::format("{}.mcr", ++matches), {{"Name", points, "daily run", player}},
         {"run", "", "party", "rush", maze});
  }

  static std::vector<std::int64_t> points_of(const std::vector<server::ScoreRow>& rows) {
    std::vector<std::int64_t> points(rows.size());
    std::ranges::transform(rows, points.begin(), &server::ScoreRow::points);
    return points;
  }

  std::optional<server::DataFolder> data{std::in_place, config};
  int matches = 0;
};

TEST_F(Records, TheDaysTableHasEachPlayersBestOnce) {
  for (const auto& [player, points] : {std::pair("a", 50), {"b", 70}, {"a", 90}, {"b", 60}, {"c", 70}})
    run("daily-2027-01-02", player, points);
  const auto runs = records().daily_runs("daily-2027-01-02");
  EXPECT_THAT(points_of(runs), testing::ElementsAre(90, 70, 70));
  EXPECT_EQ(std::tie(runs[0].replay, runs[1].player), std::tuple("3.mcr", "b"));
}

TEST_F(Records, ItListsEveryoneUntilTheNextDayHasARun) {
  for (std::uint32_t player = 1; player <= 14; ++player) run("daily-2027-01-02", std::to_string(player), player);
  EXPECT_EQ(records().daily_runs("daily-2027-01-02").size(), 14);
  run("daily-2027-01-03", "1", 1);
  EXPECT_THAT(points_of(records().daily_runs("daily-2027-01-02")),
              testing::ElementsAre(14, 13, 12, 11, 10, 9, 8, 7, 6, 5));
}

TEST_F(Records, AreTheBestOfEachTableThatTheViewerMaySee) {
  keep(*data, "a.mcr", {{"Ann", 5}, {"Ben", 9}, {"Cat", 9}, {"Dan", 3, "short"}});
  keep(*data, "b.locked.mcr", {{"Hermit", 99}}, {"cellar", "key", "arcade", "coop", "tour"});
  const auto open = records().records({}, 10);
  EXPECT_THAT(points_of(open), testing::ElementsAre(3, 9));
  EXPECT_EQ(open.back().name, "Ben");
  EXPECT_THAT(points_of(records().records({}, 10, open.front().id)), testing::ElementsAre(9));
  EXPECT_THAT(points_of(records().table_with(open.back().id, {})), testing::ElementsAre(9, 9, 5));

  const server::ScoreRow hidden = records().records({.admin = true}, 1).at(0);
  EXPECT_EQ(hidden.name, "Hermit");
  EXPECT_THAT(records().table_with(hidden.id, {}), testing::IsEmpty());
}

TEST_F(Records, ACupIsListedOnceAsItStoodLastAndAPrivateOneOnlyToItsRoom) {
  const auto play = [&](const std::string& password, const server::CupOutcome& cup) {
    const std::string name = fmt::format("{}.mcr", ++matches);
    data->open({name, 1}, {"den", password, "brawl", "versus", "circuit"});
    data->append(name, "bytes");
    data->close(name, server::MatchOutcome{.cup = cup});
  };
  play("", {"7 den", 1, {{"Ann"}}});
  play("", {"7 den", 2, {{"Ben"}}});
  play("key", {"8 den", 1, {{"Hermit"}}});
  // Through the backlog's file, as when the database was locked and the server stopped.
  data->park();
  data.emplace(config);
  settle(*data);

  const auto open = records().cups({}, 10);
  ASSERT_EQ(open.size(), 1);
  EXPECT_EQ(std::tie(open[0].outcome.games, open[0].outcome.standings.at(0).name), std::tuple(2, "Ben"));
  EXPECT_EQ(records().cups({.key = records().lock_for("key"), .room = "den"}, 10).size(), 2);
}

TEST_F(Records, AResultOutlastsTheDatabase) {
  const sim::Setup setup = maze::built_in_setup("party", "versus", "meadow");
  const std::vector<server::Finisher> result{{.name = "Ann", .score = 40, .team = 2, .won = true},
                                             {.name = "Bot", .place = 2, .bot = true}};
  replay::Recorder recorder(wire::pack_setup(setup), sim::SeatSet::first(2), "den", 5);
  recorder.finish(sim::opening(setup, sim::SeatSet::first(2)), result);
  data.reset();
  folder.write("replays/a.mcr", recorder.take_bytes());
  take_stock();
  EXPECT_EQ(records().replay("a.mcr", {}).value().players, result);
}

}  // namespace
}  // namespace mazechase::test
