#include "client/audio/music.hpp"

#include <array>
#include <string_view>

namespace mazechase::view {
namespace {

constexpr int kStepsInABar = 8;
constexpr int kOctave = 7;

// A digit is a degree of the scale of F, from the F above middle C, and goes on with a, b and c. A dash holds a note
// and a dot is a rest. The melody has a sign for each half beat, and the chords have their root for each bar.
struct Tune {
  std::string_view melody;
  std::string_view chords;
};

constexpr Tune kMenuTune{
    "4--.2.4.6--.4.2.3-5-7-5.4-----..5--.7.9.6-4-2-4.5-3-5-7.6---4..."
    "7--.4.7.9--.6.4.5-7-a-7.8-----..8-5-3-5.4-6-8-6.4.1.4.6.7-----..",
    "0234523402341440"};

// In D minor, which has the same notes.
constexpr Tune kMatchTune{
    "5.5.7-5.9.7.5-..3.5.7-a.8-6-4-..5.5.7-9.c.9.7-..8.5.3-5.6---2-.."
    "a-7-5.7.b-8-6.8.c-9-7.9.9---7-..7.7.a-7.8.8.a-8.9.6.4.6.9-..6.4.",
    "5534551234503122"};

static_assert(kMenuTune.melody.size() == Band::kStepsInATune && kMatchTune.melody.size() == Band::kStepsInATune);

int degree_of(char sign) { return sign >= 'a' ? sign - 'a' + 10 : sign - '0'; }

float pitch_of(int degree) {
  constexpr std::array kMajorScale{0, 2, 4, 5, 7, 9, 11};
  constexpr int kLowestOctave = 4;  // keeps the division from going below zero
  constexpr int kF = 5;
  const int raised = degree + kLowestOctave * kOctave;
  const int semitones = kF + 12 * (raised / kOctave - kLowestOctave) + kMajorScale[raised % kOctave];
  return hertz_of(static_cast<float>(semitones));
}

// How many steps the note that starts at this one lasts; 0 if none starts.
float held_for(const Tune& tune, int step) {
  if (tune.melody[step] == '.' || tune.melody[step] == '-') return 0;
  return static_cast<float>(tune.melody.find_first_not_of('-', step + 1) - step);
}

}  // namespace

int Band::samples_in_a_step(Music music) {
  const float beats_a_minute = music.theme == Theme::play ? 116 + 44 * music.urgency : 88;
  return static_cast<int>(kSampleRate * 30 / beats_a_minute);
}

void Band::play(Music music) {
  if (music.theme != music_.theme) step_ = samples_to_next_step_ = 0;
  music_ = music;
}

float Band::next_sample() {
  if (music_.theme != Theme::none && samples_to_next_step_-- == 0) {
    music_.theme == Theme::menu ? play_menu_step() : play_match_step();
    step_ = (step_ + 1) % kStepsInATune;
    samples_to_next_step_ = samples_in_a_step(music_) - 1;
  }
  return voices_.next_sample();
}

void Band::strike(int degree, float steps, float gain, float edge, float delay_in_steps) {
  const float step_seconds = static_cast<float>(samples_in_a_step(music_)) / kSampleRate;
  voices_.add({delay_in_steps * step_seconds, steps * step_seconds, pitch_of(degree), pitch_of(degree), gain, edge});
}

void Band::play_menu_step() {
  constexpr std::array kBrokenChord{0, 4, 7, 9, 7, 4, 2, 4};
  const int root = degree_of(kMenuTune.chords[step_ / kStepsInABar]);
  const int beat = step_ % kStepsInABar;
  if (beat % 4 == 0) strike(root - 2 * kOctave, 5, beat == 0 ? 0.22F : 0.15F, 0.7F);
  strike(root - kOctave + kBrokenChord[beat], 2.5F, 0.06F, 0.3F);
  if (const float steps = held_for(kMenuTune, step_); steps > 0)
    strike(degree_of(kMenuTune.melody[step_]), steps + 2, 0.16F, 0.5F);
}

void Band::play_match_step() {
  constexpr std::array kBassLine{0, 0, 7, 0, 0, 7, 4, 7};
  constexpr std::array kBrokenChord{0, 2, 4, 7};
  constexpr Note kKick{0, 0.14F, 130, 42, 0.3F, 0};
  constexpr Note kSnare{0, 0.09F, 330, 170, 0.11F, 9};
  constexpr Note kHat{0, 0.03F, 3100, 2900, 0.04F, 2};
  const float urgency = music_.urgency;
  const int root = degree_of(kMatchTune.chords[step_ / kStepsInABar]);
  const int beat = step_ % kStepsInABar;

  strike(root - 3 * kOctave + kBassLine[beat], 1.3F, 0.2F, 1.6F + urgency);
  if (beat % (urgency > 0.3F ? 2 : 4) == 0) voices_.add(kKick);
  if (urgency > 0.3F && beat % 4 == 2) voices_.add(kSnare);
  if (urgency > 0.55F || beat % 2 == 1) voices_.add(kHat);
  if (const float steps = held_for(kMatchTune, step_); steps > 0)
    strike(degree_of(kMatchTune.melody[step_]) - kOctave, steps + 1, 0.13F + 0.06F * urgency, 0.9F + urgency);
  if (urgency <= 0.55F) return;
  for (int half = 0; half < 2; ++half)
    strike(root + kBrokenChord[(2 * beat + half) % 4], 0.9F, 0.09F * urgency, 0.6F, 0.5F * static_cast<float>(half));
}

}  // namespace mazechase::view
