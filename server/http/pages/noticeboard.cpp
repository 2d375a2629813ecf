#include "server/http/pages/noticeboard.hpp"

#include <fmt/format.h>

#include <array>
#include <boost/json.hpp>
#include <span>

#include "common/base/ranges.hpp"
#include "common/lang/language.hpp"
#include "common/lang/tr.hpp"
#include "common/maze/daily.hpp"
#include "common/maze/daily_twists.hpp"
#include "common/protocol/links/pasted_link.hpp"
#include "common/protocol/score_tables.hpp"
#include "common/protocol/words/meanings.hpp"
#include "common/text/text.hpp"
#include "common/text/times.hpp"
#include "server/core/gate/daily_run.hpp"
#include "server/http/pages/game_page.hpp"
#include "server/http/pages/maze_sketch.hpp"
#include "server/http/pages/summaries.hpp"
#include "server/http/pages/templates.hpp"

namespace mazechase::server {
namespace {

namespace json = boost::json;

std::string as_fragment(const std::string& secret) {
  return secret.empty() ? "" : '#' + wire::escaped_for_a_link(secret);
}

std::string as_date(std::int64_t seconds) {
  return seconds > 0 ? date_in_words(text::utc_time(seconds, "%Y-%m-%d %H:%M")) + " UTC" : "";
}

// A daily run's room has a made-up name, which would tell a visitor nothing.
std::string room_of(const ReplayRow& match) {
  return maze::is_daily_name(match.maze) && match.room.starts_with(kDailyRoomPrefix) ? tr("Daily run") : match.room;
}

// "Rush · No items · Meadow · team of 2"
std::string terms_of(const ScoreRow& score) {
  return dotted({wire::meaning_of_rules(score.rules), wire::meaning_of_course(score.maze),
                 wire::variant_in_words(score.variant),
                 score.lock.empty() ? "" : tr_in("a score from a private room", "private")});
}

// Each list is the values of one section of noticeboard.html: at most `size` rows, and the link to further ones.
class Lists {
 public:
  Lists(const Notices& notices, int size) : notices_(notices), size_(size) {}

  [[nodiscard]] json::object rooms() const {
    std::vector<const RoomStatus*> rooms = notices_.rooms;
    ranges::stable_sort(rooms, std::greater<>(), [](const RoomStatus* room) {
      return std::pair(!room->password.empty(), ranges::count(room->players, false, &ClientStatus::bot));
    });
    json::object list =
        numbered_list(rooms, "rooms?", [&](const RoomStatus* room, std::size_t) { return describe(*room); });
    list["hidden"] =
        notices_.hidden_rooms > 0 ? tr("Private rooms, which are not shown: {rooms}.", notices_.hidden_rooms) : "";
    return list;
  }

  [[nodiscard]] json::object today() const {
    const std::string& maze = notices_.todays_maze;
    json::object list = scores(has_records() ? notices_.records->daily_runs(maze) : std::vector<ScoreRow>(), "today?");
    list["sketch"] = sketch_of_daily_maze(maze);
    if (const maze::DailyTwist* const twist = maze::twist_of_day(maze))
      list["twist"] = {{"title", wire::title_of_twist(twist->name)},
                       {"explanation", wire::explanation_of_twist(twist->name)}};
    return list;
  }

  [[nodiscard]] json::object table() const {
    const std::int64_t id = number("of");
    const auto rows = has_records() ? notices_.records->table_with(id, viewer()) : std::vector<ScoreRow>();
    json::object list = scores(rows, fmt::format("table?of={}&", id));
    if (!rows.empty())
      list.insert({{"heading", tr("Best scores: {game}", wire::title_of_game(rows.front().mode))},
                   {"terms", terms_of(rows.front())}});
    return list;
  }

  [[nodiscard]] json::object matches() const {
    const std::string before = notices_.request.parameter("before");
    const auto rows = has_records() ? notices_.records->replays(viewer(), size_ + 1, before) : std::vector<ReplayRow>();
    return dated_list(rows, "matches", &ReplayRow::name, [&](const ReplayRow& match) {
      json::object row = replay_links(match.name, match.lock, match.mode);
      row.insert({{"game", match.mode.empty() ? tr("Unreadable replay") : wire::title_of_game(match.mode)},
                  {"outcome", outcome_of(match)},
                  {"room", room_of(match)},
                  {"date", as_date(match.started)},
                  {"length", match.finished ? text::minutes_and_seconds(match.ticks / sim::kTicksPerSecond) : ""}});
      return row;
    });
  }

