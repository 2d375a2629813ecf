#include "server/core/setup_shelf.hpp"

#include <fmt/format.h>

#include "common/sim/catalog.hpp"
#include "common/sim/ghosts.hpp"
#include "common/sim/input_error.hpp"
#include "common/wire/setup_codec.hpp"

namespace mazechase::server {

const PreparedSetup& SetupShelf::find(const wire::RoomSettings& settings) {
  const std::array key{settings.rules, settings.mode, settings.maze};
  if (const auto found = prepared_.find(key); found != prepared_.end()) return found->second;
  PreparedSetup prepared{static_cast<wire::SetupId>(prepared_.size() + 1), build(settings), {}, {}};
  prepared.packed = wire::pack_setup(prepared.setup);
  prepared.notice = wire::encode(wire::Notice(wire::SetupNotice{prepared.id, prepared.packed}));
  return prepared_.emplace(key, std::move(prepared)).first->second;
}

sim::Setup SetupShelf::build(const wire::RoomSettings& settings) const {
  if (!own_course_ || settings.maze != own_course_->name) {
    return sim::built_in_setup(settings.rules, settings.mode, settings.maze == wire::kDefaultMaze ? "" : settings.maze);
  }
  sim::Setup setup{sim::rule_set_named(settings.rules).rules, &sim::mode_named(settings.mode), *own_course_};
  for (int ghost = 0; ghost < sim::kFewestGhosts; ++ghost) {
    if (sim::leaves_pen(*setup.maze_at(1), setup.rules, ghost)) continue;
    throw InputError(
        fmt::format("under the {} rules a ghost never leaves the pen of {}", settings.rules, settings.maze));
  }
  return setup;
}

std::vector<std::string> SetupShelf::maze_names() const {
  std::vector<std::string> names = sim::course_names();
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
