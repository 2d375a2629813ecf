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
      is_a_daily_run_(!options.daily_player.empty()),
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
  if (seating_.clients().empty() && !is_between_matches()) stop_match();
  if (const MazeOrder::Outcome* const maze = upload_ ? upload_->outcome() : nullptr) collect_maze(*maze);
  refresh_setup();

  if (scene_.stage == Stage::playing) {
    series_.play(scene_, setup(), presses, seating_, services_.io);
    if (std::exchange(round_noted_, scene_.state.round) != scene_.state.round) lobby_.note_played(scene_.state.level);
  } else {
    wire::advance(scene_, setup(), presses);
  }
  if (scene_.stage == Stage::playing && !has_match()) begin_match();
  if (scene_.stage == Stage::results && has_match()) end_match();
  if (has_cup_to_drive_) {
    drive_cup();
  } else if (is_between_matches()) {
    wait_for_ready();
  }
  if (std::exchange(needs_saving_, false)) save();
  broadcaster_.broadcast(
      {scene_, lobby_.setup(), seating_, series_.events(), [this](const Session& reader) { return roster(reader); }});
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
  if (is_a_daily_run_) return;
  seating_.update_absence(has_match() ? series_.match()->idle() : sim::SeatSet(), now);
  // A phone that is locked cannot ask for a pause, and nobody else is kept waiting by one.
  if (scene_.stage == Stage::playing && !seating_.absent().empty() && seating_.has_one_client() &&
      seating_[*seating_.absent().begin()].kind == Occupant::Kind::person) {
    scene_.stage = Stage::paused;
    scene_.stage_left = {};
  }
  if (scene_.frame.count % sim::kTicksPerSecond == 0 && !has_cup_to_drive_) seating_.depose_idle_owner(now);
}

void Room::give_up_held(sim::SeatSet seats) {
  constexpr std::size_t kMostRemembered = 64;
  for (const sim::Seat seat : seats) {
    services_.journal.info("seat_expired", {{"room", name()}, {"name", seating_[seat].name}});
    if (lapsed_tokens_.size() == kMostRemembered) lapsed_tokens_.erase(lapsed_tokens_.begin());
    lapsed_tokens_.push_back(seating_[seat].token);
  }
  was_left_on_purpose_ = false;
  vacate(seats);
}

void Room::wait_for_ready() {
  const bool awaits_maze = upload_ && upload_->is_whole();
  const Lobby::Start start = lobby_.poll(seating_, scene_.stage_left, awaits_maze, services_.io.now);
  if (const int minutes = lobby_.settings().cup.value_or(0); minutes != 0 && start == Lobby::Start::now)
    return start_cup(minutes);
  if (start == Lobby::Start::now && cup_) {
    cup_.reset();
    roster_version_.raise();
  }
  start_when_allowed(start);
}

void Room::start_when_allowed(Lobby::Start start) {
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
  refresh_setup();  // or its first frame could show yesterday's maze
}

void Room::begin_match() {
  ensure(scene_.state.seated == seating_.taken(), "a match opens with those who have a seat");
  const wire::RoomSettings& settings = lobby_.settings();
  series_.begin({name(), password(), setup().rules.name, settings.mode, setup().course.name}, lobby_.setup(), seating_,
                settings.bot_strength.value_or(bot::Strength::normal));
  round_noted_ = 0;
  needs_saving_ = true;
  ++services_.io.counters.matches;
}

void Room::end_match() {
  const sim::SeatSet played = series_.match()->playing();
  for (const wire::PlayerId winner : series_.end(scene_.state)) seating_.add_win(winner);
  lobby_.release_start();
  seating_.set_ready(seating_.clients(), false);
  series_.file(is_in_a_cup() ? score_cup_game() : std::nullopt, options_.daily_player);
  if (scene_.stage == Stage::results) seating_.rotate(played);
  needs_saving_ = true;
}

