#include "tests/screens/harness/desk.hpp"

namespace mazechase::test {
namespace {

class Controllers : public Desk {
 protected:
  SDL_Joystick* plug_in() {
    SDL_SetHint(SDL_HINT_JOYSTICK_ALLOW_BACKGROUND_EVENTS, "1");
    SDL_Joystick* const pad = SDL_JoystickOpen(SDL_JoystickAttachVirtual(SDL_JOYSTICK_TYPE_GAMECONTROLLER, 6, 15, 0));
    frame();
    return pad;
  }

  void press(SDL_Joystick* pad, SDL_GameControllerButton button) {
    for (const Uint8 state : {1, 0}) {
      SDL_JoystickSetVirtualButton(pad, button, state);
      frame();
    }
  }
};

TEST_F(Controllers, OneThatIsPluggedInWorksTheMenusAndSteers) {
  SDL_Joystick* const pad = plug_in();
  press(pad, SDL_CONTROLLER_BUTTON_DPAD_DOWN);
  press(pad, SDL_CONTROLLER_BUTTON_A);
  wait_for("Open the room");
  press(pad, SDL_CONTROLLER_BUTTON_B);
  press(pad, SDL_CONTROLLER_BUTTON_DPAD_UP);
  press(pad, SDL_CONTROLLER_BUTTON_A);
  wait_for("Start");
  press(pad, SDL_CONTROLLER_BUTTON_A);
  wait(3200ms);
  SDL_JoystickSetVirtualAxis(pad, SDL_CONTROLLER_AXIS_LEFTX, 30'000);
  wait(100ms);
  EXPECT_EQ(seat().body.heading, Direction::right);
  const std::size_t pads = window.pads().count();
  SDL_JoystickDetachVirtual(SDL_NumJoysticks() - 1);
  frame();
  EXPECT_EQ(window.pads().count(), pads - 1);
}

TEST_F(Controllers, AMatchDoesNotStartWithASeatThatNothingSteers) {
  choose("Play");
  choose("Add player");
  choose("Add player");
  wait_for("needs a controller");
  choose("Start");
  wait_for("Connect a controller");
  wait(1s);
  EXPECT_EQ(network.room().scene().stage, wire::Stage::lobby);
}

TEST_F(Controllers, TwoSetsOfKeysAndAControllerSteerThreePlayers) {
  SDL_Joystick* const pad = plug_in();
  choose("Play");
  choose("Add player");
  choose("Add player");
  wait_for("Player 3");
  EXPECT_THAT(texts(), testing::IsSupersetOf({"you · arrows", "you · W A S D", "you · controller 1"}));
  choose("Start");
  wait(3100ms);
  keys({SDL_SCANCODE_UP, SDL_SCANCODE_D});
  press(pad, SDL_CONTROLLER_BUTTON_DPAD_DOWN);
  wait(50ms);
  EXPECT_EQ(seat(0).queued, Direction::up);
  EXPECT_EQ(seat(1).body.heading, Direction::right);
  EXPECT_EQ(seat(2).queued, Direction::down);
}

TEST_F(Controllers, WhileOnePlayerTalksTheOtherAtThatComputerStillSteers) {
  SDL_Joystick* const pad = plug_in();
  open(view::server_screen({.kind = Kind::join, .address = "server"}));
  wait_for("Add player");
  choose("Add player");
  wait_for("Player 2");
  choose("Start");
  wait(3100ms);
  press(pad, SDL_CONTROLLER_BUTTON_LEFTSHOULDER);
  key(SDL_SCANCODE_UP);
  press(pad, SDL_CONTROLLER_BUTTON_DPAD_DOWN);
  wait(50ms);
  EXPECT_THAT(texts(), Contains("Look out!"));
  EXPECT_EQ(seat(0).queued, Direction::up);
  EXPECT_EQ(seat(1).queued, Direction::none);
}

TEST_F(Controllers, AGuestInALowerSeatDoesNotTakeTheArrows) {
  Peer& ben = network.join(player("Ben"));
  open(view::server_screen({.kind = Kind::join, .address = "server"}));
  wait_for("Ben");
  ben->leave(network.now());
  wait(500ms);
  choose("Add player");
  wait_for("Player 1");
  choose("Start");
  wait(3100ms);
  key(SDL_SCANCODE_UP);
  wait(50ms);
  EXPECT_EQ(seat(0).queued, Direction::none);
  EXPECT_EQ(seat(1).queued, Direction::up);
}

TEST_F(Controllers, OneThatDropsOutAndReturnsHasItsOwnRunnerBack) {
  plug_in();
  SDL_Joystick* const second = plug_in();
  choose("Play");
  choose("Add player");
  wait_for("Player 2");
  choose("Start");
  wait(3100ms);
  SDL_JoystickDetachVirtual(SDL_NumJoysticks() - 2);
  wait_for("A controller has");  // the rest is on the next line
  press(second, SDL_CONTROLLER_BUTTON_DPAD_DOWN);
  SDL_Joystick* const returned = plug_in();
  press(returned, SDL_CONTROLLER_BUTTON_DPAD_UP);
  std::vector<std::pair<int, Direction>> presses;
  for (const wire::Press& each : (*desktop.peer)->controls().pending())
    presses.emplace_back(sim::index(each.seat), each.direction);
  EXPECT_THAT(presses, testing::ElementsAre(std::pair(1, Direction::down), std::pair(0, Direction::up)));
}

TEST_F(Controllers, OneTypesANameOnAKeyboardOnTheScreen) {
  SDL_Joystick* const pad = plug_in();
  choose("Settings");
  press(pad, SDL_CONTROLLER_BUTTON_A);
  for (int letter = 0; letter < 3; ++letter) press(pad, SDL_CONTROLLER_BUTTON_X);
  for (const auto button : {SDL_CONTROLLER_BUTTON_DPAD_RIGHT, SDL_CONTROLLER_BUTTON_A, SDL_CONTROLLER_BUTTON_DPAD_LEFT,
                            SDL_CONTROLLER_BUTTON_A, SDL_CONTROLLER_BUTTON_B})
    press(pad, button);
  EXPECT_EQ(shell.settings().name, "Ba");
}

}  // namespace
}  // namespace mazechase::test
