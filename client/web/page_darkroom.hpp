#pragma once

#include "client/ui/drawing/display.hpp"
#include "client/web/page_painter.hpp"

namespace mazechase::web {

// A painter of page/painter.ts, on a canvas that is not on the page.
class PageDarkroom final : public view::Darkroom {
 public:
  PageDarkroom(const Script& script, int width, int height)
      : script_(script), painter_(script), width_(width), height_(height) {}

  view::Image develop(const view::DrawList& picture) override {
    painter_.paint(picture);
    view::Image image{width_, height_, std::vector<view::Colour>(static_cast<std::size_t>(width_) * height_)};
    script_.call<void>("readInto", bytes_for_script({reinterpret_cast<const char*>(image.pixels.data()),
                                                     image.pixels.size() * sizeof(view::Colour)}));
    return image;
  }

  std::string develop_as_png(const view::DrawList& picture) override {
    painter_.paint(picture);
    return script_.call<Script>("png").as<std::string>();
  }

 private:
  Script script_;
  PagePainter painter_;
  int width_;
  int height_;
};

}  // namespace mazechase::web
