// The list of replays, and what can be taken out of the viewer.
#include <fmt/format.h>
#include <gif_lib.h>

#include <random>

#include "client/clip/clip_maker.hpp"
#include "client/profile/my_replays.hpp"
#include "client/sdl/files.hpp"
#include "common/replay/reader.hpp"
#include "common/replay/recorder.hpp"
#include "common/sim/darkness.hpp"
#include "tests/screens/harness/desk.hpp"
#include "tests/support/matches.hpp"

namespace mazechase::test {
namespace {

using testing::ElementsAre;

replay::Recording golden(const std::string& name) {
  return replay::read_replay(contents(source_path("tests/golden/replays/" + name)));
}

struct Gif {
  explicit Gif(const std::string& path) {
    GifFileType* const file = DGifOpenFileName(path.c_str(), nullptr);
    if (file == nullptr || DGifSlurp(file) != GIF_OK) throw std::runtime_error("not a GIF: " + path);
    for (frames = 0; frames < file->ImageCount; ++frames) {
      GraphicsControlBlock control{};
      DGifSavedExtensionToGCB(file, frames, &control);
      hundredths += control.DelayTime;
    }
    const GifColorType first = file->SColorMap->Colors[file->SavedImages[0].RasterBits[0]];
    corner = {first.Red, first.Green, first.Blue};
    DGifCloseFile(file, nullptr);
  }

  int frames = 0;
  int hundredths = 0;
  view::Colour corner;
};

class Sharing : public Desk {
 protected:
  void add(const std::string& name, const std::string& bytes) {
    profile.storage().write_hastily("replays/" + name, bytes);
  }
  void add_golden(const std::string& name) { add(name, contents(source_path("tests/golden/replays/" + name))); }
  std::vector<std::string> kept() {
    std::vector<std::string> names;
    for (const view::MyReplays::File& file : replays.list()) names.push_back(file.name);
    return names;
  }
  std::string downloaded(const std::string& ending) {
    for (const auto& file : std::filesystem::directory_iterator(folder.path())) {
      if (file.path().extension() == ending) return file.path();
    }
    return {};
  }

