#include <fmt/format.h>

#include "common/bot/table.hpp"
#include "common/maze/built_in.hpp"
#include "common/replay/recorder.hpp"
#include "common/replay/timeline.hpp"
#include "tests/screens/harness/desk.hpp"

namespace mazechase::test {
namespace {

using view::Cue;

// Bots in arcade coop, up to the second level or to their end.
replay::Recording bot_match(int players, bot::Strength strength) {
  bot::Table table(maze::built_in_setup("arcade", "coop"), players, strength, 1);
  replay::Recording recording{table.setup(), table.state().seated};
  for (int after = 0; after < 200 && !sim::is_over(table.state()); after += table.state().level - 1) {
    const sim::Inputs inputs = table.play();
    for (const sim::Seat seat : recording.seats) {
      if (inputs.presses[seat] != Direction::none)
        recording.events.push_back({table.state().tick, seat, static_cast<replay::Action>(inputs.presses[seat])});
    }
  }
  recording.length = table.state().tick;
  return recording;
}

class Replays : public Desk {
 protected:
  int tick() { return static_cast<int>(output.tick_shown.value().count); }
  void open_at(const replay::Recording& recording, const std::function<bool(const sim::State&)>& wanted, int earlier) {
    replay::Timeline timeline(recording);
    sim::Tick at;
    while (at < recording.length && !wanted(timeline.at(at))) ++at;
    open(view::replay_screen(recording, at - earlier));
  }
};

TEST_F(Replays, TheViewerPausesStepsSeeksAndChangesSpeed) {
  const replay::Recording recording = bot_match(1, bot::Strength::hard);
  open(view::replay_screen(recording, sim::Tick{100}));
  keys({SDL_SCANCODE_PERIOD, SDL_SCANCODE_COMMA, SDL_SCANCODE_COMMA});
  EXPECT_EQ(tick(), 99);
  keys({SDL_SCANCODE_RIGHT, SDL_SCANCODE_SPACE});
  wait(1s);
  EXPECT_NEAR(tick(), 459, 2);
  for (const auto& [code, label, ticks] :
       {std::tuple(SDL_SCANCODE_MINUS, "1/4×", 15), std::tuple(SDL_SCANCODE_EQUALS, "16×", 960)}) {
    for (int press = 0; press < 8; ++press) key(code);
    const int before = tick();
    wait(999ms);
    EXPECT_NEAR(tick() - before, ticks, 1);
    EXPECT_THAT(texts(), Contains(label));
  }
  choose("Slower");
  key(SDL_SCANCODE_SPACE);
  EXPECT_EQ(output.pace, view::Pace::still) << "Space pauses, whichever control has the focus";
  const int paused_at = tick();
  key(SDL_SCANCODE_LEFT);
  EXPECT_EQ(tick(), paused_at - 5 * sim::kTicksPerSecond);
  click({512, 656});
  EXPECT_NEAR(tick(), recording.length.count / 2.0, 5);
}

TEST_F(Replays, TheTimelineMarksEachDeath) {
  const replay::Recording recording = bot_match(1, bot::Strength::easy);
  open(view::replay_screen(recording, sim::Tick{}));
  const auto deaths = replay::Timeline(recording).at(recording.length).players[sim::Seat{}].falls;
  EXPECT_GT(deaths, 0);
  EXPECT_EQ(sprites(shapes::cross).size(), deaths);
}

TEST_F(Replays, ALevelHasAllItsSoundsAndPopups) {
  open(view::replay_screen(bot_match(1, bot::Strength::hard)));
  wait_for("+200", 3min);
  wait_for("Cleared!", 3min);
  wait_for("Level 2");
  EXPECT_THAT(
      cues, testing::IsSupersetOf({Cue::dot, Cue::pellet, Cue::ghost_eaten, Cue::fruit, Cue::reversal, Cue::cleared}));
}

TEST_F(Replays, FrightDrainsAndBlinksUnlessFlashingIsReduced) {
  const replay::Recording recording = bot_match(1, bot::Strength::hard);
  const auto rims_seen = [&] {
    open_at(
        recording, [](const sim::State& state) { return state.fright.left == 60; }, 0);
    key(SDL_SCANCODE_SPACE);
    std::set<view::Colour> rims;
    for (int look = 0; look < 8; ++look, wait(100ms)) {
      EXPECT_LT(std::ranges::min(sprites(shapes::ghost), {}, &view::Sprite::level).level, 0.35);
      for (const view::Sprite& rim : sprites(shapes::ghost, view::Finish::outline)) rims.insert(rim.colour);
    }
    key(SDL_SCANCODE_ESCAPE);
    return rims;
  };
  EXPECT_THAT(rims_seen(), Contains(view::kInk));
  display.less_motion = true;
  EXPECT_THAT(rims_seen(), Not(Contains(view::kInk)));
  display.less_motion = false;
  choose("Settings");
  choose("Reduced flashing");
  EXPECT_THAT(rims_seen(), Not(Contains(view::kInk)));
}

TEST_F(Replays, ADeathPlaysOnTheBoardAsItWasBeforeReadyShows) {
  open_at(
      bot_match(1, bot::Strength::easy), [](const sim::State& state) { return state.lives == 2; }, 3);
  const view::Vec spot = sprites(shapes::runner).at(0).centre;
  key(SDL_SCANCODE_SPACE);
  wait(200ms);
  EXPECT_LT((sprites(shapes::runner).at(0).centre - spot).length(), 12);
  EXPECT_THAT(texts(), Not(Contains("Ready")));
  wait_for("Ready", 2s);
}

TEST_F(Replays, ABrokenFileIsNamedAndTheRestStillShow) {
  const std::string file = replay::to_replay_file(bot_match(2, bot::Strength::easy));
  profile.save(client::ReplayFile{"1-good.mcr", file});
  profile.save(client::ReplayFile{"2-broken.mcr", "junk"});
  choose("Replays");
  EXPECT_THAT(texts(), testing::IsSupersetOf({"2-broken.mcr", "damaged at byte 0, or not a replay at all"}));
  key(SDL_SCANCODE_RETURN);
  choose("Survival · Faster each level · Four mazes in turn");
  wait(1s);
  EXPECT_NEAR(tick(), 60, 2);
}

}  // namespace
}  // namespace mazechase::test
