// The real window and screens under SDL's dummy drivers, with the real cores on a virtual network.
#pragma once

#include <gmock/gmock.h>

#include "client/art/shapes.hpp"
#include "client/desktop/desktop.hpp"
#include "client/desktop/folder_storage.hpp"
#include "client/screens/screens.hpp"
#include "client/screens/shell.hpp"
#include "client/sdl/window.hpp"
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
  void start_lan_search() override { ++searches; }
  std::optional<std::vector<view::NearbyServer>> lan_servers() override { return {{{"10.9.0.1", {"Attic", 3}}}}; }

  std::vector<view::Destination> destinations;
  Peer* peer = nullptr;  // the newest link's
  int searches = 0;
  wire::Opening opening;             // a test answers in the router's place
  bool plays_solo_for_real = false;  // and not on the virtual network, where a test can look at the server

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
  // A finger goes down on the first point, moves through the others, and lifts.
  void touch(std::initializer_list<view::Vec> points);
  void resize(int width, int height);
  [[nodiscard]] view::Vec place_of(const std::string& text);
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
  [[nodiscard]] std::vector<view::Box> name_tags() const;
  [[nodiscard]] int count_pixels(view::Colour colour);
  const sim::Player& seat(int index = 0) { return network.state().players[sim::seat_at(index)]; }

  Scratch folder;
  VirtualNetwork network;
  view::Profile profile = desktop::open_profile(folder.path());
  VirtualDesktop desktop{profile, network};
  sdl::Window window{sdl::Window::Kind::unseen, 1024, 720};
  view::Shell shell{window, desktop, {.name = "Ann", .was_taught = true}};
  view::Output output;
  std::vector<view::Cue> cues;
};

}  // namespace mazechase::test
