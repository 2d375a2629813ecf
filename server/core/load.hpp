// When a match may start. A lobby costs little, but its bots cost a lot once they play, so that is where to ask.
#pragma once

#include <map>
#include <memory>

#include "common/link/datagram.hpp"
#include "common/link/time.hpp"

namespace mazechase::server {

// How busy the server is.
enum class Load : std::uint8_t { calm, crowded, overloaded };

class MatchStarts {
 public:
  // Held from a match's countdown to its end.
  using Permit = std::shared_ptr<void>;

  // For a match with that many bots in a room that `origin` opened, or null if it has to wait. On a crowded server an
  // address gets one match with bots, so that nobody's bots can keep out other people.
  Permit ask(const wire::Host& origin, int bots, Load load, wire::Time now) {
    if (bots == 0) return std::make_shared<bool>();
    const bool is_first = !running_.contains(origin);
    wire::Allowance& pace = is_first ? first_matches_ : further_matches_;
    if (load >= (is_first ? Load::overloaded : Load::crowded) || !pace.has_room(kBotRate, now)) return nullptr;
    pace.charge(kBotRate, now, bots);
    ++running_[origin];
    return {this, [origin](MatchStarts* self) { self->release(origin); }};
  }

 private:
  // A match shows in the load only after its countdown. This many bots cannot swamp a server in the meantime.
  static constexpr wire::Rate kBotRate{std::chrono::milliseconds(50), 64};

  void release(const wire::Host& origin) {
    if (--running_[origin] == 0) running_.erase(origin);
  }

  std::map<wire::Host, int> running_;
  wire::Allowance first_matches_;
  wire::Allowance further_matches_;
};

struct LoadControl {
  Load load = Load::calm;
  bool draining = false;  // no new clients, and no new matches
  MatchStarts starts;
};

}  // namespace mazechase::server
