// A room's owner removes a player, and lets them back in.
#pragma once

#include "client/screens/stay.hpp"

namespace mazechase::view {

class RemovalDialog {
 public:
  explicit RemovalDialog(const wire::RosterEntry& entry) : request_{entry.seat}, name_(entry.name) {}

  // False once it is to close.
  bool run(Pass& pass, const Stay& stay);

 private:
  wire::RemovePlayer request_;
  std::string name_;
};

// Leads to the page below. True if it is pressed.
bool removed_button(Pass& pass, const Stay& stay, Box box);
// False once it is to close.
bool run_removed_page(Pass& pass, const Stay& stay);

}  // namespace mazechase::view