  view::MyReplays replays{profile};
};

TEST_F(Sharing, TheListTellsWhoWonAndIsSortedStarredAndThinnedOut) {
  for (const char* name : {"arcade-versus.mcr", "classic-coop.mcr"}) add_golden(name);
  const replay::Recording versus = golden("arcade-versus.mcr");
  const sim::State end = replay::verify(versus).end;
  const sim::Standing best = versus.setup.mode->standings(end).players.front();
  const std::string result = replay::names_at(versus, end.tick)[best.seat].name + " won · " + amount(best.points);
  choose("Replays");
  const std::string coop = "Survival · No pellets · Lantern";
  EXPECT_LT(place_of(coop).y, place_of(result).y);
  choose("Sort");
  choose("Sort");
  EXPECT_THAT(texts(), Contains("Score"));
  EXPECT_GT(place_of(coop).y, place_of(result).y);

  click(sprites(shapes::star, view::Finish::outline).at(0).centre);
  EXPECT_TRUE(replays.list().at(1).is_starred);
  click(sprites(shapes::bin).at(1).centre);
  key(SDL_SCANCODE_RETURN);
  EXPECT_EQ(kept().size(), 2) << "a stray Enter deletes nothing";
  click(sprites(shapes::bin).at(1).centre);
  choose("Delete");
  EXPECT_THAT(kept(), ElementsAre("arcade-versus.mcr"));
}

TEST_F(Sharing, TheListTellsARushsMedalAndThatOneWasCutShort) {
  add("won.mcr", contents(source_path("tests/golden/1.1/replays/party-rush.mcr")));
  replay::Recording idle{maze::built_in_setup("party", "rush"), sim::SeatSet::first(1)};
  idle.length = {static_cast<std::uint32_t>(idle.setup.rules.rush.ticks)};
  add("idle.mcr", replay::to_replay_file(idle));
  idle.length = {sim::kTicksPerSecond};
  add("short.mcr", replay::to_replay_file(idle));
  choose("Replays");
  EXPECT_THAT(texts(), testing::AllOf(Contains("Silver · 109,236"), Contains(HasSubstr("No medal · ")),
                                      Contains(HasSubstr("Unfinished · "))));

  key(SDL_SCANCODE_ESCAPE);
  desktop.set_languages("de", {});
  press("replays");
  EXPECT_THAT(texts(), Contains("Silber · 109.236")) << "the index must not keep the old language";
}

TEST_F(Sharing, WithThousandsTheListReadsWhatIsInSightFirstAndNothingTwice) {
  const std::string file = replay::to_replay_file(busy_recording(2, 60));
  for (int number = 0; number < 5000; ++number) add(fmt::format("{:04}.mcr", number), file);
  choose("Replays");
  EXPECT_THAT(texts(),
              testing::AllOf(Contains(HasSubstr("Unfinished")), Contains(testing::ContainsRegex("4,9.. still"))));
  EXPECT_LT(output.picture.items.size(), 300);
  key(SDL_SCANCODE_ESCAPE);
  add("4999.mcr", std::string(file.size(), 'x'));
  add("4998.mcr", "of another size");
  choose("Replays");
  EXPECT_THAT(texts(), testing::AllOf(Contains("4998.mcr"), Not(Contains("4999.mcr"))));
  for (int row = 0; row < 40; ++row) key(SDL_SCANCODE_DOWN);
  keys({SDL_SCANCODE_RIGHT, SDL_SCANCODE_RETURN});
  EXPECT_TRUE(replays.list().at(40).is_starred);
}

TEST_F(Sharing, ALimitTakesTheOldestUnstarredAndOnlyOnceItIsSet) {
  for (const char* name : {"1.mcr", "2.mcr", "3.mcr", "4.mcr", "5.mcr", "0.log"})
    add(name, std::string(2'000'000, 'x'));
  replays.set_starred("1.mcr", true);
  profile.add({.points = 1, .replay = "2.mcr"});
  EXPECT_THAT(replays.beyond(0), testing::IsEmpty());
  EXPECT_THAT(replays.beyond(1), ElementsAre("3.mcr", "4.mcr", "2.mcr"));
  choose("Replays");
  choose("Size limit: None");
  choose("Unstarred");
  wait_for("2 now.");
  EXPECT_EQ(kept().size(), 6);
  choose("Set");
  EXPECT_THAT(kept(), ElementsAre("5.mcr", "2.mcr", "1.mcr", "0.log"));
  EXPECT_EQ(desktop::open_profile(folder.path()).settings().replay_megabytes, 5);

  add("6.mcr", std::string(2'000'000, 'x'));
  play({.rules = "classic"});
  wait_for("Play again", 5min);
  EXPECT_THAT(kept(), testing::AllOf(Contains("6.mcr"), Not(Contains("5.mcr"))));
}

TEST_F(Sharing, ADeletedReplayLeavesNoStarOrLinkToTheNextOfItsName) {
  add("1.mcr", "x");
  replays.set_starred("1.mcr", true);
  replays.set_link("1.mcr", "https://example.org/replay/1.mcr");
  replays.remove("1.mcr");
  add("1.mcr", "x");
  EXPECT_FALSE(replays.list().at(0).is_starred);
  EXPECT_EQ(replays.link_of("1.mcr"), "");
}

TEST_F(Sharing, ABestScoreOpensItsReplay) {
  add_golden("classic-coop.mcr");
  profile.add({.name = "Gran", .points = 120, .replay = "classic-coop.mcr"});
  choose("Best scores");
  choose("Gran");
  EXPECT_TRUE(output.tick_shown);
}

TEST_F(Sharing, TheViewerJumpsToShortlyBeforeEachHighlight) {
  const replay::Recording recording = golden("classic-coop.mcr");
  const sim::Tick first_death = replay::Timeline(recording).marks().front().tick;
  open(view::replay_screen(recording, sim::Tick{}));
  key(SDL_SCANCODE_RIGHTBRACKET);
  EXPECT_EQ(output.tick_shown, first_death - 180);
  key(SDL_SCANCODE_RIGHTBRACKET);
  EXPECT_GT(output.tick_shown, first_death);
  key(SDL_SCANCODE_LEFTBRACKET);
  EXPECT_EQ(output.tick_shown, first_death - 180);
}

TEST_F(Sharing, TheViewerFollowsOnePlayerAndShowsAHuntAsTheHuntersSawIt) {
  replay::Recording hunt = desktop.open_recording(source_path("tests/portability/logs/party-hunt-6.log"));
  replay::Timeline timeline(hunt);
  const auto is_anyone_hidden = [&](sim::Tick tick) {
    return !sim::seats_with(sim::hunters_view(timeline.at(tick), hunt.setup), sim::Role::hidden).empty();
  };
  sim::Tick dark;
  while (dark < timeline.length() && !is_anyone_hidden(dark)) ++dark;
  open(view::replay_screen(hunt, dark));
  const std::vector<view::Sprite> all = sprites(shapes::runner);
  key(SDL_SCANCODE_H);
  EXPECT_LT(sprites(shapes::runner).size(), all.size());
  keys({SDL_SCANCODE_H, SDL_SCANCODE_F});
  EXPECT_GT(sprites(shapes::runner).at(0).diameter, 1.5 * all.at(0).diameter);
}

TEST_F(Sharing, AMomentIsALinkWhereTheReplayIsOnAServerAndElseAFile) {
  const replay::Recording recording = golden("classic-coop.mcr");
  open(view::replay_screen(recording, sim::Tick{600}, wire::parse_replay_link("https://example.org/replay/a.mcr")));
  choose("View and share");
  choose("Share this moment");
  EXPECT_EQ(window.clipboard(), "https://example.org/replay/a.mcr?at=600");
  EXPECT_EQ(downloaded(".mcr"), "");

  open(view::replay_screen(recording, sim::Tick{600}));
  choose("View and share");
  choose("Share this moment");
  EXPECT_EQ(replay::read_replay(contents(downloaded(".mcr"))).events, recording.events);
}

TEST_F(Sharing, APrivateMomentGoesByItsKeyOrElseAsAFileAndNeverAsksForAPassword) {
  const auto share = [&](const std::string& key) {
    wire::ReplayLink link = wire::parse_replay_link("https://example.org/replay/a.mcr#pw").value();
    link.key = key;
    open(view::replay_screen(golden("classic-coop.mcr"), sim::Tick{600}, link));
    choose("View and share");
    choose("Share this moment");
  };
  share("c0ffee");
  EXPECT_EQ(window.clipboard(), "https://example.org/replay/a.mcr?at=600#c0ffee");
  EXPECT_EQ(downloaded(".mcr"), "");
  share("");
  EXPECT_NE(downloaded(".mcr"), "");
}

TEST_F(Sharing, AReplayThatWasSavedFromAServerRemembersItsLink) {
  network.core().set_page({.url = "https://example.org/games/"});
  play({.rules = "classic"});
  wait_for("Save replay", 5min);
  choose("Save replay");
  wait_for("Saved under Replays");
  EXPECT_EQ(replays.link_of("0.mcr"), "https://example.org/games/replay/0.mcr");
}

TEST_F(Sharing, AClipOfTenBusySecondsIsAGifOfThatLengthUnder4MB) {
  open(view::replay_screen(busy_recording(8, 1200), sim::Tick{1100}));
  choose("View and share");
  choose("Save a clip");
  wait_for("Saved");
  const Gif gif(downloaded(".gif"));
  EXPECT_EQ(gif.hundredths, 1000);
  EXPECT_EQ(gif.frames, 250);
  EXPECT_NEAR(gif.corner.b, view::kNight.b, 2);
  EXPECT_LT(std::filesystem::file_size(downloaded(".gif")), 4'000'000);
}

// A display whose pictures are fresh noise, which is the worst case for a GIF.
struct NoisyDisplay final : view::Display {
  struct Darkroom final : view::Darkroom {
    view::Image develop(const view::DrawList& /*picture*/) override {
      view::Image image{view::ClipMaker::kWidth, view::ClipMaker::kHeight};
      image.pixels.resize(static_cast<std::size_t>(image.width) * image.height);
      for (view::Colour& pixel : image.pixels) pixel = {channel(), channel(), channel()};
      return image;
    }
    std::string develop_as_png(const view::DrawList& picture) override { return sdl::png_of(develop(picture)); }
    std::uint8_t channel() { return static_cast<std::uint8_t>(random()); }
    std::minstd_rand random{1};
  };

