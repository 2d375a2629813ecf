// Numbers and words as people read them.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>

namespace mazechase::text {

// "12,400"
std::string with_commas(std::int64_t number);
// "1 life", "3 lives"
std::string counted(std::int64_t number, std::string_view one, std::string_view many);
// "1st", "12th", "23rd"
std::string ordinal(std::int64_t number);
std::string capitalised(std::string_view word);

}  // namespace mazechase::text
