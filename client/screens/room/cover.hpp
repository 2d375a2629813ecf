#pragma once

#include <variant>
#include "client/screens/lobby/house_rules.hpp"
#include "client/screens/lobby/match_choice.hpp"
#include "client/screens/lobby/maze_choice.hpp"
#include "client/screens/lobby/player_card.hpp"
#include "client/screens/lobby/removal.hpp"
#include "client/screens/room/line.hpp"
#include "client/screens/room/room_menu.hpp"
#include "client/screens/room/talk.hpp"

namespace mazechase::view {

// What is open over a room's lobby, board or results: one thing, or nothing.
using Cover = std::variant<std::monostate, RoomMenu, TalkWheel, PlayerCard, NameForASeat, RemovalDialog, RemovedPage,
                           GamesPage, RulesPage, HouseRulesPage, MazePage, LinePage>;

// Those in line have faces and a vote in place of words.
inline Cover talk_for(const RoomModel& room, int place = 0) {
  return room.is_in_line() ? Cover(LinePage()) : Cover(TalkWheel(place));
}

// A host with guests is asked first.
inline void leave_room(const Pass& pass, const RoomModel& room, Cover& cover) {
  if (!RoomMenu::has_guests(room)) return pass.close();
  cover = RoomMenu(RoomMenu::Step::stop_hosting);
}

}  // namespace mazechase::view
