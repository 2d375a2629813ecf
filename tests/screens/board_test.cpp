// Reading a crowded board: who you are, who can catch you, and why you fell.
#include <set>

#include "client/match/hud/hud.hpp"
#include "common/bot/table.hpp"
#include "tests/screens/harness/exhibition.hpp"

namespace mazechase::test {
namespace {

using Board = Exhibition;
using sim::seat_at;
using testing::IsEmpty;
using testing::IsSupersetOf;

TEST_F(Board, EightOnOneSpotFanOutWithYoursOnTop) {
  Game game("party", "versus", 8, "lantern");
  for (int seat = 1; seat < 8; ++seat) game.player(seat).body = game.player(0).body;
  exhibit(game, 3);
  std::vector<view::Sprite> all = runners();
  ASSERT_EQ(all.size(), 8);
  EXPECT_EQ(all.back().colour, view::kBrightPalette.of(seat_at(3)));
  for (std::size_t one = 0; one < all.size(); ++one) {
    for (std::size_t other = 0; other < one; ++other)
      EXPECT_GT((all[one].centre - all[other].centre).length(), all[one].diameter / 3);
  }
}

TEST_F(Board, ThroughACrowdedRoundNoTagCoversAGhostOrAnotherTag) {
  Game game("party", "versus", 8);
  bot::Table table(game.setup, 8, bot::Strength::easy, 1);
  exhibit(game, 0);
  std::size_t seen = 0;
  for (int look = 0; look < 60; ++look) {
    for (int tick = 0; tick < 30; ++tick) table.play();
    show(table.state());
    std::vector<view::Box> taken;
    for (const view::Sprite& ghost : sprites(shapes::ghost))
      taken.push_back(view::Box::around(ghost.centre, ghost.diameter, ghost.diameter));
    for (const view::Box tag : name_tags()) {
      EXPECT_TRUE(std::ranges::none_of(taken, [&](view::Box other) { return other.overlaps(tag); })) << look;
      taken.push_back(tag);
      ++seen;
    }
  }
  EXPECT_GT(seen, 60 * 6);
}

TEST_F(Board, AHolderBlazesAndOnlyTheHolderHearsTheSiren) {
  Game game("party", "versus", 2);
  exhibit(game, 0);
  EXPECT_THAT(sprites(shapes::blaze), IsEmpty());
  game.give_pellet(1);
  show(game.state, game.events);
  EXPECT_EQ(sprites(shapes::blaze).size(), 1);
  EXPECT_FALSE(output.sounds.siren);
  shown.cast.own = sim::SeatSet::only(seat_at(1));
  frame();
  EXPECT_TRUE(output.sounds.siren);
}

TEST_F(Board, TheMusicRisesAsTheRoundNearsItsEnd) {
  Game game("party", "versus", 2);
  exhibit(game, 0);
  EXPECT_EQ(output.sounds.music, (view::Music{view::Theme::play, 0}));
  game.state.time_left.start(2 * sim::kTicksPerSecond);
  show(game.state, game.events);
  EXPECT_GT(output.sounds.music.urgency, 0.9);
}

TEST_F(Board, AFallNamesItsCauseToTheVictimAndTheRoom) {
  Game game("party", "versus", 3);
  game.ghost(1).body = game.player(0).body;
  game.give_pellet(1);
  game.player(2).body = game.player(1).body;
  exhibit(game, 0);
  game.run(1);
  show(game.state, game.events);
  EXPECT_THAT(texts(), Contains(HasSubstr("The Ambusher caught you")));
  EXPECT_THAT(texts(), IsSupersetOf({" caught ", " ate "}));
}

TEST_F(Board, InAHuntEachIsToldTheirRoleThePreyIsMarkedAndItsRunHasARing) {
  Game game("arcade", "hunt", 2);
  game.player(0).shield = {};
  exhibit(game, 1);
  EXPECT_THAT(texts(), Contains("You are a ghost. Catch Ann!"));
  ASSERT_EQ(sprites(shapes::sights).size(), 1);
  EXPECT_EQ(sprites(shapes::sights)[0].centre, runners().at(0).centre);
  EXPECT_THAT(sprites(shapes::arc), Contains(testing::Field(&view::Sprite::colour, view::kGood)));
  exhibit(game, 0);
  EXPECT_THAT(texts(), Contains("You are the runner. Last 45 seconds!"));
  EXPECT_THAT(sprites(shapes::sights), IsEmpty());
}

TEST_F(Board, TheLeaderWearsTheCrown) {
  Game game("party", "versus", 2);
  game.player(1).score = 50;
  exhibit(game, 1);
  const view::Sprite leader = runners().back();
  EXPECT_TRUE(std::ranges::any_of(sprites(shapes::crown), [&](const view::Sprite& crown) {
    return (crown.centre - leader.centre).length() < leader.diameter;
  }));
}

TEST_F(Board, OnAPhoneNoGameHasAReadoutCutShort) {
  shown.options.may_talk = true;  // its button narrows the strip
  for (const auto& [width, height] : {std::pair(360, 640), std::pair(640, 360)}) {
    resize(width, height);
    for (const char* rules : {"arcade", "party"}) {
      for (const char* mode : {"coop", "versus", "hunt", "knockout", "rush"}) {
        exhibit(Game(rules, mode, 3), 0);
        EXPECT_THAT(texts(), testing::Each(Not(testing::EndsWith("…")))) << rules << ' ' << mode << ' ' << width;
      }
    }
  }
}

TEST_F(Board, OnAnUprightPhoneANoticeCoversNeitherCorridorsNorScores) {
  resize(360, 640);
  shown.cast.stood_in = sim::SeatSet::only(seat_at(0));
  Game game("party", "versus", 8);
  exhibit(game, 0);
  const view::Vec words = place_of("A bot is playing for you. Steer to take over.");
  EXPECT_GT(words.y - view::kTinyText / 2, output.board.value().bottom());
  EXPECT_LT(words.y, place_of("Ben").y - view::kNoteText);
}

TEST(Palettes, NoGhostHasAColourNearARunners) {
  for (const view::Palette& palette : {view::kBrightPalette, view::kColourBlindPalette}) {
    for (int kind = 0; kind < sim::kGhostKinds; ++kind) {
      const view::Colour ghost = palette.of(static_cast<sim::GhostKind>(kind));
      for (const sim::Seat seat : sim::kAllSeats) {
        const view::Colour runner = palette.of(seat);
        EXPECT_GT(std::hypot(ghost.r - runner.r, ghost.g - runner.g, ghost.b - runner.b), 64) << kind;
      }
    }
  }
}

}  // namespace
}  // namespace mazechase::test
