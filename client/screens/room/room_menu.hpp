// The menu over a room. For someone who plays alone, it pauses the match.
#pragma once

#include "client/session/room_model.hpp"
#include "client/shell/frames.hpp"

namespace mazechase::view {

class RoomMenu {
 public:
  enum class Step : std::uint8_t { closed, choices, stop_hosting, restart, end, end_cup };

  explicit RoomMenu(Step step) : step_(step) {}
  static RoomMenu open(const Pass& pass, const RoomModel& room);
  static bool has_guests(const RoomModel& room);
  static Question question_for_a_host();

  // False once it is to close.
  bool run(Pass& pass, const RoomModel& room);

 private:
  void run_choices(Pass& pass, const RoomModel& room);
  Elements cup_choices(Pass& pass, const RoomModel& room);
  void stop_match(const Pass& pass, Step how, bool is_confirmed);
  void resume(const Pass& pass, const RoomModel& room);

  Step step_;
};

}  // namespace mazechase::view
