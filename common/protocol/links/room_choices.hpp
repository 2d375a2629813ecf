// A room's settings as words, the way that a command line and a link give them.
#pragma once

#include <map>

#include "common/protocol/messages.hpp"

namespace mazechase::wire {

// `settings` with whatever `changes` sets.
RoomSettings merged(RoomSettings settings, const RoomSettings& changes);

// `name` is cup, teams, twist or rule, and `list` has commas between its values. Throws InputError with the cause.
void add_choice(RoomSettings& settings, std::string_view name, std::string_view list);

// From a link's parameters, of which it ignores those that name no setting. Throws InputError with the cause.
RoomSettings choices_in(const std::map<std::string, std::string>& query);
// "?mode=versus&teams=2&twist=turbo"
std::string query_for(const RoomSettings& settings);

}  // namespace mazechase::wire
