// What the log of Cloudflare's program cloudflared says of its tunnel.
#pragma once

#include <optional>
#include <string>

#include "common/link/time.hpp"
#include "common/protocol/opening.hpp"

namespace mazechase::net {

class TunnelLog {
 public:
  // It gets this long to connect, and as long again after each loss. It would go on trying for ever.
  static constexpr std::chrono::seconds kPatience{60};

  explicit TunnelLog(wire::Time now) : waiting_since_(now) {}

  // What it has printed since the last call, or nothing if it has ended.
  void follow(const std::optional<std::string>& output, wire::Time now);
  [[nodiscard]] const wire::Opening& opening() const { return opening_; }

 private:
  void read_line(const std::string& line, wire::Time now);
  void fail(const Message& sentence);

  wire::Opening opening_{.state = wire::Opening::State::asking, .way = wire::Opening::Way::tunnel};
  wire::Time waiting_since_;
  std::string unfinished_line_;
  std::string complaint_;  // its latest
};

}  // namespace mazechase::net
