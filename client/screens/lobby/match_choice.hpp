// What a room will play. Its owner chooses, and the others see the same controls at rest.
#pragma once

#include "client/session/room_model.hpp"
#include "client/shell/frames.hpp"

namespace mazechase::view {

constexpr int stepped_bots(int bots, int step) { return (bots + step + sim::kMaxSeats) % sim::kMaxSeats; }

class GameChoice {
 public:
  Element cards(Pass& pass, const RoomModel& room);

 private:
  wire::RoomSettings settings_for(const std::string& mode, const RoomModel& room);

  int bots_set_aside_ = 0;  // by a game that is for people alone, until another is chosen
};

// For a small screen, which has room for one card. The owner presses it to see the others.
Element chosen_game(Pass& pass, const RoomModel& room, std::function<void()> on_press);

struct GamesPage {
  // False once it is to close.
  bool run(Pass& pass, const RoomModel& room) const;

  GameChoice* games;  // the lobby's
};

Element length_and_bots(Pass& pass, const RoomModel& room);
Element maze_preview(Pass& pass, const RoomModel& room);

struct RulesPage {
  // False once it is to close.
  static bool run(Pass& pass, const RoomModel& room);
};

}  // namespace mazechase::view
