#pragma once

#include "client/ui/drawing/display.hpp"
#include "client/ui/drawing/shelf.hpp"
#include "client/web/page_darkroom.hpp"
#include "client/web/script.hpp"
#include "common/base/input_error.hpp"

namespace mazechase::web {

class PageDisplay final : public view::Display {
 public:
  explicit PageDisplay(Script script) : script_(std::move(script)) {}

  void resize(view::Vec pixels, float density) {
    pixels_ = pixels;
    density_ = density;
  }
  void set_touched(bool touched) { is_touched_ = touched; }
  void end_frame() { widths_.end_frame(); }

  [[nodiscard]] view::Vec pixels() const override { return pixels_; }
  [[nodiscard]] float density() const override { return density_; }
  [[nodiscard]] bool is_touched() const override { return is_touched_; }
  [[nodiscard]] bool wants_less_motion() const override { return script_.call<bool>("wantsLessMotion"); }
  [[nodiscard]] bool has_focus() const override { return script_.call<bool>("hasFocus"); }
  [[nodiscard]] view::Pads pads() const override { return script_.call<unsigned>("pads"); }
  [[nodiscard]] std::string label_of(const view::Key& key) const override {
    return script_.call<std::string>("labelOf", key);
  }
  // A page may not read it. Its text fields take a paste by themselves.
  [[nodiscard]] std::string clipboard() const override { return {}; }
  bool copy(const std::string& text) override { return script_.call<bool>("copy", text); }
  [[nodiscard]] bool can_share() const override { return script_.call<bool>("canShare"); }
  void share(const std::string& message) override { script_.call<void>("share", message); }
  void buzz(std::chrono::milliseconds length) override { script_.call<void>("buzz", static_cast<int>(length.count())); }

  std::unique_ptr<view::Darkroom> open_darkroom(int width, int height) override {
    if (!script_.call<bool>("readsTruly"))
      throw InputError(
          msg("this browser's privacy settings keep a page from reading its own pictures, so none can be saved"));
    return std::make_unique<PageDarkroom>(script_.call<Script>("openDarkroom", width, height), width, height);
  }

  int text_width(const std::string& text, int pixel_size) override {
    return widths_.find({text, pixel_size}, [&] { return script_.call<int>("textWidth", text, pixel_size); });
  }

 private:
  Script script_;
  view::Vec pixels_{1, 1};
  float density_ = 1;
  bool is_touched_ = false;
  view::Shelf<std::pair<std::string, int>, int> widths_{4096};
};

}  // namespace mazechase::web
