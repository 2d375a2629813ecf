// What the tick thread tells the other threads about the server, and what they may ask of it.
#pragma once

#include <functional>
#include <memory>

#include "common/base/ranges.hpp"
#include "common/net/listening/websocket_hub.hpp"
#include "common/protocol/opening.hpp"
#include "server/core/replay_keys.hpp"
#include "server/core/status.hpp"

namespace mazechase::server {

struct Histogram {
  static constexpr std::array kBounds{0.00005, 0.0001, 0.00025, 0.0005, 0.001, 0.0015, 0.002,
                                      0.003,   0.004,  0.008,   0.016,  0.033, 0.1,    1.0};

  std::array<std::uint64_t, kBounds.size() + 1> counts{};
  double sum = 0;

  void add(wire::Duration duration) {
    const double seconds = std::chrono::duration<double>(duration).count();
    ++counts[ranges::lower_bound(kBounds, seconds) - kBounds.begin()];
    sum += seconds;
  }
};

struct Report {
  wire::Time made;
  CoreStatus core;
  bool overloaded = false;
  Histogram tick_time;  // of each slice of a tick
  Histogram tick_lateness;
  std::uint64_t kernel_drops = 0;
  std::uint64_t send_failures = 0;
  net::WebSocketCounters websockets;
  wire::Opening router;

  // The tick thread makes a report at least twice a second, even when idle.
  [[nodiscard]] bool is_fresh(wire::Time now) const { return now - made < std::chrono::seconds(2); }
};

class Core;

// Any thread may call these.
class Control {
 public:
  virtual ~Control() = default;
  [[nodiscard]] virtual std::shared_ptr<const Report> report() const = 0;
  [[nodiscard]] virtual std::uint64_t storage_errors() const = 0;
  [[nodiscard]] virtual std::size_t storage_queue_bytes() const = 0;
  [[nodiscard]] virtual const ReplayKeys& replay_keys() const = 0;
  // Runs on the tick thread, and waits for the result. If that thread does not get to it in time, it never runs.
  virtual std::optional<bool> command(std::function<bool(Core&)> work) = 0;
};

}  // namespace mazechase::server
