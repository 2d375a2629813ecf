// The names of rule sets, courses and twists in words that a player needs no manual for.
#pragma once

#include <string>

#include "common/sim/twists.hpp"

namespace mazechase::view {

// "Items and loot"
std::string meaning_of_rules(std::string_view rules);
std::string explanation_of_rules(std::string_view rules);
// "Changing mazes", or a single maze's name.
std::string meaning_of_course(std::string_view course);

// "Pellet rain"
std::string title_of_twist(std::string_view twist);
std::string explanation_of_twist(std::string_view twist);
// "Dot points"
std::string title_of_value(std::string_view value);

}  // namespace mazechase::view
