// Owners for SDL's objects.
#pragma once

#include <SDL.h>

#include <memory>
#include <stdexcept>
#include <string>

namespace mazechase::sdl {

template <auto Destroy>
struct Destroyer {
  template <class T>
  void operator()(T* object) const {
    Destroy(object);
  }
};

template <class T, auto Destroy>
using Handle = std::unique_ptr<T, Destroyer<Destroy>>;
using Surface = Handle<SDL_Surface, SDL_FreeSurface>;
using Texture = Handle<SDL_Texture, SDL_DestroyTexture>;

// Throws with SDL's reason if there is no object.
template <class T>
T* checked(T* object, const char* what) {
  if (object == nullptr) throw std::runtime_error(std::string(what) + ": " + SDL_GetError());
  return object;
}

}  // namespace mazechase::sdl
