// A match as its inputs: what a replay file and a text log both come to.
#pragma once

#include <deque>
#include <string>
#include <vector>

#include "common/base/message.hpp"
#include "common/protocol/outfit.hpp"
#include "common/replay/finisher.hpp"
#include "common/sim/hash.hpp"
#include "common/sim/setup.hpp"

namespace mazechase::replay {

inline constexpr int kFormatVersion = 1;
inline constexpr std::size_t kMaxFileBytes = std::size_t{256} << 20;
// In memory a name takes many times what it takes in a file. This is one for every ten ticks of the longest match.
inline constexpr std::size_t kMaxNames = sim::kLastTick.count / 10;

// The first four have the numbers of sim::Direction.
enum class Action : std::uint8_t { up = 1, left, down, right, join, leave };

struct Event {
  sim::Tick tick;
  sim::Seat seat{};
  Action action = Action::up;

  bool operator==(const Event&) const = default;
};

// Who holds a seat from a tick on.
struct Naming {
  sim::Tick tick;
  sim::Seat seat{};
  std::string name;
  bool bot = false;
  wire::Outfit outfit = wire::usual_outfit(seat);

  bool operator==(const Naming&) const = default;
};

struct Checkpoint {
  sim::Tick tick;
  sim::Hash hash{};

  bool operator==(const Checkpoint&) const = default;
};

enum class Condition : std::uint8_t { whole, unfinished, damaged };

struct Recording {
  sim::Setup setup;
  sim::SeatSet seats;  // at tick 0
  std::string room;
  std::int64_t started = 0;  // seconds since 1970; 0 if unknown

  // Each in order of tick.
  std::deque<Event> events;  // a vector would need three times their size while it grows
  std::vector<Naming> names;
  std::vector<Checkpoint> checkpoints;

  sim::Tick length;  // the match may end sooner
  Condition condition = Condition::whole;
  Message flaw;                  // why it is not whole. Everything above is the sound part.
  std::vector<Finisher> result;  // if a server has recorded one
};

// Who holds each seat at that tick.
sim::PerSeat<Naming> names_at(const Recording& recording, sim::Tick tick);

}  // namespace mazechase::replay
