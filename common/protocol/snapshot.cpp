#include "common/protocol/snapshot.hpp"

#include <cstring>
#include <tuple>

#include "common/base/ensure.hpp"
#include "common/link/codec.hpp"
#include "common/sim/fields.hpp"
#include "snapshot.pb.h"

namespace mazechase::sim {
template <>
inline constexpr std::uint32_t kLargest<wire::Stage> = to_number(wire::Stage::results);
template <>
inline constexpr std::uint32_t kLargest<wire::SetupId> = kLargest<std::uint32_t>;
}  // namespace mazechase::sim

namespace mazechase::wire {
namespace {

using Numbers = google::protobuf::RepeatedField<std::uint32_t>;

#define MAZECHASE_ROOM_FIELDS(X) X(33, stage) X(34, stage_left) X(35, setup_id)

constexpr std::uint32_t kActors = sim::kMaxSeats + sim::kMaxGhosts;
constexpr int kMaxCoordinate = sim::kMaxMazeSide * sim::kCellUnits;
constexpr Scene kNothing;

template <class State>
auto& actor_in(State& state, std::uint32_t actor) {
  return actor < sim::kMaxSeats ? state.players[sim::seat_at(static_cast<int>(actor))].body
                                : state.ghosts[actor - sim::kMaxSeats].body;
}

void add_pair(Numbers& list, std::uint32_t place, std::uint32_t value) {
  list.Add(place);
  list.Add(value);
}

void write_actor(std::uint32_t actor, const sim::Actor& now, const sim::Actor& expected, pb::Snapshot& message) {
  if (now.at != expected.at || now.heading != expected.heading) {
    message.add_moves(static_cast<int>(actor * 4 + sim::to_number(now.heading) - 1));
    message.add_moves(now.at.x - expected.at.x);
    message.add_moves(now.at.y - expected.at.y);
  }
  if (now.pace != expected.pace) add_pair(*message.mutable_pace(), actor, now.pace);
}

void write_food(const sim::Food& now, const sim::Food& expected, pb::Snapshot& message) {
  constexpr int kWorthListing = 24;
  if (now == expected) return;
  now.for_each_difference(expected, [&](int cell) { message.add_food_flipped(cell); });
  if (message.food_flipped_size() <= kWorthListing) return;
  message.clear_food_flipped();
  std::string& bitmap = *message.mutable_food();
  now.for_each([&](int cell) {
    bitmap.resize(cell / 8 + 1);
    bitmap.back() = static_cast<char>(bitmap.back() | 1 << cell % 8);
  });
}

void write_trail(const sim::Trail& now, const sim::Trail& expected, pb::Snapshot& message) {
  if (std::memcmp(now.data(), expected.data(), sizeof now) == 0) return;
  for (std::uint32_t place = 0; place < now.size(); ++place) {
    if (now[place] != expected[place]) add_pair(*message.mutable_trail(), place, now[place].code);
  }
}

void write_differences(const Scene& scene, const Scene& guess, pb::Snapshot& message) {
#define MAZECHASE_WRITE_ONE(number, name) \
  if (now.name != expected.name) message.set_##name(sim::to_number(now.name));
#define MAZECHASE_WRITE_PAIR(number, name) \
  if (now.name != expected.name) add_pair(*message.mutable_##name(), place, sim::to_number(now.name));
  {
    const auto& [now, expected] = std::tie(scene, guess);
    MAZECHASE_ROOM_FIELDS(MAZECHASE_WRITE_ONE)
  }
  {
    const auto& [now, expected] = std::tie(scene.state, guess.state);
    MAZECHASE_MATCH_FIELDS(MAZECHASE_WRITE_ONE)
  }
  for (const sim::Seat seat : scene.state.seated | guess.state.seated) {
    const auto& [now, expected] = std::tie(scene.state.players[seat], guess.state.players[seat]);
    const std::uint32_t place = sim::index(seat);
    write_actor(place, now.body, expected.body, message);
    MAZECHASE_PLAYER_FIELDS(MAZECHASE_WRITE_PAIR)
  }
  for (std::uint32_t place = 0; place < sim::kMaxGhosts; ++place) {
    const auto& [now, expected] = std::tie(scene.state.ghosts[place], guess.state.ghosts[place]);
    write_actor(sim::kMaxSeats + place, now.body, expected.body, message);
    MAZECHASE_GHOST_FIELDS(MAZECHASE_WRITE_PAIR)
  }
  const bool are_things_as_expected =
      std::memcmp(scene.state.things.data(), guess.state.things.data(), sizeof scene.state.things) == 0;
  for (std::uint32_t place = 0; !are_things_as_expected && place < sim::kMaxThings; ++place) {
    const auto& [now, expected] = std::tie(scene.state.things[place], guess.state.things[place]);
    MAZECHASE_THING_FIELDS(MAZECHASE_WRITE_PAIR)
  }
#undef MAZECHASE_WRITE_ONE
#undef MAZECHASE_WRITE_PAIR
  write_food(scene.state.food, guess.state.food, message);
  write_trail(scene.state.trail, guess.state.trail, message);
}

void write_event(const sim::Event& event, sim::Tick now, pb::Event& message) {
  message.set_kind(static_cast<pb::Event::Kind>(event.kind));
  message.set_age(static_cast<std::uint32_t>(now - event.tick));
  if (event.seat) message.set_seat(sim::index(*event.seat));
  if (event.by) message.set_by(sim::index(*event.by));
  if (event.ghost) message.set_ghost(*event.ghost);
  if (event.at) {
    message.set_x(event.at->x);
    message.set_y(event.at->y);
  }
  message.set_points(event.points);
  message.set_item(sim::to_number(event.item));
}

void write_events(const sim::Events& events, sim::Tick now, pb::Snapshot& message) {
  for (const sim::Event& event : events) write_event(event, now, *message.add_events());
  while (!message.events().empty() && message.ByteSizeLong() > kMaxSnapshotBytes)
    message.mutable_events()->DeleteSubrange(0, 1);
}

// Nothing for one that is unknown or out of range. No state depends on it, so the snapshot is good without.
std::optional<sim::Event> read_event(const pb::Event& message, sim::Tick now) {
  const bool is_known = message.kind() != pb::Event::UNKNOWN && pb::Event::Kind_IsValid(message.kind());
  const bool is_in_range = std::max(message.seat(), message.by()) < sim::kMaxSeats &&
                           message.ghost() < sim::kMaxGhosts && std::max(message.x(), message.y()) < kMaxCoordinate &&
                           message.age() < now.count && message.points() <= INT32_MAX;
  if (!is_known || !is_in_range) return std::nullopt;
  sim::Event event{.kind = static_cast<sim::EventKind>(message.kind()),
                   .points = static_cast<int>(message.points()),
                   .tick = now - message.age()};
  if (!sim::set_number(event.item, message.item())) return std::nullopt;
  if (message.has_seat()) event.seat = sim::seat_at(static_cast<int>(message.seat()));
  if (message.has_by()) event.by = sim::seat_at(static_cast<int>(message.by()));
  if (message.has_ghost()) event.ghost = message.ghost();
  if (message.has_x()) event.at = {static_cast<int>(message.x()), static_cast<int>(message.y())};
  const bool lacks_a_party = sim::is_fall(event) && (!event.seat || (!event.by && !event.ghost));
  const bool is_no_hit =
      event.kind == sim::EventKind::hit && (!event.seat || !event.by || event.item == sim::ItemKind::none);
  return lacks_a_party || is_no_hit ? std::nullopt : std::optional(event);
}

template <class Set>
bool read_pairs(const Numbers& list, std::uint32_t places, Set set) {
  for (int i = 0; i + 1 < list.size(); i += 2) {
    if (list[i] >= places || !set(list[i], list[i + 1])) return false;
  }
  return list.size() % 2 == 0;
}

bool read_actors(const pb::Snapshot& message, sim::State& state) {
  const auto& moves = message.moves();
  const auto shift = [](std::int32_t& coordinate, std::int64_t by) {
    coordinate = static_cast<std::int32_t>(std::clamp<std::int64_t>(coordinate + by, -1, kMaxCoordinate));
  };
  for (int i = 0; i + 2 < moves.size(); i += 3) {
    const auto head = static_cast<std::uint32_t>(moves[i]);
    if (head / 4 >= kActors) return false;
    sim::Actor& actor = actor_in(state, head / 4);
    actor.heading = sim::kDirections[head % 4];
    shift(actor.at.x, moves[i + 1]);
    shift(actor.at.y, moves[i + 2]);
  }
  for (std::uint32_t actor = 0; actor < kActors; ++actor) {
    const sim::Point at = actor_in(state, actor).at;
    if (std::min(at.x, at.y) < 0 || std::max(at.x, at.y) >= kMaxCoordinate) return false;
  }
  return moves.size() % 3 == 0 && read_pairs(message.pace(), kActors, [&](std::uint32_t actor, std::uint32_t pace) {
           return pace <= sim::kMaxSpeed && sim::set_number(actor_in(state, actor).pace, pace);
         });
}

bool read_food(const pb::Snapshot& message, sim::Food& food) {
  if (message.food().size() > sim::kMaxCells / 8) return false;
  if (message.has_food()) food = {};
  for (int cell = 0; cell < 8 * static_cast<int>(message.food().size()); ++cell) {
    if ((static_cast<std::uint8_t>(message.food()[cell / 8]) >> cell % 8 & 1) != 0) food.flip(cell);
  }
  for (const std::uint32_t cell : message.food_flipped()) {
    if (cell >= sim::kMaxCells) return false;
    food.flip(static_cast<int>(cell));
  }
  return true;
}

bool read_differences(const pb::Snapshot& message, Scene& scene) {
  sim::State& state = scene.state;
  bool sound = true;
#define MAZECHASE_READ_ONE(number, name) \
  sound = sound && (!message.has_##name() || sim::set_number(owner.name, message.name()));
#define MAZECHASE_READ_PAIRS(number, name)                                                                   \
  sound = sound && read_pairs(message.name(), owners.size(), [&](std::uint32_t place, std::uint32_t value) { \
            return sim::set_number(owners.data()[place].name, value);                                        \
          });
  {
    Scene& owner = scene;
    MAZECHASE_ROOM_FIELDS(MAZECHASE_READ_ONE)
  }
  {
    sim::State& owner = state;
    auto& owners = state.players;
    MAZECHASE_MATCH_FIELDS(MAZECHASE_READ_ONE)
    MAZECHASE_PLAYER_FIELDS(MAZECHASE_READ_PAIRS)
  }
  {
    auto& owners = state.things;
    MAZECHASE_THING_FIELDS(MAZECHASE_READ_PAIRS)
  }
  auto& owners = state.ghosts;
  MAZECHASE_GHOST_FIELDS(MAZECHASE_READ_PAIRS)
#undef MAZECHASE_READ_ONE
#undef MAZECHASE_READ_PAIRS
  sound = sound && read_pairs(message.trail(), state.trail.size(), [&](std::uint32_t place, std::uint32_t value) {
            return sim::set_number(state.trail[place], value);
          });
  return sound && read_actors(message, state) && read_food(message, state.food);
}

}  // namespace

struct SnapshotCodec::Message {
  pb::Snapshot snapshot;
};

SnapshotCodec::SnapshotCodec() : message_(std::make_unique<Message>()) {}
SnapshotCodec::~SnapshotCodec() = default;

void SnapshotCodec::encode(const Scene& scene, const Scene* baseline, const SnapshotExtras& extras,
                           std::string& bytes) {
  pb::Snapshot& message = message_->snapshot;
  message.Clear();
  message.set_frame(scene.frame.count);
  if (extras.hash) message.set_hash(static_cast<std::uint64_t>(*extras.hash));
  if (extras.pings) message.mutable_pings()->Add(extras.pings->begin(), extras.pings->end());
  ensure(baseline == nullptr || baseline->frame < scene.frame, "a baseline is older than its snapshot");
  if (baseline == nullptr) {
    write_differences(scene, kNothing, message);
  } else {
    message.set_baseline_age(static_cast<std::uint32_t>(scene.frame - baseline->frame));
    Scene guess = *baseline;
    extrapolate(guess, message.baseline_age());
    write_differences(scene, guess, message);
  }
  write_events(extras.events, scene.state.tick, message);
  serialise(message, bytes);
}

SnapshotCodec::Outcome SnapshotCodec::decode(std::string_view bytes, const Baselines& baselines, Scene& scene,
                                             SnapshotExtras& extras) {
  pb::Snapshot& message = message_->snapshot;
  if (!parse(message, bytes)) return Outcome::malformed;
  const Frame frame{message.frame()};
  const std::uint32_t age = message.baseline_age();
  if (age >= frame.count || age > kBaselineInterval * kBaselinesKept) return Outcome::malformed;
  const Scene* const baseline = age == 0 ? &kNothing : baselines.find(frame - age);
  if (baseline == nullptr) return Outcome::baseline_missing;

  scene = *baseline;
  extrapolate(scene, age);
  scene.frame = frame;
  if (!read_differences(message, scene)) return Outcome::malformed;

  extras = {};
  if (message.pings_size() == sim::kMaxSeats) {
    std::transform(message.pings().begin(), message.pings().end(), extras.pings.emplace().begin(),
                   [](std::uint32_t ping) { return std::min(ping, sim::kLargest<std::uint16_t>); });
  }
  for (const pb::Event& entry : message.events()) {
    if (const auto event = read_event(entry, scene.state.tick)) extras.events.push_back(*event);
  }
  if (message.has_hash()) extras.hash = sim::Hash{message.hash()};
  return extras.hash && *extras.hash != sim::hash_of(scene.state) ? Outcome::hash_mismatch : Outcome::applied;
}

}  // namespace mazechase::wire
