#include "client/core/lanes.hpp"

#include <utility>

#include "common/base/ranges.hpp"

namespace mazechase::client {
namespace {

using namespace std::chrono_literals;

// One repeated packet holds the snapshots up for this long. A longer gap is an outage or a line that is too thin, and
// lanes help with neither.
constexpr wire::Duration kShortestStall = 60ms;
constexpr wire::Duration kLongestStall = 450ms;
constexpr wire::Duration kStallRemembered = 20s;

constexpr wire::Duration kLaneFlowsFor = 400ms;
constexpr wire::Duration kProbeInterval = 250ms;
constexpr wire::Duration kLanePatience = 5s;
// A proxy or a browser may refuse them for good, so each wait is twice the last.
constexpr wire::Duration kFirstRetry = 1s;
constexpr int kMostDoublings = 8;

}  // namespace

bool Lanes::Entry::flows(wire::Time now) const { return last_heard && now - *last_heard < kLaneFlowsFor; }

void Lanes::allow(std::size_t count) { allowed_ = std::clamp<std::size_t>(count, 1, lanes_.size()); }

void Lanes::note_packet(wire::Lane lane, wire::Time now) {
  Entry& entry = lanes_.at(index(lane));
  entry.last_heard = now;
  entry.failures = 0;
}

void Lanes::note_snapshot(wire::Time now) {
  const wire::Duration gap = now - std::exchange(last_snapshot_, now).value_or(now);
  if (gap < kShortestStall || gap > kLongestStall) return;
  are_wanted_ = are_wanted_ || (last_stall_ && now - *last_stall_ < kStallRemembered);
  last_stall_ = now;
}

std::optional<wire::Lane> Lanes::tend(wire::Uplink& uplink, wire::Time now) {
  for (std::size_t number = 1; are_wanted_ && number < allowed_; ++number) {
    const auto lane = static_cast<wire::Lane>(number);
    Entry& entry = lanes_[number];
    if (!entry.opened) {
      if (now < entry.next_try) continue;
      entry.opened = now;
      uplink.open_lane(lane);
    }
    if (now - entry.last_heard.value_or(*entry.opened) > kLanePatience) {
      uplink.close_lane(lane);
      entry = {.next_try = now + kFirstRetry * (1 << entry.failures),
               .failures = std::min(entry.failures + 1, kMostDoublings)};
    } else if (!entry.flows(now) && now - entry.last_probed >= kProbeInterval) {
      entry.last_probed = now;
      return lane;
    }
  }
  return std::nullopt;
}

wire::Lane Lanes::next(wire::Time now) {
  for (std::size_t tried = 0; are_wanted_ && tried < allowed_; ++tried) {
    turn_ = (turn_ + 1) % allowed_;
    if (lanes_[turn_].flows(now)) return static_cast<wire::Lane>(turn_);
  }
  return wire::Lane::first;
}

std::size_t Lanes::flowing(wire::Time now) const {
  return static_cast<std::size_t>(ranges::count_if(lanes_, [&](const Entry& entry) { return entry.flows(now); }));
}

}  // namespace mazechase::client
