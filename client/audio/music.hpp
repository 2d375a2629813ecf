// The game's two tunes, and the band that plays them.
#pragma once

#include <cstdint>

#include "client/audio/note.hpp"

namespace mazechase::view {

enum class Theme : std::uint8_t { none, menu, play };

struct Music {
  Theme theme = Theme::none;
  float urgency = 0;  // 0 to 1; it quickens the tune for play, and brings in more of the band

  bool operator==(const Music&) const = default;
};

// It plays note by note, so a tune goes round, and gives way to another, with no seam.
class Band {
 public:
  static constexpr int kStepsInATune = 128;

  void play(Music music);
  float next_sample();
  [[nodiscard]] bool is_silent() const { return music_.theme == Theme::none && voices_.empty(); }

  static int samples_in_a_step(Music music);

 private:
  void play_menu_step();
  void play_match_step();
  void strike(int degree, float steps, float gain, float edge, float delay_in_steps = 0);

  Music music_;
  Voices voices_;
  int step_ = 0;
  int samples_to_next_step_ = 0;
};

}  // namespace mazechase::view
