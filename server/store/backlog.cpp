#include "server/store/backlog.hpp"

#include <fmt/format.h>

#include <boost/json/parse.hpp>
#include <boost/json/serialize.hpp>
#include <boost/json/value_to.hpp>

#include "common/base/input_error.hpp"
#include "common/os/files.hpp"
#include "server/store/json.hpp"

namespace mazechase::server {
namespace {

namespace json = boost::json;

constexpr std::size_t kMaxFileBytes = std::size_t{32} << 20;

json::object describe(const Entry& entry) {
  const ReplayRow& replay = entry.replay;
  return {{"name", replay.name},
          {"room", replay.room},
          {"rules", replay.rules},
          {"mode", replay.mode},
          {"maze", replay.maze},
          {"started", replay.started},
          {"ticks", replay.ticks},
          {"bytes", replay.bytes},
          {"lock", replay.lock},
          {"finished", replay.finished},
          {"scores", json::value_from(entry.scores)},
          {"players", json::value_from(replay.players)},
          {"cup", entry.cup ? json::value_from(*entry.cup) : json::value()}};
}

Entry entry_in(const json::value& item) {
  const auto word = [&](const char* key) { return json::value_to<std::string>(item.at(key)); };
  const auto number = [&](const char* key) { return json::value_to<std::int64_t>(item.at(key)); };
  Entry entry{.replay = {word("name"), word("room"), word("rules"), word("mode"), word("maze"), number("started"),
                         number("ticks"), number("bytes"), item.at("finished").as_bool(), word("lock")},
              .has_ended = true};
  // Release 1.1 wrote no players, no cup, and no `player` in a score.
  for (json::value score : item.at("scores").as_array()) {
    score.as_object().emplace("player", "");
    entry.scores.push_back(json::value_to<Score>(score));
  }
  if (const json::value* const players = item.as_object().if_contains("players"))
    entry.replay.players = json::value_to<std::vector<Finisher>>(*players);
  if (const json::value* const cup = item.as_object().if_contains("cup"); cup != nullptr && !cup->is_null())
    entry.cup = json::value_to<CupOutcome>(*cup);
  return entry;
}

}  // namespace

Backlog load_backlog(const std::filesystem::path& path) {
  Backlog backlog;
  if (std::error_code ignored; !std::filesystem::exists(path, ignored)) return backlog;
  const std::string text = os::read_text(path, kMaxFileBytes);
  try {
    const json::value items = json::parse(text);
    for (const json::value& item : items.as_array()) backlog.push_back(entry_in(item));
  } catch (const std::exception&) {
    throw InputError(
        fmt::format("{} is damaged. Move it away to start without the scores that wait in it", path.string()));
  }
  return backlog;
}

void save_backlog(const std::filesystem::path& path, const Backlog& backlog) {
  json::array items;
  for (const Entry& entry : backlog) {
    if (entry.has_ended) items.push_back(describe(entry));
  }
  os::write_atomically(path, json::serialize(items) + '\n', os::Sync::yes, os::Readers::owner);
}

}  // namespace mazechase::server
