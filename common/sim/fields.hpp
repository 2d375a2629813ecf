// The one list of the state's fields. The hash and the snapshot are both generated from it, and the build fails when
// it misses a member. X(number, name): both are the field's in proto/snapshot.proto, and neither may ever change.
#pragma once

#include <limits>
#include <type_traits>

#include "common/sim/state.hpp"

// clang-format off
#define MAZECHASE_MATCH_FIELDS(X) MAZECHASE_V1_MATCH_FIELDS(X) MAZECHASE_V2_MATCH_FIELDS(X)

#define MAZECHASE_V1_MATCH_FIELDS(X) \
  X(14, wave_left) X(15, interlude_left) X(16, tick) X(17, phase) X(18, interlude) X(19, level) X(20, round) \
  X(21, lives) X(22, ghost_count) X(23, wave) X(24, extra_life_given) X(25, seated) X(26, lives_added) \
  X(27, left_score) X(28, release) X(29, fright) X(30, fruit) X(31, time_left)

#define MAZECHASE_V2_MATCH_FIELDS(X) \
  X(70, pellet_in) X(71, gear_left) X(72, pellet) X(73, gear) X(74, wins_needed) X(75, round_winner) \
  X(76, cleared_halves) X(77, veiled) X(80, item_in) X(81, servings)

#define MAZECHASE_PLAYER_FIELDS(X) \
  X(6, queued) X(7, score) X(8, rest) X(9, role) X(10, shield) X(40, chain) X(41, falls) X(42, ran) X(43, power) \
  X(44, comeback) X(45, spared) X(46, run) X(47, wins) X(48, unseen) X(49, banked) X(50, team) X(51, help) \
  X(52, guards) X(53, came_back) X(54, item) X(55, mark) X(56, item_at) X(57, item_left) X(58, stun) X(59, lured) \
  X(82, struck_by)

#define MAZECHASE_GHOST_FIELDS(X) \
  X(11, mode) X(12, hold) X(13, quarry) X(60, driver) X(61, regroup) X(62, lamp) X(63, frozen)

#define MAZECHASE_THING_FIELDS(X) \
  X(64, thing) X(65, owner) X(66, lies_on) X(67, worth) X(68, lasts)
// clang-format on

namespace mazechase::sim {

// Every field is a small unsigned number, whatever type guards it.
template <class T>
constexpr auto& number_in(T& field) {
  if constexpr (requires { field.count; }) {
    return field.count;
  } else if constexpr (requires { field.left; }) {
    return field.left;
  } else if constexpr (requires { field.code; }) {
    return field.code;
  } else if constexpr (requires { field.bits; }) {
    return field.bits;
  } else {
    return field;
  }
}

template <class T>
constexpr std::uint32_t to_number(const T& field) {
  return static_cast<std::uint32_t>(number_in(field));
}

template <class T>
inline constexpr std::uint32_t kLargest =
    std::numeric_limits<std::remove_reference_t<decltype(number_in(std::declval<T&>()))>>::max();
template <>
inline constexpr std::uint32_t kLargest<Tick> = kLastTick.count;
template <>
inline constexpr std::uint32_t kLargest<MaybeSeat> = kMaxSeats;
template <>
inline constexpr std::uint32_t kLargest<Direction> = to_number(Direction::right);
template <>
inline constexpr std::uint32_t kLargest<Phase> = to_number(Phase::finished);
template <>
inline constexpr std::uint32_t kLargest<Interlude> = to_number(Interlude::round);
template <>
inline constexpr std::uint32_t kLargest<Role> = to_number(Role::hidden);
template <>
inline constexpr std::uint32_t kLargest<GhostMode> = to_number(GhostMode::eaten);
template <>
inline constexpr std::uint32_t kLargest<Team> = kMaxTeams;
template <>
inline constexpr std::uint32_t kLargest<ItemKind> = to_number(kItemKinds.back());
template <>
inline constexpr std::uint32_t kLargest<ThingKind> = to_number(ThingKind::pellet);

// False, with the field untouched, for a number that its type cannot hold.
template <class T>
constexpr bool set_number(T& field, std::uint32_t number) {
  if (number > kLargest<T>) return false;
  auto& stored = number_in(field);
  stored = static_cast<std::remove_reference_t<decltype(stored)>>(number);
  return true;
}

struct AnyMember {
  template <class T>
  operator T() const;
};

template <class Aggregate, class... Members>
constexpr int count_members() {
  if constexpr (requires { Aggregate{Members{}..., AnyMember{}}; }) {
    return count_members<Aggregate, Members..., AnyMember>();
  } else {
    return sizeof...(Members);
  }
}

}  // namespace mazechase::sim
