// What a room's clients can ask of it, and who may ask.
#include "common/maze/file.hpp"
#include "common/sim/rules/catalog.hpp"
#include "server/core/room/room.hpp"

namespace mazechase::server {
namespace {

using wire::denial;
using wire::Stage;

constexpr int kResumeFrames = sim::kTicksPerSecond;
constexpr std::size_t kReplayPieceBytes = wire::Channel::kWindow * wire::kMaxFragmentBytes - 256;
constexpr wire::Rate kTalkRate{std::chrono::seconds(2), 3};
constexpr wire::Rate kWaveRate{std::chrono::seconds(1), 2};

Visitor visitor_of(const Session& session) {
  return {session.token(), session.join.device, session.origin(), session.join.names};
}

Visitor visitor_of(const Occupant& occupant, const Session* session) {
  Visitor visitor =
      session != nullptr ? visitor_of(*session) : Visitor{occupant.token, occupant.device, occupant.origin};
  visitor.names.insert(visitor.names.begin(), occupant.name);
  return visitor;
}

// Null unless it is some client's player.
const Occupant* target_of(const wire::RemovePlayer& request, const Seating& seating) {
  for (const Seating::Waiter& waiter : seating.line()) {
    if (waiter.occupant.id == request.player) return &waiter.occupant;
  }
  const Occupant& seated = seating[request.seat];
  const bool has_changed_hands = request.player != wire::PlayerId{} && request.player != seated.id;
  return seating.clients().has(request.seat) && !has_changed_hands ? &seated : nullptr;
}

}  // namespace

bool Room::is_owned_by(const Session& session) const {
  if (screens_.owner() == &session) return true;
  return seating_.session_of(screens_.owner() != nullptr ? screens_.remote : seating_.owner()) == &session;
}

bool Room::keeps_out(const Session& session) const { return bans_.keeps_out(visitor_of(session), session.join.intent); }

Verdict Room::needs_owner(const Session& session) const {
  if (!is_owned_by(session)) return denial("owner_only");
  if (is_a_daily_run_) return denial("daily_run");
  if (!is_between_matches()) return denial("match_running");
  return std::nullopt;
}

Verdict Room::on(Session& session, const wire::SetReady& request) {
  const sim::SeatSet own = seating_.seats_of(session);
  // An owner with no seat speaks for all.
  if (own.empty() && !is_owned_by(session)) return denial("players_only");
  seating_.set_ready(own.empty() ? seating_.clients() : own, request.ready);
  return std::nullopt;
}

Verdict Room::on(Session& session, const wire::RoomSettings& request) {
  if (Verdict denied = needs_owner(session)) return denied;
  if (is_in_a_cup()) return denial("cup_running");
  if (has_cup_to_drive_) end_cup();
  needs_saving_ = true;
  const wire::RoomSettings agreed = lobby_.settings();
  if (Verdict denied = lobby_.configure(request)) return denied;
  cup_.reset();
  if (lobby_.settings() != agreed) seating_.set_ready(seating_.clients(), false);
  if (lobby_.settings().teams != agreed.teams) {
    for (const sim::Seat seat : seating_.taken()) seating_.assign({seat, sim::Team::none});
  }
  return_to_lobby();
  return std::nullopt;
}

Verdict Room::on(Session& session, const wire::TakeSeat& request) {
  if (is_a_daily_run_) return denial("no_free_seat");
  if (seating_.seats_of(session).size() >= static_cast<int>(wire::kMaxSeatsPerClient)) return denial("too_many_seats");
  const Visitor visitor{session.token(), session.join.device, session.origin(), {request.name}};
  if (bans_.keeps_out(visitor, wire::Intent::play)) return denial("may_only_watch");
  if (session.join.intent == wire::Intent::screen) return denial("players_only");
  if (seating_.waiter_with(session.token()) != nullptr) return std::nullopt;
  if (make_seats_free(1)) {
    take_seat(session, request.name);
  } else if (!session.join.waits || !seating_.seats_of(session).empty() || !get_in_line(session, request.name)) {
    return denial("no_free_seat");
  }
  return std::nullopt;
}

Verdict Room::on(Session& session, const wire::GiveUpSeat& request) {
  const sim::SeatSet own = seating_.seats_of(session);
  const bool is_in_line = seating_.waiter_with(session.token()) != nullptr;
  if (!own.has(request.seat) && !is_in_line) return denial("not_your_seat");
  if (own.size() <= 1 && spectators() >= kMaxSpectators) return denial("no_room_to_watch");
  vacate(own & sim::SeatSet::only(request.seat));
  seating_.remove_waiter(session.token());
  seating_changed();
  return std::nullopt;
}

Verdict Room::on(Session& session, const wire::SetPaused& request) {
  if (seating_.seats_of(session).empty()) return denial("players_only");
  if (is_a_daily_run_) return request.paused ? denial("run_goes_on") : Verdict();
  if (is_cup_paused()) return request.paused ? Verdict() : denial("cup_paused");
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
  session.notify(wire::ReplayPiece{last->ticket.name, static_cast<std::uint32_t>(last->replay.size()),
                                   static_cast<std::uint32_t>(offset), last->replay.substr(offset, kReplayPieceBytes),
                                   is_private ? services_.server.replay_keys.key_of(last->ticket.name) : ""});
  return std::nullopt;
}

Verdict Room::on(Session& session, const wire::Dress& request) {
  if (!seating_.seats_of(session).has(request.seat)) return denial("not_your_seat");
  if (has_match()) return denial("match_running");
  if (request.outfit && !seating_.dress(request.seat, *request.outfit)) return denial("colour_taken");
  if (!request.name.empty()) seating_.rename(request.seat, request.name);
  enter_players_in_cup();
  needs_saving_ = true;
  return std::nullopt;
}

Verdict Room::on(Session& session, const wire::Assign& request) {
  if (is_a_daily_run_) return denial("daily_run");
  const bool picks_own_side = !request.help && seating_.seats_of(session).has(request.seat);
  if (!picks_own_side && !is_owned_by(session)) return denial("owner_only");
  if (!is_between_matches()) return denial("match_running");
  if (!seating_.taken().has(request.seat)) return denial("no_such_player");
  if (request.team && is_in_a_cup()) return denial("cup_running");
  // One player's choice must not move the others, who were only dealt to their teams.
  if (request.team) {
    const sim::PerSeat<sim::Team> dealt = teams_for_next_match();
    for (const sim::Seat seat : seating_.clients()) seating_.assign({seat, dealt[seat]});
  }
  seating_.assign(request);
  needs_saving_ = true;
  setup_may_be_stale_ = true;
  return std::nullopt;
}

// Spectators have no voice with which to tip anyone off, and those in line have only faces.
Verdict Room::on(Session& session, const wire::Talk& request) {
  const Seating::Waiter* const waiter = seating_.waiter_with(session.token());
  if (waiter == nullptr && !seating_.seats_of(session).has(request.seat)) return denial("not_your_seat");
  if (waiter != nullptr && !wire::is_emote(request.phrase)) return denial("faces_only");
  if (!session.talk.spend(kTalkRate, services_.io.now)) return denial("talk_too_fast");
  broadcaster_.mention(waiter != nullptr ? wire::Notice(wire::Cheer{waiter->occupant.id, request.phrase}) : request);
  return std::nullopt;
}

Verdict Room::on(Session& session, const wire::Vote& request) {
  if (seating_.waiter_with(session.token()) == nullptr) return denial("not_in_line");
  if (ranges::count(sim::mode_names(), request.mode) == 0) return denial("invalid_request");
  seating_.vote(session, request.mode);
  return std::nullopt;
}

Verdict Room::on(Session& session, const wire::Wave& request) {
  if (!seating_.seats_of(session).has(request.seat)) return denial("not_your_seat");
  if (!session.waves.spend(kWaveRate, services_.io.now)) return std::nullopt;
  for (Session* const screen : screens_.all()) screen->mention(request);
  return std::nullopt;
}

Verdict Room::on(Session& session, const wire::HandRemote& request) {
  if (is_a_daily_run_) return denial("daily_run");
  if (!is_owned_by(session)) return denial("owner_only");
  if (screens_.all().empty()) return denial("no_screen");
  if (is_public()) return denial("public_match");
  if (screens_.owner() == nullptr) {
    screens_.remote = seating_.owner();
    screens_.crown(*screens_.all().front());
  } else if (screens_.owner() != &session) {
    return denial("screen_only");
  } else if (request.player != wire::PlayerId{} && seating_.session_of(request.player) == nullptr) {
    return denial("no_such_player");
  } else {
    screens_.remote = request.player;
  }
  needs_saving_ = true;
  roster_version_.raise();
  return std::nullopt;
}

Verdict Room::on(Session& session, const wire::EndMatch& request) {
  if (!is_owned_by(session)) return denial("owner_only");
  if (is_between_matches()) return denial("no_match");
  if (is_public() && !seating_.has_one_client()) return denial("public_match");
  if (is_in_a_cup()) return denial("cup_running");
  const sim::SeatSet own = seating_.seats_of(session);
  const std::string& owner = own.empty() ? session.name() : seating_[*own.begin()].name;
  if (audience().size() > 1)
    broadcaster_.mention(request.restart ? wire::news("match_restarted", owner) : wire::news("match_ended", owner));
  stop_match();
  seating_.set_ready(seating_.clients(), request.restart);
  return std::nullopt;
}

Verdict Room::on(Session& session, const wire::RemovePlayer& request) {
  if (Verdict denied = needs_owner(session)) return denied;
  const Occupant* const target = target_of(request, seating_);
  if (target == nullptr || target->token == session.token()) return denial("no_such_player");
  if (is_public()) return denial("public_room");
  if (bans_.is_full()) return denial("ban_list_full");

  BanList::Ban ban{visitor_of(*target, seating_.session_of(target->id)), request.whole_address};
  const sim::SeatSet seats = seating_.held_by(ban.player.token);
  for (const sim::Seat seat : seating_.clients() - seats) ban.seated.insert(seating_[seat].token);
  for (const Seating::Waiter& waiter : seating_.line()) {
    if (&waiter.occupant != target) ban.seated.insert(waiter.occupant.token);
  }
  for (const Session* const screen : screens_.all()) ban.seated.insert(screen->token());
  for (const Broadcaster::Listener& listener : audience()) {
    const Visitor other = visitor_of(*listener.session);
    if (ban.may_be(other)) ban.watching.insert(other.token);
  }
  bans_.add(std::move(ban));
  services_.journal.info("removed", {{"room", name()}, {"name", target->name}});
  seating_.remove_waiter(wire::ResumeToken(target->token));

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
  if (has_cup_to_drive_) return denial("cup_running");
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
    if (!is_between_matches() || has_cup_to_drive_) return denial("maze_too_late");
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
