// A room's twists, and further in its single rule values. The owner changes them, and everyone can look.
#pragma once

#include "client/session/room_model.hpp"
#include "client/shell/frames.hpp"

namespace mazechase::view {

// "Turbo · Dot points 50", or nothing.
std::string changes_in_words(const RoomModel& room);

class HouseRulesPage {
 public:
  // False once it is to close.
  bool run(Pass& pass, const RoomModel& room);

 private:
  bool run_twists(Pass& pass, const RoomModel& room);
  void run_values(Pass& pass, const RoomModel& room);
  void edit_value(Pass& pass, const RoomModel& room, const sim::RuleValue& rule);

  bool shows_values_ = false;
  const sim::RuleValue* edited_ = nullptr;
  std::string typed_;
};

}  // namespace mazechase::view
