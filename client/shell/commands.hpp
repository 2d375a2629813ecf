// What a screen asks to have done.
#pragma once

#include <memory>
#include <optional>
#include <string>
#include <variant>
#include <vector>
#include "client/audio/sound.hpp"
#include "common/base/message.hpp"
#include "common/protocol/messages.hpp"
#include "common/protocol/opening.hpp"

namespace mazechase::view {

class Screen;

struct Press {
  sim::Seat seat{};
  sim::Direction direction = sim::Direction::none;
};

struct InviteOutsiders {
  std::optional<wire::Opening::Way> way;  // none to stop
};

struct Mute {
  wire::PlayerId player{};
  bool muted = true;
};

struct SaveReplay {};
struct HandOutRun {};

struct BePad {
  bool wanted = true;
};

struct HideCode {
  bool hidden = true;
};

// For the session of the room that the screen shows.
using RoomCommand = std::variant<wire::Request, Press, InviteOutsiders, Mute, SaveReplay, HandOutRun, BePad, HideCode>;

struct Commands {
  bool close = false;
  std::unique_ptr<Screen> open;  // after closing, if both
  bool quit = false;
  std::optional<std::string> typed;  // for the field in focus on the screen below, once this one has closed
  std::vector<Cue> cues;
  std::vector<Message> toasts;
  std::vector<RoomCommand> room;
};

}  // namespace mazechase::view
