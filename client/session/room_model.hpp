// What the screens know of a server and of a room on it. The Session updates it once a frame, and they only read it.
#pragma once

#include <optional>
#include <set>
#include <string>
#include <vector>
#include "client/core/driver.hpp"
#include "client/core/picture.hpp"
#include "client/match/board/board.hpp"
#include "client/match/board/cast.hpp"
#include "client/match/hud/network_graph.hpp"
#include "client/session/daily_table.hpp"
#include "client/session/steering.hpp"
#include "client/shell/platform.hpp"
#include "common/base/ranges.hpp"
#include "common/sim/darkness.hpp"

namespace mazechase::view {

// Nobody wants to be their own only rival.
inline constexpr int kBotsForCompany = 3;

struct RoomModel {
  // A face from someone who waits for a seat.
  struct Cheering {
    wire::PlayerId player{};
    wire::Phrase face{};
    wire::Time until;
  };

  // The run that the player races.
  struct Rival {
    std::string name;  // empty for the player's own best
    std::uint32_t score = 0;
  };

  [[nodiscard]] bool is_own(bool wire::RosterEntry::*quality) const {
    return ranges::any_of(roster.players, [&](const auto& entry) { return entry.yours && entry.*quality; });
  }
  [[nodiscard]] bool is_owner() const { return roster.you_own || is_own(&wire::RosterEntry::owner); }
  // So is a big screen, and someone in line.
  [[nodiscard]] bool is_watching() const { return cast.own.empty(); }
  [[nodiscard]] bool is_a_screen() const { return destination.is_a_screen; }
  // Null unless this client waits for a seat.
  [[nodiscard]] const wire::Waiting* own_wait() const {
    const auto own = ranges::find(roster.line, true, &wire::Waiting::yours);
    return own == roster.line.end() ? nullptr : &*own;
  }
  [[nodiscard]] bool is_in_line() const { return own_wait() != nullptr; }
  [[nodiscard]] bool may_be_a_pad() const { return roster.screen && (places.size() == 1 || is_in_line()); }
  [[nodiscard]] bool is_a_pad() const { return destination.is_a_pad && may_be_a_pad(); }
  // A big screen shows the hunters' view, so a runner in the dark needs a board of its own.
  [[nodiscard]] bool steers_by_the_screen() const {
    if (!is_a_pad() || places.empty() || !picture) return false;
    return !sim::is_dark(*picture->setup) || !picture->confirmed.state.players[places.front()].run.running();
  }
  [[nodiscard]] bool is_in_a_cup() const { return roster.cup && roster.cup->phase != wire::CupReport::Phase::over; }
  [[nodiscard]] bool is_cup_paused() const { return roster.cup && roster.cup->paused; }
  // No other client has a seat.
  [[nodiscard]] bool is_alone() const {
    return ranges::all_of(roster.players, [](const auto& entry) { return entry.yours || entry.house_bot; });
  }
  [[nodiscard]] bool is_a_daily_run() const { return !roster.daily_player.empty(); }
  // There is nothing to choose, so it has no lobby.
  [[nodiscard]] bool is_a_set_run() const { return is_a_daily_run() || (is_solo() && destination.rival); }
  [[nodiscard]] bool is_solo() const { return destination.kind == Destination::Kind::solo; }
  [[nodiscard]] bool is_hosting() const { return destination.kind == Destination::Kind::host; }
  [[nodiscard]] wire::Stage stage() const { return picture ? picture->confirmed.stage : wire::Stage::lobby; }
  [[nodiscard]] sim::Timer stage_left() const { return picture ? picture->confirmed.stage_left : sim::Timer(); }
  [[nodiscard]] bool is_between_matches() const { return wire::is_between_matches(stage()); }
  // The match is over, and the roster that says so has come too.
  [[nodiscard]] bool has_final_roster() const { return stage() == wire::Stage::results && roster.replay.empty(); }

  // What the server would grant, so that nothing is offered in vain.
  [[nodiscard]] bool may_talk() const { return !is_solo() && !is_a_daily_run() && (!is_watching() || is_in_line()); }
  [[nodiscard]] bool may_pause() const { return is_alone() && !is_watching() && !is_cup_paused() && !is_a_daily_run(); }
  [[nodiscard]] bool may_end_match() const { return may_stop_others() && !is_between_matches() && !is_in_a_cup(); }
  [[nodiscard]] bool may_run_cup() const { return may_stop_others() && is_in_a_cup(); }
  [[nodiscard]] bool may_stop_others() const { return is_owner() && (!roster.is_public || is_alone()); }
  [[nodiscard]] bool may_remove_others() const { return is_owner() && !roster.is_public; }
  [[nodiscard]] bool has_a_free_seat() const {
    return ranges::count(roster.players, false, &wire::RosterEntry::house_bot) < sim::kMaxSeats;
  }
  [[nodiscard]] bool may_add_player() const {
    return !is_watching() && places.size() < wire::kMaxSeatsPerClient && has_a_free_seat();
  }
  // Whether one of this client's players may have it.
  [[nodiscard]] bool is_free(wire::Outfit outfit) const {
    return ranges::none_of(
        roster.players, [&](const auto& other) { return other.outfit == outfit && !other.yours && !other.house_bot; });
  }

  // Null for a free seat.
  [[nodiscard]] const wire::RosterEntry* entry_of(sim::Seat seat) const {
    const auto entry = ranges::find(roster.players, seat, &wire::RosterEntry::seat);
    return entry == roster.players.end() ? nullptr : &*entry;
  }
  // Null for a player who has gone.
  [[nodiscard]] const wire::RosterEntry* entry_of(wire::PlayerId id) const {
    const auto entry = ranges::find(roster.players, id, &wire::RosterEntry::id);
    return entry == roster.players.end() ? nullptr : &*entry;
  }
  [[nodiscard]] bool is_own(wire::PlayerId id) const {
    const wire::RosterEntry* const entry = entry_of(id);
    return entry != nullptr ? entry->yours : is_in_line() && own_wait()->id == id;
  }
  // Among this client's seats.
  [[nodiscard]] int place_of(sim::Seat seat) const {
    return static_cast<int>(ranges::find(places, seat) - places.begin());
  }
  [[nodiscard]] Steering steering() const { return {cast.own.size(), pads}; }
  [[nodiscard]] std::string name(const Settings& settings) const {
    return destination.name.empty() ? settings.name : destination.name;
  }

  Destination destination;
  client::Status status = client::Status::connecting;
  client::Trouble trouble;
  std::optional<client::Stranger> stranger;
  std::string password;  // that the client gave
  wire::RoomList room_list;
  std::vector<std::string> host_addresses;
  wire::Opening opening;
  bool can_tunnel = false;
  NetworkGraph graph;

  wire::Roster roster;
  Cast cast;
  std::set<wire::PlayerId> muted;
  std::vector<Cheering> cheers;  // one for a player at most
  sim::SeatSet waves;            // to a big screen, since the last frame
  bool hides_code = false;
  std::optional<wire::CupReport> finished_cup;  // the last, until another starts
  std::vector<sim::Seat> places;                // this client's seats, in the order in which it took them
  Pads pads;                                    // that the seats were dealt to: it does not change during a match

  std::optional<client::Picture> picture;
  std::optional<std::uint32_t> best;  // the score to beat, in a game that has one
  bool is_new_best = false;
  std::optional<Shadow> shadow;
  std::optional<Rival> rival;
  std::optional<DailyTable> daily;  // once it has come
  std::string race_link;            // to the run that has just ended, once its server has told it
};

}  // namespace mazechase::view
