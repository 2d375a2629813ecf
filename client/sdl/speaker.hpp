#pragma once

#include <SDL.h>

#include "client/audio/sound.hpp"
#include "common/link/time.hpp"

namespace mazechase::sdl {

// With no audio device it is silent, and looks for one again now and then. It must not outlive the window.
class Speaker {
 public:
  Speaker() = default;
  ~Speaker() { close(); }
  Speaker(const Speaker&) = delete;
  Speaker& operator=(const Speaker&) = delete;

  void play(const view::Sounds& sounds, wire::Time now);
  // 0 if there is none.
  [[nodiscard]] SDL_AudioDeviceID device() const { return device_; }

 private:
  static constexpr std::chrono::seconds kLeastPatience{1};

  void open();
  void close();

  view::Synth synth_;
  SDL_AudioDeviceID device_ = 0;
  wire::Time next_try_;
  wire::Duration patience_ = kLeastPatience;
};

}  // namespace mazechase::sdl
