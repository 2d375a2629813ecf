// Turns a draw list into commands for the page's canvas. Each shape and text becomes an image once, in its colour.
#pragma once

#include "client/ui/drawing/draw_list.hpp"
#include "client/ui/drawing/shelf.hpp"
#include "client/web/script.hpp"

namespace mazechase::web {

class PagePainter {
 public:
  explicit PagePainter(Script script) : script_(std::move(script)) {}

  void paint(const view::DrawList& list);

 private:
  // The script's. It lets go of the image when this goes.
  class Kept {
   public:
    Kept(const Script& script, int id) : script_(&script), id_(id) {}
    Kept(Kept&& other) noexcept : script_(std::exchange(other.script_, nullptr)), id_(other.id_) {}
    ~Kept();

    [[nodiscard]] int id() const { return id_; }

   private:
    const Script* script_;
    int id_;
  };

  Kept upload(const view::Image& image);
  void add_image(const Kept& image, int x, int y, std::uint8_t opacity, int hidden_rows = 0);
  [[nodiscard]] int pixels(float points) const { return static_cast<int>(std::lround(points * scale_)); }
  void add_box(view::Box box);

  void draw(const view::Panel& panel);
  void draw(const view::Sprite& sprite);
  void draw(const view::Label& label);
  void draw(const view::Mosaic& mosaic);
  void draw(const view::Clip& clip);

  Script script_;
  float scale_ = 1;
  std::vector<std::int32_t> commands_;
  view::Shelf<std::tuple<view::Figure, int>, view::Image> white_figures_{400};
  view::Shelf<std::tuple<view::Figure, int, int>, Kept> figures_{800};
  view::Shelf<std::tuple<std::string, int, int>, Kept> labels_{200};
  view::Shelf<std::tuple<std::shared_ptr<const view::Mosaic::Rows>, int, int>, Kept> mosaics_{4};
};

}  // namespace mazechase::web
