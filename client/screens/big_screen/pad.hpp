// A phone whose player looks at a big screen. It is all one colour, and says only what happens to its player.
#pragma once

#include "client/match/hud/commentary.hpp"
#include "client/session/room_model.hpp"
#include "client/shell/frames.hpp"

namespace mazechase::view {

class Pad {
 public:
  // Returns the corner for a button.
  Box draw(Pass& pass, const RoomModel& room);

 private:
  void listen(const Pass& pass, const RoomModel& room);
  void tell(const Pass& pass, std::string word, std::chrono::milliseconds buzz);

  Commentary commentary_;
  sim::Tick heard_until_;
  wire::Stage stage_ = wire::Stage::lobby;
  std::string word_;
  wire::Time word_until_;
};

}  // namespace mazechase::view
