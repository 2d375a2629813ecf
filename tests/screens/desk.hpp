// The real window and screens under SDL's dummy drivers, with the real cores on a virtual network.
#pragma once

#include <gmock/gmock.h>

#include "client/app/desktop.hpp"
#include "client/sdl/window.hpp"
#include "client/view/screens/screens.hpp"
#include "client/view/shell.hpp"
#include "tests/support/scratch.hpp"
#include "tests/support/virtual_network.hpp"

namespace mazechase::test {

using sim::Direction;
using testing::Contains;
using testing::HasSubstr;
using testing::Not;
using view::Shape;
using Kind = view::Plan::Kind;

class VirtualDesktop final : public app::Desktop {
 public:
  VirtualDesktop(app::Profile& profile, VirtualNetwork& network) : Desktop(profile), network_(network) {}

  std::unique_ptr<view::Link> open(const view::Plan& plan) override;
  void start_lan_search() override { ++searches; }
  std::optional<std::vector<view::NearbyServer>> lan_servers() override { return {{{"10.9.0.1", {"Attic", 3}}}}; }

  std::vector<view::Plan> plans;
  Peer* peer = nullptr;  // the newest link's
  int searches = 0;

 private:
  VirtualNetwork& network_;
};

class Desk : public testing::Test {
 protected:
  // Each is followed by a frame.
  void push(SDL_Event event);
  void key(SDL_Scancode code);
  void keys(std::initializer_list<SDL_Scancode> codes);
  void type(const std::string& text);
  void click(view::Vec points);
  // Clicks that text.
  void choose(const std::string& text);

  void frame();
  void wait(wire::Duration time, int hertz = 60);
  // Throws if no text comes to contain it.
  void wait_for(const std::string& text, wire::Duration limit = 10s);
  void open(std::unique_ptr<view::Screen> screen);
  // Straight into the running match of a room of one's own.
  void play(wire::RoomSettings settings = {});

  [[nodiscard]] std::vector<std::string> texts() const;
  [[nodiscard]] std::vector<view::Sprite> sprites(Shape shape, view::Finish finish = view::Finish::solid) const;
  [[nodiscard]] int count_pixels(view::Colour colour);
  const sim::Player& seat(int index = 0) { return network.state().players[sim::seat_at(index)]; }

  Scratch folder;
  VirtualNetwork network;
  app::Profile profile{folder.path()};
  VirtualDesktop desktop{profile, network};
  sdl::Window window{sdl::Window::Kind::unseen, 1024, 720};
  view::Shell shell{window, desktop, {.name = "Ann"}};
  view::Output output;
  std::vector<view::Cue> cues;
};

}  // namespace mazechase::test
