#pragma once

#include <array>
#include <cstdint>
#include <string_view>

namespace mazechase::server {

// Why a datagram, or a part of one, was ignored. These are counted and never logged, so that they cannot flood a log.
enum class Drop : std::uint8_t {
  malformed,
  oversized,
  unknown_session,
  forged,
  repeated,
  bad_cookie,
  rate_limited,
  bad_value,
  foreign_seat,
  press_too_far_ahead,
  future_acknowledgement,
};

inline constexpr std::array<std::string_view, 11> kDropNames{
    "malformed",    "oversized",           "unknown_session",       "forged",
    "repeated",     "bad_cookie",          "rate_limited",          "bad_value",
    "foreign_seat", "press_too_far_ahead", "future_acknowledgement"};

struct Counters {
  std::uint64_t datagrams_in = 0;
  std::uint64_t bytes_in = 0;
  std::uint64_t datagrams_out = 0;
  std::uint64_t bytes_out = 0;
  std::uint64_t snapshots = 0;
  std::uint64_t whole_snapshots = 0;
  std::uint64_t snapshots_encoded = 0;
  std::uint64_t key_exchanges = 0;
  std::uint64_t joins = 0;
  std::uint64_t refusals = 0;
  std::uint64_t matches = 0;
  std::uint64_t rooms_opened = 0;
  std::uint64_t ticks_skipped = 0;
  std::uint64_t slices_hurried = 0;
  std::array<std::uint64_t, kDropNames.size()> drops{};

  void count(Drop drop) { ++drops[static_cast<std::size_t>(drop)]; }
  [[nodiscard]] std::uint64_t dropped(Drop drop) const { return drops[static_cast<std::size_t>(drop)]; }
};

}  // namespace mazechase::server
