#pragma once

#include <array>
#include <bit>
#include <cstdint>

namespace mazechase::sim {

inline constexpr int kMaxMazeSide = 64;
inline constexpr int kMaxCells = kMaxMazeSide * kMaxMazeSide;

// Which cells hold a dot or a pellet: one bit per cell, numbered y * width + x.
class Food {
 public:
  using Words = std::array<std::uint64_t, kMaxCells / 64>;

  bool operator==(const Food&) const = default;

  [[nodiscard]] bool has(int cell) const { return ((words_[cell / 64] >> (cell % 64)) & 1) != 0; }
  [[nodiscard]] int count() const { return count_; }
  [[nodiscard]] const Words& words() const { return words_; }

  void flip(int cell) {
    count_ += has(cell) ? -1 : 1;
    words_[cell / 64] ^= std::uint64_t{1} << (cell % 64);
  }

  [[nodiscard]] int count_within(const Food& area) const {
    int shared = 0;
    for (std::size_t i = 0; i < words_.size(); ++i) {
      if (const std::uint64_t both = words_[i] & area.words_[i]; both != 0) shared += std::popcount(both);
    }
    return shared;
  }

  void add(const Food& more) {
    count_ += more.count_ - count_within(more);
    for (std::size_t i = 0; i < words_.size(); ++i) words_[i] |= more.words_[i];
  }

  // Visits, in order, each cell that holds food here or in `other` but not in both.
  template <class Visit>
  void for_each_difference(const Food& other, Visit visit) const {
    for (int word = 0; word < static_cast<int>(words_.size()); ++word) {
      for (std::uint64_t rest = words_[word] ^ other.words_[word]; rest != 0; rest &= rest - 1) {
        visit(word * 64 + std::countr_zero(rest));
      }
    }
  }

  template <class Visit>
  void for_each(Visit visit) const {
    static constexpr Food kNone;
    for_each_difference(kNone, visit);
  }

 private:
  int count_ = 0;
  Words words_{};
};

}  // namespace mazechase::sim
