// A shorter or a longer match than a rule set's own. It is only other values in the table.
#pragma once

#include "common/sim/setup.hpp"

namespace mazechase::sim {

enum class Length : std::uint8_t { brief, usual, extended };

inline constexpr std::array kLengths{Length::brief, Length::usual, Length::extended};

// "short", "usual" or "long"
std::string_view name_of(Length length);

// Changes what a setup has from its rule set.
void set_length(Setup& setup, Length length);

// Nothing for values that set_length() did not make: those of a house rule, of help or of teams.
std::optional<Length> standard_length_of(const Setup& setup);

}  // namespace mazechase::sim
