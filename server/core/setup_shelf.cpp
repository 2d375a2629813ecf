#include "server/core/setup_shelf.hpp"

#include <fmt/format.h>

#include "common/base/input_error.hpp"
#include "common/maze/built_in.hpp"
#include "common/maze/reader.hpp"
#include "common/protocol/setup_codec.hpp"
#include "common/sim/catalog.hpp"

namespace mazechase::server {

const PreparedSetup& SetupShelf::find(const wire::RoomSettings& settings) {
  const std::array key{settings.rules, settings.mode, settings.maze};
  if (const auto found = prepared_.find(key); found != prepared_.end()) return found->second;
  PreparedSetup prepared{build(settings)};
  prepared.notice = {static_cast<wire::SetupId>(prepared_.size() + 1), wire::pack_setup(prepared.setup)};
  return prepared_.emplace(key, std::move(prepared)).first->second;
}

sim::Setup SetupShelf::build(const wire::RoomSettings& settings) const {
  if (!own_course_ || settings.maze != own_course_->name) {
    return maze::built_in_setup(settings.rules, settings.mode,
                                settings.maze == wire::kDefaultMaze ? "" : settings.maze);
  }
  sim::Setup setup{sim::rule_set_named(settings.rules).rules, &sim::mode_named(settings.mode), *own_course_};
  const auto trapped = maze::trapped_ghosts(*setup.maze_at(1), setup.rules);
  if (!trapped.empty()) throw InputError(fmt::format("{} of {}", trapped.front().cause, settings.maze));
  return setup;
}

std::vector<std::string> SetupShelf::maze_names() const {
  std::vector<std::string> names = maze::course_names();
  names.emplace(names.begin(), wire::kDefaultMaze);
  if (own_course_) names.push_back(own_course_->name);
  return names;
}

wire::RoomSettings merged(wire::RoomSettings settings, const wire::RoomSettings& changes) {
  if (!changes.rules.empty()) settings.rules = changes.rules;
  if (!changes.mode.empty()) settings.mode = changes.mode;
  if (!changes.maze.empty()) settings.maze = changes.maze;
  if (changes.bots) settings.bots = changes.bots;
  if (changes.bot_strength) settings.bot_strength = changes.bot_strength;
  return settings;
}

}  // namespace mazechase::server
