#pragma once

#include "common/wire/snapshot.hpp"
#include "server/core/counters.hpp"

namespace mazechase::server {

// One frame of one room, encoded once for each baseline that some client holds.
class SnapshotCache {
 public:
  void begin(const wire::Scene& scene, const std::optional<wire::Pings>& pings) {
    scene_ = &scene;
    extras_ = {std::nullopt, pings};
    used_ = 0;
  }

  // Whole if `baseline` is null. Valid until the next begin().
  std::string_view against(const wire::Scene* baseline, Counters& counters) {
    for (std::size_t i = 0; i < used_; ++i) {
      if (entries_[i].baseline == baseline) return entries_[i].bytes;
    }
    Entry& entry = entries_.at(used_++);
    entry.baseline = baseline;
    const bool with_hash = baseline == nullptr || scene_->frame.count % kHashInterval == 0;
    extras_.hash = with_hash ? std::optional(sim::hash_of(scene_->state)) : std::nullopt;
    codec_.encode(*scene_, baseline, extras_, entry.bytes);
    ++counters.snapshots_encoded;
    return entry.bytes;
  }

 private:
  static constexpr std::uint32_t kHashInterval = sim::kTicksPerSecond / 2;

  struct Entry {
    const wire::Scene* baseline = nullptr;
    std::string bytes;
  };

  wire::SnapshotCodec codec_;
  const wire::Scene* scene_ = nullptr;
  wire::SnapshotExtras extras_;
  std::array<Entry, wire::kBaselinesKept + 1> entries_;
  std::size_t used_ = 0;
};

}  // namespace mazechase::server
