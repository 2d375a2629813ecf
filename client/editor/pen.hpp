// The tools, and what a stroke of each does to a draft.
#pragma once

#include "client/editor/draft.hpp"
#include "common/base/message.hpp"
#include "common/sim/floor_plan.hpp"

namespace mazechase::view {

enum class Tool : std::uint8_t { wall, dot, pellet, floor, tunnel, door, runner, ghost, fruit, pan };

struct ToolInfo {
  Term label;
  std::string_view marks;  // several are each placed once, in this order
  bool is_unique = false;
};

inline constexpr std::array kTools{ToolInfo{term_in("a tool of the maze editor", "Wall"), "#"},
                                   ToolInfo{term_in("a tool of the maze editor", "Dot"), "."},
                                   ToolInfo{term_in("a tool of the maze editor", "Pellet"), "O"},
                                   ToolInfo{term_in("a tool of the maze editor", "Erase"), "_"},
                                   ToolInfo{term_in("a tool of the maze editor", "Tunnel"), "="},
                                   ToolInfo{term_in("a tool of the maze editor", "Door"), "-"},
                                   ToolInfo{term_in("a tool of the maze editor", "Runner"), sim::kPadMarks, true},
                                   ToolInfo{term_in("a tool of the maze editor", "Ghost"), sim::kGhostMarks, true},
                                   ToolInfo{term_in("a tool of the maze editor", "Fruit"), "*", true},
                                   ToolInfo{term_in("a tool of the maze editor", "Move"), ""}};

constexpr const ToolInfo& info_of(Tool tool) { return kTools[static_cast<std::size_t>(tool)]; }

enum class Mirroring : std::uint8_t { off, across, both_ways };

// A stroke that begins on its tool's own mark erases that mark.
class Pen {
 public:
  void put_down(Draft& draft, sim::Cell cell);
  // It leaves no gap, however far it has jumped. Runners, ghosts and the fruit are placed only where it went down.
  void move_to(Draft& draft, sim::Cell cell);
  void lift() { at_.reset(); }
  void take(Tool other) {
    tool = other;
    lift();
  }
  [[nodiscard]] bool is_down() const { return at_.has_value(); }

  // That cell and its mirror images, each once.
  [[nodiscard]] std::vector<sim::Cell> images_of(sim::Cell cell, const Draft& draft) const;

  Tool tool = Tool::wall;
  Mirroring mirroring = Mirroring::across;

 private:
  [[nodiscard]] bool is_own(char mark) const { return info_of(tool).marks.find(mark) != std::string_view::npos; }
  void touch(Draft& draft, sim::Cell cell) const;

  std::optional<sim::Cell> at_;
  bool erases_ = false;
};

}  // namespace mazechase::view
