#pragma once

#include <SDL.h>

#include "client/audio/sound.hpp"

namespace mazechase::sdl {

// With no audio device it does nothing. It must not outlive the window.
class Speaker {
 public:
  Speaker();
  ~Speaker();
  Speaker(const Speaker&) = delete;
  Speaker& operator=(const Speaker&) = delete;

  void play(const view::Sounds& sounds);

 private:
  view::Synth synth_;
  SDL_AudioDeviceID device_ = 0;
};

}  // namespace mazechase::sdl