  [[nodiscard]] json::object cups() const {
    constexpr std::size_t kPodium = 3;
    const auto rows =
        has_records() ? notices_.records->cups(viewer(), size_ + 1, number("before")) : std::vector<CupRow>();
    return dated_list(rows, "cups", &CupRow::arrival, [&](const CupRow& cup) {
      const std::vector<Finisher>& standings = cup.outcome.standings;
      json::array podium;
      for (const Finisher& player : std::span(standings).first(std::min(kPodium, standings.size())))
        podium.push_back({{"place", player.place}, {"name", player.name}, {"points", player.score}});
      const std::string winners = winners_among(standings);
      const bool is_running = ranges::count(notices_.rooms, cup.outcome.id, &RoomStatus::running_cup) > 0;
      return json::object{
          {"heading", is_running ? tr("In the lead: {names}", winners) : tr("Champion: {names}", winners)},
          {"room", cup.room},
          {"date", as_date(cup.started)},
          {"games", tr_n("{count} game", "{count} games", cup.outcome.games)},
          {"players", tr_n("{count} player", "{count} players", standings.size())},
          {"podium", podium}};
    });
  }

  [[nodiscard]] json::object records() const {
    const auto rows =
        has_records() ? notices_.records->records(viewer(), size_ + 1, number("before")) : std::vector<ScoreRow>();
    return dated_list(rows, "records", &ScoreRow::id, [&](const ScoreRow& score) {
      json::object row = describe(score);
      row.insert({{"game", wire::title_of_game(score.mode)},
                  {"terms", terms_of(score)},
                  {"all", with_login(fmt::format("table?of={}", score.id))}});
      return row;
    });
  }

  // A password or a language that came in the query has to go along. A browser sends its own login by itself.
  [[nodiscard]] std::string with_login(std::string link) const {
    for (const char* const name : {"room", "password", "lang"}) {
      const std::string value = notices_.request.parameter(name);
      if (!value.empty())
        link += fmt::format("{}{}={}", link.find('?') == std::string::npos ? '?' : '&', name, text::url_escaped(value));
    }
    return link;
  }

  // For a link to the game, which finds every other sign of the language by itself.
  [[nodiscard]] std::string language_query(char separator) const {
    return notices_.request.parameter("lang").empty() ? "" : separator + ("lang=" + lang::current().code());
  }

 private:
  [[nodiscard]] bool has_records() const { return notices_.records != nullptr; }
  [[nodiscard]] const Viewer& viewer() const { return notices_.rights.viewer; }
  [[nodiscard]] std::int64_t number(const std::string& name) const {
    return std::max<std::int64_t>(0, text::whole_number<std::int64_t>(notices_.request.parameter(name)).value_or(0));
  }

  // Of all that there are, from the place that ?from= gives.
  template <class Row, class Describe>
  [[nodiscard]] json::object numbered_list(const std::vector<Row>& all, const std::string& page,
                                           Describe describe_row) const {
    const std::size_t first = std::min<std::size_t>(number("from"), all.size());
    const std::size_t end = std::min<std::size_t>(first + size_, all.size());
    json::array rows;
    for (std::size_t index = first; index < end; ++index) rows.push_back(describe_row(all[index], index + 1));
    const std::size_t next = notices_.request.path == "/" ? 0 : end;
    return {{"rows", rows},
            {"has_rows", !rows.empty()},
            {"more", end < all.size() ? with_login(fmt::format("{}from={}", page, next)) : ""}};
  }

  // Of the newest, of which there is one too many if the list goes on.
  template <class Row, class Key, class Describe>
  [[nodiscard]] json::object dated_list(const std::vector<Row>& newest, const char* page, Key Row::*key,
                                        Describe describe_row) const {
    const std::span shown = std::span(newest).first(std::min<std::size_t>(size_, newest.size()));
    json::array rows;
    for (const Row& row : shown) rows.push_back(describe_row(row));
    const bool goes_on = shown.size() < newest.size();
    return {{"rows", rows},
            {"has_rows", !rows.empty()},
            {"more", goes_on ? with_login(fmt::format("{}?before={}", page, shown.back().*key)) : ""}};
  }

