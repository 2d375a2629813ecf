#include <gmock/gmock.h>

#include <set>

#include "client/tools/balance.hpp"
#include "common/maze/built_in.hpp"
#include "common/maze/daily.hpp"
#include "common/maze/medals.hpp"
#include "common/sim/actors/runners.hpp"
#include "tests/support/game.hpp"

namespace mazechase::test {
namespace {

Game quiet_rush(int players = 1) {
  Game game("party", "rush", players, "meadow");
  game.slow_ghosts();
  game.setup.rules.gear_speed = 0;
  return game;
}

void clear_left_half(Game& game) {
  const Cell last{3, 1};
  game.maze().food_halves()[0].for_each([&](int cell) {
    if (game.state.food.has(cell) && cell != game.maze().index(last)) game.state.food.flip(cell);
  });
  game.state.food.flip(game.maze().index({13, 1}));  // in the middle column
  game.eat(last);
}

TEST(Rush, ItTakesThreeMinutesHoweverOftenOneFalls) {
  Game game("party", "rush");
  EXPECT_EQ(game.run_until([&] { return sim::is_over(game.state); }), 3 * 60 * 60);
  EXPECT_GT(game.player().falls, 5);
  EXPECT_EQ(game.setup.mode->best_scores(game.setup.rules), sim::BestScores::team);
}

TEST(Rush, AClearedHalfBringsAPrizeInTheOtherWhichRebuildsIt) {
  Game game = quiet_rush();
  const sim::Food& left = game.maze().food_halves()[0];
  clear_left_half(game);
  EXPECT_TRUE(sim::has_prize(game.state, 0));
  EXPECT_FALSE(sim::has_prize(game.state, 1));
  EXPECT_GT(game.maze().prize_cell(0).x, game.maze().width() / 2);
  const std::uint32_t before = game.player().score;
  game.eat(game.maze().prize_cell(0));
  EXPECT_GE(game.player().score, before + game.setup.rules.rush.prize_points);
  EXPECT_FALSE(sim::has_prize(game.state, 0));
  EXPECT_EQ(game.state.food.count_within(left), left.count());

  clear_left_half(game);
  game.eat(game.maze().prize_cell(0));
  EXPECT_EQ(game.state.food.count_within(left), left.count() - 2) << "so soon again, it comes without its pellets";
}

TEST(Rush, StayingAliveRaisesSpeedAndWorthAndAFallLowersBoth) {
  Game game("party", "rush");
  game.player().shield.start(4 * game.setup.rules.rush.gear_ticks);
  game.run(4 * game.setup.rules.rush.gear_ticks);
  const sim::WorldView world(game.state, game.setup);
  EXPECT_EQ(std::pair(sim::runner_speed(world, game.player()), sim::dot_worth(world)), std::pair(92, 26));
  game.collide(0);
  EXPECT_EQ(std::pair(sim::runner_speed(world, game.player()), sim::dot_worth(world)), std::pair(83, 14));
}

TEST(Rush, ATeamSharesTheCostOfAFall) {
  for (const auto& [players, gear_left] : {std::pair(1, 1), std::pair(2, 2), std::pair(3, 3)}) {
    Game game = quiet_rush(players);
    game.state.gear = 4;
    game.collide(0);
    EXPECT_EQ(game.state.gear, gear_left) << players;
  }
}

TEST(Rush, AChainOutlivesItsPelletButNotAFall) {
  Game game = quiet_rush();
  const auto bite = [&](int ghost, Cell pellet) {
    game.eat(pellet);
    game.leave_only({{3, 7}, {23, 7}, {3, 17}});
    const std::uint32_t before = game.player().score;
    game.collide(ghost);
    return game.player().score - before;
  };
  EXPECT_EQ(bite(0, {3, 7}), 100);
  game.run_until([&] { return !game.state.fright.running(); });
  EXPECT_EQ(bite(1, {23, 7}), 200);
  game.run_until([&] { return !game.state.fright.running(); });
  game.collide(2);
  game.run_until([&] { return sim::is_exposed(game.player()); });
  EXPECT_EQ(bite(3, {3, 17}), 100);
}

TEST(Medals, TheyRiseOnEveryMazeRuleSetAndTeam) {
  std::vector<std::string> courses = maze::course_names();
  courses.emplace_back("daily-2027-03-01");
  for (const std::string& course : courses) {
    for (const std::string& rules : sim::rule_set_names()) {
      for (const int players : {1, 3, 8}) {
        const auto points = maze::medals_for(maze::built_in_setup(rules, "rush", course), players).value().points;
        EXPECT_TRUE(0 < points[0] && points[0] < points[1] && points[1] < points[2]) << course << ' ' << rules;
      }
    }
  }
  EXPECT_FALSE(maze::medals_for(maze::built_in_setup("party", "coop"), 1));
}

TEST(Medals, AScoreEarnsTheBestThatItReaches) {
  const maze::Medals medals{{100, 200, 300}};
  EXPECT_EQ(medals.earned_by(99), std::nullopt);
  EXPECT_EQ(medals.earned_by(200), maze::Medal::silver);
  EXPECT_EQ(medals.next_after(200), maze::Medal::gold);
  EXPECT_EQ(medals.next_after(300), std::nullopt);
}

TEST(Medals, EachIsNearWhatItsBotScoresAndTheBotsAreWellApart) {
  for (const char* course : {"circuit", "daily-2027-03-01"}) {
    const sim::Setup setup = maze::built_in_setup("party", "rush", course);
    double weaker = 0;
    for (const maze::Medal medal : maze::kMedals) {
      const double score = tools::measure_balance(setup, {static_cast<bot::Strength>(medal)}, 6, 100).mean_team_score;
      EXPECT_NEAR(score / maze::medals_for(setup, 1).value().needed_for(medal), 1, 0.25) << course;
      EXPECT_GT(score, 1.25 * std::exchange(weaker, score)) << course;
    }
  }
}

TEST(DailyMaze, ItIsNamedByTheUtcDate) {
  EXPECT_EQ(maze::daily_name(0), "daily-1970-01-01");
  EXPECT_EQ(maze::daily_name(-1'000'000), "daily-1970-01-01");
  EXPECT_EQ(maze::daily_name(1'835'481'599), "daily-2028-02-29");
  EXPECT_EQ(maze::daily_name(1'835'481'600), "daily-2028-03-01");
  EXPECT_TRUE(maze::is_built_in_course(maze::daily_name(std::numeric_limits<std::int64_t>::max())));
  for (const char* name : {"daily-2027-02-29", "daily-2027-13-01", "daily-2027-1-1", "daily-1969-12-31", "daily"})
    EXPECT_FALSE(maze::is_built_in_course(name)) << name;
}

TEST(DailyMaze, AYearOfThemAreSoundDifferentAndPinned) {
  std::set<std::string> grids;
  std::uint64_t digest = 0;
  for (std::int64_t day = 0; day < 365; ++day) {
    const std::string grid = maze::daily_grid(maze::daily_name(1'798'761'600 + day * 86'400));
    if (day % 7 == 0)
      EXPECT_THAT(maze::read_maze("m", grid, &sim::rule_set_named("classic").rules).problems, testing::IsEmpty());
    grids.insert(grid);
    for (const char mark : grid) digest = digest * 131 + mark;
  }
  EXPECT_EQ(grids.size(), 365);
  EXPECT_EQ(digest, 2517030919340196458ULL) << "scores are kept by the date, so its maze may never change";
}

}  // namespace
}  // namespace mazechase::test
