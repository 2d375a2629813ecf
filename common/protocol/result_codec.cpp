#include "common/protocol/result_codec.hpp"

#include "common/protocol/checked_fields.hpp"
#include "common/text/text.hpp"

namespace mazechase::wire {
namespace {

int read_count(std::uint32_t number, std::size_t most = sim::kLastTick.count) {
  require(number <= most);
  return static_cast<int>(number);
}

void write_player(const Result::Player& player, pb::Result::Player& message) {
  message.set_id(static_cast<std::uint32_t>(player.id));
  message.set_seat(sim::index(player.seat));
  message.set_name(player.name);
  message.set_colour(index(player.outfit) + 1);
  message.set_bot(player.bot);
  message.set_left(player.left);
  message.set_place(player.place);
  message.set_points(player.points);
  message.set_rounds(player.rounds);
  message.set_stand_in_points(player.stand_in_points);
  message.set_falls(player.falls);
  message.set_team(static_cast<std::uint32_t>(player.team));
  for (const Result::Catches& catches : player.catches) {
    pb::Result::Catches& entry = *message.add_catches();
    entry.set_victim(static_cast<std::uint32_t>(catches.victim));
    entry.set_count(catches.count);
  }
}

Result::Player read_player(const pb::Result::Player& message) {
  require(message.place() > 0);
  const sim::Seat seat = read_seat(message.seat());
  Result::Player player{.id = PlayerId{message.id()},
                        .seat = seat,
                        .name = text::clean_name(message.name()),
                        .outfit = outfit_from_field(message.colour(), seat),
                        .bot = message.bot(),
                        .left = message.left(),
                        .place = read_count(message.place(), Result::kMostPlayers),
                        .points = message.points(),
                        .rounds = read_count(message.rounds(), UINT8_MAX),
                        .stand_in_points = message.stand_in_points(),
                        .falls = message.falls(),
                        .team = read_team(message.team())};
  for (const pb::Result::Catches& entry : at_most(sim::kMaxSeats, message.catches()))
    player.catches.push_back({PlayerId{entry.victim()}, read_count(entry.count())});
  return player;
}

Result::Team read_team_result(const pb::Result::Team& message) {
  Result::Team team{message.points(), read_count(message.level())};
  if (message.targets_size() == std::ssize(maze::kMedals))
    std::copy(message.targets().begin(), message.targets().end(), team.targets.emplace().points.begin());
  if (const int medal = read_count(message.medal(), maze::kMedals.size()); medal > 0)
    team.medal = maze::kMedals[medal - 1];
  return team;
}

}  // namespace

void write_result(const Result& result, pb::Result& message) {
  message.set_ending(static_cast<pb::Result::Ending>(result.ending));
  for (const Result::Player& player : result.players) write_player(player, *message.add_players());
  message.set_winner(static_cast<std::uint32_t>(result.winner));
  message.set_rounds_to_win(result.rounds_to_win);
  for (const Result::Award& award : result.awards) {
    pb::Result::Award& entry = *message.add_awards();
    entry.set_honour(static_cast<std::uint32_t>(award.honour));
    entry.set_player(static_cast<std::uint32_t>(award.player));
    entry.set_count(award.count);
  }
  if (!result.team) return;
  pb::Result::Team& team = *message.mutable_team();
  team.set_points(result.team->points);
  team.set_level(result.team->level);
  if (const auto& targets = result.team->targets)
    team.mutable_targets()->Add(targets->points.begin(), targets->points.end());
  if (const auto& medal = result.team->medal) team.set_medal(static_cast<std::uint32_t>(*medal) + 1);
}

Result read_result(const pb::Result& message) {
  Result result{.winner = PlayerId{message.winner()}, .rounds_to_win = read_count(message.rounds_to_win(), UINT8_MAX)};
  if (pb::Result::Ending_IsValid(message.ending())) result.ending = static_cast<Result::Ending>(message.ending());
  for (const pb::Result::Player& player : at_most(Result::kMostPlayers, message.players()))
    result.players.push_back(read_player(player));
  if (message.has_team()) result.team = read_team_result(message.team());
  for (const pb::Result::Award& entry : at_most(Result::kMostPlayers, message.awards())) {
    const PlayerId player{entry.player()};
    if (entry.honour() < kHonours && result.find(player) != nullptr)
      result.awards.push_back({static_cast<Honour>(entry.honour()), player, read_count(entry.count())});
  }
  require(result.winner == PlayerId{} || result.find(result.winner) != nullptr);
  return result;
}

}  // namespace mazechase::wire
