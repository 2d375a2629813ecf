// The game's sounds, synthesised as they play.
#pragma once

#include <cstdint>
#include <span>
#include <vector>

namespace mazechase::view {

enum class Cue : std::uint8_t {
  move,
  choose,
  count,
  go,
  dot,
  other_dot,
  pellet,
  ghost_eaten,
  fruit,
  reversal,
  death,
  other_death,
  life,
  cleared,
  pellet_ripe,
  spotted,
  lamp,
  gear_up,
  prize_shown,
  prize,
  medal,
  lost,
};

// The hum behind a running match.
struct Siren {
  enum class Kind : std::uint8_t { off, chase, fright };

  Kind kind = Kind::off;
  float urgency = 0;  // 0 to 1

  bool operator==(const Siren&) const = default;
};

// What one frame asks to be heard.
struct Sounds {
  std::vector<Cue> cues;
  Siren siren;
  float volume = 0;  // 0 to 1, as the player set it
};

class Synth {
 public:
  static constexpr int kSampleRate = 48'000;

  void play(Cue cue);
  void play(const Sounds& sounds);
  void set_siren(Siren siren) { siren_ = siren; }
  void set_volume(float volume) { volume_ = volume; }
  [[nodiscard]] bool is_silent() const {
    return voices_.empty() && siren_.kind == Siren::Kind::off && siren_gain_ < 1e-4F;
  }
  // The next samples, each within -1 and 1.
  void fill(std::span<float> samples);

  // A tone that glides, and fades away.
  struct Note {
    float start = 0;  // both in seconds
    float length = 0;
    float from_hertz = 0;
    float to_hertz = 0;
    float gain = 0;
    float edge = 0;  // 0: a sine; more is brighter
  };

 private:
  struct Voice {
    Note note;
    float age = 0;
    float phase = 0;
  };

  float next_siren_sample();

  std::vector<Voice> voices_;
  Siren siren_;
  float volume_ = 1;
  float siren_gain_ = 0;
  float siren_phase_ = 0;
  float siren_sweep_ = 0;
};

}  // namespace mazechase::view
