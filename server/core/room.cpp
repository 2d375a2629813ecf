#include "server/core/room.hpp"

#include "common/sim/mode.hpp"
#include "common/sim/names.hpp"
#include "common/sim/step.hpp"

namespace mazechase::server {
namespace {

using namespace std::chrono_literals;
using wire::Stage;

constexpr int kSecond = sim::kTicksPerSecond;
constexpr int kCountdownFrames = 3 * kSecond;
constexpr int kWaitForFewFrames = 15 * kSecond;   // when at least half are ready
constexpr int kWaitForManyFrames = 45 * kSecond;  // when fewer are
constexpr int kIdleTicks = 10 * kSecond;
constexpr int kPingInterval = 2 * kSecond;
constexpr wire::Duration kSilence = 1s;
constexpr wire::Duration kSeatHeld = 60s;

// However fast the owner changes things, a full gallery costs a frame only this many extra datagrams.
constexpr int kFragmentsPerFrame = 48;
constexpr wire::Rate kUpdateRate{100ms, 4};

}  // namespace

Room::Room(std::string name, std::string password, wire::RoomSettings settings, Context& context)
    : setup_(&context.shelf.find(settings)),
      name_(std::move(name)),
      password_(std::move(password)),
      settings_(std::move(settings)) {
  // So that the first frame is a baseline, and the opener's first snapshot is not kept waiting.
  scene_.frame = {wire::kBaselineInterval - 1};
}

void Room::prefetch() const {
  const auto load = [](const auto* object, std::size_t bytes) {
    constexpr std::size_t kCacheLine = 64;
    for (std::size_t at = 0; object != nullptr && at < bytes; at += kCacheLine)
      __builtin_prefetch(reinterpret_cast<const char*>(object) + at);
  };
  load(&scene_, sizeof scene_ + sizeof seating_ / 2);
  load(baselines_.place_of(scene_.frame), sizeof scene_);
  load(match_.get(), sizeof *match_);
  for (std::size_t i = 0; i < std::min<std::size_t>(audience_.size(), sim::kMaxSeats); ++i)
    load(audience_[i], sizeof(Session));
}

void Room::tick(Context& context) {
  sim::Inputs inputs;
  for (Session* session : audience_) session->presses.apply(scene_.frame + 1, session->member.seats, inputs);
  watch_presence(context);
  if (is_deserted()) return;
  if (scene_.stage == Stage::playing) complete_inputs(inputs, context);

  const bool played = wire::advance(scene_, setup_->setup, inputs);
  if (played) match_->record(inputs, scene_.state);
  if (scene_.stage == Stage::playing && !match_) begin_match(context);
  if (scene_.stage == Stage::results && match_) end_match(context);
  if (scene_.stage == Stage::lobby || scene_.stage == Stage::results) wait_for_ready(context);
  broadcast(context);
}

void Room::watch_presence(Context& context) {
  for (const sim::Seat seat : seating_.clients()) {
    Occupant& occupant = seating_[seat];
    if (occupant.session != nullptr) occupant.last_heard = occupant.session->last_heard();
    const wire::Duration silence = context.now - occupant.last_heard;
    if (silence > kSeatHeld) {
      context.journal.info("seat_expired", {{"room", name_}, {"name", occupant.name}});
      vacate(seat);
      seating_changed();
      continue;
    }
    // Someone who has walked away would spend the team's lives, or be a free meal. Alone, that harms nobody.
    const bool idle = occupant.in_match && occupant.idle_ticks >= kIdleTicks && !seating_.has_one_client();
    const bool absent = idle || silence > kSilence;
    if (std::exchange(occupant.stand_in, absent) != absent) ++roster_version_;
  }
}

void Room::wait_for_ready(const Context& context) {
  int present = 0;
  int ready = 0;
  for (const sim::Seat seat : seating_.clients()) {
    if (seating_[seat].stand_in) continue;
    ++present;
    ready += seating_[seat].ready ? 1 : 0;
  }
  sim::Timer& patience = scene_.stage_left;
  if (ready == 0 || context.draining) {
    patience = {};
  } else if (ready == present || patience.left == 1) {
    begin_countdown(kCountdownFrames);
  } else if (const int most = 2 * ready >= present ? kWaitForFewFrames : kWaitForManyFrames;
             !patience.running() || patience.left > most) {
    patience.start(most);
  }
}

void Room::begin_countdown(int frames) {
  scene_.stage = Stage::countdown;
  scene_.stage_left.start(frames);
  if (!match_) show_opening();
}

void Room::begin_match(Context& context) {
  const sim::Setup& setup = setup_->setup;
  const MatchLabel label{name_, password_, setup.rules.name, settings_.mode, setup.course.name};
  match_ = std::make_unique<MatchRecord>(label, *setup_, scene_.state.seated, context.archive);
  for (const sim::Seat seat : seating_.taken()) {
    Occupant& occupant = seating_[seat];
    occupant.in_match = true;
    occupant.idle_ticks = occupant.stand_in_ticks = 0;
    occupant.pilot.reset();
    match_->introduce(scene_.state.tick, seat, occupant);
  }
  ++roster_version_;
  ++context.counters.matches;
  context.journal.info("match_started", {{"room", name_},
                                         {"rules", label.rules},
                                         {"mode", label.mode},
                                         {"maze", label.maze},
                                         {"replay", match_->name()}});
}

void Room::complete_inputs(sim::Inputs& inputs, Context& context) {
  const sim::State& state = scene_.state;
  const sim::Setup& setup = setup_->setup;
  inputs.leaves = std::exchange(leavers_, {});
  const bool nobody_left = (state.seated - inputs.leaves).empty();
  for (const sim::Seat seat : seating_.taken()) {
    Occupant& occupant = seating_[seat];
    sim::Direction& press = inputs.presses[seat];
    if (!occupant.in_match) {
      press = sim::Direction::none;
      if (nobody_left || !setup.mode->admits(state)) continue;
      inputs.joins.add(seat);
      occupant.in_match = true;
      match_->introduce(state.tick + 1, seat, occupant);
      ++roster_version_;
    } else if (press != sim::Direction::none) {
      occupant.idle_ticks = 0;
    } else if (occupant.stand_in || occupant.kind == Occupant::Kind::house_bot) {
      const auto strength =
          occupant.stand_in ? bot::Strength::normal : settings_.bot_strength.value_or(bot::Strength::normal);
      if (!occupant.pilot) occupant.pilot.emplace(strength, context.entropy.draw<std::uint64_t>());
      press = occupant.pilot->press(state, setup, seat);
      ++occupant.stand_in_ticks;
    } else if (state.phase == sim::Phase::playing && sim::steered_actor(state, seat) != nullptr) {
      ++occupant.idle_ticks;
    }
  }
}

void Room::end_match(Context& context) {
  const sim::State& state = scene_.state;
  for (const sim::Seat seat : seating_.taken()) {
    Occupant& occupant = seating_[seat];
    if (std::exchange(occupant.in_match, false)) match_->credit(occupant, state.players[seat].score);
    occupant.ready = occupant.kind == Occupant::Kind::house_bot;
  }
  last_replay_ = match_->finish(state);
  match_.reset();
  leavers_ = {};
  ++roster_version_;
  context.journal.info("match_ended", {{"room", name_},
                                       {"ending", sim::is_over(state) ? sim::name_of(state.phase) : "stopped"},
                                       {"ticks", std::to_string(state.tick.count)},
                                       {"hash", sim::to_string(sim::hash_of(state))},
                                       {"replay", last_replay_->name}});
}

void Room::broadcast(Context& context) {
  std::optional<wire::Pings> pings;
  if (scene_.frame.count % kPingInterval == kSecond / 3) {
    pings.emplace();
    for (const sim::Seat seat : seating_.clients()) {
      if (const Session* session = seating_[seat].session) {
        (*pings)[seat] =
            static_cast<std::uint16_t>(std::min<std::int64_t>((session->round_trip() + 500us) / 1ms, 9999));
      }
    }
    if (std::exchange(spectators_changed_, false)) ++roster_version_;
  }
  context.snapshots.begin(scene_, pings);
  int budget = kFragmentsPerFrame;
  for (Session* session : audience_) {
    if (session->is_closed()) continue;
    session->send_snapshot(scene_.frame, baselines_, context);
    int own_budget = wire::Channel::kWindow;  // players never wait behind spectators
    int& share = session->member.seats.empty() ? budget : own_budget;
    if (share > 0 && !session->has_notices_pending()) update(*session, context);
    if (session->has_notices_pending()) session->flush(share, context);
  }
  if (wire::is_baseline(scene_.frame)) baselines_.keep(scene_);
}

// Sends the present setup and roster, not each change: a slow client then costs nothing that grows.
void Room::update(Session& session, Context& context) {
  Membership& member = session.member;
  if (member.setup_sent == setup_->id && member.roster_sent == roster_version_) return;
  if (!member.updates.spend(kUpdateRate, context.now)) return;
  if (std::exchange(member.setup_sent, setup_->id) != setup_->id) session.notify(setup_->notice, context);
  member.roster_sent = roster_version_;
  session.notify(
      wire::Roster{name_, seating_.entries(member.seats, has_match()), static_cast<std::uint32_t>(spectators()),
                   settings_, context.shelf.maze_names(), !password_.empty()},
      context);
}

// The lobby and the countdown show the match's tick 0.
void Room::show_opening() {
  const int wanted = std::min(settings_.bots.value_or(0), sim::kMaxSeats - seating_.clients().size());
  for (const sim::Seat seat : seating_.house_bots()) seating_.remove(seat);
  while (seating_.house_bots().size() < wanted) seating_.add_house_bot();
  scene_.setup_id = setup_->id;
  scene_.state = sim::opening(setup_->setup, seating_.taken());
  ++roster_version_;
}

void Room::seating_changed() {
  ++roster_version_;
  if (scene_.stage == Stage::paused && !seating_.has_one_client()) begin_countdown(kCountdownFrames);
  if (!match_ && scene_.stage != Stage::results && !is_deserted()) show_opening();
}

void Room::vacate(sim::Seat seat) {
  if (seating_[seat].in_match) {
    match_->credit(seating_[seat], scene_.state.players[seat].score);
    leavers_.add(seat);
  }
  seating_.remove(seat);
}

void Room::close(const wire::Refusal& goodbye, Context& context) {
  if (match_) end_match(context);
  for (Session* session : audience_) session->close(goodbye, context);
}

std::size_t Room::spectators() const {
  std::size_t count = audience_.size();
  for (const sim::Seat seat : seating_.clients()) {
    const Session* const session = seating_[seat].session;
    if (session != nullptr && *session->member.seats.begin() == seat) --count;
  }
  return count;
}

wire::RoomSummary Room::summary() const {
  if (!password_.empty()) return {.name = name_, .locked = true};
  return {name_,
          false,
          settings_.rules,
          settings_.mode,
          static_cast<std::uint32_t>(seating_.clients().size()),
          static_cast<std::uint32_t>(spectators()),
          has_match()};
}

RoomStatus Room::status() const {
  RoomStatus status{name_,        password_,        settings_.rules, settings_.mode, setup_->setup.course.name,
                    scene_.stage, scene_.state.tick};
  const auto describe = [](const Session* session, ClientStatus client) {
    if (session == nullptr) return client;
    client.session = session->id();
    client.address = session->path().remote.host;
    return client;
  };
  for (const sim::Seat seat : seating_.taken()) {
    const Occupant& occupant = seating_[seat];
    const bool bot = occupant.kind != Occupant::Kind::person;
    status.players.push_back(describe(occupant.session, {occupant.name, seat, scene_.state.players[seat].score, bot}));
  }
  for (const Session* session : audience_) {
    if (!session->member.seats.empty()) continue;
    status.spectators.push_back(describe(session, {session->join.names.front(), std::nullopt, 0, session->join.bot}));
  }
  return status;
}

}  // namespace mazechase::server
