#pragma once

#include "common/protocol/packets.hpp"
#include "server/core/counters.hpp"

namespace mazechase::server {

// One session's key presses, from their arrival to their frame.
class PressQueue {
 public:
  // Takes the presses that are new. One that is not allowed still uses up its number, so that the next can follow.
  void accept(const wire::ClientPacket& packet, sim::SeatSet seats, wire::Frame present, Counters& counters) {
    if (packet.first_press > applied_) return counters.count(Drop::future_acknowledgement);
    known_applied_ = std::max(known_applied_, packet.first_press);
    for (std::size_t i = applied_ - packet.first_press + waiting_.size(); i < packet.presses.size(); ++i) {
      if (waiting_.size() == wire::kMaxPressesPerPacket) return;
      const wire::Press& press = packet.presses[i];
      const bool own = seats.has(press.seat);
      const bool soon = press.frame - present <= wire::kMaxPressLead;
      if (!own || !soon) counters.count(own ? Drop::press_too_far_ahead : Drop::foreign_seat);
      waiting_.push_back(own && soon ? press : wire::Press{});
    }
  }

  void apply(wire::Frame frame, sim::SeatSet seats, sim::Inputs& inputs) {
    const std::size_t used = wire::take_due({waiting_.data(), waiting_.size()}, frame, seats, inputs);
    waiting_.erase(waiting_.begin(), waiting_.begin() + static_cast<std::ptrdiff_t>(used));
    applied_ += static_cast<std::uint32_t>(used);
  }

  [[nodiscard]] bool has_waiting() const { return !waiting_.empty(); }
  [[nodiscard]] std::uint32_t applied() const { return applied_; }

  // How many have been applied, unless the client has shown that it knows.
  [[nodiscard]] std::optional<std::uint32_t> news() const {
    return applied_ == known_applied_ ? std::nullopt : std::optional(applied_);
  }

 private:
  std::uint32_t applied_ = 0;
  std::uint32_t known_applied_ = 0;
  boost::container::static_vector<wire::Press, wire::kMaxPressesPerPacket> waiting_;
};

}  // namespace mazechase::server
