// From SDL's events to the screens'. Only presses are passed on, so no key can ever be stuck down.
#pragma once

#include <optional>
#include <vector>

#include "client/sdl/handles.hpp"
#include "client/view/display.hpp"

namespace mazechase::sdl {

class Input {
 public:
  // `density` is pixels to each of the window's own units, in which SDL gives the pointer.
  std::optional<view::Event> translate(const SDL_Event& event, float density);
  [[nodiscard]] int pads() const { return static_cast<int>(pads_.size()); }

 private:
  struct Pad {
    Handle<SDL_GameController, SDL_GameControllerClose> controller;
    SDL_JoystickID id;
    view::Vec stick;
    sim::Direction leaning = sim::Direction::none;
  };

  std::optional<view::Event> from_pad(const SDL_Event& event, SDL_JoystickID id);

  std::vector<Pad> pads_;
};

std::string clipboard_text();

}  // namespace mazechase::sdl