  [[nodiscard]] view::Vec pixels() const override { return {}; }
  [[nodiscard]] float density() const override { return 1; }
  int text_width(const std::string& text, int pixel_size) override { return std::ssize(text) * pixel_size / 2; }
  [[nodiscard]] bool has_focus() const override { return true; }
  [[nodiscard]] view::Pads pads() const override { return {}; }
  [[nodiscard]] std::string label_of(const view::Key& /*key*/) const override { return {}; }
  [[nodiscard]] std::string clipboard() const override { return {}; }
  bool copy(const std::string& /*text*/) override { return true; }
  std::unique_ptr<view::Darkroom> open_darkroom(int /*width*/, int /*height*/) override {
    return std::make_unique<Darkroom>();
  }
};

TEST_F(Sharing, AClipThatWouldBeTooLargeLosesFramesButNoTime) {
  NoisyDisplay display;
  view::ClipMaker maker(std::make_shared<replay::Timeline>(busy_recording(2, 700)), {}, {}, display);
  std::optional<std::string> file;
  while (!file) file = maker.work();
  EXPECT_LT(file->size(), 4'000'000);

  profile.storage().write_hastily("noise.gif", *file);
  const Gif gif(profile.storage().path_of("noise.gif"));
  EXPECT_EQ(gif.hundredths, 1000);
  EXPECT_LT(gif.frames, 250);
}

}  // namespace
}  // namespace mazechase::test
