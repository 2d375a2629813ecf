#pragma once

#include <SDL.h>

#include "client/view/sound.hpp"

namespace mazechase::sdl {

// With no audio device it does nothing. It must not outlive the window.
class Speaker {
 public:
  Speaker();
  ~Speaker();
  Speaker(const Speaker&) = delete;
  Speaker& operator=(const Speaker&) = delete;

  // `volume` is from 0 to 1.
  void play(std::span<const view::Cue> cues, view::Siren siren, float volume);

 private:
  view::Synth synth_;
  SDL_AudioDeviceID device_ = 0;
};

}  // namespace mazechase::sdl
