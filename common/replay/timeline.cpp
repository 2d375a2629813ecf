#include "common/replay/timeline.hpp"

namespace mazechase::replay {
namespace {

constexpr std::uint32_t kBookmarkTicks = 10 * sim::kTicksPerSecond;
constexpr std::size_t kMaxMarks = 20'000;
constexpr int kFeast = 3;

}  // namespace

Timeline::Timeline(Recording recording) : recording_(std::move(recording)), cursor_(recording_), bookmarks_{cursor_} {
  const sim::State& state = cursor_.state();
  sim::PerSeat<int> chains{};
  const auto mark = [&](Mark::Kind kind, sim::Seat seat) {
    if (marks_.size() < kMaxMarks) marks_.push_back({state.tick, kind, seat});
  };
  while (!cursor_.at_end()) {
    sim::Events events;
    cursor_.step(&events);
    for (const sim::Event& event : events) {
      const bool ends_a_stage = event.kind == sim::EventKind::cleared || event.kind == sim::EventKind::round_over;
      if (ends_a_stage && !sim::is_over(state)) mark(Mark::Kind::level, {});
      if (sim::is_fall(event)) mark(Mark::Kind::death, *event.seat);
      const bool is_a_feast = event.kind == sim::EventKind::ate_ghost && state.players[*event.seat].chain >= kFeast &&
                              chains[*event.seat] < kFeast;
      if (is_a_feast) mark(Mark::Kind::feast, *event.seat);
    }
    for (const sim::Seat seat : state.seated) chains[seat] = state.players[seat].chain;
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
  const bool is_near = cursor_.state().tick <= tick && tick - cursor_.state().tick < kBookmarkTicks;
  if (!is_near) {
    cursor_ = bookmark;
    recent_.clear();
  }
  cursor_.play_to(tick, &recent_);
  sim::keep_recent(recent_, tick);
  return cursor_.state();
}

sim::State Timeline::after(sim::Tick tick) {
  at(tick);
  Playback scout = cursor_;
  scout.play_to(tick + 1);
  return scout.state();
}

}  // namespace mazechase::replay
