// What a room's clients can ask of it.
#include <fmt/format.h>

#include "common/base/input_error.hpp"
#include "server/core/room.hpp"
#include "server/core/room_settings.hpp"

namespace mazechase::server {
namespace {

using wire::Reason;
using wire::Stage;

constexpr int kResumeFrames = sim::kTicksPerSecond;
constexpr std::size_t kReplayPieceBytes = wire::Channel::kWindow * wire::kMaxFragmentBytes - 256;
constexpr wire::Rate kTalkRate{std::chrono::seconds(2), 3};

constexpr const char* kOnlyForTheOwner = "Only the room's owner can do that.";
constexpr const char* kNotDuringAMatch = "That has to wait until the match is over.";
constexpr const char* kNotYourSeat = "That seat is not yours.";
constexpr const char* kOnlyForPlayers = "Only players can do that.";

}  // namespace

wire::Refusal Room::too_old_for_it() const {
  return {Reason::version, fmt::format("This room plays {} by the {} rules, which needs mazechase 1.1 or later. Update "
                                       "your game, or open the room's link in a browser.",
                                       settings_.mode, settings_.rules)};
}

bool Room::is_owned_by(const Session& session) const {
  const sim::MaybeSeat owner = seating_.owner();
  return owner && seating_.session_at(*owner) == &session;
}

Room::Denial Room::needs_owner(const Session& session) const {
  if (!is_owned_by(session)) return kOnlyForTheOwner;
  if (!is_between_matches()) return kNotDuringAMatch;
  return std::nullopt;
}

// A player is not thrown out for having an old game, unless that would let one hold back a public room.
Room::Denial Room::check_versions(const PreparedSetup& setup) const {
  for (const sim::Seat seat : is_public() ? sim::SeatSet() : seating_.clients()) {
    const Session* const session = seating_.session_at(seat);
    if (session != nullptr && session->version() < setup.version_needed)
      return fmt::format("That needs mazechase 1.1 or later, and {} has an older game.", seating_[seat].name);
  }
  return std::nullopt;
}

Room::Denial Room::on(Session& session, const wire::SetReady& request, Context& /*context*/) {
  const sim::SeatSet own = seating_.seats_of(session);
  if (own.empty()) return kOnlyForPlayers;
  seating_.set_ready(own, request.ready);
  broadcaster_.roster_changed();
  return std::nullopt;
}

Room::Denial Room::on(Session& session, const wire::RoomSettings& request, Context& context) {
  if (Denial denial = needs_owner(session)) return denial;
  return configure(request, context);
}

Room::Denial Room::configure(const wire::RoomSettings& changes, Context& context) try {
  const wire::RoomSettings settings = merged(settings_, changes);
  const auto setup = find_setup(settings, context);
  if (Denial denial = check_versions(*setup)) return denial;
  if (settings != settings_) seating_.set_ready(seating_.clients(), false);  // nobody agreed to the new match yet
  settings_ = settings;
  setup_ = setup;
  for (const Broadcaster::Listener& listener : audience()) {
    if (listener.session->version() >= setup->version_needed) continue;
    listener.session->close(too_old_for_it(), context);
    vacate(seating_.seats_of(*listener.session));  // it cannot come back for them
  }
  scene_.stage = Stage::lobby;
  show_opening();
  return std::nullopt;
} catch (const InputError& error) {
  return "That cannot be played: " + std::string(error.what()) + ".";
}

Room::Denial Room::on(Session& session, const wire::TakeSeat& request, Context& context) {
  if (seating_.seats_of(session).size() >= static_cast<int>(wire::kMaxSeatsPerClient))
    return "At most 4 can play at one computer.";
  const Visitor visitor{session.token(), session.join.device, session.origin(), {request.name}};
  if (bans_.keeps_out(visitor, wire::Intent::play))
    return "The room's owner removed someone at your address, so you can only watch.";
  if (!make_seats_free(1, context)) return "No seat is free.";
  take_seat(session, request.name, context.now);
  return std::nullopt;
}

Room::Denial Room::on(Session& session, const wire::GiveUpSeat& request, Context& /*context*/) {
  const sim::SeatSet own = seating_.seats_of(session);
  if (!own.has(request.seat)) return kNotYourSeat;
  if (own.size() == 1 && spectators() >= kMaxSpectators) return "There is no room for another spectator.";
  vacate(sim::SeatSet::only(request.seat));
  seating_changed();
  return std::nullopt;
}

Room::Denial Room::on(Session& session, const wire::SetPaused& request, Context& /*context*/) {
  if (seating_.seats_of(session).empty()) return kOnlyForPlayers;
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
  if (bytes.empty()) return "That match was too long to send this way. The server's front page has its replay.";
  const std::size_t offset = std::min<std::size_t>(request.offset, bytes.size());
  const bool is_private = !password().empty() || !context.password().empty();
  session.notify(wire::ReplayPiece{last_replay_->name, static_cast<std::uint32_t>(bytes.size()),
                                   static_cast<std::uint32_t>(offset), bytes.substr(offset, kReplayPieceBytes),
                                   is_private ? context.replay_keys.key_of(last_replay_->name) : ""},
                 context);
  return std::nullopt;
}

Room::Denial Room::on(Session& session, const wire::Dress& request, Context& /*context*/) {
  if (!seating_.seats_of(session).has(request.seat)) return kNotYourSeat;
  if (match_) return kNotDuringAMatch;
  if (request.outfit && !seating_.dress(request.seat, *request.outfit)) return "Somebody else has that colour.";
  if (!request.name.empty()) {
    const std::string old_name = seating_[request.seat].name;
    seating_.rename(request.seat, request.name);
    wins_.rename(old_name, seating_[request.seat].name);
  }
  broadcaster_.roster_changed();
  return std::nullopt;
}

// Spectators have no seat, and so no voice with which to tip anyone off.
Room::Denial Room::on(Session& session, const wire::Talk& request, Context& context) {
  if (!seating_.seats_of(session).has(request.seat)) return kNotYourSeat;
  if (!session.talk.spend(kTalkRate, context.now)) return "Wait a moment before you say more.";
  broadcaster_.mention(request, wire::Version::v2, context);
  return std::nullopt;
}

Room::Denial Room::on(Session& session, const wire::EndMatch& request, Context& context) {
  if (!is_owned_by(session)) return kOnlyForTheOwner;
  if (is_between_matches()) return "No match is running.";
  if (is_public() && !seating_.has_one_client()) return "This room is public, so its matches are played to the end.";
  if (match_) end_match(context);
  permit_.reset();
  scene_.stage = Stage::lobby;
  scene_.stage_left = {};
  seating_.set_ready(seating_.clients(), request.restart);
  show_opening();
  const std::string news =
      fmt::format("{} {} the match.", seating_[*seating_.owner()].name, request.restart ? "restarted" : "ended");
  if (audience().size() > 1) broadcaster_.mention(wire::Denial{news}, wire::Version::v1, context);
  return std::nullopt;
}

}  // namespace mazechase::server
