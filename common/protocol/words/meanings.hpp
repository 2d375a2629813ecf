// The names of games, rule sets, courses and twists in the reader's language, for which a player needs no manual.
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
// "Lantern", and "Brawl".
std::string title_of_maze(std::string_view maze);
std::string title_of_rules(std::string_view rules);
bool is_a_twist(std::string_view name);
// "Pellet rain". These know the daily twists too.
std::string title_of_twist(std::string_view twist);
std::string explanation_of_twist(std::string_view twist);
// Both together.
std::string twist_in_words(std::string_view twist);

}  // namespace mazechase::wire
