// Writes each tune to standard output, twice round, as raw samples for a sound editor.
#include <cstdio>

#include "client/audio/sound.hpp"

int main() {
  using namespace mazechase::view;
  Synth synth;
  for (const Theme theme : {Theme::menu, Theme::play}) {
    constexpr int kSteps = 2 * Band::kStepsInATune;
    for (int step = 0; step < kSteps; ++step) {
      const Music music{theme, theme == Theme::play ? static_cast<float>(step) / kSteps : 0};
      std::vector<float> samples(Band::samples_in_a_step(music));
      synth.play({.music = music, .music_volume = 1});
      synth.fill(samples);
      if (std::fwrite(samples.data(), sizeof(float), samples.size(), stdout) != samples.size()) return 1;
    }
  }
  return 0;
}
