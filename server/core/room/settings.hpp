// How a host's defaults and the players' choices make up a room's settings.
#pragma once

#include "common/replay/text_log.hpp"
#include "server/core/config.hpp"

namespace mazechase::server {

// Makes a built-in maze or a maze file the one that new rooms start with. Throws InputError for a file that cannot be
// played.
void choose_maze(CoreConfig& config, const std::string& name_or_path, const replay::CourseLoader& load_course);

// The defaults with those choices, for a room that is being opened. Another mode gets its own rules, unless others are
// named.
wire::RoomSettings opened_with(const wire::RoomSettings& defaults, const wire::RoomSettings& choices);

}  // namespace mazechase::server
