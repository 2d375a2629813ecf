// Which game a cup plays next.
#pragma once

#include "common/bot/dice.hpp"
#include "common/protocol/messages.hpp"

namespace mazechase::server {

// What was dealt, as far as the next deal must know.
struct Dealt {
  std::string mode;
  std::string twist;
  int teams = 0;
};

struct Party {
  int players = 0;                 // with any bots
  std::vector<std::string> votes;  // each a mode
  bool is_slow = false;            // the room has asked for the twist, so every game has it
};

struct CupGame {
  wire::RoomSettings settings;
  Dealt dealt;
  bool is_last = false;
};

// `seconds` is what is left for playing, and `between` what passes between two games. The last game has a clock,
// which is set so that the cup ends on time.
CupGame deal_game(const Party& party, const std::vector<Dealt>& earlier, int seconds, int between, bot::Dice& dice);

}  // namespace mazechase::server
