#include "server/core/mazes/brought_maze.hpp"

#include <fmt/format.h>

#include "common/base/input_error.hpp"
#include "common/sim/rules/catalog.hpp"

namespace mazechase::server {

std::shared_ptr<const PreparedSetup> BroughtMaze::find(const wire::RoomSettings& settings, SetupShelf& shelf) {
  const wire::RoomSettings wanted{.rules = settings.rules, .mode = settings.mode, .length = settings.length};
  if (prepared_ && made_for_ == wanted) return prepared_;
  if (const auto objection = outcome_.objections.find(wanted.rules); objection != outcome_.objections.end())
    throw InputError(fmt::format("{} of {}", objection->second, name()));

  sim::Setup setup{sim::rule_set_named(wanted.rules).rules, &sim::mode_named(wanted.mode), {name(), {outcome_.maze}}};
  PreparedSetup fresh = shelf.prepare(std::move(setup), wanted.length.value_or(sim::Length::usual));
  fresh.is_ranked = false;
  prepared_ = std::make_shared<const PreparedSetup>(std::move(fresh));
  made_for_ = wanted;
  return prepared_;
}

}  // namespace mazechase::server
