// Paints a draw list. Each shape and text is rasterised once at its size in pixels, and kept while it is in use.
#pragma once

#include <tuple>

#include "client/sdl/fonts.hpp"
#include "client/view/draw_list.hpp"

namespace mazechase::sdl {

class Painter {
 public:
  Painter(SDL_Renderer& renderer, Fonts& fonts) : renderer_(renderer), fonts_(fonts) {}

  void paint(const view::DrawList& list);
  // After the graphics device has lost its textures.
  void forget();

 private:
  struct Kept {
    Texture texture;
    int width = 0;
    int height = 0;
    std::uint64_t last_used = 0;
  };

  template <class... Parts>
  using Shelf = std::map<std::tuple<Parts...>, Kept>;

  template <class Items, class Make>
  const Kept& keep(Items& shelf, const typename Items::key_type& key, view::Colour tint, Make make);
  Texture upload(const view::Image& image);
  [[nodiscard]] int pixels(float points) const { return static_cast<int>(std::lround(points * scale_)); }
  [[nodiscard]] SDL_Rect pixels(view::Box box) const;

  void draw(const view::Panel& panel);
  void draw(const view::Sprite& sprite);
  void draw(const view::Label& label);
  void draw(const view::Walls& walls);
  void draw(const view::Clip& clip);

  SDL_Renderer& renderer_;
  Fonts& fonts_;
  float scale_ = 1;
  std::uint64_t frame_ = 0;
  Shelf<int, int> corners_;
  Shelf<view::Figure, int> figures_;
  Shelf<std::string, int> labels_;
  Shelf<std::shared_ptr<const sim::Maze>, int, view::Colour> walls_;
};

}  // namespace mazechase::sdl
