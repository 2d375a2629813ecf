#include <array>

#include "client/shell/screen.hpp"
#include "common/base/ranges.hpp"

namespace mazechase::view {

std::string title_of_key(const std::string& label) {
  constexpr std::array kNamed{term_in("a key", "Up"),          term_in("a key", "Left"),
                              term_in("a key", "Down"),        term_in("a key", "Right"),
                              term_in("a key", "Space"),       term_in("a key", "Return"),
                              term_in("a key", "Backspace"),   term_in("a key", "Left Shift"),
                              term_in("a key", "Right Shift"), term_in("a key", "Esc")};
  const auto* const named = ranges::find_if(kNamed, [&](const Term& key) { return label == key.english; });
  return named == kNamed.end() ? label : translated(*named);
}

}  // namespace mazechase::view
