#include "common/protocol/score_tables.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "common/link/crypto.hpp"
#include "common/maze/built_in.hpp"
#include "common/sim/length.hpp"
#include "common/sim/mode.hpp"
#include "common/text/text.hpp"

namespace mazechase::wire {

std::string table_variant(const sim::Setup& setup, int players) {
  constexpr std::size_t kDigestBytes = 3;
  std::vector<std::string> parts;
  if (!maze::is_built_in_course(setup.course.name)) {
    std::string grids;
    for (const auto& maze : setup.course.mazes) grids += maze->text() + '\n';
    parts.push_back("grid " + to_hex(as_text(keyed_digest({}, grids)).substr(0, kDigestBytes)));
  }
  if (players > 1 && setup.mode->best_scores(setup.rules) == sim::BestScores::team)
    parts.push_back(fmt::format("team of {}", players));
  if (const sim::Length length = sim::length_of(setup); length != sim::Length::usual)
    parts.emplace_back(sim::name_of(length));
  return fmt::format("{}", fmt::join(parts, ", "));
}

std::string team_name(const std::vector<std::string>& names) {
  std::string all;
  for (const std::string& name : names) all += (all.empty() ? "" : &name == &names.back() ? " & " : ", ") + name;
  return text::clean_line(all, kMaxTeamNameCharacters, 4 * kMaxTeamNameCharacters);
}

}  // namespace mazechase::wire
