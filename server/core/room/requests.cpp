// What a room's clients can ask of it, and who may ask.
#include "common/maze/file.hpp"
#include "server/core/room/room.hpp"

namespace mazechase::server {
namespace {

using wire::denial;
using wire::Stage;

constexpr int kResumeFrames = sim::kTicksPerSecond;
constexpr std::size_t kReplayPieceBytes = wire::Channel::kWindow * wire::kMaxFragmentBytes - 256;
constexpr wire::Rate kTalkRate{std::chrono::seconds(2), 3};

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

bool Room::is_owned_by(const Session& session) const {
  const sim::MaybeSeat owner = seating_.owner();
  return owner && seating_.session_at(*owner) == &session;
}

bool Room::keeps_out(const Session& session) const { return bans_.keeps_out(visitor_of(session), session.join.intent); }

Verdict Room::needs_owner(const Session& session) const {
  if (!is_owned_by(session)) return denial("owner_only");
  if (!is_between_matches()) return denial("match_running");
  return std::nullopt;
}

Verdict Room::on(Session& session, const wire::SetReady& request) {
  const sim::SeatSet own = seating_.seats_of(session);
  if (own.empty()) return denial("players_only");
  seating_.set_ready(own, request.ready);
  return std::nullopt;
}

Verdict Room::on(Session& session, const wire::RoomSettings& request) {
  if (Verdict denied = needs_owner(session)) return denied;
  const wire::RoomSettings agreed = lobby_.settings();
  if (Verdict denied = lobby_.configure(request)) return denied;
  if (lobby_.settings() != agreed) seating_.set_ready(seating_.clients(), false);
  return_to_lobby();
  return std::nullopt;
}

Verdict Room::on(Session& session, const wire::TakeSeat& request) {
  if (seating_.seats_of(session).size() >= static_cast<int>(wire::kMaxSeatsPerClient)) return denial("too_many_seats");
  const Visitor visitor{session.token(), session.join.device, session.origin(), {request.name}};
  if (bans_.keeps_out(visitor, wire::Intent::play)) return denial("may_only_watch");
  if (!make_seats_free(1)) return denial("no_free_seat");
  take_seat(session, request.name);
  return std::nullopt;
}

Verdict Room::on(Session& session, const wire::GiveUpSeat& request) {
  const sim::SeatSet own = seating_.seats_of(session);
  if (!own.has(request.seat)) return denial("not_your_seat");
  if (own.size() == 1 && spectators() >= kMaxSpectators) return denial("no_room_to_watch");
  vacate(sim::SeatSet::only(request.seat));
  seating_changed();
  return std::nullopt;
}

Verdict Room::on(Session& session, const wire::SetPaused& request) {
  if (seating_.seats_of(session).empty()) return denial("players_only");
  if (!request.paused) {
    if (scene_.stage == Stage::paused) begin_countdown(kResumeFrames);
  } else if (!seating_.has_one_client()) {
    return denial("others_playing");
  } else if (scene_.stage == Stage::playing || scene_.stage == Stage::countdown) {
    scene_.stage = Stage::paused;
    scene_.stage_left = {};
  }
  return std::nullopt;
}

Verdict Room::on(Session& session, const wire::FetchReplay& request) {
  const std::optional<FinishedMatch>& last = series_.last();
  if (!last) return denial("no_replay");
  if (last->replay.empty()) return denial("replay_too_long");
  const std::size_t offset = std::min<std::size_t>(request.offset, last->replay.size());
  const bool is_private = !password().empty() || !services_.server.password().empty();
  session.notify(wire::ReplayPiece{last->replay_name, static_cast<std::uint32_t>(last->replay.size()),
                                   static_cast<std::uint32_t>(offset), last->replay.substr(offset, kReplayPieceBytes),
                                   is_private ? services_.server.replay_keys.key_of(last->replay_name) : ""});
  return std::nullopt;
}

Verdict Room::on(Session& session, const wire::Dress& request) {
  if (!seating_.seats_of(session).has(request.seat)) return denial("not_your_seat");
  if (has_match()) return denial("match_running");
  if (request.outfit && !seating_.dress(request.seat, *request.outfit)) return denial("colour_taken");
  if (!request.name.empty()) seating_.rename(request.seat, request.name);
  return std::nullopt;
}

Verdict Room::on(Session& session, const wire::Assign& request) {
  const bool picks_own_side = !request.help && seating_.seats_of(session).has(request.seat);
  if (!picks_own_side && !is_owned_by(session)) return denial("owner_only");
  if (!is_between_matches()) return denial("match_running");
  if (!seating_.taken().has(request.seat)) return denial("no_such_player");
  seating_.assign(request);
  setup_may_be_stale_ = true;
  return std::nullopt;
}

// Spectators have no seat, and so no voice with which to tip anyone off.
Verdict Room::on(Session& session, const wire::Talk& request) {
  if (!seating_.seats_of(session).has(request.seat)) return denial("not_your_seat");
  if (!session.talk.spend(kTalkRate, services_.io.now)) return denial("talk_too_fast");
  broadcaster_.mention(request);
  return std::nullopt;
}

Verdict Room::on(Session& session, const wire::EndMatch& request) {
  if (!is_owned_by(session)) return denial("owner_only");
  if (is_between_matches()) return denial("no_match");
  if (is_public() && !seating_.has_one_client()) return denial("public_match");
  const std::string& owner = seating_[*seating_.owner()].name;
  if (audience().size() > 1)
    broadcaster_.mention(request.restart ? wire::news("match_restarted", owner) : wire::news("match_ended", owner));
  if (has_match()) end_match();
  lobby_.release_start();
  scene_.stage_left = {};
  seating_.set_ready(seating_.clients(), request.restart);
  return_to_lobby();
  return std::nullopt;
}

Verdict Room::on(Session& session, const wire::RemovePlayer& request) {
  if (Verdict denied = needs_owner(session)) return denied;
  const bool has_changed_hands = request.player != wire::PlayerId{} && request.player != seating_[request.seat].id;
  if (has_changed_hands || !(seating_.clients() - seating_.seats_of(session)).has(request.seat))
    return denial("no_such_player");
  if (is_public()) return denial("public_room");
  if (bans_.is_full()) return denial("ban_list_full");

  BanList::Ban ban{visitor_at(request.seat, seating_), request.whole_address};
  const sim::SeatSet seats = seating_.held_by(ban.player.token);
  for (const sim::Seat seat : seating_.clients() - seats) ban.seated.insert(seating_[seat].token);
  for (const Broadcaster::Listener& listener : audience()) {
    const Visitor other = visitor_of(*listener.session);
    if (ban.may_be(other)) ban.watching.insert(other.token);
  }
  bans_.add(std::move(ban));
  services_.journal.info("removed", {{"room", name()}, {"name", seating_[request.seat].name}});

  // The player's other tabs go too.
  for (const Broadcaster::Listener& listener : audience()) {
    if (bans_.keeps_out(visitor_of(*listener.session), wire::Intent::watch))
      listener.session->close(wire::refusal("removed"));
  }
  vacate(seats);
  seating_changed();
  return std::nullopt;
}

Verdict Room::on(Session& session, const wire::Readmit& request) {
  if (!is_owned_by(session)) return denial("owner_only");
  bans_.lift(request.id);
  return std::nullopt;
}

Verdict Room::check_upload(const Session& session, std::size_t bytes) const {
  const CoreConfig& config = services_.server.config;
  if (!config.takes_mazes) return denial("mazes_off");
  if (Verdict denied = needs_owner(session)) return denied;
  if (bytes > maze::kMaxMazeFileBytes) return denial("maze_too_large");
  if (upload_ && upload_->is_whole()) return denial("maze_pending");
  const bool is_the_host = config.is_in_a_game && session.origin() == wire::Host::v4(127, 0, 0, 1);
  if (!is_the_host && !services_.mazes.budget.spend(session.origin(), services_.io.now))
    return denial("too_many_mazes");
  return std::nullopt;
}

Verdict Room::on(Session& session, const wire::MazePiece& request) {
  if (request.offset == 0) {
    if (Verdict denied = check_upload(session, request.size)) return denied;
    upload_ = std::make_unique<MazeUpload>(session.id(), session.origin(), request.size);
  }
  // The rest of a maze that was denied needs no answer of its own.
  if (!upload_ || upload_->is_whole() || upload_->sender() != session.id()) return std::nullopt;
  Verdict denied = upload_->add(request, services_.mazes.workshop);
  if (denied) upload_.reset();
  return denied;
}

// The late answer to the last piece.
void Room::collect_maze(const MazeOrder::Outcome& outcome) {
  const std::unique_ptr<MazeUpload> upload = std::move(upload_);
  const auto adopt = [&]() -> Verdict {
    if (!outcome.maze) return denial("bad_maze", outcome.failure);
    if (!is_between_matches()) return denial("maze_too_late");
    return lobby_.adopt(outcome, upload->origin());
  };
  if (const Verdict denied = adopt()) {
    for (const Broadcaster::Listener& listener : audience()) {
      if (listener.session->id() == upload->sender()) listener.session->notify(*denied);
    }
    return;
  }
  seating_.set_ready(seating_.clients(), false);
  return_to_lobby();
  services_.journal.info("maze_brought", {{"room", name()}, {"maze", outcome.maze->name()}});
}

}  // namespace mazechase::server
