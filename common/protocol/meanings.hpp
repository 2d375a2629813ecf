// The names of games, rule sets, courses and twists in words that a player needs no manual for.
#pragma once

#include <string>
#include <string_view>

namespace mazechase::wire {

// "Survival" for coop.
std::string title_of_game(std::string_view mode);
// "With items"
std::string meaning_of_rules(std::string_view rules);
std::string explanation_of_rules(std::string_view rules);
// "Four mazes in turn", or a single maze's name.
std::string meaning_of_course(std::string_view course);
// "Pellet rain". These two know the daily twists too.
std::string title_of_twist(std::string_view twist);
std::string explanation_of_twist(std::string_view twist);
// "Dot points"
std::string title_of_value(std::string_view value);

}  // namespace mazechase::wire
