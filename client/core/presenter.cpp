#include "client/core/presenter.hpp"

#include <cmath>
#include <tuple>

#include "client/core/corridor.hpp"
#include "client/core/prediction.hpp"
#include "common/base/ranges.hpp"

namespace mazechase::client {
namespace {

using sim::kCellUnits;

constexpr std::size_t kRecentScenes = 32;
constexpr double kPlayBackDelay = 2;  // frames: one to move towards, and one that may be lost
constexpr double kNearCells = 4;
// A big screen shows everyone at the frame that a press made now would reach, as long as that is only a little ahead.
constexpr double kMostScreenLead = 4;
constexpr double kFarCells = 9;
constexpr int kSnapUnits = 7 * kCellUnits;
constexpr double kEaseFrames = 5;
constexpr double kCatchUpSpeed = 1.5;  // times the pace that an actor runs at
constexpr std::uint16_t kSlowestCatchUpPace = 50;

using Trail = std::span<const wire::Scene>;

// What the player must not be shown before the server has confirmed it.
bool is_fateful(const sim::State& before, const sim::State& after, sim::SeatSet own) {
  bool fateful = was_reset(before, after) || sim::is_over(after) != sim::is_over(before);
  for (const sim::Seat seat : own) {
    const sim::Role role = before.players[seat].role;
    fateful =
        fateful || (role != after.players[seat].role && (role == sim::Role::running || role == sim::Role::hunting));
  }
  return fateful;
}

// The start of a trail, up to and including the last scene before the first step that `stops`.
template <class Stops>
Trail until(Trail trail, Stops stops) {
  std::size_t length = 1;
  while (length < trail.size() && !stops(trail[length - 1].state, trail[length].state)) ++length;
  return trail.first(length);
}

// The turn that the player pressed last, whether or not the prediction has come to it. Its arrow then shows at once.
sim::Direction latest_turn(const Controls& controls, sim::Seat seat, const wire::Scene& last_predicted) {
  if (controls.held(seat) != sim::Direction::none) return controls.held(seat);
  sim::Direction turn = last_predicted.state.players[seat].queued;
  for (const wire::Press& press : controls.pending()) {
    if (press.seat == seat && press.frame > last_predicted.frame) turn = press.direction;
  }
  return turn;
}

// The board at a frame with a fraction, or at the nearer end of the trail.
sim::State state_at(const sim::Setup& setup, Trail trail, double frame) {
  const double place = std::clamp(frame - trail.front().frame.count, 0.0, static_cast<double>(trail.size() - 1));
  const auto before = static_cast<std::size_t>(place);
  return between(setup, trail[before].state, trail[std::min(before + 1, trail.size() - 1)].state,
                 place - std::floor(place));
}

// 1 right beside one of the player's own actors, falling to 0 far from all of them.
double nearness(const Picture& picture, sim::SeatSet own, sim::Point other) {
  double cells = kFarCells;
  for (const sim::Seat seat : own) {
    const sim::Actor* const actor = sim::steered_actor(picture.shown, seat);
    if (actor != nullptr)
      cells = std::min(cells, corridor_distance(picture.maze(), actor->at, other) / double{kCellUnits});
  }
  return std::min(1.0, (kFarCells - cells) / (kFarCells - kNearCells));
}

}  // namespace

const Picture* Presenter::present(const ClientView& client, wire::Time now) {
  corrections_.clear();
  const std::optional<wire::Scene>& scene = client.scene;
  if (!scene) return last_ ? &*last_ : nullptr;
  const bool continues = generation_ == client.generation && last_ && last_->setup == client.setup;
  generation_ = client.generation;
  if (!continues) recent_.clear();
  if (recent_.empty() || recent_.back().frame < scene->frame) recent_.push_back(*scene);
  if (recent_.size() > kRecentScenes) recent_.pop_front();

  Picture picture{client.setup, *scene, scene->state};
  const bool predicts = client.predicts && (client.is_a_screen || !(client.seats & scene->state.seated).empty());
  if (predicts) {
    look_ahead(client, now, picture);
  } else {
    play_back(client, now, picture);
  }
  picture.events = client.events;
  sim::keep_recent(picture.events, picture.confirmed.state.tick);

  const sim::State target = picture.shown;
  if (continues && !was_reset(last_target_, target))
    ease(picture, std::chrono::duration<double>(now - last_time_) / wire::kTickLength);
  last_target_ = target;
  last_time_ = now;
  last_ = std::move(picture);
  return &*last_;
}

void Presenter::play_back(const ClientView& client, wire::Time now, Picture& picture) const {
  // Never back before what has been shown, or a death would be announced twice.
  const double shown = last_ && recent_.size() > 1 ? last_->confirmed.frame.count : 0;
  const double frame = std::max(client.arrivals.read(now).value_or(0) - kPlayBackDelay, shown);
  std::tie(picture.confirmed, picture.shown) = look_back(*picture.setup, frame);
}

std::pair<wire::Scene, sim::State> Presenter::look_back(const sim::Setup& setup, double frame) const {
  const auto after = ranges::find_if(recent_, [&](const wire::Scene& scene) { return scene.frame.count > frame; });
  const wire::Scene& before = after == recent_.begin() ? *after : *std::prev(after);
  if (after == recent_.begin() || after == recent_.end()) return {before, before.state};
  const double fraction = (frame - before.frame.count) / static_cast<double>(after->frame - before.frame);
  return {before, between(setup, before.state, after->state, fraction)};
}

// For a player. The board is predicted up to the frame that a press made now can still reach. That is exact for the
// player's own actors and for unsteered ghosts. Other people's are a guess, so each is then put back into its own time.
void Presenter::look_ahead(const ClientView& client, wire::Time now, Picture& picture) {
  const sim::State& confirmed = picture.confirmed.state;
  const sim::SeatSet own = client.seats;
  double present = client.controls.present(picture.confirmed, now);
  const double arrived = client.arrivals.read(now).value_or(present);
  if (client.is_a_screen)
    present = std::min(present, std::max<double>(arrived, picture.confirmed.frame.count) + kMostScreenLead);

  predict(client, {static_cast<std::uint32_t>(present) + 1}, trail_);
  const Trail trail =
      until(trail_, [&](const auto& before, const auto& after) { return is_fateful(before, after, own); });
  picture.shown = state_at(*picture.setup, trail, present);
  sim::State& shown = picture.shown;
  for (const sim::Seat seat : own) shown.players[seat].queued = latest_turn(client.controls, seat, trail.back());

  // The next pellet's place follows from where everyone is, so a guess at it could be anywhere.
  if (confirmed.pellet == sim::kPelletUnplaced) shown.pellet = confirmed.pellet;
  // So does that of anything else that is new on the floor.
  for (std::size_t place = 0; place < shown.things.size(); ++place) {
    if (shown.things[place].lies_on != confirmed.things[place].lies_on || !confirmed.things[place])
      shown.things[place] = {};
  }

  const double far = client.is_a_screen ? present : std::min(present, arrived + tuning_.lead_cap);
  const Times times{.own = own, .near = present, .far = far};
  for (const sim::Seat seat : confirmed.seated - own) {
    if (confirmed.players[seat].role == sim::Role::running) {
      // A predicted fall is not shown: the runner waits at that spot for the server's word.
      const Trail upright =
          until(trail, [&](const auto&, const auto& after) { return after.players[seat].role != sim::Role::running; });
      const sim::Point predicted = state_at(*picture.setup, upright, present).players[seat].body.at;
      shown.players[seat] = in_their_time(picture, times, seat, predicted, upright).players[seat];
      continue;
    }
    shown.players[seat] = confirmed.players[seat];
    const auto ghost = sim::ghost_driven_by(confirmed, seat);
    if (!ghost || *ghost >= shown.ghost_count) continue;
    sim::Actor& body = shown.ghosts[*ghost].body;
    body = in_their_time(picture, times, seat, body.at, trail).ghosts[*ghost].body;
  }
  // Who steers what follows from a catch, which only the server may announce.
  for (int ghost = 0; ghost < shown.ghost_count; ++ghost) shown.ghosts[ghost].driver = confirmed.ghosts[ghost].driver;
}

// The board to take another person's actor from: of a frame between `far` and `near`, by how close to the player it is
// predicted to be. That frame may lie in the prediction, or among the snapshots that have come.
sim::State Presenter::in_their_time(const Picture& picture, const Times& times, sim::Seat seat, sim::Point predicted,
                                    Trail trail) const {
  const double closeness = tuning_.full_lead_nearby ? nearness(picture, times.own, predicted) : 0;
  const double frame = times.far + (times.near - times.far) * closeness;
  if (frame >= picture.confirmed.frame.count) return state_at(*picture.setup, trail, frame);

  const sim::State& confirmed = picture.confirmed.state;
  const sim::State past = look_back(*picture.setup, frame).second;
  const bool same_situation = !was_reset(past, confirmed) && past.players[seat].role == confirmed.players[seat].role &&
                              past.ghost_count == confirmed.ghost_count;
  return same_situation ? past : confirmed;
}

// Each actor moves from where it was drawn towards where it should be, along the corridors, a little faster than it
// runs.
void Presenter::ease(Picture& picture, double frames) {
  if (!last_) return;
  const sim::Maze& maze = picture.maze();
  const auto follow = [&](sim::Actor& actor, const sim::Actor& drawn, const sim::Actor& expected, sim::MaybeSeat seat) {
    const double stride = kCatchUpSpeed * std::max({actor.pace, drawn.pace, kSlowestCatchUpPace}) * frames;
    const int gap = corridor_distance(maze, drawn.at, actor.at);
    if (gap <= stride) return;
    const int surprise = corridor_distance(maze, expected.at, actor.at);
    if (seat && surprise > stride + kCellUnits / 4.0) corrections_.push_back({*seat, surprise});
    if (gap > kSnapUnits) return;  // too far to have run there, so it jumps
    actor.at = along_corridors(maze, drawn.at, actor.at,
                               static_cast<int>(stride + gap * (1 - std::exp(-frames / kEaseFrames))));
  };
  sim::State& shown = picture.shown;
  const sim::State& drawn = last_->shown;
  for (const sim::Seat seat : sim::seats_with(shown, sim::Role::running) & sim::seats_with(drawn, sim::Role::running)) {
    follow(shown.players[seat].body, drawn.players[seat].body, last_target_.players[seat].body, seat);
  }
  for (int ghost = 0; ghost < std::min(shown.ghost_count, drawn.ghost_count); ++ghost) {
    follow(shown.ghosts[ghost].body, drawn.ghosts[ghost].body, last_target_.ghosts[ghost].body,
           shown.ghosts[ghost].driver);
  }
}

}  // namespace mazechase::client
