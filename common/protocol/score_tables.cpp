#include "common/protocol/score_tables.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "common/lang/tr.hpp"
#include "common/link/crypto.hpp"
#include "common/maze/built_in.hpp"
#include "common/maze/daily_twists.hpp"
#include "common/maze/variety.hpp"
#include "common/protocol/words/meanings.hpp"
#include "common/sim/mode.hpp"
#include "common/sim/rules/length.hpp"
#include "common/sim/step.hpp"
#include "common/text/text.hpp"

namespace mazechase::wire {

namespace {

std::string bots_in_words(int bots, std::optional<bot::Strength> strength) {
  if (!strength) return tr_n("{count} bot", "{count} bots", bots);
  if (strength == bot::Strength::easy) return tr_n("{count} easy bot", "{count} easy bots", bots);
  if (strength == bot::Strength::hard) return tr_n("{count} hard bot", "{count} hard bots", bots);
  return tr_n("{count} normal bot", "{count} normal bots", bots);
}

std::string part_in_words(const std::string& part) {
  if (part == "short") return tr_in("a match's length", "short");
  if (part == "long") return tr_in("a match's length", "long");
  if (part == "daily run") return tr("daily run");
  const std::vector<std::string> words = text::split(part, " ");
  if (maze::is_built_in_course(part)) return title_of_maze(part);
  if (words.size() == 1) return is_a_twist(part) ? title_of_twist(part) : part;
  if (words.front() == "grid") return tr_in("tells mazes of one name apart", "grid {digest}", words.back());
  if (const auto team = text::whole_number<int>(words.back())) return tr_n("team of {count}", "team of {count}", *team);
  const auto count = text::whole_number<int>(words.front());
  if (!count) return part;
  if (words.back() == "players") return tr_n("{count} player", "{count} players", *count);
  return bots_in_words(*count, bot::strength_named(words[1]));
}

}  // namespace

std::string variant_in_words(std::string_view variant) {
  std::string words;
  for (const std::string& part : text::split(variant, ",")) words = dotted({words, part_in_words(part)});
  return words;
}

std::string table_variant(const sim::Setup& setup, const Company& company, std::optional<int> level) {
  constexpr std::size_t kDigestBytes = 3;
  std::vector<std::string> parts;
  if (!maze::is_built_in_course(setup.course.name)) {
    std::string grids;
    for (const auto& maze : setup.course.mazes) grids += maze->text() + '\n';
    parts.push_back("grid " + to_hex(as_text(keyed_digest({}, grids)).substr(0, kDigestBytes)));
  }
  if (maze::is_varied(setup)) {
    // The match's own, once it runs: a latecomer changes the company, but not the maze.
    if (!level) level = sim::opening(setup, sim::SeatSet::first(company.players)).level;
    parts.push_back(setup.maze_at(*level)->name());
  }
  if (const maze::DailyTwist* const twist = maze::daily_twist_in(setup)) parts.emplace_back(twist->name);
  if (const int players = company.players; players > 1)
    parts.push_back(setup.mode->traits().needs_rivals ? fmt::format("{} players", players)
                                                      : fmt::format("team of {}", players));
  if (company.bots > 0) {
    const std::string skill = company.strength ? fmt::format("{} ", bot::name_of(*company.strength)) : "";
    parts.push_back(fmt::format("{} {}{}", company.bots, skill, company.bots == 1 ? "bot" : "bots"));
  }
  if (const sim::Length length = maze::standard_length_of(setup).value_or(sim::Length::usual);
      length != sim::Length::usual)
    parts.emplace_back(sim::name_of(length));
  return fmt::format("{}", fmt::join(parts, ", "));
}

std::string team_name(const std::vector<std::string>& names) {
  std::string all;
  for (const std::string& name : names) all += (all.empty() ? "" : &name == &names.back() ? " & " : ", ") + name;
  return text::clean_line(all, kMaxTeamNameCharacters, 4 * kMaxTeamNameCharacters);
}

}  // namespace mazechase::wire
