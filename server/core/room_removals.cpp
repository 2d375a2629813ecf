// How a room's owner removes a player, and lets them back in.
#include "server/core/room.hpp"

namespace mazechase::server {
namespace {

Visitor visitor_of(const Session& session) {
  return {session.token(), session.join.device, session.origin(), session.join.names};
}

Visitor visitor_at(sim::Seat seat, const Seating& seating) {
  const Occupant& occupant = seating[seat];
  const Session* const session = seating.session_at(seat);
  Visitor visitor =
      session != nullptr ? visitor_of(*session) : Visitor{occupant.token, occupant.device, occupant.origin};
  visitor.names.insert(visitor.names.begin(), occupant.name);
  return visitor;
}

}  // namespace

bool Room::keeps_out(const Session& session) const { return bans_.keeps_out(visitor_of(session), session.join.intent); }

Room::Denial Room::on(Session& session, const wire::RemovePlayer& request, Context& context) {
  if (Denial denial = needs_owner(session)) return denial;
  if (!(seating_.clients() - seating_.seats_of(session)).has(request.seat)) return "No other player has that seat.";
  if (is_public()) return "This room is public, so nobody can be removed from it.";
  if (bans_.is_full()) return "This room keeps out as many as it can. Let someone back in first, or open a new room.";

  BanList::Ban ban{visitor_at(request.seat, seating_), request.whole_address};
  const sim::SeatSet seats = seating_.held_by(ban.player.token);
  for (const sim::Seat seat : seating_.clients() - seats) ban.seated.insert(seating_[seat].token);
  for (const Broadcaster::Listener& listener : audience()) {
    const Visitor other = visitor_of(*listener.session);
    if (ban.may_be(other)) ban.watching.insert(other.token);
  }
  bans_.add(std::move(ban));
  context.journal.info("removed", {{"room", name()}, {"name", seating_[request.seat].name}});

  // The player's other tabs go too.
  for (const Broadcaster::Listener& listener : audience()) {
    if (listener.session->is_closed() || !bans_.keeps_out(visitor_of(*listener.session), wire::Intent::watch)) continue;
    listener.session->close({wire::Reason::removed, "The room's owner removed you."}, context);
  }
  vacate(seats);
  seating_changed();
  return std::nullopt;
}

Room::Denial Room::on(Session& session, const wire::Readmit& request, Context& /*context*/) {
  if (!is_owned_by(session)) return "Only the room's owner can do that.";
  if (bans_.lift(request.id)) broadcaster_.roster_changed();
  return std::nullopt;
}

}  // namespace mazechase::server
