#include "client/desktop/folder_storage.hpp"
#include "common/replay/reader.hpp"
#include "tests/screens/harness/desk.hpp"

namespace mazechase::test {
namespace {

using Playing = Desk;
using view::Cue;
using wire::Stage;

TEST_F(Playing, ATapShorterThanATickShowsItsArrowAtOnceAndCounts) {
  play();
  EXPECT_TRUE(sprites(shapes::arrow).empty());
  key(SDL_SCANCODE_UP);
  ASSERT_EQ(sprites(shapes::arrow).size(), 1);
  EXPECT_EQ(sprites(shapes::arrow)[0].figure.pose, static_cast<int>(Direction::up));
  wait(500ms);
  EXPECT_EQ(seat().body.heading, Direction::up);
  EXPECT_THAT(cues, testing::IsSupersetOf({Cue::count, Cue::go, Cue::dot}));
  EXPECT_EQ(output.sounds.music.theme, view::Theme::play);
}

TEST_F(Playing, TheBoardShowsFourSilhouettesTheRunnerAndTheDots) {
  play();
  std::set<int> kinds;
  for (const view::Sprite& ghost : sprites(shapes::ghost)) kinds.insert(ghost.figure.pose / view::kGhostPoses);
  EXPECT_EQ(kinds.size(), 4);
  EXPECT_GT(count_pixels(view::kFood), 3 * network.state().food.count());
  EXPECT_GT(count_pixels(view::kBrightPalette.of(sim::Seat{})), 500);
}

TEST_F(Playing, NeighboursNameTagsDoNotHideEachOther) {
  client::ClientOptions neighbour = player("Ben");
  neighbour.join.settings.maze = "lantern";
  network.join(neighbour).request(wire::SetReady{});
  play();
  const std::vector<view::Box> tags = name_tags();
  ASSERT_EQ(tags.size(), 2);
  EXPECT_LT(std::abs(tags[0].x - tags[1].x), tags[0].w) << "they start side by side";
  EXPECT_GE(std::abs(tags[0].y - tags[1].y), tags[0].h);
}

TEST_F(Playing, TheRunnerCoversTheSameGroundAtAnyFrameRate) {
  std::vector<float> covered;
  for (const int hertz : {30, 60, 144, 240}) {
    play({.rules = "classic"});
    const float start = sprites(shapes::runner).at(0).centre.x;
    wait(499ms, hertz);
    covered.push_back(start - sprites(shapes::runner).at(0).centre.x);
    key(SDL_SCANCODE_ESCAPE);
    choose("Leave");
    wait(1s);
  }
  EXPECT_THAT(covered, testing::Each(testing::AllOf(testing::Gt(50), testing::FloatNear(covered[0], 1))));
}

TEST_F(Playing, EscPausesALonePlayerAndNeverForfeits) {
  play();
  key(SDL_SCANCODE_ESCAPE);
  wait_for("Paused");
  const sim::Tick tick = network.state().tick;
  wait(5s);
  EXPECT_EQ(network.state().tick, tick);
  EXPECT_EQ(output.sounds.music.theme, view::Theme::none);
  key(SDL_SCANCODE_ESCAPE);
  network.join(player("Ben"));
  wait(4s);
  keys({SDL_SCANCODE_ESCAPE, SDL_SCANCODE_ESCAPE, SDL_SCANCODE_ESCAPE});
  wait_for("The match goes on meanwhile.");
  EXPECT_EQ(network.room().scene().stage, Stage::playing);
  EXPECT_EQ(network.state().seated.size(), 2);
}

TEST_F(Playing, AfterALossTheBestScoreIsKeptTheReplayCanBeSavedAndOneKeyPlaysAgain) {
  play({.rules = "classic"});
  wait_for("Game over", 5min);
  EXPECT_EQ(std::ranges::count(cues, Cue::death), 3);
  EXPECT_EQ(desktop::open_profile(folder.path()).scores().at(0).points, seat().score);
  keys({SDL_SCANCODE_RIGHT, SDL_SCANCODE_RIGHT, SDL_SCANCODE_RIGHT, SDL_SCANCODE_RETURN});
  wait_for("Saved under Replays");
  EXPECT_EQ(contents(folder / "replays/0.mcr"), network.archive.matches.at(0).bytes);
  const std::string best = std::to_string(seat().score);
  keys({SDL_SCANCODE_LEFT, SDL_SCANCODE_LEFT, SDL_SCANCODE_LEFT, SDL_SCANCODE_SPACE});
  wait(500ms);
  EXPECT_EQ(network.room().scene().stage, Stage::countdown);
  EXPECT_THAT(texts(), Contains(best));
}

TEST_F(Playing, EightPlayersHaveTagsSymbolsPingsAndAFindMeKey) {
  play({.rules = "classic", .mode = "versus", .bots = 6});
  network.join(player("Ben"), {40ms});
  wait(5s);
  std::set<std::pair<int, view::Colour>> symbols;
  for (const view::Sprite& symbol : sprites(shapes::symbol)) {
    if (symbol.colour.a == 255) symbols.emplace(symbol.figure.pose, symbol.colour);
  }
  EXPECT_EQ(symbols.size(), 8);
  EXPECT_THAT(texts(), Contains(testing::MatchesRegex("8[0-9] ms")));
  wait_for("after ");
  network.run_until([&] { return sim::is_exposed(seat()); });
  wait(1500ms);
  const std::size_t rings = sprites(shapes::arc).size();
  keys({SDL_SCANCODE_F, SDL_SCANCODE_N});
  EXPECT_EQ(sprites(shapes::arc).size(), rings + 2);
  EXPECT_THAT(texts(), Contains(HasSubstr("ms of lag")));
}

TEST_F(Playing, ASpectatorSeesThatItIsWatchingWhoPlaysAndTheGhostsTargets) {
  open(view::server_screen({Kind::watch, "server"}));
  wait_for("Nobody is in main yet");
  network.join(player("Ben"));
  network.start_match();
  wait(2s);
  EXPECT_THAT(texts(), testing::IsSupersetOf({"You are watching", "Ben"}));
  EXPECT_TRUE(sprites(shapes::cross).empty());
  key(SDL_SCANCODE_O);
  EXPECT_FALSE(sprites(shapes::cross).empty());
  EXPECT_THAT(texts(), Contains("scattering"));
  key(SDL_SCANCODE_ESCAPE);
  choose("Take a seat");
  wait(2500ms);
  EXPECT_EQ(network.state().seated.size(), 2);
}

TEST_F(Playing, AStandInIsAnnouncedAndItsPointsAreNotYourBest) {
  play({.mode = "versus"});
  network.join(player("Ben"));
  wait_for("A bot is playing for you", 20s);
  wait(6s, 10);
  key(SDL_SCANCODE_ESCAPE);
  choose("Leave");
  EXPECT_TRUE(profile.scores().empty());
}

TEST_F(Playing, ALostServerIsExplainedAndRejoined) {
  play();
  network.crash_server();
  wait_for("Reconnecting");
  key(SDL_SCANCODE_ESCAPE);
  network.start_server();
  wait_for("The server was restarted");
  wait_for("Room main");
}

}  // namespace
}  // namespace mazechase::test
