// Each day's twist, and the steps on the way to bronze.
#include <gmock/gmock.h>

#include "common/lang/tr.hpp"
#include "common/maze/built_in.hpp"
#include "common/maze/daily.hpp"
#include "common/maze/daily_twists.hpp"
#include "common/maze/medals.hpp"
#include "common/protocol/links/address.hpp"
#include "common/protocol/score_tables.hpp"
#include "common/protocol/words/meanings.hpp"

namespace mazechase::test {
namespace {

TEST(Daily, ADayKeepsItsTwistForGood) {
  std::vector<std::string_view> names;
  for (int day = maze::day_of("daily-2026-12-31"); names.size() < 9; ++day)
    names.push_back(maze::twist_of_day(maze::name_of_day(day))->name);
  EXPECT_THAT(names, testing::ElementsAre("quick-start", "chasers", "rich-dots", "soft-falls", "big-crowns", "ambush",
                                          "ghost-feast", "overdrive", "quick-start"));
}

TEST(Daily, EarlierDaysPlayAsTheyDid) {
  EXPECT_EQ(maze::daily_setup("daily-2026-12-30").rules, maze::built_in_setup("party", "rush", "meadow").rules);
  EXPECT_EQ(maze::twist_of_day("meadow"), nullptr);
}

TEST(Daily, EachTwistChangesTheGameHasWordsAndItsOwnTableAndIsNoHouseRule) {
  for (int day = 0; day < std::ssize(maze::daily_twists()); ++day) {
    const std::string name = maze::name_of_day(maze::day_of("daily-2027-03-01") + day);
    const std::string_view twist = maze::twist_of_day(name)->name;
    const sim::Setup plain = maze::built_in_setup("party", "rush", name);
    sim::Setup setup = maze::daily_setup(name);
    EXPECT_NE(setup.rules, plain.rules) << twist;
    EXPECT_TRUE(wire::explanation_of_twist(twist).ends_with('.')) << twist;
    EXPECT_EQ(wire::table_variant(setup, {}), twist);
    EXPECT_EQ(wire::table_variant(plain, {}), "");
    EXPECT_EQ(maze::standard_length_of(setup), sim::Length::usual);
    sim::set_length(setup, sim::Length::brief);
    EXPECT_EQ(maze::standard_length_of(setup), sim::Length::brief);
    setup.rules.shield_ticks += 1;
    EXPECT_EQ(maze::standard_length_of(setup), std::nullopt);
  }
}

TEST(Daily, OtherGamesOnItsMazeHaveNoTwist) {
  for (const auto& [rules, mode] : {std::pair("party", "versus"), std::pair("arcade", "rush")}) {
    const sim::Setup plain = maze::built_in_setup(rules, mode, "daily-2027-01-02");
    sim::Setup setup = plain;
    maze::add_daily_twist(setup);
    EXPECT_EQ(setup.rules, plain.rules);
  }
}

TEST(Daily, StarsLeadUpToBronze) {
  const maze::Medals medals{{18'000, 30'000, 50'000}};
  for (const auto& [score, stars] :
       std::map<std::uint32_t, int>{{0, 0}, {2999, 0}, {3000, 1}, {6000, 2}, {11'999, 2}, {12'000, 3}, {60'000, 3}})
    EXPECT_EQ(medals.stars_for(score), stars) << score;
}

TEST(Daily, ItsLinksAndThoseOfRacesAreUnderstood) {
  EXPECT_TRUE(wire::parse_address("https://example.org/games/play/?daily&utm_source=chat").is_daily);
  EXPECT_FALSE(wire::parse_address("https://example.org/play/den?daily").is_daily);
  const wire::WebRoot root = wire::parse_web_root("https://example.org/games/");
  const wire::ReplayLink link = wire::parse_replay_link('(' + root.race_link("a.locked.mcr", "abc123") + ").").value();
  EXPECT_TRUE(link.is_a_race);
  EXPECT_EQ(std::tie(link.web, link.target, link.secret),
            std::tuple(root, "/games/api/replays/a.locked.mcr", "abc123"));
  EXPECT_FALSE(wire::parse_replay_link(root.replay_link("a.mcr")).value().is_a_race);
}

}  // namespace
}  // namespace mazechase::test
