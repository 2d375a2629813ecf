// What a room tells its clients, those who browse, and the site.
#include "common/sim/mode.hpp"
#include "common/sim/teams.hpp"
#include "server/core/room/room.hpp"

namespace mazechase::server {
namespace {

ClientStatus with_session(ClientStatus client, const Session* session) {
  if (session == nullptr) return client;
  client.session = session->id();
  client.address = session->path().remote.host;
  return client;
}

}  // namespace

bool Room::is_a_spectator(const Session& session) const {
  return seating_.seats_of(session).empty() && seating_.waiter_with(session.token()) == nullptr;
}

std::size_t Room::spectators() const {
  const auto in_line = ranges::count_if(seating_.line(), [](const auto& waiter) { return waiter.session != nullptr; });
  return audience().size() - seating_.connected_clients() - in_line;
}

wire::Roster Room::roster(const Session& reader) const {
  const ServerInfo& server = services_.server;
  wire::Roster roster{.room = name(),
                      .players = seating_.entries(seating_.seats_of(reader)),
                      .spectators = static_cast<std::uint32_t>(spectators() - screens_.all().size()),
                      .locked = !password().empty() || !server.secret.empty(),
                      .page = server.page,
                      .takes_mazes = server.config.takes_mazes,
                      .secret = server.secret,
                      .is_public = is_public(),
                      .line = seating_.line_entries(reader),
                      .you_own = is_owned_by(reader),
                      .daily_player = options_.daily_player};
  lobby_.describe(roster);
  series_.describe(roster);
  describe_terms(roster);
  const wire::PlayerId owner = screens_.owner() != nullptr ? screens_.remote : seating_.owner();
  for (wire::RosterEntry& entry : roster.players) entry.owner = entry.id == owner;
  if (roster.you_own) roster.removed = bans_.latest();
  if (cup_) roster.cup = cup_->report();
  if (!screens_.all().empty()) roster.screen = {screens_.owner() != nullptr, screens_.remote};
  return roster;
}

sim::PerSeat<sim::Team> Room::teams_for_next_match() const {
  const sim::PerSeat<sim::SeatTerms> terms = seating_.terms();
  sim::PerSeat<sim::Team> wishes{};
  for (const sim::Seat seat : seating_.taken()) wishes[seat] = static_cast<sim::Team>(terms[seat].team);
  return sim::deal_teams(sim::teams_of(setup()), seating_.taken(), wishes);
}

// As they are in the running match, or as the next would have them.
void Room::describe_terms(wire::Roster& roster) const {
  const sim::PerSeat<sim::SeatTerms> terms = seating_.terms();
  const sim::PerSeat<sim::Team> teams = teams_for_next_match();
  for (wire::RosterEntry& entry : roster.players) {
    const sim::Player& player = scene_.state.players[entry.seat];
    entry.team = has_match() ? player.team : teams[entry.seat];
    entry.help = has_match() ? player.help : terms[entry.seat].help;
  }
}

wire::RoomSummary Room::summary() const {
  return {.name = name(),
          .rules = lobby_.settings().rules,
          .mode = lobby_.settings().mode,
          .players = static_cast<std::uint32_t>(seating_.clients().size()),
          .spectators = static_cast<std::uint32_t>(spectators()),
          .playing = has_match(),
          .record_run = has_match() && series_.match()->is_a_record_run()};
}

RoomStatus Room::status() const {
  RoomStatus status{.name = name(),
                    .password = password(),
                    .rules = lobby_.settings().rules,
                    .mode = lobby_.settings().mode,
                    .maze = setup().course.name,
                    .stage = scene_.stage,
                    .tick = scene_.state.tick};
  // Anyone may ask, a hunter too.
  const sim::State shown = sim::hunters_view(scene_.state, setup());
  if (has_match() && sim::is_dark(setup())) status.withheld_replay = series_.match()->replay_name();
  for (const sim::Seat seat : seating_.taken()) {
    const Occupant& occupant = seating_[seat];
    const ClientStatus player{.name = occupant.name,
                              .seat = seat,
                              .outfit = occupant.outfit,
                              .score = shown.players[seat].score,
                              .bot = occupant.kind != Occupant::Kind::person};
    status.players.push_back(with_session(player, seating_.session_at(seat)));
  }
  for (const Broadcaster::Listener& listener : audience()) {
    const Session& session = *listener.session;
    if (is_a_spectator(session))
      status.spectators.push_back(with_session({.name = session.name(), .bot = session.join.bot}, &session));
  }
  for (const Seating::Waiter& waiter : seating_.line())
    status.line.push_back(with_session({.name = waiter.occupant.name}, waiter.session));
  if (cup_) status.cup = cup_->report();
  if (is_in_a_cup()) status.running_cup = cup_id();
  status.is_a_daily_run = is_a_daily_run_;
  return status;
}

}  // namespace mazechase::server
