// What a room will play. Its owner chooses, and the others see the same controls at rest.
#pragma once

#include "client/screens/stay.hpp"

namespace mazechase::view {

// Who keeps the room to what the first release could play, or nothing.
std::string outdated_party(const Stay& stay);

constexpr int stepped_bots(int bots, int step) { return (bots + step + sim::kMaxSeats) % sim::kMaxSeats; }

// The cards of the games.
class GameChoice {
 public:
  // Like the functions below, it cuts what it uses from the area's top.
  void run(Pass& pass, const Stay& stay, Box& area);

 private:
  wire::RoomSettings settings_for(const std::string& mode, const Stay& stay);

  int bots_set_aside_ = 0;  // by a game that is for people alone, until another is chosen
};

void choose_length_and_bots(Pass& pass, const Stay& stay, Box& area);
void draw_preview(Pass& pass, const Stay& stay, Box box);

// A page of its own, one step in from the lobby. False once it is to close.
bool run_rules_page(Pass& pass, const Stay& stay);

}  // namespace mazechase::view
