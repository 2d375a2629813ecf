#include "common/sim/hash.hpp"

#include "common/sim/fields.hpp"

namespace mazechase::sim {
namespace {

// Numbers for what the field lists leave out.
enum : std::uint8_t { kX = 1, kY, kHeading, kPace, kFood, kTrail = 78 };

#define MAZECHASE_NUMBER(number, name) number,
static_assert(std::array{MAZECHASE_MATCH_FIELDS(MAZECHASE_NUMBER)}.size() + 6 == count_members<State>(),
              "list every member of State in fields.hpp, but for players, ghosts, things, food, trail and food_memory");
static_assert(std::array{MAZECHASE_PLAYER_FIELDS(MAZECHASE_NUMBER)}.size() + 1 == count_members<Player>(),
              "list every member of Player in fields.hpp, but for body");
static_assert(std::array{MAZECHASE_GHOST_FIELDS(MAZECHASE_NUMBER)}.size() + 1 == count_members<Ghost>(),
              "list every member of Ghost in fields.hpp, but for body");
static_assert(std::ssize(std::array{MAZECHASE_THING_FIELDS(MAZECHASE_NUMBER)}) == count_members<Thing>(),
              "list every member of Thing in fields.hpp");
#undef MAZECHASE_NUMBER

// A sum of scrambled entries: their order does not matter, so the lists can be rearranged freely.
class Hasher {
 public:
  void add(std::uint64_t field, std::uint64_t place, std::uint32_t value) {
    if (value == 0) return;
    std::uint64_t entry = field << 48 | place << 32 | value;
    entry = (entry ^ entry >> 30) * 0xbf58476d1ce4e5b9;
    entry = (entry ^ entry >> 27) * 0x94d049bb133111eb;
    sum_ += entry ^ entry >> 31;
  }

  void add(int actor, const Actor& body) {
    add(kX, actor, body.at.x);
    add(kY, actor, body.at.y);
    add(kHeading, actor, to_number(body.heading) - 1);
    add(kPace, actor, body.pace);
  }

  [[nodiscard]] Hash result() const { return Hash{sum_}; }

 private:
  std::uint64_t sum_ = 0;
};

}  // namespace

Hash hash_of(const State& state) {
  Hasher hasher;
#define MAZECHASE_ADD(number, name) hasher.add(number, place, to_number(owner.name));
  {
    const State& owner = state;
    const int place = 0;
    MAZECHASE_MATCH_FIELDS(MAZECHASE_ADD)
  }
  for (int place = 0; place < kMaxSeats; ++place) {
    const Player& owner = state.players[seat_at(place)];
    hasher.add(place, owner.body);
    MAZECHASE_PLAYER_FIELDS(MAZECHASE_ADD)
  }
  for (int place = 0; place < kMaxGhosts; ++place) {
    const Ghost& owner = state.ghosts[place];
    hasher.add(kMaxSeats + place, owner.body);
    MAZECHASE_GHOST_FIELDS(MAZECHASE_ADD)
  }
  for (int place = 0; place < kMaxThings; ++place) {
    const Thing& owner = state.things[place];
    MAZECHASE_THING_FIELDS(MAZECHASE_ADD)
  }
#undef MAZECHASE_ADD
  for (std::size_t place = 0; place < state.trail.size(); ++place) hasher.add(kTrail, place, state.trail[place].code);
  std::uint64_t place = 0;
  for (const std::uint64_t word : state.food.words()) {
    hasher.add(kFood, place++, static_cast<std::uint32_t>(word));
    hasher.add(kFood, place++, static_cast<std::uint32_t>(word >> 32));
  }
  return hasher.result();
}

std::string to_string(Hash hash) {
  std::string digits;
  for (int shift = 60; shift >= 0; shift -= 4) {
    digits += "0123456789abcdef"[(static_cast<std::uint64_t>(hash) >> shift) & 15];
  }
  return digits;
}

}  // namespace mazechase::sim