// With no result, and back to the lobby.
void Room::stop_match() {
  if (has_match()) end_match();
  if (is_in_a_cup()) cup_->skip();
  lobby_.release_start();
  scene_.stage_left = {};
  return_to_lobby();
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

void Room::refresh_setup() {
  if (!std::exchange(setup_may_be_stale_, false) || !shows_opening()) return;
  if (lobby_.refresh_setup(seating_, !screens_.all().empty())) show_opening();
}

void Room::return_to_lobby() {
  scene_.stage = Stage::lobby;
  show_opening();
}

bool Room::holds_seat_for(const Session& session) const {
  return session.join.intent == wire::Intent::play &&
         (!seating_.held_by(session.token()).empty() || seating_.waiter_with(session.token()) != nullptr);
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
    if (join.intent == wire::Intent::screen) {
      const bool is_vacant = seating_.clients().empty() && !screens_.keeps_room_open(services_.io.now) && !is_public();
      screens_.add(session, is_vacant ? BigScreens::Welcome::as_the_owner : BigScreens::Welcome::as_a_guest);
      roster_version_.raise();
      if (shows_opening()) show_opening();
    }
  } else if (holds_seat_for(session)) {
    seating_.resume(session);
    if (seating_.waiter_with(session.token()) != nullptr) seating_changed();
  } else if (is_a_daily_run_ && !seating_.clients().empty()) {
    return wire::refusal("run_is_taken");
  } else if (!make_seats_free(join.names.size())) {
    if (!join.waits || join.names.size() > 1) return wire::refusal("seats_taken");
    if (!get_in_line(session, session.name())) return wire::refusal("line_full");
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
  if (session.join.intent == wire::Intent::screen) {
    screens_.remove(session, seats == Seats::release);
    roster_version_.raise();
    setup_may_be_stale_ = true;
  }
  if (own.empty() && seating_.waiter_with(session.token()) == nullptr) return broadcaster_.spectators_changed();
  seating_.detach(session);
  if (seats == Seats::release) {
    was_left_on_purpose_ = true;
    vacate(own);
    seating_.remove_waiter(session.token());
  }
  seating_changed();
}

// House bots, for one more player.
void Room::make_way() {
  if (shows_opening()) {
    vacate(seating_.house_bots());  // they are seated afresh, behind everyone else
  } else if (seating_.taken() == sim::kAllSeats && !seating_.house_bots().empty()) {
    vacate(sim::SeatSet::only(*seating_.house_bots().begin()));
  }
}

bool Room::get_in_line(Session& session, const std::string& name) {
  if (seating_.line().size() == wire::kMaxWaiting) return false;
  seating_.add_waiter(session, name, services_.io.now);
  enter_players_in_cup();
  return true;
}

void Room::take_seat(Session& session, const std::string& name) {
  make_way();
  seating_.add_client(session, name, services_.io.now);
  seating_changed();
}

// Those who are long gone make way, and then idle players; but only if that frees enough.
bool Room::make_seats_free(std::size_t wanted) {
  const auto free = [&] { return static_cast<std::size_t>(sim::kMaxSeats - seating_.clients().size()); };
  if (wanted <= free()) return true;
  // Nobody jumps the line, and in a cup it is no sign of absence to press nothing for a while.
  if (seating_.has_waiter_at_hand() || is_in_a_cup()) return false;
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
  while (seating_.clients() != sim::kAllSeats && seating_.has_waiter_at_hand()) {
    make_way();
    seating_.seat_waiter();
  }
  if (scene_.stage == Stage::paused && !seating_.has_one_client() && !is_cup_paused())
    begin_countdown(kCountdownFrames);
  if (shows_opening() && !is_deserted()) show_opening();
  enter_players_in_cup();
}

void Room::close(const wire::Refusal& goodbye) {
  // A cup whose players have all lost their lines at once is worth keeping too.
  const bool is_lost = goodbye.reason == wire::Reason::room_closed && !was_left_on_purpose_ && is_in_a_cup();
  if (goodbye.reason == wire::Reason::shutdown || is_lost) {
    if (!has_match()) save();
  } else if (services_.keeper != nullptr) {
    services_.keeper->forget(saving_key());
  }
  if (has_match()) end_match();
  for (const Broadcaster::Listener& listener : audience()) listener.session->close(goodbye);
}

}  // namespace mazechase::server
