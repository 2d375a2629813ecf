#include "server/store/saved_room_json.hpp"

#include <boost/json.hpp>

#include "common/base/input_error.hpp"
#include "common/text/text.hpp"

namespace mazechase::server {
namespace {

namespace json = boost::json;

constexpr int kRoomFileVersion = 1;

template <class Number>
Number number_at(const json::value& object, std::string_view key, std::int64_t most = INT32_MAX / 4) {
  const auto number = object.at(key).to_number<std::int64_t>();
  if (number < 0 || number > most) throw InputError(std::string(key) + " is out of range");
  return static_cast<Number>(number);
}

std::string text_at(const json::value& object, std::string_view key) { return std::string(object.at(key).as_string()); }

template <class Bytes>
std::optional<Bytes> bytes_at(const json::value& object, std::string_view key) {
  return wire::from_text<Bytes>(wire::from_hex(text_at(object, key)));
}

json::object credentials(const wire::ResumeToken& token, const std::optional<wire::DeviceId>& device) {
  return {{"token", wire::to_hex(wire::as_text(token))},
          {"device", device ? wire::to_hex(wire::as_text(*device)) : ""}};
}

json::object describe_player(const Identities::Identity& player) {
  json::object object = credentials(player.token, player.device);
  object.insert({{"id", static_cast<std::uint32_t>(player.id)},
                 {"kind", static_cast<int>(player.kind)},
                 {"name", player.name},
                 {"wins", player.wins},
                 {"games", player.games},
                 {"help", player.help}});
  return object;
}

Identities::Identity player_in(const json::value& object) {
  return {.id = number_at<wire::PlayerId>(object, "id"),
          .kind = number_at<Occupant::Kind>(object, "kind", static_cast<int>(Occupant::Kind::house_bot)),
          .name = text::clean_name(text_at(object, "name")),
          .token = bytes_at<wire::ResumeToken>(object, "token").value(),
          .device = bytes_at<wire::DeviceId>(object, "device"),
          .wins = number_at<std::uint32_t>(object, "wins"),
          .games = number_at<std::uint32_t>(object, "games"),
          .help = number_at<int>(object, "help", sim::kMostHelp)};
}

json::object describe_progress(const Cup::Progress& cup) {
  json::array dealt;
  for (const Dealt& game : cup.dealt)
    dealt.push_back(json::object{{"mode", game.mode}, {"twist", game.twist}, {"teams", game.teams}});
  json::array records;
  for (const CupRecord& record : cup.table.records) {
    records.push_back(json::object{{"id", static_cast<std::uint32_t>(record.who.id)},
                                   {"name", record.who.name},
                                   {"seat", sim::index(record.who.seat)},
                                   {"colour", wire::index(record.who.outfit)},
                                   {"points", record.points},
                                   {"gained", record.gained},
                                   {"place_before", record.place_before},
                                   {"played", record.played},
                                   {"place_points", record.place_points},
                                   {"wins", record.wins},
                                   {"score", record.score}});
  }
  return {{"frames_left", cup.frames_left}, {"seed", cup.seed}, {"paused", cup.is_paused}, {"over", cup.is_over},
          {"games", cup.table.games},       {"dealt", dealt},   {"records", records}};
}

Cup::Progress progress_in(const json::value& object) {
  constexpr int kMostFrames = wire::kLongestCupMinutes * 60 * sim::kTicksPerSecond;
  constexpr int kMostOfAnything = 100'000;
  Cup::Progress cup{.frames_left = number_at<int>(object, "frames_left", kMostFrames),
                    .seed = number_at<std::uint32_t>(object, "seed", UINT32_MAX),
                    .is_paused = object.at("paused").as_bool(),
                    .is_over = object.at("over").as_bool(),
                    .table = {.games = number_at<int>(object, "games", kMostOfAnything)}};
  for (const json::value& game : object.at("dealt").as_array())
    cup.dealt.push_back({text_at(game, "mode"), text_at(game, "twist"), number_at<int>(game, "teams")});
  for (const json::value& record : object.at("records").as_array()) {
    const auto figure = [&](std::string_view key) { return number_at<int>(record, key, kMostOfAnything); };
    cup.table.records.push_back(
        {.who = {number_at<wire::PlayerId>(record, "id"), text::clean_name(text_at(record, "name")),
                 number_at<sim::Seat>(record, "seat", sim::kMaxSeats - 1),
                 wire::outfit_at(number_at<int>(record, "colour", wire::kOutfits - 1))},
         .points = figure("points"),
         .gained = figure("gained"),
         .place_before = figure("place_before"),
         .played = figure("played"),
         .place_points = figure("place_points"),
         .wins = figure("wins"),
         .score = number_at<std::uint32_t>(record, "score", UINT32_MAX)});
  }
  if (cup.table.records.size() > wire::kMaxCupPlayers) throw InputError("the cup has too many players");
  return cup;
}

}  // namespace

// The settings are kept as the request that would make them, whose format lasts.
std::string to_json(const SavedRoom& room) {
  json::array players;
  for (const Identities::Identity& player : room.players) players.push_back(describe_player(player));
  json::object object{{"version", kRoomFileVersion},
                      {"settings", wire::to_hex(wire::encode(wire::Request(room.settings)))},
                      {"owner", static_cast<std::uint32_t>(room.owner)},
                      {"players", players}};
  if (room.screen) object["screen"] = credentials(room.screen->token, room.screen->device);
  if (room.cup) object["cup"] = describe_progress(*room.cup);
  return json::serialize(object);
}

SavedRoom saved_room_in(std::string_view text) {
  const json::value file = json::parse(text);
  if (number_at<int>(file, "version") != kRoomFileVersion) throw InputError("it is from a newer mazechase");
  SavedRoom room{
      .settings = std::get<wire::RoomSettings>(wire::decode_request(wire::from_hex(text_at(file, "settings"))).value()),
      .owner = number_at<wire::PlayerId>(file, "owner")};
  for (const json::value& player : file.at("players").as_array()) room.players.push_back(player_in(player));
  if (const json::value* const screen = file.as_object().if_contains("screen"))
    room.screen = {bytes_at<wire::ResumeToken>(*screen, "token").value(), bytes_at<wire::DeviceId>(*screen, "device")};
  if (const json::value* const cup = file.as_object().if_contains("cup")) room.cup = progress_in(*cup);
  return room;
}

}  // namespace mazechase::server
