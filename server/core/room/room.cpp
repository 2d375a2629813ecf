// A room from frame to frame, and who comes and goes.
#include "server/core/room/room.hpp"

#include "common/base/ensure.hpp"
#include "common/sim/step.hpp"

namespace mazechase::server {
namespace {

using wire::Stage;

constexpr int kCountdownFrames = 3 * sim::kTicksPerSecond;

void prefetch_bytes(const void* start, std::size_t bytes) {
  constexpr std::size_t kCacheLine = 64;
  if (start == nullptr) return;
  for (std::size_t at = 0; at < bytes; at += kCacheLine) __builtin_prefetch(static_cast<const char*>(start) + at);
}

}  // namespace

Room::Room(RoomOptions options, wire::RoomSettings settings, const RoomServices& services)
    : services_(services),
      series_(services.archive, services.journal, roster_version_),
      lobby_(std::move(settings), options.opener, services.mazes, services.load, services.io.entropy, roster_version_),
      broadcaster_(services.io, roster_version_),
      options_(std::move(options)) {
  // So that the first frame is a baseline, and the opener's first snapshot is not kept waiting.
  scene_.frame = {wire::kBaselineInterval - 1};
}

void Room::prefetch_own() const {
  prefetch_bytes(this, sizeof scene_ + sizeof seating_ / 2);
  __builtin_prefetch(&series_);
  __builtin_prefetch(&lobby_);
  __builtin_prefetch(&audience());
}

void Room::prefetch_parts() const {
  prefetch_bytes(broadcaster_.baseline_near(scene_.frame), sizeof scene_);
  prefetch_bytes(series_.match(), sizeof(Match) / 2);
  prefetch_bytes(audience().data(),
                 sizeof(Broadcaster::Listener) * std::min<std::size_t>(audience().size(), sim::kMaxSeats));
  for (const sim::Seat seat : seating_.clients()) prefetch_bytes(seating_.session_at(seat), sizeof(Session));
}

void Room::tick() {
  const sim::Inputs presses = take_presses();
  watch_presence();
  if (is_deserted()) return;
  if (const MazeOrder::Outcome* const maze = upload_ ? upload_->outcome() : nullptr) collect_maze(*maze);
  if (std::exchange(setup_may_be_stale_, false) && shows_opening() && lobby_.refresh_setup(seating_)) show_opening();

  if (scene_.stage == Stage::playing) {
    series_.play(scene_, setup(), presses, seating_, services_.io);
    if (std::exchange(round_noted_, scene_.state.round) != scene_.state.round) lobby_.note_played(scene_.state.level);
  } else {
    wire::advance(scene_, setup(), presses);
  }
  if (scene_.stage == Stage::playing && !has_match()) begin_match();
  if (scene_.stage == Stage::results && has_match()) end_match();
  if (is_between_matches()) wait_for_ready();
  broadcaster_.broadcast(
      {scene_, lobby_.setup(), seating_, series_.events(), [this](sim::SeatSet yours) { return roster(yours); }});
}

// Spectators too: their presses do nothing, but must be used up.
sim::Inputs Room::take_presses() {
  sim::Inputs inputs;
  for (const Broadcaster::Listener& listener : audience()) {
    Session& session = *listener.session;
    if (!session.presses.has_waiting()) continue;
    session.presses.apply(scene_.frame + 1, seating_.seats_of(session), inputs);
    session.last_active = session.last_heard();
  }
  return inputs;
}

void Room::watch_presence() {
  const wire::Time now = services_.io.now;
  if (const sim::SeatSet expired = seating_.listen(now, has_match()); !expired.empty()) {
    give_up_held(expired);
    seating_changed();
  }
  seating_.update_absence(has_match() ? series_.match()->idle() : sim::SeatSet(), now);
  // A phone that is locked cannot ask for a pause, and nobody else is kept waiting by one.
  if (scene_.stage == Stage::playing && !seating_.absent().empty() && seating_.has_one_client() &&
      seating_[*seating_.absent().begin()].kind == Occupant::Kind::person) {
    scene_.stage = Stage::paused;
    scene_.stage_left = {};
  }
  if (scene_.frame.count % sim::kTicksPerSecond == 0) seating_.depose_idle_owner(now);
}

void Room::give_up_held(sim::SeatSet seats) {
  constexpr std::size_t kMostRemembered = 64;
  for (const sim::Seat seat : seats) {
    services_.journal.info("seat_expired", {{"room", name()}, {"name", seating_[seat].name}});
    if (lapsed_tokens_.size() == kMostRemembered) lapsed_tokens_.erase(lapsed_tokens_.begin());
    lapsed_tokens_.push_back(seating_[seat].token);
  }
  vacate(seats);
}

void Room::wait_for_ready() {
  const bool awaits_maze = upload_ && upload_->is_whole();
  const Lobby::Start start = lobby_.poll(seating_, scene_.stage_left, awaits_maze, services_.io.now);
  if (start == Lobby::Start::now) begin_countdown(kCountdownFrames);
  if (start != Lobby::Start::put_off) return;
  for (const sim::Seat seat : seating_.clients()) {
    if (Session* const session = seating_.session_at(seat)) session->notify(wire::news("server_busy"));
  }
}

void Room::begin_countdown(int frames) {
  scene_.stage = Stage::countdown;
  scene_.stage_left.start(frames);
  if (!has_match()) show_opening();
}

void Room::begin_match() {
  ensure(scene_.state.seated == seating_.taken(), "a match opens with those who have a seat");
  const wire::RoomSettings& settings = lobby_.settings();
  series_.begin({name(), password(), setup().rules.name, settings.mode, setup().course.name}, lobby_.setup(), seating_,
                settings.bot_strength.value_or(bot::Strength::normal));
  round_noted_ = 0;
  ++services_.io.counters.matches;
}

void Room::end_match() {
  for (const wire::PlayerId winner : series_.end(scene_.state)) seating_.add_win(winner);
  lobby_.release_start();
  seating_.set_ready(seating_.clients(), false);
}

// The lobby and the countdown show the match's tick 0.
void Room::show_opening() {
  vacate(seating_.house_bots());
  while (seating_.house_bots().size() < lobby_.bots_for(seating_)) seating_.add_house_bot();
  series_.clear_board();
  scene_.setup_id = lobby_.setup().notice.id;
  scene_.state = sim::opening(setup(), seating_.taken());
  setup_may_be_stale_ = true;
}

void Room::return_to_lobby() {
  scene_.stage = Stage::lobby;
  show_opening();
}

bool Room::holds_seat_for(const Session& session) const {
  return session.join.intent == wire::Intent::play && !seating_.held_by(session.token()).empty();
}

const Session* Room::session_with(const wire::ResumeToken& token) const {
  for (const Broadcaster::Listener& listener : audience()) {
    if (listener.session->token() == token) return listener.session;
  }
  return nullptr;
}

std::optional<wire::Refusal> Room::admit(Session& session) {
  const wire::Join& join = session.join;
  if (keeps_out(session)) return wire::refusal("kept_out");
  if (join.intent != wire::Intent::play) {
    if (spectators() >= kMaxSpectators) return wire::refusal("gallery_full");
    broadcaster_.spectators_changed();
  } else if (holds_seat_for(session)) {
    seating_.resume(session);
  } else if (!make_seats_free(join.names.size())) {
    return wire::refusal("seats_taken");
  } else {
    for (const std::string& name : join.names) take_seat(session, name);
    if (std::erase(lapsed_tokens_, session.token()) > 0) session.notify(wire::news("seat_lapsed"));
  }
  broadcaster_.add(session, scene_.frame + 1);
  return std::nullopt;
}

void Room::dismiss(const Session& session, Seats seats) {
  const sim::SeatSet own = seating_.seats_of(session);
  broadcaster_.remove(session);
  if (own.empty()) return broadcaster_.spectators_changed();
  seating_.detach(session);
  if (seats == Seats::release) vacate(own);
  seating_changed();
}

void Room::take_seat(Session& session, const std::string& name) {
  if (shows_opening()) {
    vacate(seating_.house_bots());  // they are seated afresh, behind everyone else
  } else if (seating_.taken() == sim::kAllSeats && !seating_.house_bots().empty()) {
    vacate(sim::SeatSet::only(*seating_.house_bots().begin()));
  }
  seating_.add_client(session, name, services_.io.now);
  seating_changed();
}

// Those who are long gone make way, and then idle players; but only if that frees enough.
bool Room::make_seats_free(std::size_t wanted) {
  const auto free = [&] { return static_cast<std::size_t>(sim::kMaxSeats - seating_.clients().size()); };
  if (wanted <= free()) return true;
  const sim::SeatSet gone = seating_.long_silent(services_.io.now);
  std::vector<sim::Seat> idlers = seating_.idlers(services_.io.now);
  if (spectators() + wanted > kMaxSpectators) idlers.clear();
  if (wanted > free() + gone.size() + idlers.size()) return false;
  for (const sim::Seat seat : gone) {
    if (wanted > free()) give_up_held(sim::SeatSet::only(seat));
  }
  idlers.resize(wanted - std::min(wanted, free()));
  for (const sim::Seat seat : idlers) {
    seating_.session_at(seat)->notify(wire::news("displaced"));
    services_.journal.info("seat_idle", {{"room", name()}, {"name", seating_[seat].name}});
    vacate(sim::SeatSet::only(seat));
  }
  return true;
}

void Room::vacate(sim::SeatSet seats) {
  for (const sim::Seat seat : seats) {
    series_.release(seat, scene_.state);
    seating_.remove(seat);
  }
}

void Room::seating_changed() {
  if (scene_.stage == Stage::paused && !seating_.has_one_client()) begin_countdown(kCountdownFrames);
  if (shows_opening() && !is_deserted()) show_opening();
}

void Room::close(const wire::Refusal& goodbye) {
  if (has_match()) end_match();
  for (const Broadcaster::Listener& listener : audience()) listener.session->close(goodbye);
}

}  // namespace mazechase::server
