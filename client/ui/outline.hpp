// What a frame says, for somebody who cannot see it: its text and its controls, in the order of reading.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "client/ui/geometry.hpp"

namespace mazechase::view {

// page/mirror.ts has the same order.
enum class Role : std::uint8_t { text, heading, button, toggle, choice, field, slider, surface };

struct Outline {
  struct Node {
    Role role = Role::text;
    std::string id;  // a control's
    std::string name;
    std::string value;
    std::optional<bool> is_on;  // of a toggle, or of a button that is one of several choices
    Box box;

    bool operator==(const Node&) const = default;
  };

  std::vector<Node> nodes;
  bool is_a_dialog = false;
  std::string focus;
  // Each is read out once, when it first comes here.
  std::vector<std::string> news;

  bool operator==(const Outline&) const = default;
};

}  // namespace mazechase::view
