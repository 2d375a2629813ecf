// How many mazes players may send, and how much memory those may hold.
#pragma once

#include <map>
#include <memory>

#include "common/link/address_limiter.hpp"

namespace mazechase::server {

class MazeBudget {
 public:
  // Held for as long as the maze is.
  using Permit = std::shared_ptr<void>;

  explicit MazeBudget(wire::Entropy& entropy) : pace_(kRate, entropy) {}

  // False if that address has sent too many of late.
  bool spend(const wire::Host& origin, wire::Time now) { return pace_.spend(origin, now); }

  // For a maze with that many open cells, or null if there is no room. Small mazes come out of a share of their own,
  // so that large ones cannot keep them out.
  Permit reserve(const wire::Host& origin, std::size_t open_cells) {
    const std::size_t bytes = bytes_for(open_cells);
    const auto held = held_.find(origin);
    const std::size_t own = held == held_.end() ? 0 : held->second;
    const std::size_t most = open_cells <= kSmallMazeCells ? kBytesForAll : kBytesForAll - kBytesForSmallMazes;
    if (total_ + bytes > most || own + bytes > kBytesForOneAddress) return nullptr;
    total_ += bytes;
    held_[origin] += bytes;
    return {this, [origin, bytes](MazeBudget* self) { self->release(origin, bytes); }};
  }

 private:
  static constexpr wire::Rate kRate{std::chrono::seconds(10), 4};
  static constexpr std::size_t kBytesForAll = std::size_t{128} << 20;
  static constexpr std::size_t kBytesForSmallMazes = std::size_t{32} << 20;
  static constexpr std::size_t kBytesForOneAddress = std::size_t{66} << 20;  // to replace the largest with another
  static constexpr std::size_t kSmallMazeCells = 1000;

  // A maze holds the distance between every two of its open cells.
  static constexpr std::size_t bytes_for(std::size_t open_cells) {
    constexpr std::size_t kAllElse = std::size_t{128} << 10;
    return open_cells * open_cells * sizeof(std::uint16_t) + kAllElse;
  }

  void release(const wire::Host& origin, std::size_t bytes) {
    total_ -= bytes;
    if ((held_[origin] -= bytes) == 0) held_.erase(origin);
  }

  wire::AddressLimiter pace_;
  std::map<wire::Host, std::size_t> held_;
  std::size_t total_ = 0;
};

}  // namespace mazechase::server
