// Scenes to and from Snapshot messages, whole or as a delta.
#pragma once

#include <memory>
#include <string>

#include "common/link/seal.hpp"
#include "common/protocol/packets.hpp"
#include "common/protocol/scene.hpp"
#include "common/sim/events.hpp"
#include "common/sim/hash.hpp"

namespace mazechase::wire {

// Round trips in milliseconds.
using Pings = sim::PerSeat<std::uint16_t>;

// What rides along with a scene without being part of it.
struct SnapshotExtras {
  std::optional<sim::Hash> hash;
  std::optional<Pings> pings;
  sim::Events events;
};

// What the rest of a packet leaves. Only a brawl of eight on one of the largest mazes can need more, and only for as
// long as its floor is strewn with things.
inline constexpr std::size_t kMaxSnapshotBytes = kMaxPlainBytes - 32;

// The last baselines, by frame. Both ends keep one.
class Baselines {
 public:
  void keep(const Scene& scene) { scenes_[slot(scene.frame)] = scene; }
  [[nodiscard]] const Scene* find(Frame frame) const {
    return frame != Frame{} && scenes_[slot(frame)].frame == frame ? &scenes_[slot(frame)] : nullptr;
  }
  [[nodiscard]] const Scene* place_of(Frame frame) const { return &scenes_[slot(frame)]; }
  void clear() { scenes_.fill({}); }

  static std::size_t slot(Frame frame) { return frame.count / kBaselineInterval % kBaselinesKept; }

 private:
  std::array<Scene, kBaselinesKept> scenes_{};
};

class SnapshotCodec {
 public:
  enum class Outcome : std::uint8_t { applied, malformed, baseline_missing, hash_mismatch };

  SnapshotCodec();
  ~SnapshotCodec();

  // Whole if `baseline` is null.
  void encode(const Scene& scene, const Scene* baseline, const SnapshotExtras& extras, std::string& bytes);

  // Every field of the result is within its type's range. Whether it fits the maze is for sim::is_sound to say.
  Outcome decode(std::string_view bytes, const Baselines& baselines, Scene& scene, SnapshotExtras& extras);

 private:
  struct Message;
  std::unique_ptr<Message> message_;
};

}  // namespace mazechase::wire
