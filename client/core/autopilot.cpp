#include "client/core/autopilot.hpp"

#include "client/core/prediction.hpp"
#include "common/base/ranges.hpp"

namespace mazechase::client {

using namespace std::chrono_literals;

void Autopilot::act(Client& client, wire::Time now) {
  if (client.status() != Status::in_room || client.seats().empty()) return;
  const wire::Stage stage = client.mirror().newest().stage;
  if (wire::is_between_matches(stage)) return get_ready(client, stage, now);
  ready_at_.reset();
  if (style_ == Style::smart) return steer(client, now);
  if (now < next_press_) return;
  next_press_ = std::max(next_press_, now - 50ms) + 1ms * dice_.between(150, 350);
  for (const sim::Seat seat : client.seats()) client.press(seat, dice_.pick(sim::kDirections), now);
}

void Autopilot::get_ready(Client& client, wire::Stage stage, wire::Time now) {
  // After a match it leaves a moment in which to read the results.
  if (!ready_at_) ready_at_ = stage == wire::Stage::results ? now + 1s : now;
  const auto unready = [](const wire::RosterEntry& entry) { return entry.yours && !entry.ready; };
  if (now < *ready_at_ || ranges::none_of(client.roster().players, unready)) return;
  client.request(wire::SetReady{true}, now);
  ready_at_ = now + 1s;
}

void Autopilot::steer(Client& client, wire::Time now) {
  const wire::Scene* const scene = client.scene();
  if (scene == nullptr) return;
  const wire::Frame present{static_cast<std::uint32_t>(client.controls().present(*scene, now))};
  if (present == planned_) return;
  planned_ = present;
  predict(client, present, trail_);
  if (trail_.back().stage != wire::Stage::playing) return;
  for (const sim::Seat seat : client.seats())
    client.press(seat, bot_.press(trail_.back().state, *client.setup(), seat), now);
}

}  // namespace mazechase::client
