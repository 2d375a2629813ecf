#include "client/core/controls.hpp"

namespace mazechase::client {
namespace {

// On top of the jitter and of the up to one frame by which a stamp rounds up. It lets a repeat make the same frame.
constexpr double kMarginFrames = 0.75;

// A press made during the countdown may be changed until this close to the match's first tick.
constexpr int kReleaseAheadFrames = 3;

}  // namespace

bool Controls::press(sim::Seat seat, sim::Direction direction, const wire::Scene& newest, wire::Time now) {
  if (newest.stage != wire::Stage::playing && newest.stage != wire::Stage::countdown) return false;
  held_[seat] = direction;
  return release_held(newest, now);
}

bool Controls::release_held(const wire::Scene& newest, wire::Time now) {
  if (held_ == sim::PerSeat<sim::Direction>{}) return false;
  const wire::Frame next{static_cast<std::uint32_t>(present(newest, now)) + 1};
  const bool counting = newest.stage == wire::Stage::countdown;
  const wire::Frame first_tick = newest.frame + newest.stage_left.left + 1;
  if (counting && first_tick - next > kReleaseAheadFrames) return false;

  const std::size_t before = pending_.size();
  for (const sim::Seat seat : sim::kAllSeats) {
    if (held_[seat] == sim::Direction::none || pending_.size() == wire::kMaxPressesPerPacket) continue;
    // Never before an earlier press, and a frame after one for the same seat, since a frame takes one for each.
    wire::Frame frame =
        std::max(stamped_ && timing_ == Timing::as_seen ? next : wire::Frame{}, counting ? first_tick : wire::Frame{});
    for (const wire::Press& earlier : pending_) frame = std::max(frame, earlier.frame + (earlier.seat == seat ? 1 : 0));
    frame = std::min(frame, newest.frame + wire::kMaxPressLead);
    pending_.push_back({seat, held_[seat], frame});
    held_[seat] = sim::Direction::none;
  }
  return pending_.size() > before;
}

void Controls::sent(wire::PacketNumber number, wire::Time now) {
  sent_[static_cast<std::uint64_t>(number) % sent_.size()] = {number, now};
}

void Controls::confirm(const wire::ServerPacket& packet, wire::Frame frame, wire::Time now) {
  const std::uint32_t news = packet.presses_applied.value_or(applied_) - applied_;
  if (news <= pending_.size()) {
    pending_.erase(pending_.begin(), pending_.begin() + news);
    applied_ += news;
  }
  const Sent& heard = sent_[static_cast<std::uint64_t>(packet.heard) % sent_.size()];
  if (packet.heard == wire::PacketNumber{} || heard.number != packet.heard) return;
  clock_.sample(heard.at, frame, now);
  round_trip_.add(now - heard.at);
}

double Controls::present(const wire::Scene& newest, wire::Time now) const {
  const double frame = newest.frame.count;
  return std::clamp(clock_.read(now).value_or(frame) + kMarginFrames, frame, frame + wire::kMaxPressLead - 1);
}

void Controls::fill(wire::ClientPacket& packet) const {
  packet.first_press = applied_;
  packet.presses = pending_;
}

}  // namespace mazechase::client
