// A press belongs to what was showing when it began, and nothing is offered in vain. A monkey looks for the rest.
#include <fmt/format.h>
#include <set>
#include "client/profile/my_mazes.hpp"
#include "client/profile/my_replays.hpp"
#include "tests/screens/harness/desk.hpp"
#include "tests/screens/harness/inspection.hpp"
#include "tests/support/mazes.hpp"

namespace mazechase::test {
namespace {

class Presses : public Desk {
 protected:
  enum class Device : bool { mouse, finger };

  void send(view::Event::Kind kind, view::Vec at, Device device) {
    shell.handle({.kind = kind, .touch = device == Device::finger, .at = at * output.picture.scale}, network.now());
    frame();
  }

  void tap(view::Vec at, Device device, int times = 1) {
    for (int time = 0; time < times; ++time) {
      send(view::Event::Kind::pointer_down, at, device);
      send(view::Event::Kind::pointer_up, at, device);
      wait(100ms, 20);
    }
    wait(400ms, 10);
  }

  void store_replays(int count) {
    const std::string bytes = contents(source_path("tests/golden/replays/classic-coop.mcr"));
    for (int index = 0; index < count; ++index) profile.save({fmt::format("match-{:02}.mcr", index), bytes});
  }

  std::size_t stored() { return view::MyReplays(profile).list().size() + view::MyMazes(profile).names().size(); }
};

TEST_F(Presses, NoDoubleTapOnABinDeletesItsReplay) {
  store_replays(12);
  int over_delete = 0;
  for (const int height : {440, 520, 640}) {
    resize(360, height);
    use("replays");
    for (int index = 0; index < 12; ++index) {
      const view::Vec bin = reach(fmt::format("bmatch-{:02}.mcr", 11 - index)) - view::Vec{18, 0};
      tap(bin, Device::finger, 3);
      ASSERT_NE(control("yes"), nullptr);
      over_delete += control("yes")->box.contains(bin) ? 1 : 0;
      tap(control("no")->box.centre(), Device::finger);
    }
    key(SDL_SCANCODE_ESCAPE);
  }
  EXPECT_GT(over_delete, 0) << "some bin must lie where Delete comes up";
  EXPECT_EQ(stored(), 12);
}

TEST_F(Presses, ADoubleClickOnAMazesTileDrawsNothingInIt) {
  use("editor");
  const view::Vec tile = reach("maze citadel");
  tap(tile, Device::mouse, 2);
  ASSERT_TRUE(control("board") != nullptr && control("board")->box.contains(tile));
  EXPECT_EQ(control("undo"), nullptr);
  tap(tile, Device::mouse);
  tap(control("board")->box.centre(), Device::mouse);
  EXPECT_NE(control("undo"), nullptr);
}

TEST_F(Presses, TakeASeatTakesOneHoweverSlowTheLine) {
  network.join(player("Ben"));
  open(view::server_screen({.kind = Kind::watch, .address = "server"}));
  desktop.peer->line.delay = 400ms;
  tap(reach("ready"), Device::finger, 2);
  key(SDL_SCANCODE_RETURN);
  wait(2s);
  EXPECT_EQ(network.room().seating().clients().size(), 2);
  EXPECT_EQ(network.room().seating().readiness().ready, 0);
}

TEST_F(Presses, AWatcherWithNoNameIsAskedForOneBeforeTakingASeat) {
  use("settings");
  keys({SDL_SCANCODE_BACKSPACE, SDL_SCANCODE_BACKSPACE, SDL_SCANCODE_BACKSPACE, SDL_SCANCODE_ESCAPE});
  const Peer& ben = network.join(player("Ben"));
  open(view::server_screen({.kind = Kind::watch, .address = "server"}));
  use("ready");
  EXPECT_EQ(ben->roster().players.size(), 1);
  type("Zed");
  use("join");
  EXPECT_EQ(ben->roster().players.at(1).name, "Zed");
}

TEST_F(Presses, ACopyThatFailsIsNotCalledDone) {
  network.core().set_page({.port = wire::kDefaultPort});
  open(view::server_screen({.kind = Kind::host}));
  display.may_copy = false;
  use("copy");
  EXPECT_THAT(texts(), Contains(HasSubstr("could not be copied")));
  EXPECT_THAT(texts(), Not(Contains(HasSubstr("is copied"))));
}

TEST_F(Presses, AFingerThatWentDownBeforeADialogCameUpPressesNothingInIt) {
  play({.mode = "versus", .bots = 1});
  key(SDL_SCANCODE_ESCAPE);
  const view::Vec leave = reach("leave");
  key(SDL_SCANCODE_ESCAPE);
  send(view::Event::Kind::pointer_down, leave, Device::finger);
  key(SDL_SCANCODE_ESCAPE);
  send(view::Event::Kind::pointer_up, leave, Device::finger);
  EXPECT_NE(control("resume"), nullptr);
}

TEST_F(Presses, AMouseThatStraysLeavesTheFocusInAField) {
  use("settings");
  send(view::Event::Kind::pointer_move, reach("mute"), Device::mouse);
  keys({SDL_SCANCODE_SPACE, SDL_SCANCODE_M});
  type(" ");
  type("m");
  EXPECT_EQ(shell.settings().name, "Ann m");
  EXPECT_FALSE(shell.settings().muted);
}

TEST_F(Presses, APauseWithNoMenuOffersToResume) {
  play();
  desktop.peer->request(wire::SetPaused{});
  use("resume");
  wait(1s);
  EXPECT_EQ(network.room().scene().stage, wire::Stage::playing);
}

TEST_F(Presses, APublicRoomOffersNeitherToEndAMatchNorToRemoveAnyone) {
  VirtualNetwork hall({.public_rooms = {"main"}});
  VirtualDesktop visitor{profile, hall};
  view::Shell guest(display, visitor, {.name = "Ann"}, view::server_screen({.kind = Kind::join, .address = "server"}));
  const auto controls_after = [&](wire::Duration time) {
    for (const wire::Time end = hall.now() + time; hall.now() < end; hall.run_for(50ms))
      output = guest.frame(hall.now());
  };
  controls_after(300ms);
  hall.join(player("Ben"));
  controls_after(300ms);
  ASSERT_NE(control("seat 1"), nullptr);
  EXPECT_EQ(control("remove 1"), nullptr);
  hall.start_match();
  controls_after(300ms);
  guest.handle({.kind = view::Event::Kind::key, .key = "Escape"}, hall.now());
  controls_after(100ms);
  ASSERT_NE(control("resume"), nullptr);
  EXPECT_EQ(control("end"), nullptr);
}

class Monkey : public Presses, public testing::WithParamInterface<int> {
 protected:
  // Those that would write outside the test's folder, or call a real server.
  static bool is_off_limits(const view::FocusTarget& target) {
    return std::set<std::string>{"quit", "export", "share", "clip", "paste"}.contains(target.id);
  }

