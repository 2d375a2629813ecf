// The viewer's menu: how the match is looked at, and the ways to take it out of the game.
#pragma once

#include "client/match/replay_view.hpp"
#include "client/shell/screen.hpp"

namespace mazechase::view {

struct Moment {
  std::shared_ptr<replay::Timeline> timeline;
  sim::Tick tick;
  Cast cast;
  std::optional<wire::ReplayLink> link;
};

// False once it is to close. Throws InputError.
bool run_replay_menu(Pass& pass, const Moment& moment, Outlook& outlook);

// The player `step` places on among those who are in the match then, with nobody between the last and the first.
sim::MaybeSeat next_to_follow(const Moment& moment, sim::MaybeSeat followed, int step);

}  // namespace mazechase::view
