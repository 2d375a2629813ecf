#include "common/replay/timeline.hpp"

namespace mazechase::replay {
namespace {

constexpr std::uint32_t kBookmarkTicks = 10 * sim::kTicksPerSecond;
constexpr std::size_t kMaxMarks = 20'000;
constexpr int kFeast = 3;

}  // namespace

Timeline::Timeline(Recording recording) : recording_(std::move(recording)), cursor_(recording_), bookmarks_{cursor_} {
  const sim::State& state = cursor_.state();
  sim::PerSeat<std::uint32_t> falls{};
  sim::PerSeat<int> chains{};
  std::pair stage(state.level, state.round);
  const auto mark = [&](Mark::Kind kind, sim::Seat seat) {
    if (marks_.size() < kMaxMarks) marks_.push_back({state.tick, kind, seat});
  };
  while (!cursor_.at_end()) {
    cursor_.step();
    for (const sim::Seat seat : state.seated) {
      const std::uint32_t now = state.players[seat].falls;
      if (now > falls[seat]) mark(Mark::Kind::death, seat);
      falls[seat] = now;
      const int chain = state.players[seat].chain;
      if (chain >= kFeast && chains[seat] < kFeast) mark(Mark::Kind::feast, seat);
      chains[seat] = chain;
    }
    if (std::pair(state.level, state.round) != stage) mark(Mark::Kind::level, {});
    stage = {state.level, state.round};
    if (state.tick.count % kBookmarkTicks == 0) bookmarks_.push_back(cursor_);
  }
  length_ = state.tick;
}

std::vector<sim::Tick> Timeline::highlights() const {
  constexpr std::int64_t kRunUp = 3 * sim::kTicksPerSecond;
  constexpr std::int64_t kClosest = 4 * sim::kTicksPerSecond;
  std::vector<sim::Tick> starts;
  const auto add = [&](sim::Tick event) {
    const sim::Tick start = event - std::min<std::int64_t>(kRunUp, event.count);
    if (starts.empty() || start - starts.back() >= kClosest) starts.push_back(start);
  };
  for (const Mark& mark : marks_) add(mark.tick);
  add(length_);
  return starts;
}

const sim::State& Timeline::at(sim::Tick tick) {
  tick = std::min(tick, length_);
  const Playback& bookmark = bookmarks_[tick.count / kBookmarkTicks];
  if (cursor_.state().tick > tick || cursor_.state().tick < bookmark.state().tick) cursor_ = bookmark;
  cursor_.play_to(tick);
  return cursor_.state();
}

sim::State Timeline::after(sim::Tick tick) {
  at(tick);
  Playback scout = cursor_;
  scout.play_to(tick + 1);
  return scout.state();
}

}  // namespace mazechase::replay
