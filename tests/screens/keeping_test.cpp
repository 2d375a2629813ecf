// A player's records last: through caps, reloads, edits by hand and files that cannot be read for a while.
#include <fmt/format.h>
#include "tests/screens/harness/desk.hpp"

namespace mazechase::test {
namespace {

namespace fs = std::filesystem;
using desktop::open_profile;

TEST(Keeping, NoScoreOrServersKeyGoesForItsAge) {
  const Scratch folder;
  std::string scores;
  std::string servers;
  for (int number = 0; number < 2100; ++number) {
    scores += fmt::format("[[score]]\nmaze = 'm{0}'\npoints = 5\nwhen = {0}\n", number);
    servers += fmt::format("[[server]]\nname = 's{}'\nkey = '{}'\n", number, std::string(64, 'a'));
  }
  folder.write("scores.toml", scores);
  folder.write("servers.toml", servers);
  view::Profile profile = open_profile(folder.path());
  profile.add({{"arcade", "coop", "tour"}, "Ann", 10, 9999});
  profile.set_identity("new", wire::IdentityKey{});
  EXPECT_EQ(open_profile(folder.path()).scores().size(), 2101);
  EXPECT_TRUE(open_profile(folder.path()).identity_of("s0"));
}

TEST(Keeping, AScoreThatCannotBeSavedNowSaysSoAndGoesInWithTheNext) {
  const Scratch folder;
  view::Profile profile = open_profile(folder.path());
  fs::create_directory(folder / "scores.toml");
  EXPECT_THAT(complaint([&] { profile.add({{"arcade", "coop", "tour"}, "Ann", 10, 1}); }), HasSubstr("scores.toml"));
  fs::remove(folder / "scores.toml");
  profile.add({{"arcade", "coop", "tour"}, "Ann", 20, 2});
  EXPECT_EQ(open_profile(folder.path()).scores().size(), 2);
}

TEST(Keeping, SavingSettingsKeepsTheirComments) {
  const Scratch folder;
  folder.write(
      "settings.toml",
      "# quiet for the baby\nVolume = 2 # at most\nname = \"Ann #1\"\n[keys]\n# left hand\nup = \"I\"\n# the end\n");
  view::Profile profile = open_profile(folder.path());
  view::Settings settings = profile.settings();
  for (settings.volume = 3; settings.volume <= 4; ++settings.volume) profile.save(settings);
  const std::string file = contents(folder / "settings.toml");
  EXPECT_THAT(file, testing::AllOf(HasSubstr("# quiet for the baby\nvolume = 4 # at most\n"),
                                   HasSubstr("# left hand\nup = "), testing::EndsWith("# the end\n")));
  EXPECT_EQ(std::ranges::count(file, '#'), 5);
  EXPECT_EQ(open_profile(folder.path()).settings().name, "Ann #1");
}

TEST_F(Desk, AScoreOutlastsAReloadHalfWayAndIsEnteredOnce) {
  play();
  key(SDL_SCANCODE_LEFT);
  wait(1s);
  shell.handle({view::Event::Kind::focus_lost}, network.now());
  const std::uint32_t shown = desktop.peer->scene().state.players[sim::Seat{}].score;
  ASSERT_GT(shown, 0);

  view::Profile reloaded = open_profile(folder.path());
  reloaded.add_interrupted_runs();
  EXPECT_THAT(reloaded.scores(), testing::ElementsAre(testing::Field(&view::BestScore::points, shown)));

  // That was another window, and this run goes on to its end.
  use("resume");
  wait_for("Save replay", 5min);
  view::Profile later = open_profile(folder.path());
  later.add_interrupted_runs();
  EXPECT_THAT(later.scores(), testing::ElementsAre(testing::Field(&view::BestScore::points, seat().score)));
}

}  // namespace
}  // namespace mazechase::test
