#pragma once

#include "client/sdl/files.hpp"
#include "client/sdl/painter.hpp"
#include "client/ui/drawing/display.hpp"

namespace mazechase::sdl {

// With SDL's software renderer, which needs no display.
class Darkroom final : public view::Darkroom {
 public:
  Darkroom(int width, int height, Fonts& fonts)
      : surface_(checked(SDL_CreateRGBSurfaceWithFormat(0, width, height, 32, SDL_PIXELFORMAT_RGB888), kFailure)),
        renderer_(checked(SDL_CreateSoftwareRenderer(surface_.get()), kFailure)),
        painter_(*renderer_, fonts) {}

  view::Image develop(const view::DrawList& picture) override { return painter_.capture(picture); }
  std::string develop_as_png(const view::DrawList& picture) override { return png_of(develop(picture)); }

 private:
  static constexpr const char* kFailure = "cannot make a picture";

  Surface surface_;
  Handle<SDL_Renderer, SDL_DestroyRenderer> renderer_;
  Painter painter_;
};

}  // namespace mazechase::sdl
