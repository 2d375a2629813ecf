#include "server/http/pages/previews.hpp"

#include <fmt/format.h>

#include <boost/json.hpp>
#include <optional>

#include "common/lang/tr.hpp"
#include "common/protocol/links/room_name.hpp"
#include "common/protocol/words/meanings.hpp"
#include "server/http/pages/summaries.hpp"
#include "server/http/pages/templates.hpp"

namespace mazechase::server {
namespace {

constexpr Term kAboutTheGame = term("A party maze chase. It plays in any browser, with nothing to install.");

struct Preview {
  std::string title;
  std::string description = translated(kAboutTheGame);
};

// A locked room looks like one that is not open, and that one may be locked by the time that it is.
Preview of_a_room(const std::string& name, const PreviewSource& source) {
  for (const RoomStatus& room : source.core.rooms) {
    if (source.is_locked || !room.password.empty() || wire::room_key(room.name) != wire::room_key(name)) continue;
    const Message company =
        msg_n("{game}, with {count} player.", "{game}, with {count} players.", room.players.size(), game_in(room));
    return {tr("Come and play in {room}", room.name), translated(sentences(company, kAboutTheGame))};
  }
  return {tr("Come and play mazechase")};
}

Preview of_a_replay(const std::string& name, bool is_a_race, const PreviewSource& source) {
  const auto match = source.is_locked || source.records == nullptr ? std::nullopt : source.records->replay(name, {});
  const std::string outcome = match ? outcome_of(*match) : "";
  if (!match || outcome.empty())
    return {is_a_race ? tr("Beat my run in mazechase") : tr("Watch this match of mazechase")};
  const std::string game = wire::title_of_game(match->mode) + " · " + wire::meaning_of_course(match->maze);
  if (is_a_race)
    return {tr("{outcome}. Can you beat that?", outcome), tr("{game}. Race that run's shadow, in your browser.", game)};
  return {outcome, tr("{game}. Watch the replay in your browser.", game)};
}

Preview preview_of(const RequestParts& request, const PreviewSource& source) {
  const std::string route = request.segments.empty() ? "" : request.segments.front();
  const std::string subject = request.segments.size() > 1 ? request.segments[1] : "";
  if (route == "replay" || route == "race") return of_a_replay(subject, route == "race", source);
  if (!subject.empty()) return of_a_room(subject, source);
  if (request.query.contains("daily"))
    return {tr("Today's maze"), tr("One maze, three minutes, the same for everyone. What can you score?")};
  return {source.is_locked ? "mazechase" : source.server_name};
}

}  // namespace

std::string head_for(const RequestParts& request, const PreviewSource& source) {
  std::string way_up;
  for (std::size_t depth = 1; depth < request.segments.size(); ++depth) way_up += "../";
  const Preview preview = preview_of(request, source);
  return render("head.html", {{"title", preview.title},
                              {"description", preview.description},
                              {"public_root", source.public_root},
                              {"way_up", way_up}});
}

}  // namespace mazechase::server
