// The small value types that the whole game is counted in.
#pragma once

#include <array>
#include <bit>
#include <compare>
#include <cstddef>
#include <cstdint>
#include <limits>
#include <optional>
#include <utility>

namespace mazechase::sim {

inline constexpr int kTicksPerSecond = 60;
inline constexpr int kMaxSeats = 8;
inline constexpr int kFewestGhosts = 4;
inline constexpr int kMaxGhosts = 6;

// A point on one 60 Hz clock. The tag keeps a match's ticks apart from a room's frames.
template <class Tag>
struct Instant {
  std::uint32_t count = 0;

  constexpr auto operator<=>(const Instant&) const = default;
  constexpr Instant& operator++() { return ++count, *this; }
  constexpr Instant operator+(std::int64_t ticks) const { return {static_cast<std::uint32_t>(count + ticks)}; }
  constexpr Instant operator-(std::int64_t ticks) const { return *this + -ticks; }
  constexpr std::int64_t operator-(Instant earlier) const { return std::int64_t{count} - earlier.count; }
};
using Tick = Instant<struct MatchClock>;

inline constexpr Tick kLastTick{24 * 60 * 60 * kTicksPerSecond};

// Counts ticks down to zero and stays there.
struct Timer {
  std::uint16_t left = 0;

  constexpr bool operator==(const Timer&) const = default;
  [[nodiscard]] constexpr bool running() const { return left != 0; }
  constexpr void start(int ticks) { left = static_cast<std::uint16_t>(ticks); }
  // True on the one call that makes it run out.
  constexpr bool count_down() { return left != 0 && --left == 0; }
};

enum class Seat : std::uint8_t {};
constexpr int index(Seat seat) { return static_cast<int>(seat); }
constexpr Seat seat_at(int index) { return static_cast<Seat>(index); }

// Like std::optional<Seat>, but one byte whose zero means nobody, so that it hashes and travels as a number.
struct MaybeSeat {
  std::uint8_t code = 0;

  constexpr MaybeSeat() = default;
  constexpr MaybeSeat(Seat seat) : code(static_cast<std::uint8_t>(index(seat) + 1)) {}
  constexpr bool operator==(const MaybeSeat&) const = default;
  constexpr explicit operator bool() const { return code != 0; }
  constexpr Seat operator*() const { return seat_at(code - 1); }
};

// A set of seats that iterates in seat order.
struct SeatSet {
  std::uint8_t bits = 0;

  struct Iterator {
    unsigned rest;
    constexpr bool operator==(const Iterator&) const = default;
    constexpr Seat operator*() const { return seat_at(std::countr_zero(rest)); }
    constexpr void operator++() { rest &= rest - 1; }
  };

  static constexpr SeatSet first(int count) { return {static_cast<std::uint8_t>((1U << count) - 1)}; }
  static constexpr SeatSet only(Seat seat) { return {static_cast<std::uint8_t>(1U << index(seat))}; }

  static constexpr SeatSet of(MaybeSeat seat) { return seat ? only(*seat) : SeatSet(); }

  constexpr bool operator==(const SeatSet&) const = default;
  constexpr SeatSet operator|(SeatSet other) const { return {static_cast<std::uint8_t>(bits | other.bits)}; }
  constexpr SeatSet operator&(SeatSet other) const { return {static_cast<std::uint8_t>(bits & other.bits)}; }
  constexpr SeatSet operator-(SeatSet other) const { return {static_cast<std::uint8_t>(bits & ~other.bits)}; }
  constexpr void add(Seat seat) { *this = *this | only(seat); }
  constexpr void remove(Seat seat) { *this = *this - only(seat); }
  [[nodiscard]] constexpr bool has(Seat seat) const { return ((bits >> index(seat)) & 1) != 0; }
  [[nodiscard]] constexpr bool empty() const { return bits == 0; }
  [[nodiscard]] constexpr int size() const { return std::popcount(bits); }
  [[nodiscard]] constexpr Iterator begin() const { return {bits}; }
  [[nodiscard]] static constexpr Iterator end() { return {0}; }
};

inline constexpr SeatSet kAllSeats = SeatSet::first(kMaxSeats);

template <class T>
struct PerSeat : std::array<T, kMaxSeats> {
  constexpr T& operator[](Seat seat) { return this->data()[index(seat)]; }
  constexpr const T& operator[](Seat seat) const { return this->data()[index(seat)]; }
};

enum class Direction : std::uint8_t { none, up, left, down, right };

inline constexpr std::array kDirections{Direction::up, Direction::left, Direction::down, Direction::right};

constexpr Direction opposite(Direction direction) {
  constexpr std::array kOpposites{Direction::none, Direction::down, Direction::right, Direction::up, Direction::left};
  return kOpposites[static_cast<std::size_t>(direction)];
}

// The ways out of one cell.
struct Exits {
  std::uint8_t bits = 0;

  constexpr void add(Direction direction) { bits |= bit(direction); }
  [[nodiscard]] constexpr bool has(Direction direction) const { return (bits & bit(direction)) != 0; }
  [[nodiscard]] constexpr int size() const { return std::popcount(bits); }
  // Without the way back, unless that is the only one.
  [[nodiscard]] constexpr Exits onward(Direction heading) const {
    const auto rest = static_cast<std::uint8_t>(bits & ~bit(opposite(heading)));
    return rest == 0 ? *this : Exits{rest};
  }

 private:
  static constexpr std::uint8_t bit(Direction direction) {
    return static_cast<std::uint8_t>(1U << static_cast<unsigned>(direction));
  }
};

// A square of the grid, or an aim that may lie outside it.
struct Cell {
  int x = 0;
  int y = 0;

  constexpr bool operator==(const Cell&) const = default;
  constexpr Cell operator+(Cell other) const { return {x + other.x, y + other.y}; }
  constexpr Cell operator-(Cell other) const { return {x - other.x, y - other.y}; }
  constexpr Cell operator*(int factor) const { return {x * factor, y * factor}; }
};

constexpr Cell offset(Direction direction) {
  constexpr std::array<Cell, 5> kOffsets{{{0, 0}, {0, -1}, {-1, 0}, {0, 1}, {1, 0}}};
  return kOffsets[static_cast<std::size_t>(direction)];
}

inline constexpr int kCellUnits = 640;

// A position in units.
struct Point {
  std::int32_t x = 0;
  std::int32_t y = 0;

  constexpr bool operator==(const Point&) const = default;
};

constexpr Point centre_of(Cell cell) { return {cell.x * kCellUnits, cell.y * kCellUnits}; }

// The nearest centre. In the second half of a tunnel's seam it lies one past the maze's edge.
constexpr Cell cell_of(Point point) {
  return {(point.x + kCellUnits / 2) / kCellUnits, (point.y + kCellUnits / 2) / kCellUnits};
}

}  // namespace mazechase::sim
