// From SDL's events to the screens'. Of keys only presses are passed on, so none can ever be stuck down.
#pragma once

#include <array>
#include <optional>

#include "client/sdl/handles.hpp"
#include "client/ui/event.hpp"

namespace mazechase::sdl {

class Input {
 public:
  // SDL gives the mouse in the window's own units, of `density` pixels each, and a finger as a share of `pixels`.
  std::optional<view::Event> translate(const SDL_Event& event, view::Vec pixels, float density);
  [[nodiscard]] view::Pads pads() const;

 private:
  struct Pad {
    Handle<SDL_GameController, SDL_GameControllerClose> controller;
    SDL_JoystickID id = 0;
    std::string model;  // and serial number, if it tells; kept after it has gone
    view::Stick stick;
  };

  std::optional<view::Event> from_pad(const SDL_Event& event, SDL_JoystickID id);

  Pad* pad_with(SDL_JoystickID id);
  void connect_pad(int device);

  std::array<Pad, view::kMaxPads> pads_;
};

std::string clipboard_text();

}  // namespace mazechase::sdl