  // Returns the control's id.
  std::string press_something(int times) {
    const auto device = static_cast<Device>(dice.percent(50));
    std::vector<view::FocusTarget> targets = output.controls;
    std::erase_if(targets, is_off_limits);
    if (targets.empty()) return {};
    std::string id = targets[dice.below(static_cast<int>(targets.size()))].id;
    const view::FocusTarget* const target = control(id);
    const view::Box visible = target->box.within(target->window.value_or(target->box));
    if (visible.h < view::kGap) {
      shell.handle({.kind = view::Event::Kind::wheel, .way = dice.percent(70) ? view::Way::down : view::Way::up},
                   network.now());
      return {};
    }
    const auto share = [&] { return static_cast<float>(dice.between(20, 80)) / 100; };
    tap({visible.x + visible.w * share(), visible.y + visible.h * share()}, device, times);
    return id;
  }

  void stir_the_room() {
    std::vector<Peer*> guests;
    for (Peer& peer : network.peers) {
      if (peer->options().join.names == std::vector<std::string>{"Guest"} && peer->status() == client::Status::in_room)
        guests.push_back(&peer);
    }
    if (guests.empty() || dice.percent(40)) {
      network.add(dice.percent(80) ? player("Guest") : spectator());
      return;
    }
    Peer& guest = *guests[dice.below(static_cast<int>(guests.size()))];
    dice.percent(50) ? guest->leave(network.now()) : guest.request(wire::SetReady{});
  }

  // From anywhere, by what the screens offer.
  bool finds_the_title() {
    for (int step = 0; step < 60 && control("today") == nullptr; ++step) {
      const lang::Reader reader(shell.language());  // it may have been in Settings
      const bool asks_to_go =
          testing::Value(spoken(), Contains(testing::AnyOf(tr("Stop hosting?"), tr("Leave without saving?"))));
      const std::array ways{asks_to_go ? "yes" : "give up", "leave"};
      const auto* const way = std::ranges::find_if(ways, [&](const char* id) { return control(id) != nullptr; });
      way != ways.end() ? use(*way) : key(SDL_SCANCODE_ESCAPE);
    }
    return control("today") != nullptr;
  }

  bot::Dice dice{static_cast<std::uint64_t>(GetParam())};
};

TEST_P(Monkey, NothingCrashesSticksOrIsDestroyedUnasked) {
  desktop.set_languages("", {std::string(lang::languages()[GetParam() % lang::languages().size()].code)});
  constexpr std::array kSizes{std::pair(360, 640), std::pair(640, 340), std::pair(1024, 720), std::pair(500, 500)};
  constexpr std::array kKeys{SDL_SCANCODE_ESCAPE, SDL_SCANCODE_UP,    SDL_SCANCODE_DOWN,
                             SDL_SCANCODE_LEFT,   SDL_SCANCODE_RIGHT, SDL_SCANCODE_TAB,
                             SDL_SCANCODE_T,      SDL_SCANCODE_P,     SDL_SCANCODE_1};
  store_replays(6);
  view::MyMazes(profile).add("Ring", std::string(kRingMaze));
  frame();
  std::set<std::string> pressed;
  for (int step = 0; step < 400; ++step) {
    const std::size_t before = stored();
    std::string id;
    if (const int roll = dice.below(100); roll < 62) {
      id = press_something(roll < 35 ? 1 : dice.between(2, 3));
      pressed.insert(id);
    } else if (roll < 77) {
      key(kKeys[dice.below(kKeys.size())]);
    } else if (roll < 82) {
      std::apply([&](int width, int height) { resize(width, height); }, kSizes[dice.below(kSizes.size())]);
    } else if (roll < 92) {
      stir_the_room();
    } else {
      wait(dice.between(1, 20) * 500ms, 4);
    }
    frame();
    ASSERT_TRUE(stored() >= before || id == "yes") << "at step " << step << ", by " << id;
    ASSERT_THAT(flaws_in(output, display, {}), testing::IsEmpty()) << "at step " << step;
    if (step % 50 == 49)
      ASSERT_TRUE(finds_the_title()) << "at step " << step << ": " << testing::PrintToString(texts());
  }
  EXPECT_GT(pressed.size(), 30);
}

INSTANTIATE_TEST_SUITE_P(Seeds, Monkey, testing::Range(1, 9));

}  // namespace
}  // namespace mazechase::test
