// What a room tells its clients, those who browse, and the site.
#include "server/core/room.hpp"

namespace mazechase::server {
namespace {

ClientStatus with_session(ClientStatus client, const Session* session) {
  if (session == nullptr) return client;
  client.session = session->id();
  client.address = session->path().remote.host;
  return client;
}

}  // namespace

wire::Roster Room::roster(sim::SeatSet yours, const Context& context) const {
  const sim::SeatSet waiting = match_ ? seating_.taken() - match_->playing() : sim::SeatSet();
  std::vector<wire::RosterEntry> players = seating_.entries(yours, waiting);
  const sim::PerSeat<Merit> merits = match_ ? match_->merits(seating_) : last_merits_;
  for (wire::RosterEntry& player : players) {
    const Session* const session = seating_.session_at(player.seat);
    player.outdated = !is_public() && session != nullptr && session->version() == wire::Version::v1;
    player.wins = wins_.of(player.name);
    player.score_counts = merits[player.seat].counts;
    // Not sooner: in the dark it would tell hunters what a hidden runner has eaten.
    if (!match_) player.stand_in_points = merits[player.seat].stand_in_points;
  }
  std::vector<std::string> mazes = context.shelf.maze_names();
  if (brought_ && ranges::count(mazes, brought_->name()) == 0) mazes.push_back(brought_->name());
  const sim::MaybeSeat owner = seating_.owner();
  return {.room = name(),
          .players = std::move(players),
          .spectators = static_cast<std::uint32_t>(spectators()),
          .settings = settings_,
          .mazes = std::move(mazes),
          .locked = !password().empty() || !context.secret.empty(),
          .page = context.page,
          .replay = match_ ? match_->replay_name() : "",
          .lights_on = lights_on_,
          .takes_mazes = context.config.takes_mazes,
          .secret = context.secret,
          .removed = owner && yours.has(*owner) ? bans_.latest() : std::vector<wire::Removal>()};
}

wire::RoomSummary Room::summary() const {
  return {.name = name(),
          .rules = settings_.rules,
          .mode = settings_.mode,
          .players = static_cast<std::uint32_t>(seating_.clients().size()),
          .spectators = static_cast<std::uint32_t>(spectators()),
          .playing = has_match()};
}

RoomStatus Room::status() const {
  RoomStatus status{.name = name(),
                    .password = password(),
                    .rules = settings_.rules,
                    .mode = settings_.mode,
                    .maze = setup_->setup.course.name,
                    .stage = scene_.stage,
                    .tick = scene_.state.tick};
  // Anyone may ask, a hunter too.
  const sim::State shown = sim::hunters_view(scene_.state, setup_->setup);
  if (match_ && sim::is_dark(setup_->setup)) status.withheld_replay = match_->replay_name();
  for (const sim::Seat seat : seating_.taken()) {
    const Occupant& occupant = seating_[seat];
    const ClientStatus player{.name = occupant.name,
                              .seat = seat,
                              .score = shown.players[seat].score,
                              .bot = occupant.kind != Occupant::Kind::person};
    status.players.push_back(with_session(player, seating_.session_at(seat)));
  }
  for (const Broadcaster::Listener& listener : audience()) {
    const Session& session = *listener.session;
    if (seating_.seats_of(session).empty())
      status.spectators.push_back(with_session({.name = session.name(), .bot = session.join.bot}, &session));
  }
  return status;
}

}  // namespace mazechase::server
