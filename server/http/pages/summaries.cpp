#include "server/http/pages/summaries.hpp"

#include <fmt/format.h>

#include "common/base/ranges.hpp"
#include "common/lang/tr.hpp"
#include "common/protocol/score_tables.hpp"
#include "common/protocol/words/meanings.hpp"
#include "common/sim/mode.hpp"
#include "common/sim/rules/catalog.hpp"

namespace mazechase::server {
namespace {

// Null for a replay that is damaged, or a later release's.
const sim::ModeTraits* traits_of(std::string_view mode) {
  return ranges::count(sim::mode_names(), mode) > 0 ? &sim::mode_named(mode).traits() : nullptr;
}

}  // namespace

std::string game_in(const RoomStatus& room) {
  if (room.is_a_daily_run) return tr("Daily run");
  const std::string game = wire::title_of_game(room.mode);
  return room.cup && !room.running_cup.empty() ? tr("Cup, game {number}: {game}", room.cup->game, game) : game;
}

std::string winners_among(const std::vector<Finisher>& players) {
  std::vector<std::string> names;
  for (const Finisher& player : players) {
    if (player.won) names.push_back(player.name);
  }
  return wire::team_name(names);
}

std::string outcome_of(const ReplayRow& match) {
  const sim::ModeTraits* const traits = traits_of(match.mode);
  if (match.players.empty() || traits == nullptr) return {};
  if (const std::string winners = winners_among(match.players); !winners.empty())
    return ranges::count(match.players, true, &Finisher::won) > 1 ? tr("{names} won", winners)
                                                                  : tr("{name} won", winners);
  if (traits->needs_rivals) return tr("No winner");
  std::vector<std::string> team;
  std::int64_t points = 0;
  for (const Finisher& player : match.players) {
    team.push_back(player.name);
    points += std::int64_t{player.score} + player.stand_in_points;
  }
  const std::string names = wire::team_name(team);
  return team.size() > 1 ? tr("{names} scored {points}", names, points) : tr("{name} scored {points}", names, points);
}

bool is_a_run(std::string_view mode) { return traits_of(mode) != nullptr && traits_of(mode)->has_medals; }

}  // namespace mazechase::server
