#include <sys/wait.h>
#include <unistd.h>

#include "client/desktop/seat_claim.hpp"
#include "tests/screens/harness/desk.hpp"
#include "tests/support/messages.hpp"

namespace mazechase::test {
namespace {

using desktop::open_profile;
using desktop::SeatClaim;
using testing::ElementsAre;

TEST(Profile, SettingsReadTheSameHoweverTheyWereSavedAndOddValuesAreTamed) {
  for (const auto& [form, bytes] :
       as_people_save_it("name = \"Ann\"\nvolume = 99\nmuted = \"x\"\n[keys]\nup = \"I\"\n")) {
    const Scratch folder;
    folder.write("settings.toml", bytes);
    const view::Settings settings = open_profile(folder.path()).settings();
    EXPECT_EQ(std::tie(settings.name, settings.volume, settings.muted, settings.keys[view::Action::up]),
              std::tuple("Ann", 10, false, "I"))
        << form;
  }
}

TEST(Profile, WhatAPersonMeantIsReadAndTheRestIsNamed) {
  const Scratch folder;
  folder.write("settings.toml", "volume = \"3\"\nName = \"Ann\"\ncolor_blind = \"yes\"\nmuted = 7\nvolumne = 1\n");
  const view::Profile profile = open_profile(folder.path());
  const view::Settings& settings = profile.settings();
  EXPECT_EQ(std::tie(settings.name, settings.volume, settings.colour_blind), std::tuple("Ann", 3, true));
  EXPECT_THAT(in_english(profile.problems()),
              ElementsAre("In settings.toml, 'muted' must be true or false; 'volumne' is not a setting."));
}

TEST(Profile, SavingKeepsWhatAnotherWindowOrALaterReleaseWrote) {
  const Scratch folder;
  folder.write("settings.toml", "Volume = 3\ntrails = true\n[keys]\ndash = \"X\"\n");
  std::array windows{open_profile(folder.path()), open_profile(folder.path())};
  std::array settings{windows[0].settings(), windows[1].settings()};
  settings[0].volume = 9;
  settings[1].keys.bind(view::Action::up, "I");
  windows[0].save(settings[0]);
  windows[1].save(settings[1]);
  const view::Settings both = open_profile(folder.path()).settings();
  EXPECT_EQ(std::tie(both.volume, both.keys[view::Action::up]), std::tuple(9, "I"));
  EXPECT_THAT(contents(folder / "settings.toml"),
              testing::AllOf(HasSubstr("trails = true"), HasSubstr("dash = "), Not(HasSubstr("Volume"))));
}

TEST(Profile, SettingsBehindALinkAreSavedThere) {
  const Scratch folder;
  const Scratch dotfiles;
  std::filesystem::create_symlink(dotfiles.write("game.toml", "volume = 1\n"), folder / "settings.toml");
  view::Profile profile = open_profile(folder.path());
  profile.save({.volume = 8});
  profile.flush_settings();
  EXPECT_TRUE(std::filesystem::is_symlink(folder / "settings.toml"));
  EXPECT_THAT(contents(dotfiles / "game.toml"), HasSubstr("volume = 8"));
}

TEST(Profile, ADamagedFileIsSetAsideAndStopsNothing) {
  const Scratch folder;
  folder.write("settings.toml", "volume = = 3");
  folder.write("scores.toml", std::string("\0\xff\x01", 3));
  view::Profile profile = open_profile(folder.path());
  EXPECT_THAT(in_english(profile.problems()),
              ElementsAre(HasSubstr("settings.toml is damaged at line 1"), HasSubstr("scores.toml")));
  profile.save(view::Settings{.volume = 2});
  EXPECT_EQ(open_profile(folder.path()).settings().volume, 2);
  EXPECT_EQ(contents(folder / "settings.toml.damaged"), "volume = = 3");
}

TEST(Profile, ANewerFileIsRefusedByNameAndLeftAlone) {
  const Scratch folder;
  folder.write("settings.toml", "version = 2\nvolume = 1\n");
  view::Profile profile = open_profile(folder.path());
  EXPECT_THAT(in_english(profile.problems()), ElementsAre(HasSubstr("settings.toml has version 2")));
  profile.save(view::Settings{});
  EXPECT_EQ(contents(folder / "settings.toml"), "version = 2\nvolume = 1\n");
}

TEST(Profile, TwoWindowsShareTheTenBestScores) {
  const Scratch folder;
  std::array windows{open_profile(folder.path()), open_profile(folder.path())};
  for (std::uint32_t points = 1; points <= 12; ++points)
    windows[points % 2].add({{"arcade", "coop", "tour"}, "\"Zoë\"", points});
  const auto scores = open_profile(folder.path()).scores();
  ASSERT_EQ(scores.size(), 10);
  EXPECT_EQ(std::tie(scores[0].name, scores[0].points, scores[9].points), std::tuple("\"Zoë\"", 12, 3));
}

TEST(Profile, AServersReplayNameNeitherLeavesTheFolderNorOverwrites) {
  const Scratch folder;
  view::Profile profile = open_profile(folder.path());
  const std::string escaping = profile.save(client::ReplayFile{"../../settings.toml", "x"});
  EXPECT_EQ(std::filesystem::canonical(folder / ("replays/" + escaping)).parent_path(),
            std::filesystem::canonical(folder / "replays"));
  const auto first = profile.save(client::ReplayFile{"a.mcr", "one"});
  EXPECT_EQ(profile.save(client::ReplayFile{"a.mcr", "one"}), first);
  EXPECT_NE(profile.save(client::ReplayFile{"a.mcr", "two"}), first);
  EXPECT_EQ(contents(folder / ("replays/" + first)), "one");
}

TEST(SeatClaims, OnlyAClientThatDiedPassesOnItsToken) {
  const Scratch folder;
  const SeatClaim::Place place{"example.org", "Ann"};
  const SeatClaim running(folder.path(), place);
  const wire::ResumeToken left_on_purpose = SeatClaim(folder.path(), place).token();
  EXPECT_NE(left_on_purpose, running.token());
  EXPECT_FALSE(SeatClaim::abandoned(folder.path()));

  if (::fork() == 0) {
    const SeatClaim dying(folder.path(), place);
    folder.write("token", wire::as_text(dying.token()));
    std::_Exit(0);
  }
  ::wait(nullptr);
  EXPECT_EQ(SeatClaim::abandoned(folder.path()), place);
  EXPECT_NE(wire::as_text(SeatClaim(folder.path(), {"example.org", "Ben"}).token()), contents(folder / "token"));
  EXPECT_EQ(wire::as_text(SeatClaim(folder.path(), place).token()), contents(folder / "token"));
}

}  // namespace
}  // namespace mazechase::test
