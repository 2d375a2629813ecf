// Agones' `rooms` counter is the open rooms plus the allocations whose players have yet to arrive. The allocator adds
// to it at any moment, so the server only ever says by how much to change it.
#pragma once

#include <deque>

#include "common/link/time.hpp"

namespace mazechase::server {

class RoomCounter {
 public:
  // An allocation whose players do not come within `patience` is taken back.
  explicit RoomCounter(wire::Duration patience) : patience_(patience) {}

  // What the sidecar shows. Whatever is more than was known is a new allocation.
  void observe(std::int64_t count, std::int64_t capacity, wire::Time now) {
    capacity_ = capacity;
    if (now < settled_at_) return;
    for (; count_ < std::min(count, capacity); ++count_) reservations_.push_back(now);
    count_ = count;
  }

  // Each takes up the oldest reservation.
  void rooms_opened(std::uint64_t rooms) {
    for (; rooms > 0 && !reservations_.empty(); --rooms) reservations_.pop_front();
  }

  // A draining server shows as full, so that nobody is sent to it. The sidecar refuses a count above the capacity.
  std::int64_t change_wanted(std::size_t rooms, bool draining, wire::Time now) {
    while (!reservations_.empty() && now - reservations_.front() >= patience_) reservations_.pop_front();
    const auto wanted = static_cast<std::int64_t>(rooms + reservations_.size());
    return (draining ? capacity_.value_or(wanted) : std::min(wanted, capacity_.value_or(wanted))) - count_;
  }

  void changed(std::int64_t by, wire::Time now) {
    count_ += by;
    settled_at_ = now + kSidecarDelay;
  }

 private:
  // The sidecar passes changes on in batches, and shows the old count until then.
  static constexpr std::chrono::seconds kSidecarDelay{3};

  wire::Duration patience_;
  std::int64_t count_ = 0;
  std::optional<std::int64_t> capacity_;
  std::deque<wire::Time> reservations_;
  wire::Time settled_at_ = wire::Time::min();
};

}  // namespace mazechase::server
