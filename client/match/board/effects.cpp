#include "client/match/board/effects.hpp"

#include "client/art/figures.hpp"
#include "client/match/modes/mode_view.hpp"
#include "client/match/round_ending.hpp"
#include "common/maze/medals.hpp"
#include "common/sim/mode.hpp"

namespace mazechase::view {
namespace {

constexpr std::size_t kMaxSparks = 48;
constexpr double kSparkSeconds = 1.1;
constexpr double kNewsSeconds = 3;
constexpr double kLingerShare = 0.6;
constexpr std::uint32_t kWorthAPopup = 100;

Cue cue_of(sim::ItemKind item) {
  constexpr std::array kCues{Cue::bolt, Cue::freeze, Cue::lure, Cue::peels, Cue::dash};
  static_assert(kCues.size() == sim::kItemKinds.size(), "every item needs its sound");
  return item == sim::ItemKind::none ? Cue::choose : kCues[static_cast<std::size_t>(item) - 1];
}

void draw_burst(Canvas& canvas, Vec centre, float cell, float age, Colour colour) {
  constexpr int kEmbers = 12;
  const float flown = 1 - (1 - age) * (1 - age);
  for (int ember = 0; ember < kEmbers; ++ember) {
    const Vec way = towards(static_cast<float>(ember) / kEmbers) * (ember % 2 == 0 ? 2.4F : 1.6F);
    canvas.sprite({}, centre + way * (cell * flown), cell * 0.34F * (1 - 0.6F * age), colour.faded(1.4F - 1.4F * age));
  }
}

}  // namespace

void Effects::add(Spark::Kind kind, sim::Point at, sim::Seat seat, std::string text) {
  if (sparks_.size() < kMaxSparks) sparks_.push_back({kind, at, seat, now_, std::move(text)});
}

void Effects::tell(std::string news) {
  news_ = std::move(news);
  news_until_ = now_ + kNewsSeconds;
}

void Effects::observe(const client::Picture& picture, const Cast& cast, double seconds, std::vector<Cue>& cues) {
  const sim::SeatSet own = cast.own;
  const wire::Scene& scene = picture.confirmed;
  const std::int64_t ticks = last_ ? scene.state.tick - last_->confirmed.state.tick : -1;
  if (ticks < 0 || ticks > 2 * sim::kTicksPerSecond || last_->setup != picture.setup || seconds < now_) *this = {};
  now_ = seconds;
  std::erase_if(sparks_, [&](const Spark& spark) { return seconds - spark.born > kSparkSeconds; });

  const bool was_counting = last_ && last_->confirmed.stage == wire::Stage::countdown;
  if (was_counting && scene.stage == wire::Stage::playing) cues.push_back(Cue::go);
  if (scene.stage == wire::Stage::countdown &&
      (!was_counting || seconds_in(last_->confirmed.stage_left) != seconds_in(scene.stage_left)))
    cues.push_back(Cue::count);

  if (last_ && ticks > 0) {
    for (const sim::Event& event : picture.events) {
      if (event.tick > last_->confirmed.state.tick) react(event, scene.state, own, cues);
    }
    observe_scores(picture, cast.head_count, last_->confirmed.state, cues);
    observe_phase(*last_, picture, cues);
    if (sim::is_dark(*picture.setup)) observe_darkness(last_->confirmed.state, scene.state, own, cues);
  }
  // This one follows the prediction, or it would lag behind the bite.
  for (const sim::Seat seat : own.empty() ? scene.state.seated : own) {
    const bool ate = last_ && picture.shown.food.count() < last_->shown.food.count() &&
                     picture.shown.players[seat].score > last_->shown.players[seat].score;
    if (!ate || seconds - last_dot_ < 0.06) continue;
    last_dot_ = seconds;
    odd_dot_ = !odd_dot_;
    cues.push_back(odd_dot_ ? Cue::dot : Cue::other_dot);
  }
  for (const sim::Seat seat : picture.shown.seated) {
    if (const sim::Actor* actor = sim::steered_actor(picture.shown, seat)) last_seen_at_[seat] = actor->at;
  }
  last_ = picture;
}

void Effects::react(const sim::Event& event, const sim::State& state, sim::SeatSet own, std::vector<Cue>& cues) {
  using Kind = sim::EventKind;
  const sim::Seat seat = event.seat ? *event.seat : sim::Seat{};
  const auto show = [&](Spark::Kind kind, std::string text = {}) {
    if (event.at) add(kind, *event.at, seat, std::move(text));
  };
  switch (event.kind) {
    case Kind::caught:
    case Kind::eaten:
      show(Spark::Kind::death);
      return cues.push_back(own.has(seat) || state.seated.size() == 1 ? Cue::death : Cue::other_death);
    case Kind::rescued: show(Spark::Kind::popup, tr("Saved!")); return cues.push_back(Cue::life);
    case Kind::ate_ghost: show(Spark::Kind::burst); return cues.push_back(Cue::ghost_eaten);
    case Kind::prize: show(Spark::Kind::burst); return cues.push_back(Cue::prize);
    case Kind::prize_shown: show(Spark::Kind::burst); return cues.push_back(Cue::prize_shown);
    case Kind::pellet: return cues.push_back(Cue::pellet);
    case Kind::fruit: return cues.push_back(Cue::fruit);
    case Kind::lamp: tell(tr("The light grows wider")); return cues.push_back(Cue::lamp);
    case Kind::extra_life: tell(tr("An extra life!")); return cues.push_back(Cue::life);
    case Kind::gear_up: tell(tr("Faster!")); return cues.push_back(Cue::gear_up);
    case Kind::reversal: return cues.push_back(Cue::reversal);
    case Kind::pellet_ripe: return cues.push_back(Cue::pellet_ripe);
    case Kind::cleared:
    case Kind::round_over:
      if (!sim::is_over(state)) cues.push_back(Cue::cleared);
      return;
    case Kind::item: return cues.push_back(cue_of(event.item));
    case Kind::hit: show(Spark::Kind::burst); return cues.push_back(own.has(seat) ? Cue::struck : Cue::other_struck);
    case Kind::spilled: return show(Spark::Kind::popup, "-" + amount(event.points));
    case Kind::looted:
      if (own.empty() || own.has(event.by ? *event.by : seat)) cues.push_back(Cue::coin);
      return;
    case Kind::guarded: show(Spark::Kind::popup, tr("Phew!")); return cues.push_back(Cue::life);
    case Kind::came_back: return cues.push_back(Cue::life);
    case Kind::finale: return cues.push_back(Cue::gear_up);
    case Kind::regrown: return cues.push_back(Cue::prize);
    case Kind::survived: return;  // its points show
  }
}

void Effects::observe_scores(const client::Picture& picture, int head_count, const sim::State& before,
                             std::vector<Cue>& cues) {
  const sim::State& after = picture.confirmed.state;
  // Where a hidden runner was is unknown, and its points are old news.
  for (const sim::Seat seat : (before.seated & after.seated) - sim::seats_with(before, sim::Role::hidden)) {
    const std::uint32_t was = before.players[seat].score;
    const std::uint32_t is = after.players[seat].score;
    // Less the dots that went in the same ticks.
    if (is >= was + kWorthAPopup)
      add(Spark::Kind::popup, last_seen_at_[seat], seat, "+" + amount((is - was) / kWorthAPopup * kWorthAPopup));
  }
  const auto medals = maze::medals_for(*picture.setup, after, head_count);
  const auto earned = medals ? medals->earned_by(sim::team_score(after)) : std::nullopt;
  if (!medals || !earned || earned == medals->earned_by(sim::team_score(before))) return;
  cues.push_back(Cue::medal);
  tell(cheer_for(*earned));
}

void Effects::observe_darkness(const sim::State& before, const sim::State& after, sim::SeatSet own,
                               std::vector<Cue>& cues) {
  constexpr double kQuietSeconds = 2;  // a runner at the light's edge flickers in and out
  for (const sim::Seat seat : before.seated& after.seated) {
    const sim::Player& was = before.players[seat];
    const sim::Player& is = after.players[seat];
    const bool was_out_of_sight = was.role == sim::Role::hidden || (was.unseen && own.has(seat));
    if (was_out_of_sight && is.role == sim::Role::running && !is.unseen && now_ - last_spotted_ > kQuietSeconds) {
      last_spotted_ = now_;
      add(Spark::Kind::popup, is.body.at, seat, tr_in("a runner has come into the hunters' light", "Seen!"));
      cues.push_back(Cue::spotted);
    }
    if (was.role == sim::Role::running && is.role == sim::Role::hidden) add(Spark::Kind::popup, was.body.at, seat, "?");
  }
}

void Effects::observe_phase(const client::Picture& earlier, const client::Picture& later, std::vector<Cue>& cues) {
  const sim::State& after = later.confirmed.state;
  if (after.phase == sim::Phase::interlude && earlier.confirmed.state.phase == sim::Phase::playing) {
    linger_ = {earlier, after.interlude, now_, now_ + kLingerShare * after.interlude_left / sim::kTicksPerSecond};
    if (after.interlude == sim::Interlude::level) linger_->picture.shown.food = {};
    if (after.interlude == sim::Interlude::round) linger_->picture = at_the_whistle(earlier, later);
  }
  if (sim::is_over(after)) cues.push_back(after.phase == sim::Phase::lost ? Cue::lost : Cue::cleared);
}

const client::Picture* Effects::lingering(double seconds, const Settings& settings, BoardOptions& options) const {
  if (!linger_ || seconds >= linger_->until) return nullptr;
  const double done = (seconds - linger_->from) / (linger_->until - linger_->from);
  options.ghosts = linger_->cause == sim::Interlude::death && done < 0.4;
  if (linger_->cause == sim::Interlude::death) {
    options.hidden = sim::kAllSeats;
  } else {
    options.celebration = std::abs(wave(done * (settings.may_flash() ? 1.5 : 0.5)));
  }
  return &linger_->picture;
}

void Effects::draw(Canvas& canvas, const BoardPlace& place, const Palette& palette, double seconds,
                   bool is_calm) const {
  for (const Spark& spark : sparks_) {
    const auto age = static_cast<float>(std::clamp((seconds - spark.born) / kSparkSeconds, 0.0, 1.0));
    const Vec centre = place.at(spark.at);
    const Colour colour = palette.of(spark.seat);
    if (spark.kind == Spark::Kind::popup) {
      canvas.caption(spark.text, centre - Vec{0, place.cell * (is_calm ? 1.5F : 1 + 1.4F * age)},
                     std::max(15.F, place.cell * 0.8F), colour.faded(3 - 3 * age));
    } else if (is_calm) {
      const Figure mark = spark.kind == Spark::Kind::burst ? Figure{shapes::star} : Figure{shapes::cross};
      canvas.sprite(mark, centre, place.actor_size(), colour.faded(1 - age));
    } else if (spark.kind == Spark::Kind::burst) {
      draw_burst(canvas, centre, place.cell * 0.7F, std::min(2 * age, 1.F), kFright.mixed(kInk, 0.4F));
    } else if (constexpr float kPop = 0.35F; age < kPop) {
      // It reels, swells and pops.
      const sim::Direction gaze = sim::kDirections[static_cast<int>(age * 24) % 4];
      draw_runner(canvas, {centre, place.actor_size() * (1 + age), gaze}, spark.seat, colour.mixed(kInk, age * 2));
    } else {
      const float after = (age - kPop) / (1 - kPop);
      draw_burst(canvas, centre, place.cell, after, colour);
      canvas.sprite({shapes::symbol, sim::index(spark.seat)}, centre - Vec{0, place.cell * 1.5F * after},
                    place.cell * 0.8F, colour.faded(1 - after));
    }
  }
}

Music music_for(const client::Picture& picture) {
  constexpr float kRisingTicks = 25 * sim::kTicksPerSecond;
  constexpr float kMostUrgentGear = 10;
  const sim::State& state = picture.confirmed.state;
  if (picture.confirmed.stage != wire::Stage::playing || state.phase != sim::Phase::playing) return {};
  const sim::Maze& maze = *picture.setup->maze_at(state.level);
  const float eaten = 1 - static_cast<float>(state.food.count()) / static_cast<float>(maze.food().count());
  float urgency =
      state.time_left.running() ? 1 - static_cast<float>(state.time_left.left) / kRisingTicks : eaten * eaten;
  if (view_of(*picture.setup->mode).music_follows_gear)
    urgency = std::max(urgency, static_cast<float>(state.gear) / kMostUrgentGear);
  return {Theme::play, std::clamp(urgency, 0.F, 1.F)};
}

bool has_siren(const client::Picture& picture, sim::SeatSet own) {
  const sim::State& state = picture.shown;
  if (picture.confirmed.stage != wire::Stage::playing || state.phase != sim::Phase::playing) return false;
  for (const sim::Seat seat : own) {
    if (state.players[seat].power.running()) return true;
  }
  return false;
}

}  // namespace mazechase::view
