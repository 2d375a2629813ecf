// What a room will play. Its owner chooses, and the others see the same controls at rest.
#pragma once

#include "client/screens/stay.hpp"

namespace mazechase::view {

// Who keeps the room to what the first release could play, or nothing.
std::string outdated_party(const Stay& stay);

constexpr int stepped_bots(int bots, int step) { return (bots + step + sim::kMaxSeats) % sim::kMaxSeats; }

// Those that take an area cut what they use from its top.
void choose_game(Pass& pass, const Stay& stay, Box& area);
void choose_length_and_bots(Pass& pass, const Stay& stay, Box& area);
void draw_preview(Pass& pass, const Stay& stay, Box box);

// A page of its own, one step in from the lobby. False once it is to close.
bool run_rules_page(Pass& pass, const Stay& stay);

}  // namespace mazechase::view
