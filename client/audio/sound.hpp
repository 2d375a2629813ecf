// The game's sounds, synthesised as they play.
#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "client/audio/music.hpp"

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
  talk,
  bolt,
  freeze,
  lure,
  peels,
  dash,
  struck,
  other_struck,
  coin,
  lost,
};

// What one frame asks to be heard.
struct Sounds {
  std::vector<Cue> cues;
  Music music;
  bool siren = false;  // a pellet's
  float volume = 0;    // both from 0 to 1, as the player set them
  float music_volume = 0;
};

class Synth {
 public:
  void play(const Sounds& sounds);
  [[nodiscard]] bool is_silent() const { return cues_.empty() && band_.is_silent() && !siren_ && siren_gain_ < 1e-4F; }
  // The next samples, each within -1 and 1.
  void fill(std::span<float> samples);

 private:
  float next_siren_sample();

  Voices cues_;
  Band band_;
  bool siren_ = false;
  float volume_ = 0;
  float music_volume_ = 0;
  float siren_gain_ = 0;
  float siren_phase_ = 0;
  float siren_sweep_ = 0;
};

}  // namespace mazechase::view
