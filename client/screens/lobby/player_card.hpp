// A dialog about one player: for one's own, the name and the colour; for another, whether to hear them.
#pragma once

#include "client/session/room_model.hpp"
#include "client/shell/frames.hpp"

namespace mazechase::view {

class PlayerCard {
 public:
  explicit PlayerCard(const wire::RosterEntry& entry) : seat_(entry.seat), player_(entry.id), name_(entry.name) {}

  // False once it is to close.
  bool run(Pass& pass, const RoomModel& room);

 private:
  [[nodiscard]] Element colours(Pass& pass, const RoomModel& room, wire::Outfit worn) const;
  void rename(Pass& pass, const RoomModel& room) const;

  sim::Seat seat_;
  wire::PlayerId player_;
  std::string name_;
};

// Once: the answer is kept in the settings.
Answer ask_for_name(Pass& pass, std::string& typed);

class NameForASeat {
 public:
  bool run(Pass& pass, const RoomModel& room);

 private:
  std::string typed_;
};

}  // namespace mazechase::view
