#include "server/core/mazes/setup_shelf.hpp"

#include <fmt/format.h>
#include <utility>

#include "common/base/input_error.hpp"
#include "common/maze/built_in.hpp"
#include "common/maze/checker.hpp"
#include "common/maze/daily.hpp"
#include "common/maze/daily_twists.hpp"
#include "common/protocol/setup_codec.hpp"
#include "common/sim/mode.hpp"
#include "common/sim/rules/catalog.hpp"

namespace mazechase::server {

SetupShelf::SetupShelf(std::optional<sim::Course> own_course, std::optional<sim::Setup> only_setup)
    : own_course_(std::move(own_course)) {
  if (!only_setup) return;
  PreparedSetup prepared = prepare(std::move(*only_setup));
  prepared.is_standard = maze::standard_length_of(prepared.setup).has_value();
  prepared.is_fixed = true;
  only_ = std::make_shared<const PreparedSetup>(std::move(prepared));
}

void SetupShelf::set_date(std::int64_t seconds_since_1970) {
  if (std::exchange(day_, seconds_since_1970 / maze::kSecondsPerDay) == seconds_since_1970 / maze::kSecondsPerDay)
    return;
  todays_course_.reset();
  std::erase_if(prepared_, [](const auto& entry) { return entry.first.maze == maze::kTodaysMaze; });
}

std::shared_ptr<const PreparedSetup> SetupShelf::find(const wire::RoomSettings& settings) {
  if (only_) return only_;
  const Key key{settings.rules, settings.mode, settings.maze, settings.length.value_or(sim::Length::usual)};
  if (const auto found = prepared_.find(key); found != prepared_.end()) return found->second;
  sim::Setup setup = build(settings);
  maze::add_daily_twist(setup);
  auto prepared = std::make_shared<const PreparedSetup>(prepare(std::move(setup), key.length));
  return prepared_.emplace(key, std::move(prepared)).first->second;
}

PreparedSetup SetupShelf::prepare(sim::Setup setup, sim::Length length) {
  sim::set_length(setup, length);
  return {setup, {wire::SetupId{++last_id_}, wire::pack_setup(setup)}};
}

sim::Setup SetupShelf::build(const wire::RoomSettings& settings) {
  if (settings.maze == maze::kTodaysMaze) {
    if (!todays_course_) todays_course_ = maze::course_named(maze::daily_name(day_ * maze::kSecondsPerDay));
    return {sim::rule_set_named(settings.rules).rules, &sim::mode_named(settings.mode), *todays_course_};
  }
  if (!own_course_ || settings.maze != own_course_->name) {
    // There are millions, and each takes a while to make.
    if (maze::is_daily_name(settings.maze)) throw InputError("of the daily mazes only today's is on offer, as 'today'");
    return maze::built_in_setup(settings.rules, settings.mode,
                                settings.maze == maze::kDefaultMaze ? "" : settings.maze);
  }
  sim::Setup setup{sim::rule_set_named(settings.rules).rules, &sim::mode_named(settings.mode), *own_course_};
  const std::string trapped = maze::why_ghosts_are_trapped(*setup.maze_at(1), setup.rules);
  if (!trapped.empty()) throw InputError(fmt::format("{} of {}", trapped, settings.maze));
  return setup;
}

std::vector<std::string> SetupShelf::maze_names() const {
  std::vector<std::string> names = maze::course_names();
  names.emplace(names.begin(), maze::kDefaultMaze);
  names.emplace_back(maze::kTodaysMaze);
  if (own_course_) names.push_back(own_course_->name);
  return names;
}

}  // namespace mazechase::server
