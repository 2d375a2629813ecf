// Choosing what to say.
#pragma once

#include "client/session/room_model.hpp"
#include "client/shell/frames.hpp"

namespace mazechase::view {

class TalkWheel {
 public:
  // `place` is the player who has opened it, among those at this client.
  explicit TalkWheel(int place = 0) : place_(place) {}

  // The digits say a phrase with no wheel. True if the event asks for the wheel, or to close it.
  static bool take_keys(const Pass& pass, const RoomModel& room);

  // False once it is to close.
  // During a match it is `aside`, so that the board stays in sight.
  static bool run(Pass& pass, const RoomModel& room, std::optional<Box> aside = {});

  [[nodiscard]] int place() const { return place_; }

 private:
  int place_;
};

}  // namespace mazechase::view
