#pragma once

#include "client/screens/stay.hpp"

namespace mazechase::view {

// A server's rooms, for someone who is browsing or who waits to watch one that is not open.
class RoomList {
 public:
  void run(Pass& pass, const Stay& stay);

 private:
  void offer_named_room(Pass& pass, const Stay& stay, Box& area);

  std::string new_room_;
};

}  // namespace mazechase::view
