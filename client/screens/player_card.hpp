#pragma once

#include "client/screens/talk.hpp"

namespace mazechase::view {

// A dialog about one player: for one's own, the name and the colour; for another, whether to hear them.
class PlayerCard {
 public:
  explicit PlayerCard(const wire::RosterEntry& entry) : seat_(entry.seat), name_(entry.name) {}

  // False once it is to close.
  bool run(Pass& pass, const Stay& stay, Talk& talk);

 private:
  bool run_own(Pass& pass, const Stay& stay, const wire::RosterEntry& entry);
  void choose_colour(Pass& pass, const Stay& stay, const wire::RosterEntry& entry, Box& area) const;
  void rename(Pass& pass, const Stay& stay) const;

  sim::Seat seat_;
  std::string name_;
};

// Whether one of this client's players may have it.
bool is_free(wire::Outfit outfit, const Stay& stay);

}  // namespace mazechase::view
