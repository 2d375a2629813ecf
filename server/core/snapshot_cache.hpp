#pragma once

#include "common/protocol/snapshot.hpp"
#include "server/core/counters.hpp"

namespace mazechase::server {

// How much of a room a client is shown. In every mode so far, all see all.
enum class Viewpoint : std::uint8_t { whole_board };

inline constexpr std::array kViewpoints{Viewpoint::whole_board};
constexpr std::size_t index(Viewpoint viewpoint) { return static_cast<std::size_t>(viewpoint); }

// One frame of one room, encoded once for each kind of snapshot that some client needs.
class SnapshotCache {
 public:
  struct Kind {
    Viewpoint viewpoint{};
    wire::Version version{};
    const wire::Scene* baseline = nullptr;  // null for a whole snapshot

    bool operator==(const Kind&) const = default;
  };

  void begin(const wire::Scene& scene, const std::optional<wire::Pings>& pings) {
    for (const Viewpoint viewpoint : kViewpoints) scenes_[index(viewpoint)] = &scene;
    pings_ = pings;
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
    codec_.encode(scene, kind.baseline, {hash, pings_}, entry.bytes, kind.version);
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
  std::array<const wire::Scene*, kViewpoints.size()> scenes_{};
  std::optional<wire::Pings> pings_;
  std::vector<Entry> entries_;  // reused; there are only so many kinds
  std::size_t used_ = 0;
};

}  // namespace mazechase::server
