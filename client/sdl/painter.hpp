// Paints a draw list. Each shape and text is rasterised once at its size in pixels, and kept while it is in use.
#pragma once

#include <tuple>

#include "client/sdl/fonts.hpp"
#include "client/ui/drawing/draw_list.hpp"
#include "client/ui/drawing/shelf.hpp"

namespace mazechase::sdl {

class Painter {
 public:
  Painter(SDL_Renderer& renderer, Fonts& fonts) : renderer_(renderer), fonts_(fonts) {}

  void paint(const view::DrawList& list);
  // Paints it, and reads it back. Throws InputError.
  view::Image capture(const view::DrawList& list);
  // After the graphics device has lost its textures.
  void forget();

 private:
  struct Kept {
    Texture texture;
    int width = 0;
    int height = 0;
  };

  template <class... Parts>
  using Shelf = view::Shelf<std::tuple<Parts...>, Kept>;

  template <class Items, class Make>
  const Kept& keep(Items& shelf, const typename Items::Key& key, view::Colour tint, Make make);
  Texture upload(const view::Image& image);
  [[nodiscard]] int pixels(float points) const { return static_cast<int>(std::lround(points * scale_)); }
  [[nodiscard]] SDL_Rect pixels(view::Box box) const;

  void draw(const view::Panel& panel);
  void draw(const view::Sprite& sprite);
  void draw(const view::Label& label);
  void draw(const view::Mosaic& mosaic);
  void draw(const view::Clip& clip);

  SDL_Renderer& renderer_;
  Fonts& fonts_;
  float scale_ = 1;
  Shelf<int, int> corners_{64};
  Shelf<view::Figure, int> figures_{1500};
  Shelf<std::string, int> labels_{300};
  Shelf<std::shared_ptr<const view::Mosaic::Rows>, int, view::Colour> mosaics_{4};
};

}  // namespace mazechase::sdl
