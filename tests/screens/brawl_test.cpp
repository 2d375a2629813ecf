// Brawl on the screen: its lobby, its warnings and the end of a round.
#include "tests/screens/harness/exhibition.hpp"

namespace mazechase::test {
namespace {

using Brawl = Exhibition;
using testing::IsSupersetOf;

TEST_F(Brawl, TheOwnerSetsTeamsHelpTwistsAndAValueAndAllShowInTheLobby) {
  open(view::server_screen({.kind = Kind::join, .address = "server", .settings = {.mode = "versus", .bots = 3}}));
  reach("teams");
  while (network.room().lobby().settings().teams != 2) use("teams");
  for (const char* id : {"seat 1", "help", "done", "twists", "twist turbo", "twist slow", "values", "value dot_points"})
    use(id);
  type("99999");
  key(SDL_SCANCODE_RETURN);
  wait_for("whole number from 0 to 10000");
  key(SDL_SCANCODE_BACKSPACE);
  key(SDL_SCANCODE_RETURN);
  keys({SDL_SCANCODE_ESCAPE, SDL_SCANCODE_ESCAPE});
  wait_for("Slow · Dot points 9,999");
  EXPECT_THAT(texts(), IsSupersetOf({"help 3", "With items · Mazes to suit the crowd"}));
  const sim::Rules& rules = network.room().setup().rules;
  EXPECT_EQ(std::tuple(rules.teams, rules.speed_percent, rules.dot_points), std::tuple(2, 65, 9999));
}

TEST_F(Brawl, WhoeverAnItemIsAboutToHitIsMarkedAndTold) {
  Game game("brawl", "versus", 2);
  game.slow_ghosts();
  exhibit(game, 0);
  game.state.things[0] = {sim::ThingKind::item,
                          {},
                          static_cast<std::uint16_t>(game.maze().index(game.cell(game.player(1).body))),
                          static_cast<std::uint16_t>(sim::ItemKind::bolt),
                          {100}};
  game.run(1);
  show(game.state, game.events);
  EXPECT_THAT(texts(), Contains("A bolt is coming!"));
  EXPECT_EQ(sprites(shapes::sights).size(), 1);
  game.run(sim::kWarningTicks);
  show(game.state, game.events);
  EXPECT_THAT(texts(), Contains("Ben zapped you"));
  EXPECT_THAT(cues, IsSupersetOf({view::Cue::bolt, view::Cue::struck}));
}

TEST_F(Brawl, ARoundEndsOnWhoWonAndWhyAndThenWhereYouStart) {
  Game game("brawl", "versus", 4);
  game.setup.rules.teams = 2;
  game.state = sim::opening(game.setup, game.state.seated);
  game.player(0).score = 700;
  game.player(1).score = game.player(3).score = 500;
  game.state.time_left.start(3);
  exhibit(game, 0);
  game.run(5);
  show(game.state, game.events);
  EXPECT_THAT(texts(), IsSupersetOf({"The Diamonds win the round", "0:00"}));
  EXPECT_THAT(texts(), Contains(HasSubstr("1,000, which is 300 ahead")));
  EXPECT_THAT(name_tags(), testing::IsEmpty());
  for (int second = 0; second < 4; ++second) {
    game.run(sim::kTicksPerSecond);
    show(game.state, game.events);
  }
  EXPECT_THAT(texts(), IsSupersetOf({"Round 2", "You start here"}));
}

TEST_F(Brawl, KnockoutShowsWhoIsInAndThePelletsProgressRatherThanPointsAndSeconds) {
  Game game("brawl", "knockout", 3);
  game.player(0).score = 870;
  game.collide(0, 0);
  exhibit(game, 1);
  EXPECT_THAT(texts(), IsSupersetOf({"in", "in", "out", "NEXT PELLET", "0%"}));
  EXPECT_THAT(texts(), Not(Contains("870")));
  EXPECT_LT(place_of("in").y, place_of("out").y);
}

}  // namespace
}  // namespace mazechase::test
