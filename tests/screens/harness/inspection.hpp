// Finds what an eye would: text that is cut, text on text, and controls that cannot be reached.
#pragma once

#include <string>
#include <vector>

#include "client/shell/shell.hpp"

namespace mazechase::test {

// One sentence for each. Beside a board, a player's name may be shortened, as long as it can be told.
std::vector<std::string> flaws_in(const view::Output& output, view::Display& display,
                                  const std::vector<std::string>& names);

}  // namespace mazechase::test
