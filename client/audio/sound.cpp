#include "client/audio/sound.hpp"

#include <cmath>

namespace mazechase::view {
namespace {

// Semitones above middle C, one after another.
std::vector<Note> tune(std::initializer_list<float> pitches, float step, float ring, float gain) {
  std::vector<Note> notes;
  for (const float pitch : pitches) {
    const float hertz = hertz_of(pitch);
    notes.push_back({step * static_cast<float>(notes.size()), ring, hertz, hertz, gain, 0.8F});
  }
  return notes;
}

std::vector<Note> notes_of(Cue cue) {
  switch (cue) {
    case Cue::move: return tune({14}, 0, 0.05F, 0.1F);
    case Cue::choose: return tune({12, 19}, 0.05F, 0.12F, 0.16F);
    case Cue::count: return tune({7}, 0, 0.22F, 0.3F);
    case Cue::go: return tune({12, 16, 19}, 0.01F, 0.5F, 0.18F);
    case Cue::dot: return {{0, 0.07F, 520, 700, 0.2F, 0.4F}};
    case Cue::other_dot: return {{0, 0.07F, 660, 880, 0.18F, 0.4F}};
    case Cue::pellet: return {{0, 0.45F, 110, 440, 0.35F, 1.6F}, {0.08F, 0.4F, 330, 1320, 0.14F, 0.3F}};
    case Cue::ghost_eaten: return tune({7, 14, 19, 26, 31}, 0.04F, 0.16F, 0.22F);
    case Cue::fruit: return tune({21, 16, 24, 28}, 0.06F, 0.22F, 0.22F);
    case Cue::reversal: return {{0, 0.16F, 420, 200, 0.22F, 1.2F}, {0.13F, 0.22F, 200, 420, 0.22F, 1.2F}};
    case Cue::death:
      return {{0, 0.3F, 180, 50, 0.45F, 3}, {0.12F, 0.85F, 740, 120, 0.26F, 1}, {0.3F, 0.7F, 560, 90, 0.16F, 1}};
    case Cue::other_death: return {{0, 0.35F, 420, 130, 0.18F, 1}};
    case Cue::life: return tune({19, 24, 19, 24, 31}, 0.08F, 0.25F, 0.2F);
    case Cue::cleared: return tune({0, 7, 12, 16, 14, 19, 24}, 0.1F, 0.45F, 0.22F);
    case Cue::pellet_ripe: return tune({12, 24}, 0.09F, 0.3F, 0.2F);
    case Cue::spotted: return {{0, 0.09F, 880, 1245, 0.2F, 1.4F}, {0.1F, 0.2F, 1245, 1245, 0.16F, 1.4F}};
    case Cue::lamp: return {{0, 0.6F, 330, 990, 0.2F, 0.2F}};
    case Cue::gear_up: return {{0, 0.12F, 220, 330, 0.18F, 2}, {0.1F, 0.2F, 330, 495, 0.18F, 2}};
    case Cue::prize_shown: return tune({16, 19, 23}, 0.07F, 0.2F, 0.16F);
    case Cue::prize: return tune({0, 4, 7, 12, 16, 19, 24, 28}, 0.035F, 0.25F, 0.18F);
    case Cue::medal: return tune({12, 12, 19, 24}, 0.11F, 0.5F, 0.22F);
    case Cue::talk: return tune({19, 23}, 0.06F, 0.1F, 0.1F);
    case Cue::bolt: return {{0, 0.7F, 160, 1500, 0.16F, 3}};
    case Cue::freeze: return tune({36, 31, 33, 28, 31, 24}, 0.09F, 0.25F, 0.1F);
    case Cue::lure: return {{0, 0.3F, 300, 420, 0.2F, 0.3F}, {0.25F, 0.45F, 420, 240, 0.2F, 0.3F}};
    case Cue::peels: return {{0, 0.09F, 500, 220, 0.22F, 0.6F}, {0.12F, 0.09F, 440, 190, 0.2F, 0.6F}};
    case Cue::dash: return {{0, 0.28F, 240, 1100, 0.2F, 1.2F}};
    case Cue::struck: return {{0, 0.12F, 900, 90, 0.36F, 3}, {0.1F, 0.4F, 330, 220, 0.18F, 0.5F}};
    case Cue::other_struck: return {{0, 0.12F, 700, 120, 0.16F, 2}};
    case Cue::coin: return tune({26, 33}, 0.05F, 0.18F, 0.16F);
    case Cue::lost: break;
  }
  return tune({3, 2, -2, -5, -12}, 0.22F, 0.6F, 0.24F);
}

}  // namespace

void Synth::play(const Sounds& sounds) {
  // The ear hears steps in the square root as even.
  volume_ = sounds.volume * sounds.volume;
  music_volume_ = sounds.music_volume * sounds.music_volume;
  for (const Cue cue : sounds.cues) {
    for (const Note& note : notes_of(cue)) cues_.add(note);
  }
  siren_ = sounds.siren;
  band_.play(sounds.music_volume > 0 ? sounds.music : Music{});
}

float Synth::next_siren_sample() {
  // It swells and fades, because a step in loudness is heard as a click.
  siren_gain_ += ((siren_ ? 0.055F : 0) - siren_gain_) * 25 * kSampleSeconds;
  if (siren_gain_ < 1e-6F) return siren_gain_ = 0;
  siren_sweep_ = std::fmod(siren_sweep_ + 6 * kSampleSeconds, 1.F);
  siren_phase_ = std::fmod(siren_phase_ + 260 * (1 + 0.18F * sine(siren_sweep_)) * kSampleSeconds, 1.F);
  return siren_gain_ * sine(siren_phase_ + 0.1F * sine(siren_phase_));
}

void Synth::fill(std::span<float> samples) {
  for (float& sample : samples) {
    const float effects = std::tanh(next_siren_sample() + cues_.next_sample()) * volume_;
    // The music gives way to a loud effect, so that their sum never clips.
    sample = effects + band_.next_sample() * music_volume_ * (1 - std::abs(effects));
  }
}

}  // namespace mazechase::view
