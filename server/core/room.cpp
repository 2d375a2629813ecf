// A room from frame to frame, and who comes and goes. Its requests, reports and mazes have files of their own.
#include "server/core/room.hpp"

#include "common/base/ensure.hpp"
#include "common/sim/mode.hpp"
#include "common/sim/names.hpp"
#include "common/sim/step.hpp"

namespace mazechase::server {
namespace {

using wire::Reason;
using wire::Stage;

constexpr int kSecond = sim::kTicksPerSecond;
constexpr int kCountdownFrames = 3 * kSecond;
constexpr int kWaitForFewFrames = 15 * kSecond;   // when at least half are ready
constexpr int kWaitForManyFrames = 45 * kSecond;  // when fewer are

constexpr const char* kBarred = "The room's owner keeps you out, and can let you back in from the lobby.";
constexpr const char* kBusy = "The server is busy. The match starts as soon as it can, or at once without bots.";
constexpr const char* kDisplaced = "You were away and someone wanted to play, so you are watching now.";

void prefetch_bytes(const void* start, std::size_t bytes) {
  constexpr std::size_t kCacheLine = 64;
  if (start == nullptr) return;
  for (std::size_t at = 0; at < bytes; at += kCacheLine) __builtin_prefetch(static_cast<const char*>(start) + at);
}

}  // namespace

Room::Room(Charter charter, wire::RoomSettings settings, Context& context)
    : setup_(context.shelf.find(settings)), charter_(std::move(charter)), settings_(std::move(settings)) {
  // So that the first frame is a baseline, and the opener's first snapshot is not kept waiting.
  scene_.frame = {wire::kBaselineInterval - 1};
}

// From frame to frame.

void Room::prefetch() const {
  prefetch_bytes(&scene_, sizeof scene_ + sizeof seating_ / 2);
  prefetch_bytes(broadcaster_.baseline_near(scene_.frame), sizeof scene_);
  prefetch_bytes(match_.get(), sizeof *match_);
  prefetch_bytes(audience().data(),
                 sizeof(Broadcaster::Listener) * std::min<std::size_t>(audience().size(), sim::kMaxSeats));
  for (const sim::Seat seat : seating_.clients()) prefetch_bytes(seating_.session_at(seat), sizeof(Session));
}

void Room::tick(Context& context) {
  sim::Inputs inputs = take_presses();
  watch_presence(context);
  if (is_deserted()) return;
  if (delivery_) collect_maze(context);
  if (std::exchange(setup_may_be_stale_, false) && shows_opening()) choose_setup(context);

  if (scene_.stage == Stage::playing) {
    ensure(match_ != nullptr, "a room that is playing has a match");
    match_->complete(inputs, scene_.state, seating_, context);
    if (match_->take_news() || !inputs.joins.empty()) broadcaster_.roster_changed();
  }
  const bool played = wire::advance(scene_, setup_->setup, inputs);
  if (played) match_->record(inputs, scene_.state);

  if (scene_.stage == Stage::playing && !match_) begin_match(context);
  if (scene_.stage == Stage::results && match_) end_match(context);
  if (is_between_matches()) wait_for_ready(context);
  broadcaster_.broadcast({scene_, *setup_, seating_, [&](sim::SeatSet yours) { return roster(yours, context); }},
                         context);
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

void Room::watch_presence(Context& context) {
  if (const sim::SeatSet expired = seating_.listen(context.now); !expired.empty()) {
    for (const sim::Seat seat : expired)
      context.journal.info("seat_expired", {{"room", name()}, {"name", seating_[seat].name}});
    vacate(expired);
    seating_changed();
  }
  const bool changed = seating_.update_absence(match_ ? match_->idle() : sim::SeatSet(), context.now);
  const bool is_time_to_look = scene_.frame.count % kSecond == 0;
  if (changed || (is_time_to_look && seating_.depose_idle_owner(context.now))) broadcaster_.roster_changed();
}

// The match starts when all are ready. Once some are, the rest have only so long.
void Room::wait_for_ready(Context& context) {
  const auto [present, ready] = seating_.readiness();
  sim::Timer& patience = scene_.stage_left;
  const int longest_wait = 2 * ready >= present ? kWaitForFewFrames : kWaitForManyFrames;
  const bool awaits_maze = delivery_ && delivery_->order;
  if (ready == 0 || context.draining || awaits_maze) {
    patience = {};
    waits_for_load_ = false;
  } else if (ready == present || patience.left == 1 || waits_for_load_) {
    patience = {};
    start_if_permitted(context);
  } else if (!patience.running() || patience.left > longest_wait) {
    patience.start(longest_wait);
  }
}

int Room::bots_wanted() const {
  return std::min(settings_.bots.value_or(0), sim::kMaxSeats - seating_.clients().size());
}

void Room::start_if_permitted(Context& context) {
  permit_ = context.starts.ask(charter_.opener, bots_wanted(), context.load, context.now);
  const bool was_waiting = std::exchange(waits_for_load_, permit_ == nullptr);
  if (permit_) return begin_countdown(kCountdownFrames);
  if (was_waiting) return;
  for (const sim::Seat seat : seating_.clients()) {
    if (Session* const session = seating_.session_at(seat)) session->deny(kBusy, context);
  }
}

void Room::begin_countdown(int frames) {
  scene_.stage = Stage::countdown;
  scene_.stage_left.start(frames);
  if (!match_) show_opening();
}

void Room::begin_match(Context& context) {
  ensure(scene_.state.seated == seating_.taken(), "a match opens with those who have a seat");
  const sim::Setup& setup = setup_->setup;
  const MatchLabel label{name(), password(), setup.rules.name, settings_.mode, setup.course.name};
  match_ = std::make_unique<Match>(label, *setup_, seating_, settings_.bot_strength.value_or(bot::Strength::normal),
                                   context.archive);
  broadcaster_.roster_changed();
  ++context.counters.matches;
  context.journal.info("match_started", {{"room", name()},
                                         {"rules", label.rules},
                                         {"mode", label.mode},
                                         {"maze", label.maze},
                                         {"replay", match_->replay_name()}});
}

void Room::end_match(Context& context) {
  const sim::State& state = scene_.state;
  if (const sim::MaybeSeat winner = setup_->setup.mode->standings(state).leader;
      winner && sim::is_over(state) && match_->playing().has(*winner))
    wins_.add_win(seating_[*winner].name);
  last_merits_ = match_->merits(seating_);
  last_replay_ = match_->finish(state, seating_);
  match_.reset();
  permit_.reset();
  seating_.set_ready(seating_.clients(), false);
  broadcaster_.roster_changed();
  context.journal.info("match_ended", {{"room", name()},
                                       {"ending", sim::is_over(state) ? sim::name_of(state.phase) : "stopped"},
                                       {"ticks", std::to_string(state.tick.count)},
                                       {"hash", sim::to_string(sim::hash_of(state))},
                                       {"replay", last_replay_->name}});
}

// The lobby and the countdown show the match's tick 0.
void Room::show_opening() {
  vacate(seating_.house_bots());
  while (seating_.house_bots().size() < bots_wanted()) seating_.add_house_bot();
  scene_.setup_id = setup_->notice.id;
  scene_.state = sim::opening(setup_->setup, seating_.taken());
  setup_may_be_stale_ = true;
  broadcaster_.roster_changed();
}

// It depends on more than the settings: on the date, and on whether two players share a screen.
void Room::choose_setup(Context& context) {
  auto setup = find_setup(settings_, context);
  lights_on_ = sim::is_dark(setup->setup) && !seating_.sharing_a_client().empty();
  if (lights_on_) setup = find_setup(settings_, context, Lights::on);
  if (std::exchange(setup_, setup) != setup) show_opening();
}

// Coming and going.

bool Room::holds_seat_for(const Session& session) const {
  return session.join.intent == wire::Intent::play && !seating_.held_by(session.token()).empty();
}

const Session* Room::session_with(const wire::ResumeToken& token) const {
  for (const Broadcaster::Listener& listener : audience()) {
    if (listener.session->token() == token) return listener.session;
  }
  return nullptr;
}

std::optional<wire::Refusal> Room::admit(Session& session, Context& context) {
  const wire::Join& join = session.join;
  if (keeps_out(session)) return wire::Refusal{Reason::removed, kBarred};
  if (session.version() < setup_->version_needed) return too_old_for_it();
  if (join.intent != wire::Intent::play) {
    if (spectators() >= kMaxSpectators)
      return wire::Refusal{Reason::room_full, "The room is full: it has 512 spectators."};
    broadcaster_.spectators_changed();
  } else if (holds_seat_for(session)) {
    seating_.resume(session);
    broadcaster_.roster_changed();
  } else if (!make_seats_free(join.names.size(), context)) {
    return wire::Refusal{Reason::room_full, "The room is full: its 8 seats are taken. You can still watch."};
  } else {
    for (const std::string& name : join.names) take_seat(session, name, context.now);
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

void Room::take_seat(Session& session, std::string name, wire::Time now) {
  if (shows_opening()) {
    vacate(seating_.house_bots());  // they are seated afresh, behind everyone else
  } else if (seating_.taken() == sim::kAllSeats && !seating_.house_bots().empty()) {
    vacate(sim::SeatSet::only(*seating_.house_bots().begin()));
  }
  seating_.add_client(session, std::move(name), now);
  seating_changed();
}

// Idle players make way, but only if that frees enough.
bool Room::make_seats_free(std::size_t wanted, Context& context) {
  const std::size_t free = sim::kMaxSeats - seating_.clients().size();
  if (wanted <= free) return true;
  std::vector<sim::Seat> idlers = seating_.idlers(context.now);
  if (wanted > free + idlers.size() || spectators() + wanted > kMaxSpectators) return false;
  idlers.resize(wanted - free);
  for (const sim::Seat seat : idlers) {
    seating_.session_at(seat)->deny(kDisplaced, context);
    context.journal.info("seat_idle", {{"room", name()}, {"name", seating_[seat].name}});
    vacate(sim::SeatSet::only(seat));
  }
  return true;
}

void Room::vacate(sim::SeatSet seats) {
  for (const sim::Seat seat : seats) {
    if (match_) match_->release(seat, seating_[seat], scene_.state);
    seating_.remove(seat);
    last_merits_[seat] = {};
  }
}

void Room::seating_changed() {
  broadcaster_.roster_changed();
  if (scene_.stage == Stage::paused && !seating_.has_one_client()) begin_countdown(kCountdownFrames);
  if (shows_opening() && !is_deserted()) show_opening();
}

void Room::close(const wire::Refusal& goodbye, Context& context) {
  if (match_) end_match(context);
  for (const Broadcaster::Listener& listener : audience()) listener.session->close(goodbye, context);
}

}  // namespace mazechase::server
