#pragma once

#include "server/core/load.hpp"

namespace mazechase::server {

// Says how busy the server is: by the tick thread or the WebSockets' thread, whichever has more to do.
class LoadMeter {
 public:
  void add_websocket_time(wire::Duration busy) { websockets_busy_ += busy; }

  // A round of the tick thread.
  void add(wire::Time start, wire::Time end) {
    using namespace std::chrono_literals;
    // One long stall is the machine's doing, and is no reason to turn people away. A second soon after it is load.
    constexpr wire::Duration kStall = 50ms;
    const bool is_long = end - start > kStall;
    const bool is_forgiven = is_long && (!last_stall_ || start - *last_stall_ > 2s);
    if (is_long) last_stall_ = end;
    busy_ += is_forgiven ? kStall : end - start;

    const wire::Duration span = end - since_;
    if (span < 500ms) return;
    // Each level ends ten points below where it begins, so that it does not flicker.
    const auto reaches = [&](Load level, int percent) {
      return std::max(busy_, websockets_busy_) * 100 > span * (load_ >= level ? percent - 10 : percent);
    };
    load_ = reaches(Load::overloaded, 70) ? Load::overloaded : reaches(Load::crowded, 45) ? Load::crowded : Load::calm;
    busy_ = websockets_busy_ = {};
    since_ = end;
  }

  [[nodiscard]] Load load() const { return load_; }
  [[nodiscard]] bool overloaded() const { return load_ == Load::overloaded; }

 private:
  wire::Time since_;
  std::optional<wire::Time> last_stall_;
  wire::Duration busy_{};
  wire::Duration websockets_busy_{};
  Load load_ = Load::calm;
};

}  // namespace mazechase::server
