#include "server/http/api.hpp"

#include <boost/json/serialize.hpp>
#include <boost/json/value.hpp>

#include "common/maze/daily_twists.hpp"
#include "common/sim/names.hpp"
#include "common/text/times.hpp"
#include "server/store/json.hpp"

namespace mazechase::server {
namespace {

namespace json = boost::json;

template <class Items, class Describe>
json::array array_of(const Items& items, Describe describe) {
  json::array array;
  for (const auto& item : items) array.push_back(describe(item));
  return array;
}

json::object describe_finisher(const Finisher& player) {
  json::object object = json::value_from(player).as_object();
  if (player.team == 0) object["team"] = nullptr;
  return object;
}

std::string_view name_of(wire::Stage stage) {
  return sim::pick_name(stage, "lobby", "countdown", "playing", "paused", "results");
}

json::value describe_cup(const wire::CupReport& cup) {
  const auto describe = [](const wire::CupReport::Standing& standing) {
    return json::object{
        {"name", standing.name}, {"place", standing.place}, {"points", standing.points}, {"played", standing.played}};
  };
  return json::object{{"game", cup.game},
                      {"standings", array_of(cup.standings, describe)},
                      {"champions", json::value_from(cup.champions())}};
}

json::value time_of(std::int64_t seconds) {
  return seconds > 0 ? json::value(json::string(text::utc_time(seconds, "%Y-%m-%dT%H:%M:%SZ"))) : json::value();
}

}  // namespace

std::string rooms_json(const std::vector<const RoomStatus*>& rooms, bool for_admin) {
  const auto describe = [&](const ClientStatus& client) {
    json::object object{{"name", client.name}, {"bot", client.bot}};
    if (client.seat) object.insert({{"seat", sim::index(*client.seat)}, {"score", client.score}});
    if (for_admin && client.session)
      object.insert(
          {{"id", static_cast<std::uint32_t>(*client.session)}, {"address", wire::to_string(client.address)}});
    return object;
  };
  return json::serialize(array_of(rooms, [&](const RoomStatus* room) {
    return json::object{
        {"name", room->name},
        {"rules", room->rules},
        {"mode", room->mode},
        {"maze", room->maze},
        {"stage", std::string(name_of(room->stage))},
        {"locked", !room->password.empty()},
        {"tick", room->tick.count},
        {"players", array_of(room->players, describe)},
        {"spectators", array_of(room->spectators, describe)},
        {"queue", array_of(room->line, [](const ClientStatus& client) { return json::string(client.name); })},
        {"cup", room->cup ? describe_cup(*room->cup) : json::value()}};
  }));
}

std::string scores_json(const std::vector<ScoreRow>& scores) {
  return json::serialize(array_of(scores, [](const ScoreRow& score) {
    return json::object{
        {"rules", score.rules}, {"mode", score.mode},    {"maze", score.maze},     {"variant", score.variant},
        {"name", score.name},   {"score", score.points}, {"replay", score.replay}, {"started", time_of(score.started)}};
  }));
}

std::string daily_json(const std::string& maze, const std::vector<ScoreRow>& runs) {
  const auto describe = [](const ScoreRow& run) {
    return json::object{{"name", run.name}, {"score", run.points}, {"player", run.player}, {"replay", run.replay}};
  };
  const maze::DailyTwist* const twist = maze::twist_of_day(maze);
  return json::serialize(
      json::object{{"maze", maze},
                   {"twist", twist != nullptr ? json::value(json::string(twist->name)) : json::value()},
                   {"runs", array_of(runs, describe)}});
}

std::string bans_json(const std::vector<std::string>& addresses) {
  return json::serialize(array_of(addresses, [](const std::string& address) {
    return json::object{{"address", address}};
  }));
}

std::string replays_json(const std::vector<ReplayRow>& replays) {
  return json::serialize(array_of(replays, [](const ReplayRow& replay) {
    return json::object{{"name", replay.name},         {"room", replay.room},
                        {"rules", replay.rules},       {"mode", replay.mode},
                        {"maze", replay.maze},         {"started", time_of(replay.started)},
                        {"ticks", replay.ticks},       {"bytes", replay.bytes},
                        {"complete", replay.finished}, {"players", array_of(replay.players, describe_finisher)}};
  }));
}

}  // namespace mazechase::server
