#include "client/audio/sound.hpp"

#include <gmock/gmock.h>

#include <numeric>

namespace mazechase::test {
namespace {

using testing::AllOf;
using testing::Gt;
using testing::Lt;
using view::Cue;
using view::Music;
using view::Theme;

using Samples = std::vector<float>;

constexpr std::array kMusics{Music{Theme::menu}, Music{Theme::play, 0}, Music{Theme::play, 1}};

Samples render(view::Synth& synth, const view::Sounds& sounds, int count) {
  Samples samples(count);
  synth.play(sounds);
  synth.fill(samples);
  return samples;
}

Samples render(Music music, int steps) {
  view::Synth synth;
  return render(synth, {.music = music, .music_volume = 1}, steps * view::Band::samples_in_a_step(music));
}

float peak_of(std::span<const float> samples) {
  const auto [lowest, highest] = std::ranges::minmax(samples);
  return std::max(-lowest, highest);
}

double loudness_of(std::span<const float> samples) {
  const double energy = std::inner_product(samples.begin(), samples.end(), samples.begin(), 0.0);
  return std::sqrt(energy / static_cast<double>(samples.size()));
}

// A click is a step from one sample to the next.
float largest_step_in(std::span<const float> samples) {
  Samples steps(samples.size());
  std::adjacent_difference(samples.begin(), samples.end(), steps.begin());
  return peak_of(std::span(steps).subspan(1));
}

TEST(Sound, EveryCueIsAudibleDistinctWithinRangeAndEnds) {
  std::set<Samples> sounds;
  for (int cue = 0; cue <= static_cast<int>(Cue::lost); ++cue) {
    view::Synth synth;
    const Samples samples = render(synth, {.cues = {static_cast<Cue>(cue)}, .volume = 1}, 2 * view::kSampleRate);
    EXPECT_THAT(std::ranges::max(samples), AllOf(Gt(0.05), Lt(0.9))) << cue;
    EXPECT_TRUE(synth.is_silent()) << cue;
    EXPECT_TRUE(sounds.insert(samples).second) << cue;
  }
}

TEST(Sound, TheSirenHumsUntilItIsMuted) {
  view::Synth synth;
  EXPECT_GT(peak_of(render(synth, {.siren = true, .volume = 1}, 20'000)), 0.03);
  EXPECT_EQ(peak_of(render(synth, {.siren = true, .music_volume = 1}, 20'000)), 0);
}

TEST(Music, EachTuneIsAudibleLeavesHeadroomAndGoesRoundWithNoSeam) {
  constexpr int kBar = 8;
  for (const Music music : kMusics) {
    const Samples samples = render(music, view::Band::kStepsInATune + kBar);
    const std::size_t step = view::Band::samples_in_a_step(music);
    const std::size_t seam = view::Band::kStepsInATune * step;
    const std::span all(samples);
    EXPECT_LT(peak_of(all), 0.8);
    EXPECT_THAT(loudness_of(all), AllOf(Gt(0.04), Lt(0.2)));
    EXPECT_LE(largest_step_in(all.subspan(seam - 10, 20)), largest_step_in(all.first(seam - 10)));
    EXPECT_NEAR(loudness_of(all.subspan(seam)) / loudness_of(all.first(kBar * step)), 1, 0.1) << "the first bar again";
  }
}

TEST(Music, ItRisesWithUrgency) {
  const Music calm{Theme::play, 0};
  const Music urgent{Theme::play, 1};
  EXPECT_LT(view::Band::samples_in_a_step(urgent), 0.8 * view::Band::samples_in_a_step(calm));
  EXPECT_GT(loudness_of(render(urgent, 16)), 1.1 * loudness_of(render(calm, 16)));
}

TEST(Music, ItHasItsOwnVolumeAndNothingClipsWithEveryCueAtOnce) {
  view::Synth synth;
  view::Sounds sounds{.music = kMusics.back(), .volume = 1};
  EXPECT_EQ(peak_of(render(synth, sounds, view::kSampleRate)), 0);
  sounds.music_volume = 1;
  sounds.siren = true;
  for (int cue = 0; cue <= static_cast<int>(Cue::lost); ++cue) sounds.cues.push_back(static_cast<Cue>(cue));
  EXPECT_THAT(peak_of(render(synth, sounds, view::kSampleRate)), AllOf(Gt(0.5), Lt(1)));
}

}  // namespace
}  // namespace mazechase::test
