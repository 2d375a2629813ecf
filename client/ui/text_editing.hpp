// What keys do to one line of text.
#pragma once

#include <vector>

#include "client/ui/event.hpp"

namespace mazechase::view {

// Its places are in bytes, and lie between characters.
struct Caret {
  std::size_t at = 0;
  std::size_t anchor = 0;  // the other end of the selection
  std::string composing;

  bool operator==(const Caret&) const = default;
  [[nodiscard]] std::size_t start() const { return std::min(at, anchor); }
  [[nodiscard]] std::size_t end() const { return std::max(at, anchor); }
};

struct Edit {
  bool took_the_key = false;
  std::string copied;
};

Edit edit(std::string& text, Caret& caret, const Event& event, std::size_t max_characters);

// Every place where a caret can stand, in order.
std::vector<std::size_t> caret_stops(std::string_view text);

}  // namespace mazechase::view