  [[nodiscard]] json::object scores(const std::vector<ScoreRow>& all, const std::string& page) const {
    return numbered_list(all, page, [&](const ScoreRow& score, std::size_t place) {
      json::object row = describe(score);
      row["place"] = place;
      return row;
    });
  }

  // A private replay's links carry its key, so that they open however this page was unlocked, and for a friend too.
  [[nodiscard]] json::object replay_links(const std::string& replay, const Lock& lock, std::string_view mode) const {
    const std::string key = lock.empty() && !notices_.needs_password ? "" : notices_.keys.key_of(replay);
    return {{"file", "api/replays/" + replay + (key.empty() ? "" : "?password=" + key)},
            {"view", "replay/" + replay + language_query('?') + as_fragment(key)},
            {"race", is_a_run(mode) ? "race/" + replay + language_query('?') + as_fragment(key) : ""}};
  }

  [[nodiscard]] json::object describe(const ScoreRow& score) const {
    json::object row = replay_links(score.replay, score.lock, score.mode);
    row.insert({{"name", score.name}, {"points", amount(score.points)}});
    return row;
  }

  [[nodiscard]] json::object describe(const RoomStatus& room) const {
    const Rights& rights = notices_.rights;
    json::array players;
    for (const ClientStatus& player : room.players)
      players.push_back({{"name", player.name},
                         {"bot", player.bot},
                         {"outfit", wire::index(player.outfit)},
                         {"points", amount(player.score)}});
    const bool is_unlocked = !room.password.empty() && wire::secrets_match(rights.room_password, room.password);
    const std::string place = text::url_escaped(room.name) + language_query('?') +
                              as_fragment(is_unlocked ? room.password : rights.server_password);
    const bool is_playing = !wire::is_between_matches(room.stage);
    return {
        {"name", room.is_a_daily_run ? "" : room.name},
        {"game", game_in(room)},
        {"state", is_playing ? text::minutes_and_seconds(room.tick.count / sim::kTicksPerSecond) : tr("between games")},
        {"waiting", room.line.empty() ? "" : tr("{people} in line", room.line.size())},
        {"watching", room.spectators.empty() ? "" : tr("{people} watching", room.spectators.size())},
        {"players", players},
        {"join", room.is_a_daily_run ? "" : "play/" + place},
        {"watch", "watch/" + place}};
  }

  const Notices& notices_;
  int size_;
};

struct Section {
  std::string_view name;  // in the template, and as a path
  json::object (Lists::*list)() const;
  int on_the_front_page;
  int on_its_own;
};

constexpr std::array kSections{Section{"rooms", &Lists::rooms, 12, 48},    Section{"today", &Lists::today, 5, 100},
                               Section{"cups", &Lists::cups, 3, 30},       Section{"matches", &Lists::matches, 8, 50},
                               Section{"records", &Lists::records, 8, 50}, Section{"table", &Lists::table, 0, 100}};

}  // namespace

bool is_a_noticeboard_path(std::string_view path) {
  return path == "/" || (path.starts_with('/') && ranges::count(kSections, path.substr(1), &Section::name) > 0);
}

std::string noticeboard_page(const Notices& notices) {
  const std::string_view asked_for = std::string_view(notices.request.path).substr(1);
  const Lists links(notices, 0);
  const std::string password = as_fragment(notices.rights.server_password);
  json::object values{{"server", notices.server_name},
                      {"head", notices.head},
                      {"font", path_of_page_file(".woff2")},
                      {"script", path_of_page_file(".js")},
                      {"is_front_page", asked_for.empty()},
                      {"home", links.with_login("./")},
                      {"after_path", links.language_query('?') + password},
                      {"after_query", links.language_query('&') + password},
                      {"address", notices.address},
                      {"has_game", has_game_page()},
                      {"has_one_room", notices.has_one_room},
                      {"needs_password", notices.needs_password},
                      {"is_draining", notices.draining}};
  for (const Section& section : kSections) {
    const int size = asked_for.empty() ? section.on_the_front_page : asked_for == section.name ? section.on_its_own : 0;
    if (size > 0) values[section.name] = (Lists(notices, size).*section.list)();
  }
  if (notices.has_one_room) values.erase("today");
  return render("noticeboard.html", values);
}

}  // namespace mazechase::server
