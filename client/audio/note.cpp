#include "client/audio/note.hpp"

#include <algorithm>
#include <numbers>

namespace mazechase::view {
namespace {

constexpr std::size_t kMaxVoices = 48;
constexpr float kRadians = 2 * std::numbers::pi_v<float>;
constexpr float kAttackSeconds = 0.004F;

}  // namespace

float sine(float turns) { return std::sin((turns - std::floor(turns)) * kRadians); }

void Voices::add(const Note& note) {
  if (voices_.size() < kMaxVoices) voices_.push_back({note, -note.start});
}

float Voices::next_sample() {
  float sum = 0;
  for (Voice& voice : voices_) {
    const Note& note = voice.note;
    voice.age += kSampleSeconds;
    const float done = voice.age / note.length;
    if (done < 0 || done > 1) continue;
    voice.phase += std::lerp(note.from_hertz, note.to_hertz, done) * kSampleSeconds;
    voice.phase -= std::floor(voice.phase);
    const float loudness = std::min(voice.age / kAttackSeconds, 1.F) * (1 - done) * (1 - done);
    sum += note.gain * loudness * sine(voice.phase + note.edge / kRadians * (1 - done) * sine(2 * voice.phase));
  }
  std::erase_if(voices_, [](const Voice& voice) { return voice.age > voice.note.length; });
  return sum;
}

}  // namespace mazechase::view
