#include "server/http/status_page.hpp"

#include <fmt/format.h>

#include <tuple>

#include "common/maze/daily.hpp"
#include "common/sim/names.hpp"
#include "common/text/times.hpp"
#include "common/text/url.hpp"

namespace mazechase::server {
namespace {

constexpr std::string_view kStyle = R"(
:root { color-scheme: dark; --ink: #e9ecff; --dim: #949cc8; --line: #262c5a; --glow: #58c7ff; }
body { background: #0a0c1f; color: var(--ink); font: 16px/1.5 system-ui, sans-serif; max-width: 58rem; margin: 0 auto; padding: 2rem 1rem; }
h1 { font-size: 2.2rem; margin: 0; color: #ffd35c; overflow-wrap: anywhere; }
h2 { font-size: 1.1rem; margin: 2.2rem 0 .6rem; color: var(--glow); }
h3 { font-size: 1rem; margin: 0 0 .4rem; }
a { color: var(--glow); }
p, .dim { color: var(--dim); margin: .3rem 0; font-weight: normal; }
code { color: var(--ink); background: #1a1f48; border-radius: .4rem; padding: .15rem .5rem; user-select: all; overflow-wrap: anywhere; }
.doors { display: flex; flex-wrap: wrap; gap: .6rem; margin: .8rem 0 .2rem; }
.doors a { flex: 1; box-sizing: border-box; min-height: 2.75rem; padding: .6rem 1rem; border-radius: .75rem; background: #1e2452; color: var(--ink); text-align: center; text-decoration: none; white-space: nowrap; }
.doors a:hover, .doors a:focus-visible { outline: 2px solid #ffd35c; }
.doors.main { margin: 1.4rem 0 .6rem; max-width: 34rem; }
.doors.main a { font-size: 1.25rem; font-weight: bold; padding: .9rem 1rem; }
.doors .first { background: #ffd35c; color: #0a0c1f; }
td a { display: inline-block; padding: .4rem 0; }
td a.view { padding: .6rem .9rem; border-radius: .6rem; background: #1e2452; color: var(--ink); text-decoration: none; }
.cards { display: grid; grid-template-columns: repeat(auto-fill, minmax(min(17rem, 100%), 1fr)); gap: .8rem; }
.card { background: #11153a; border: 1px solid var(--line); border-radius: .8rem; padding: .8rem 1rem; overflow-x: auto; }
table { width: 100%; border-collapse: collapse; }
th { color: var(--dim); font-weight: normal; text-align: left; }
td { border-top: 1px solid var(--line); padding: .25rem .6rem .25rem 0; overflow-wrap: anywhere; }
.number { text-align: right; font-variant-numeric: tabular-nums; white-space: nowrap; padding-right: 0; }
)";

// Markup. Anything else that goes into a page is escaped on the way, so forgetting to is not possible.
struct Html {
  std::string markup;

  Html& operator+=(const Html& more) { return markup += more.markup, *this; }
};

std::string escaped(std::string_view text) {
  std::string markup;
  for (const char letter : text) {
    const bool special = std::string_view("&<>\"'").find(letter) != std::string_view::npos;
    markup += special ? fmt::format("&#{};", static_cast<int>(letter)) : std::string(1, letter);
  }
  return markup;
}

std::string escaped(const Html& html) { return html.markup; }
std::string escaped(std::integral auto number) { return std::to_string(number); }

template <class... Values>
Html html(const char* pattern, const Values&... values) {
  return {fmt::format(fmt::runtime(pattern), escaped(values)...)};
}

Html cards(const Html& each, std::string_view if_none) {
  return each.markup.empty() ? html("<p>{}</p>", if_none) : html(R"(<div class="cards">{}</div>)", each);
}

Html doors(const PageContent& content) {
  if (!content.has_game) {
    return html(
        "<p>This server was built without its page, so it cannot be played in a browser. Its host can add that by "
        "building it again where Emscripten can be installed.</p>");
  }
  if (content.has_one_room) return html(R"(<div class="doors main"><a class="first" href="play/main">Play</a></div>)");
  return html(
      R"(<div class="doors main"><a class="first" href="play/?now">Play now</a><a href="play/?new">New room</a></div>)"
      "<p>Play now finds a seat, or brings bots. New room gives you a link to send to friends. "
      R"(Or <a href="play/">open the game's menu</a>.</p>)");
}

Html doors(const PageContent& content, const RoomStatus& room) {
  if (!content.has_game) return {};
  return html(R"(<div class="doors"><a href="play/{0}">Join</a><a href="watch/{0}">Watch</a></div>)",
              text::url_escaped(room.name));
}

// A locked replay's links carry its key, so that they open however this page was unlocked, and for a friend too.
std::string file_link(const PageContent& content, const std::string& replay, const Lock& lock) {
  return "api/replays/" + replay + (lock.empty() ? "" : "?password=" + content.keys.key_of(replay));
}

Html view_button(const PageContent& content, const std::string& replay, const Lock& lock) {
  if (!content.has_game) return {};
  return html(R"(<td class="number"><a class="view" href="replay/{}{}">View</a>)", replay,
              lock.empty() ? "" : '#' + content.keys.key_of(replay));
}

Html rooms(const PageContent& content) {
  Html each;
  for (const RoomStatus* room : content.rooms) {
    Html rows;
    for (const ClientStatus& player : room->players) {
      rows += html(R"(<tr><td><bdi>{}</bdi> <span class="dim">{}</span><td class="number">{})", player.name,
                   player.bot ? "bot" : "", player.score);
    }
    each += html(
        R"(<div class="card"><h3><bdi>{}</bdi> <span class="dim">{} {}</span></h3><p>{} · {} · {} · {} watching</p><table>{}</table>{}</div>)",
        room->name, name_of(room->stage), text::minutes_and_seconds(room->tick.count / sim::kTicksPerSecond),
        room->rules, room->mode, room->maze, room->spectators.size(), rows, doors(content, *room));
  }
  Html section = cards(each, "No room is open to you. The first to join opens one.");
  if (content.hidden_rooms > 0) section += html("<p>Locked rooms: {}.</p>", content.hidden_rooms);
  if (!content.needs_password && !content.has_one_room) {
    section += html(R"(<p><a href="?login">See a locked room</a>, with its scores and replays: give its name as the )"
                    "user name, and its password.</p>");
  }
  return section;
}

Html scores(const PageContent& content) {
  const auto table_of = [](const ScoreRow& score) {
    return std::tie(score.rules, score.mode, score.maze, score.variant, score.lock, score.locked_room);
  };
  std::string newest_daily;
  for (const ScoreRow& score : content.scores) {
    if (maze::is_daily_name(score.maze)) newest_daily = std::max(newest_daily, score.maze);
  }
  Html each;
  for (auto first = content.scores.begin(), score = first; first != content.scores.end(); first = score) {
    Html rows;
    for (; score != content.scores.end() && table_of(*score) == table_of(*first); ++score) {
      rows += html(
          R"(<tr><td><span class="dim">{}.</span> <bdi>{}</bdi><td class="number"><a href="{}" title="The replay's file">{}</a>{})",
          score - first + 1, score->name, file_link(content, score->replay, score->lock), score->points,
          view_button(content, score->replay, score->lock));
    }
    if (maze::is_daily_name(first->maze) && first->maze != newest_daily) continue;
    each += html(R"(<div class="card"><h3>{} · {} · {} <span class="dim">{} {}</span></h3><table>{}</table></div>)",
                 first->rules, first->mode, first->maze, first->variant, first->lock.empty() ? "" : "locked", rows);
  }
  return cards(each, "Nobody has set a score yet.");
}

Html replays(const PageContent& content) {
  if (content.replays.empty()) return html("<p>No match has been played yet.</p>");
  Html rows;
  for (const ReplayRow& replay : content.replays) {
    const bool known = replay.started > 0;
    rows += html(R"(<tr><td><a href="{}">{}</a><td><bdi>{}</bdi><td>{}<td class="number">{}{})",
                 file_link(content, replay.name, replay.lock),
                 known ? text::utc_time(replay.started, "%Y-%m-%d %H:%M") : replay.name, replay.room,
                 known ? fmt::format("{} · {} · {}", replay.rules, replay.mode, replay.maze) : "",
                 replay.finished ? text::minutes_and_seconds(replay.ticks / sim::kTicksPerSecond) : "–",
                 view_button(content, replay.name, replay.lock));
  }
  return html(
      R"(<div class="card"><table><tr><th>Started (UTC)<th>Room<th>Game<th class="number">Length<th>{}</table></div>)"
      "<p>A time leads to the file. The installed game opens it, or either link, with <code>mazechase "
      "replay</code>.</p>",
      rows);
}

Html how_to_join(const PageContent& content) {
  if (content.address.empty()) return html("<p>Choose Join and paste a room's link.</p>");
  return html(
      "<p>Choose Join and paste a room's link or <code>{0}</code>, or run <code>mazechase join {0}</code>.</p>"
      "<p>{1}To look on, run <code>mazechase watch {0}</code>.</p>",
      content.address, html(content.has_one_room ? "" : "Add <code>/NAME</code> for a room of your own. "));
}

}  // namespace

std::string_view name_of(wire::Stage stage) {
  return sim::pick_name(stage, "lobby", "countdown", "playing", "paused", "results");
}

std::string status_page(const PageContent& content) {
  return html(
             R"(<!doctype html><html lang="en"><meta charset="utf-8"><meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="refresh" content="10"><link rel="icon" href="data:,"><title>{0}</title><style>{1}</style>
<h1><bdi>{0}</bdi></h1><p>A maze chase for 1 to 8 players.{2}</p>
{8}
<h2>Rooms</h2>{5}
<h2>Best scores</h2>{6}
<h2>Recent replays</h2>{7}
<h2>With the installed game</h2>{3}<p>{4}</p>
</html>
)",
             content.server_name, Html{std::string(kStyle)},
             content.draining ? " This server is shutting down, and starts no new match." : "", how_to_join(content),
             content.needs_password ? "You will need the server's password." : "", rooms(content), scores(content),
             replays(content), doors(content))
      .markup;
}

}  // namespace mazechase::server
