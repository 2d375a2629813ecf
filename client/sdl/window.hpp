#pragma once

#include <chrono>
#include <filesystem>

#include "client/sdl/input.hpp"
#include "client/sdl/painter.hpp"
#include "client/ui/drawing/display.hpp"

namespace mazechase::sdl {

// The system's, the most wanted first: "pt_BR".
std::vector<std::string> preferred_languages();

class Window final : public view::Display {
 public:
  enum class Kind : bool { real, unseen };

  // Throws if a real one has no display to go to.
  Window(Kind kind, int width, int height);

  // Waits up to that long for SDL's next event. Nothing if there was none, or if it was not for the screens.
  std::optional<view::Event> next_event(std::chrono::milliseconds wait);
  [[nodiscard]] static bool has_events() { return SDL_PollEvent(nullptr) != 0; }
  // Does nothing if it shows that already, or is hidden.
  void show(const view::DrawList& picture);
  view::Image capture(const view::DrawList& picture) { return painter_.capture(picture); }
  void set_fullscreen(bool fullscreen);
  // `field` is in pixels. An input method shows its choices beside it.
  void set_typing(std::optional<view::Box> field) const;

  [[nodiscard]] SDL_Window* handle() const { return window_.get(); }
  [[nodiscard]] bool was_closed() const { return closed_; }
  [[nodiscard]] bool is_hidden() const;
  [[nodiscard]] int refresh_rate() const;
  [[nodiscard]] int frames_painted() const { return frames_painted_; }

  [[nodiscard]] view::Vec pixels() const override;
  [[nodiscard]] float density() const override;
  int text_width(const std::string& text, int pixel_size) override { return fonts_.width(text, pixel_size); }
  bool can_draw(const std::string& text) override { return fonts_.can_draw(text); }
  [[nodiscard]] bool wants_less_motion() const override { return wants_less_motion_; }
  [[nodiscard]] bool has_focus() const override { return focused_; }
  [[nodiscard]] view::Pads pads() const override { return input_.pads(); }
  [[nodiscard]] std::string label_of(const view::Key& key) const override;
  [[nodiscard]] std::string clipboard() const override { return clipboard_text(); }
  bool copy(const std::string& text) override { return SDL_SetClipboardText(text.c_str()) == 0; }
  std::unique_ptr<view::Darkroom> open_darkroom(int width, int height) override;

 private:
  struct Library {
    explicit Library(Kind kind);
    ~Library();
    Library(const Library&) = delete;
    Library& operator=(const Library&) = delete;
  };

  Library library_;
  Handle<SDL_Window, SDL_DestroyWindow> window_;
  Handle<SDL_Renderer, SDL_DestroyRenderer> renderer_;
  Fonts fonts_;
  Painter painter_{*renderer_, fonts_};
  Input input_;
  view::DrawList shown_;
  int frames_painted_ = 0;
  bool wants_less_motion_;
  bool fullscreen_ = false;
  bool focused_ = true;
  bool closed_ = false;
};

}  // namespace mazechase::sdl
