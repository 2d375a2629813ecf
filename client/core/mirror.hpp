#pragma once

#include "client/core/frame_clock.hpp"
#include "common/protocol/snapshot.hpp"

namespace mazechase::client {

// The client's copy of the room, kept up by snapshots.
class Mirror {
 public:
  enum class Outcome : std::uint8_t { advanced, ignored, mismatch };

  Outcome apply(std::string_view snapshot, wire::Time now) {
    wire::Scene scene;
    wire::SnapshotExtras extras;
    const auto outcome = codec_.decode(snapshot, baselines_, scene, extras);
    const bool mismatch = outcome == wire::SnapshotCodec::Outcome::hash_mismatch;
    if ((outcome != wire::SnapshotCodec::Outcome::applied && !mismatch) || scene.frame <= newest_.frame)
      return Outcome::ignored;
    if (mismatch) {
      baselines_.clear();
      baseline_ = {};
      return Outcome::mismatch;
    }
    sim::keep_recent(events_, scene.state.tick);
    for (const sim::Event& event : extras.events) {
      if (event.tick > newest_.state.tick && events_.size() < kMostEvents) events_.push_back(event);
    }
    newest_ = scene;
    if (extras.pings) pings_ = *extras.pings;
    if (wire::is_baseline(scene.frame)) {
      baselines_.keep(scene);
      baseline_ = scene.frame;
    }
    arrivals_.sample(now, scene.frame, now);
    return Outcome::advanced;
  }

  // At frame 0 until the first snapshot.
  [[nodiscard]] const wire::Scene& newest() const { return newest_; }
  // Of the last two seconds.
  [[nodiscard]] const sim::Events& events() const { return events_; }
  // What to acknowledge; 0 asks for a whole snapshot.
  [[nodiscard]] wire::Frame baseline() const { return baseline_; }
  [[nodiscard]] const wire::Pings& pings() const { return pings_; }
  // The frame that has almost surely arrived by a given time.
  [[nodiscard]] const FrameClock& arrivals() const { return arrivals_; }

 private:
  static constexpr std::size_t kMostEvents = 256;

  wire::SnapshotCodec codec_;
  sim::Events events_;
  wire::Scene newest_;
  wire::Frame baseline_;
  wire::Pings pings_{};
  FrameClock arrivals_{FrameClock::Edge::behind};
  wire::Baselines baselines_;
};

}  // namespace mazechase::client
