// Every language's catalogue, built into the program. The page has none, and fetches the one that it needs.
#pragma once

#include "common/lang/language.hpp"

namespace mazechase::lang {

// For the first of those wishes that can be met, or else English.
const Language& built_in_language(const std::vector<std::string>& wishes);

}  // namespace mazechase::lang
