#include <fmt/ranges.h>

#include <sstream>

#include "common/replay/log_line.hpp"
#include "common/replay/text_log.hpp"
#include "common/sim/mode.hpp"

namespace mazechase::replay {
namespace {

std::string quoted_if_needed(const std::string& name) {
  return name.find(';') == std::string::npos ? name : '"' + name + '"';
}

std::string seats_line(sim::SeatSet seats) {
  if (seats == sim::SeatSet::first(seats.size())) return fmt::format("players {}\n", seats.size());
  std::string line = "seats";
  for (const sim::Seat seat : seats) line += fmt::format(" {}", sim::index(seat));
  return line + '\n';
}

}  // namespace

std::string write_text_log(const Recording& recording) {
  const sim::Setup& setup = recording.setup;
  std::string log =
      fmt::format("; a mazechase input log\nengine {}\nrules {}\nmode {}\nmaze {}\n{}ticks {}\n", sim::kEngineVersion,
                  quoted_if_needed(setup.rules.name), setup.mode->traits().name, quoted_if_needed(setup.course.name),
                  seats_line(recording.seats), recording.length.count);
  if (!recording.room.empty()) log += fmt::format("room {}\n", recording.room);
  if (recording.started > 0) log += fmt::format("started {}\n", recording.started);
  for (const Naming& naming : recording.names) {
    log += fmt::format("{} {} {} {}\n", naming.bot ? "bot" : "name", naming.tick.count, sim::index(naming.seat),
                       naming.name);
  }

  log += '\n';
  for (const sim::RuleValue& rule : sim::rule_values())
    log += fmt::format("rule {} {}\n", rule.name, rule.in(setup.rules));
  for (const sim::Level& level : setup.rules.levels)
    log += fmt::format("level {}\n", fmt::join(sim::to_row(level), " "));
  for (const auto& maze : setup.course.mazes) {
    log += fmt::format("\ngrid {}\n", maze->name());
    std::istringstream rows(maze->text());
    for (std::string row; std::getline(rows, row);) log += fmt::format("row {}\n", row);
  }

  log += '\n';
  for (const Event& event : recording.events) {
    log += fmt::format("{} {} {}\n", event.tick.count, sim::index(event.seat),
                       kActionWords[static_cast<std::size_t>(event.action) - 1]);
  }
  return log;
}

}  // namespace mazechase::replay
