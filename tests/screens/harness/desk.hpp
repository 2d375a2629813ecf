// The real window and screens under SDL's dummy drivers, with the real cores on a virtual network.
#pragma once

#include <gmock/gmock.h>

#include "client/art/shapes.hpp"
#include "client/desktop/desktop.hpp"
#include "client/desktop/folder_storage.hpp"
#include "client/screens/screens.hpp"
#include "client/sdl/window.hpp"
#include "client/shell/shell.hpp"
#include "tests/support/scratch.hpp"
#include "tests/support/virtual_network.hpp"

namespace mazechase::test {

using sim::Direction;
using testing::Contains;
using testing::HasSubstr;
using testing::Not;
using view::Shape;
namespace shapes = view::shapes;
using Kind = view::Destination::Kind;

class VirtualDesktop final : public desktop::Desktop {
 public:
  VirtualDesktop(view::Profile& profile, VirtualNetwork& network) : Desktop(profile), network_(network) {}

  std::unique_ptr<client::Driver> open(const view::Destination& plan) override;
  std::unique_ptr<view::Download> download(const wire::ReplayLink& link, const std::string& password) override;
  const lang::Language& language(const std::string& chosen) override {
    return made_up_language != nullptr ? *made_up_language : Desktop::language(chosen);
  }
  void start_lan_search() override { ++searches; }
  std::optional<std::vector<view::NearbyServer>> lan_servers() override { return {{{"10.9.0.1", {"Attic", 3}}}}; }

  std::vector<view::Destination> destinations;
  Peer* peer = nullptr;                                                   // the newest link's
  std::function<view::Download::Answer(const std::string& target)> site;  // if set, in place of real HTTP
  const lang::Language* made_up_language = nullptr;
  int searches = 0;
  wire::Opening opening;  // a test answers in the router's place
  bool can_tunnel = false;
  bool plays_solo_for_real = false;  // and not on the virtual network, where a test can look at the server

 private:
  VirtualNetwork& network_;
};

// The window, in a language whose words are longer.
class StretchedDisplay final : public view::Display {
 public:
  explicit StretchedDisplay(view::Display& window) : window_(window) {}

  int text_width(const std::string& text, int pixel_size) override {
    return static_cast<int>(static_cast<float>(window_.text_width(text, pixel_size)) * stretch);
  }
  [[nodiscard]] view::Vec pixels() const override { return window_.pixels(); }
  [[nodiscard]] float density() const override { return window_.density(); }
  [[nodiscard]] bool has_focus() const override { return window_.has_focus(); }
  [[nodiscard]] view::Pads pads() const override { return window_.pads(); }
  [[nodiscard]] bool is_touched() const override { return window_.is_touched(); }
  [[nodiscard]] std::string label_of(const view::Key& key) const override { return window_.label_of(key); }
  [[nodiscard]] std::string clipboard() const override { return window_.clipboard(); }
  bool copy(const std::string& text) override { return may_copy && window_.copy(text); }
  std::unique_ptr<view::Darkroom> open_darkroom(int width, int height) override {
    return window_.open_darkroom(width, height);
  }

  [[nodiscard]] bool wants_less_motion() const override { return less_motion; }
  bool can_draw(const std::string& text) override {
    return has_only_latin ? std::ranges::all_of(text::code_points(text), [](char32_t letter) { return letter < 0x250; })
                          : window_.can_draw(text);
  }
  void buzz(std::chrono::milliseconds length) override { buzzes.push_back(length); }

  std::vector<std::chrono::milliseconds> buzzes;
  float stretch = 1;
  bool may_copy = true;
  bool less_motion = false;
  bool has_only_latin = false;

 private:
  view::Display& window_;
};

class Desk : public testing::Test {
 protected:
  // Each is followed by a frame.
  void push(SDL_Event event);
  void key(SDL_Scancode code);
  void keys(std::initializer_list<SDL_Scancode> codes);
  void type(const std::string& text);
  // Waits first, if it would be the second half of a double click.
  void click(view::Vec points);
  // A finger goes down on the first point, moves through the others, and lifts.
  void touch(std::initializer_list<view::Vec> points);
  void close_window();
  void resize(int width, int height);
  [[nodiscard]] view::Vec place_of(const std::string& text);
  // Clicks that text.
  void choose(const std::string& text);
  // Null if this screen has no such control.
  [[nodiscard]] const view::FocusTarget* control(const std::string& id) const;
  // Scrolls to the control, and returns its middle. Throws if it does not come, or cannot be reached.
  view::Vec reach(const std::string& id);
  // Clicks it, and waits until a second click would be no double one.
  void use(const std::string& id);

  // As a screen reader does, wherever it is. A choice steps forward.
  void press(const std::string& id);

  void frame();
  void wait(wire::Duration time, int hertz = 60);
  // Throws if no text comes to contain it.
  void wait_for(const std::string& text, wire::Duration limit = 10s);
  void open(std::unique_ptr<view::Screen> screen);
  // Straight into the running match of a room of one's own.
  void play(wire::RoomSettings settings = {});

  [[nodiscard]] std::vector<std::string> texts() const;
  // The names in the outline.
  [[nodiscard]] std::vector<std::string> spoken() const;
  [[nodiscard]] std::vector<view::Sprite> sprites(Shape shape, view::Finish finish = view::Finish::solid) const;
  [[nodiscard]] std::vector<view::Box> name_tags() const;
  [[nodiscard]] int count_pixels(view::Colour colour);
  const sim::Player& seat(int index = 0) { return network.state().players[sim::seat_at(index)]; }

  Scratch folder;
  VirtualNetwork network;
  view::Profile profile = desktop::open_profile(folder.path());
  VirtualDesktop desktop{profile, network};
  sdl::Window window{sdl::Window::Kind::unseen, 1024, 720};
  StretchedDisplay display{window};
  view::Shell shell{display, desktop, {.name = "Ann", .was_taught = true}, view::title_screen()};
  view::Output output;
  std::vector<view::Cue> cues;

 private:
  struct Click {
    view::Vec at;
    wire::Time time;
  };

  std::optional<Click> last_click_;
};

}  // namespace mazechase::test
