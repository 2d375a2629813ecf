#include "common/sim/input_error.hpp"
#include "server/core/room.hpp"

namespace mazechase::server {
namespace {

using wire::Reason;
using wire::Stage;

constexpr int kResumeFrames = sim::kTicksPerSecond;
constexpr std::size_t kRemovalsRemembered = 64;
constexpr std::size_t kReplayPieceBytes = wire::Channel::kWindow * wire::kMaxFragmentBytes - 256;

constexpr const char* kOnlyForPlayers = "Only players can do that.";
constexpr const char* kRemoved = "The room's owner removed you.";

wire::Token token_of(const wire::Join& join) { return join.resume_token.value_or(wire::Token{}); }

}  // namespace

bool Room::holds_seat_for(const wire::Join& join) const {
  return join.intent == wire::Intent::play && !seating_.held_by(token_of(join)).empty();
}

const Session* Room::session_with(const wire::Join& join) const {
  const auto found =
      std::ranges::find(audience_, token_of(join), [](const Session* other) { return token_of(other->join); });
  return found == audience_.end() ? nullptr : *found;
}

std::optional<wire::Refusal> Room::admit(Session& session, Context& context) {
  const wire::Join& join = session.join;
  const wire::Token token = token_of(join);
  if (std::ranges::find(removed_, token) != removed_.end()) return wire::Refusal{Reason::removed, kRemoved};
  const bool plays = join.intent == wire::Intent::play;
  const bool resumes = holds_seat_for(join);
  if (plays && !resumes && seating_.clients().size() + join.names.size() > sim::kMaxSeats) {
    return wire::Refusal{Reason::room_full, "The room is full: its 8 seats are taken. You can still watch."};
  }
  if (!plays && spectators() >= kMaxSpectators) {
    return wire::Refusal{Reason::room_full, "The room is full: it has 512 spectators."};
  }

  audience_.push_back(&session);
  if (resumes) {
    session.member.seats = seating_.held_by(token);
    for (const sim::Seat seat : session.member.seats) seating_[seat].session = &session;
    ++roster_version_;
  } else if (plays) {
    for (const std::string& name : join.names) take_seat(session, name, context);
  } else {
    spectators_changed_ = true;
  }
  return std::nullopt;
}

void Room::dismiss(Session& session, Seats seats) {
  std::erase(audience_, &session);
  const sim::SeatSet own = std::exchange(session.member.seats, {});
  for (const sim::Seat seat : own) {
    seating_[seat].session = nullptr;
    if (seats == Seats::release) vacate(seat);
  }
  if (own.empty()) {
    spectators_changed_ = true;
  } else {
    seating_changed();
  }
}

void Room::take_seat(Session& session, std::string name, Context& context) {
  // Between matches the bots are seated afresh, behind everyone else.
  for (const sim::Seat seat : seating_.house_bots()) {
    if (seating_.taken() == sim::kAllSeats || (!match_ && scene_.stage != Stage::results)) vacate(seat);
  }
  session.member.seats.add(seating_.add({.kind = session.join.bot ? Occupant::Kind::remote_bot : Occupant::Kind::person,
                                         .session = &session,
                                         .last_heard = context.now,
                                         .name = std::move(name),
                                         .token = token_of(session.join)}));
  seating_changed();
}

void Room::handle(Session& session, const wire::Request& request, Context& context) {
  const Denial denial = std::visit(
      [&](const auto& kind) -> Denial {
        if constexpr (requires { on(session, kind, context); }) return on(session, kind, context);
        return std::nullopt;
      },
      request);
  if (denial) session.notify(wire::Denial{*denial}, context);
}

Room::Denial Room::needs_owner(const Session& session) const {
  const sim::MaybeSeat owner = seating_.owner();
  if (!owner || !session.member.seats.has(*owner)) return "Only the room's owner can do that.";
  if (scene_.stage != Stage::lobby && scene_.stage != Stage::results)
    return "That has to wait until the match is over.";
  return std::nullopt;
}

Room::Denial Room::on(Session& session, const wire::SetReady& request, Context& /*context*/) {
  if (session.member.seats.empty()) return kOnlyForPlayers;
  for (const sim::Seat seat : session.member.seats) seating_[seat].ready = request.ready;
  ++roster_version_;
  return std::nullopt;
}

Room::Denial Room::on(Session& session, const wire::RoomSettings& request, Context& context) try {
  if (Denial denial = needs_owner(session)) return denial;
  wire::RoomSettings settings = merged(settings_, request);
  setup_ = &context.shelf.find(settings);
  // Nobody agreed to the new match yet.
  if (std::exchange(settings_, settings) != settings) {
    for (const sim::Seat seat : seating_.clients()) seating_[seat].ready = false;
  }
  scene_.stage = Stage::lobby;
  show_opening();
  return std::nullopt;
} catch (const InputError& error) {
  return "That cannot be played: " + std::string(error.what()) + ".";
}

Room::Denial Room::on(Session& session, const wire::RemovePlayer& request, Context& context) {
  if (Denial denial = needs_owner(session)) return denial;
  if (!(seating_.clients() - session.member.seats).has(request.seat)) return "No other player has that seat.";
  const Occupant target = seating_[request.seat];
  if (removed_.size() == kRemovalsRemembered) removed_.erase(removed_.begin());
  removed_.push_back(target.token);
  context.journal.info("removed", {{"room", name_}, {"name", target.name}});
  if (target.session != nullptr) target.session->close({Reason::removed, kRemoved}, context);
  for (const sim::Seat seat : seating_.held_by(target.token)) vacate(seat);
  seating_changed();
  return std::nullopt;
}

Room::Denial Room::on(Session& session, const wire::TakeSeat& request, Context& context) {
  if (seating_.clients() == sim::kAllSeats) return "No seat is free.";
  if (session.member.seats.size() >= static_cast<int>(wire::kMaxSeatsPerClient))
    return "At most 4 can play at one computer.";
  take_seat(session, request.name, context);
  return std::nullopt;
}

Room::Denial Room::on(Session& session, const wire::GiveUpSeat& request, Context& /*context*/) {
  if (!session.member.seats.has(request.seat)) return "That seat is not yours.";
  if (session.member.seats.size() == 1 && spectators() >= kMaxSpectators)
    return "There is no room for another spectator.";
  vacate(request.seat);
  seating_changed();
  return std::nullopt;
}

Room::Denial Room::on(Session& session, const wire::SetPaused& request, Context& /*context*/) {
  if (session.member.seats.empty()) return kOnlyForPlayers;
  if (!request.paused) {
    if (scene_.stage == Stage::paused) begin_countdown(kResumeFrames);
  } else if (!seating_.has_one_client()) {
    return "The match cannot be paused while others are playing.";
  } else if (scene_.stage == Stage::playing || scene_.stage == Stage::countdown) {
    scene_.stage = Stage::paused;
    scene_.stage_left = {};
  }
  return std::nullopt;
}

Room::Denial Room::on(Session& session, const wire::FetchReplay& request, Context& context) {
  if (!last_replay_) return "No match has ended in this room yet.";
  const std::string& bytes = last_replay_->bytes;
  if (bytes.empty()) return "That match was too long to send this way. The server's status page has its replay.";
  const std::size_t offset = std::min<std::size_t>(request.offset, bytes.size());
  session.notify(wire::ReplayPiece{last_replay_->name, static_cast<std::uint32_t>(bytes.size()),
                                   static_cast<std::uint32_t>(offset), bytes.substr(offset, kReplayPieceBytes)},
                 context);
  return std::nullopt;
}

}  // namespace mazechase::server
