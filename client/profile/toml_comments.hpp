#pragma once

#include <string>

namespace mazechase::view {

// toml++ writes no comments. This puts those of a file's old text into its new one, each at the entry that it was at.
std::string with_comments_of(const std::string& old_text, const std::string& new_text);

}  // namespace mazechase::view
