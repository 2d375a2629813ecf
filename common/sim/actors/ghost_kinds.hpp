// The kinds of ghost. A new one takes a name and a row here, and a row in client/art/ghost_art.cpp.
#pragma once

#include <cstdlib>
#include <string_view>

#include "common/sim/rules/rules.hpp"
#include "common/sim/types.hpp"

namespace mazechase::sim {

// Rule values hold these numbers, so a new kind goes last.
enum class GhostKind : std::uint8_t { chaser, ambusher, flanker, drifter };

// By the rules' measure. A straight line is given squared, which keeps the order and needs no root.
inline int aim_distance(const Rules& rules, Cell from, Cell to) {
  const Cell apart = to - from;
  if (rules.straight_line_distance != 0) return apart.x * apart.x + apart.y * apart.y;
  return std::abs(apart.x) + std::abs(apart.y);
}

struct Sighting {
  Cell runner;
  Direction heading = Direction::none;
  Cell first_ghost;
  Cell self;
};

struct GhostHabit {
  using Target = std::optional<Cell>;  // nothing for its corner

  std::string_view name;
  Cell corner;  // 0 for left or top, 1 for right or bottom
  Target (*chase)(const Sighting& seen, const Rules& rules);
};

inline constexpr std::array kGhostHabits{
    GhostHabit{"chaser", {1, 0}, [](const Sighting& seen, const Rules&) -> GhostHabit::Target { return seen.runner; }},
    GhostHabit{"ambusher",
               {0, 0},
               [](const Sighting& seen, const Rules&) -> GhostHabit::Target {
                 return seen.runner + offset(seen.heading) * 4;
               }},
    GhostHabit{"flanker",
               {1, 1},
               [](const Sighting& seen, const Rules&) -> GhostHabit::Target {
                 return (seen.runner + offset(seen.heading) * 2) * 2 - seen.first_ghost;
               }},
    GhostHabit{"drifter",
               {0, 1},
               [](const Sighting& seen, const Rules& rules) -> GhostHabit::Target {
                 const int near = aim_distance(rules, {}, {rules.drifter_range, 0});
                 if (aim_distance(rules, seen.self, seen.runner) <= near) return std::nullopt;
                 return seen.runner;
               }},
};

inline constexpr int kGhostKinds = kGhostHabits.size();

constexpr const GhostHabit& habit_of(GhostKind kind) { return kGhostHabits[static_cast<std::size_t>(kind)]; }
constexpr std::string_view name_of(GhostKind kind) { return habit_of(kind).name; }

constexpr GhostKind kind_of_ghost(const Rules& rules, int ghost) {
  const std::array<int, kMaxGhosts> kinds{rules.ghost1_kind, rules.ghost2_kind, rules.ghost3_kind,
                                          rules.ghost4_kind, rules.ghost5_kind, rules.ghost6_kind};
  return static_cast<GhostKind>(kinds[ghost]);
}

}  // namespace mazechase::sim
