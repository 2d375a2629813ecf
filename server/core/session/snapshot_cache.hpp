#pragma once

#include "common/protocol/snapshot.hpp"
#include "server/core/counters.hpp"
#include "server/core/session/recent_events.hpp"
#include "server/core/session/viewpoint.hpp"

namespace mazechase::server {

// One frame of one room, encoded once for each kind of snapshot that some client needs.
class SnapshotCache {
 public:
  struct Kind {
    Viewpoint viewpoint{};
    const wire::Scene* baseline = nullptr;  // null for a whole snapshot

    bool operator==(const Kind&) const = default;
  };

  void begin(const wire::Scene& scene, const sim::Setup& setup, const RecentEvents& events,
             const std::optional<wire::Pings>& pings) {
    scenes_.fill(&scene);
    if (sim::is_dark(setup)) {
      veiled_ = scene;
      veiled_.state = sim::hunters_view(scene.state, setup);
      scenes_[index(Viewpoint::hunters)] = &veiled_;
    }
    pings_ = pings;
    events_ = &events;
    used_ = 0;
  }

  [[nodiscard]] const wire::Scene& seen_from(Viewpoint viewpoint) const { return *scenes_[index(viewpoint)]; }

  // Valid until the next call.
  std::string_view encoded(const Kind& kind, Counters& counters) {
    for (std::size_t i = 0; i < used_; ++i) {
      if (entries_[i].kind == kind) return entries_[i].bytes;
    }
    if (used_ == entries_.size()) entries_.emplace_back();
    Entry& entry = entries_[used_++];
    entry.kind = kind;

    const wire::Scene& scene = seen_from(kind.viewpoint);
    const bool with_hash = kind.baseline == nullptr || scene.frame.count % kHashInterval == 0;
    const auto hash = with_hash ? std::optional(sim::hash_of(scene.state)) : std::nullopt;
    wire::SnapshotExtras extras{hash, pings_};
    if (kind.baseline != nullptr) extras.events = events_->since(kind.baseline->state.tick, kind.viewpoint);
    codec_.encode(scene, kind.baseline, extras, entry.bytes);
    ++counters.snapshots_encoded;
    return entry.bytes;
  }

 private:
  static constexpr std::uint32_t kHashInterval = sim::kTicksPerSecond / 2;

  struct Entry {
    Kind kind;
    std::string bytes;
  };

  wire::SnapshotCodec codec_;
  std::array<const wire::Scene*, kViewpoints> scenes_{};
  wire::Scene veiled_;
  const RecentEvents* events_ = nullptr;
  std::optional<wire::Pings> pings_;
  std::vector<Entry> entries_;  // reused; there are only so many kinds
  std::size_t used_ = 0;
};

}  // namespace mazechase::server
