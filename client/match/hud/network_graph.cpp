#include "client/match/hud/network_graph.hpp"

#include <fmt/format.h>

#include "common/base/ranges.hpp"

namespace mazechase::view {
namespace {

using namespace std::chrono_literals;

constexpr std::size_t kSamples = 50;

}  // namespace

void NetworkGraph::observe(wire::Duration round_trip, const client::ClientCounters& counters, wire::Time now) {
  if (!samples_.empty() && now - samples_.back().at < 100ms) return;
  samples_.push_back({now, std::chrono::duration<float, std::milli>(round_trip).count(), counters});
  if (samples_.size() > kSamples) samples_.pop_front();
}

void NetworkGraph::draw(Canvas& canvas, Box box) const {
  if (samples_.size() < 2) return;
  const Sample& first = samples_.front();
  const Sample& last = samples_.back();
  const double seconds = std::chrono::duration<double>(last.at - first.at).count();
  const auto gaps = static_cast<double>(last.counters.gaps - first.counters.gaps);
  const auto snapshots = static_cast<double>(last.counters.snapshots - first.counters.snapshots);
  const auto bytes = static_cast<double>(last.counters.snapshot_bytes - first.counters.snapshot_bytes);
  canvas.card(box);
  box = box.inset(12, 10);
  canvas.text(tr("{lag} ms of lag", std::lround(last.round_trip_ms)), box.cut_top(18), {13});
  canvas.paragraph(tr("{percent}% lost or late · {bytes} B/s",
                      std::lround(100 * gaps / std::max(gaps + snapshots, 1.0)), std::lround(bytes / seconds)),
                   box.cut_top(28), {10, kDim});
  const float tallest =
      std::max(100.F, ranges::max_element(samples_, std::less<>(), &Sample::round_trip_ms)->round_trip_ms);
  for (std::size_t i = 1; i < samples_.size(); ++i) {
    const client::ClientCounters& now = samples_[i].counters;
    const bool lossy = now.gaps != samples_[i - 1].counters.gaps || now.snapshots == samples_[i - 1].counters.snapshots;
    Box bar = box.column(static_cast<int>(i) - 1, kSamples - 1, 1);
    if (lossy) canvas.panel(Box(bar).cut_top(2), kBad);  // so that it is not only red
    canvas.panel(bar.cut_bottom(std::max(2.F, box.h * samples_[i].round_trip_ms / tallest)), lossy ? kBad : kSky);
  }
}

}  // namespace mazechase::view
