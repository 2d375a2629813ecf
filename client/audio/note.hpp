#pragma once

#include <cmath>
#include <vector>

namespace mazechase::view {

inline constexpr int kSampleRate = 48'000;
inline constexpr float kSampleSeconds = 1.F / kSampleRate;

// A tone that glides, and fades away.
struct Note {
  float start = 0;  // both in seconds
  float length = 0;
  float from_hertz = 0;
  float to_hertz = 0;
  float gain = 0;
  float edge = 0;  // 0: a sine; more is brighter
};

inline float hertz_of(float semitones_above_middle_c) { return 261.63F * std::exp2(semitones_above_middle_c / 12); }

float sine(float turns);

// The notes that are sounding.
class Voices {
 public:
  void add(const Note& note);
  float next_sample();
  [[nodiscard]] bool empty() const { return voices_.empty(); }

 private:
  struct Voice {
    Note note;
    float age = 0;
    float phase = 0;
  };

  std::vector<Voice> voices_;
};

}  // namespace mazechase::view
