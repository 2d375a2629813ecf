#include "client/match/slow_motion.hpp"

#include "client/match/round_ending.hpp"
#include "common/base/ranges.hpp"
#include "common/protocol/evening.hpp"

namespace mazechase::view {
namespace {

constexpr double kSlowSeconds = double{wire::kSlowMotionTicks} / sim::kTicksPerSecond;
constexpr double kSlowSpeed = 0.5;
constexpr double kSecondsBeforeTheEnd = 1.6;  // the rest shows what came of it
constexpr double kSecondsForTheRoundsCard = 3;
constexpr double kSecondsForTheLastFall = 1.3;

}  // namespace

void SlowMotion::observe(const client::Picture& picture, double seconds) {
  const wire::Scene& scene = picture.confirmed;
  const bool was_playing = !recent_.empty() && !shows_from_ && recent_.back().picture.setup == picture.setup;
  const bool is_between_rounds = scene.state.interlude == sim::Interlude::round;
  if (scene.stage == wire::Stage::results) {
    if (was_playing) begin(picture, seconds, kSecondsForTheLastFall);
  } else if (scene.stage == wire::Stage::playing && is_between_rounds) {
    // A screen that came during the match finds no time set aside.
    const bool has_time = picture.setup->rules.versus_interlude_ticks >= wire::kInterludeWithSlowMotion;
    if (was_playing && has_time) begin(picture, seconds, kSecondsForTheRoundsCard);
  } else {
    const bool runs = scene.stage == wire::Stage::playing && scene.state.phase == sim::Phase::playing;
    if (!runs || !was_playing) *this = {};
    if (runs && (recent_.empty() || recent_.back().seconds < seconds)) recent_.push_back({picture, seconds});
    while (!recent_.empty() && seconds - recent_.front().seconds > kSecondsBeforeTheEnd) recent_.pop_front();
  }
}

void SlowMotion::begin(const client::Picture& after, double seconds, double delay) {
  client::Picture end = after;
  // The next round has been laid out already.
  if (after.confirmed.stage != wire::Stage::results) {
    end = at_the_whistle(recent_.back().picture, after);
    end.confirmed.state.tick = after.confirmed.state.tick;
    end.events = after.events;
  }
  recent_.push_back({std::move(end), seconds});
  shows_from_ = seconds + delay;
}

bool SlowMotion::is_pending(double seconds) const { return shows_from_ && seconds < *shows_from_ + kSlowSeconds; }

std::optional<SlowMotion::Still> SlowMotion::at(double seconds) const {
  if (!shows_from_ || seconds < *shows_from_ || !is_pending(seconds)) return std::nullopt;
  const double then = recent_.back().seconds - kSecondsBeforeTheEnd + (seconds - *shows_from_) * kSlowSpeed;
  const auto next = ranges::find_if(recent_, [&](const Still& still) { return still.seconds > then; });
  const Still& before = next == recent_.begin() ? *next : *std::prev(next);
  Still still{before.picture, then};
  if (next != recent_.begin() && next != recent_.end()) {
    const double share = (then - before.seconds) / (next->seconds - before.seconds);
    still.picture.shown = client::between(*before.picture.setup, before.picture.shown, next->picture.shown, share);
  }
  return still;
}

}  // namespace mazechase::view
