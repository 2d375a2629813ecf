#include "server/core/room/identities.hpp"

#include "common/base/ensure.hpp"
#include "common/base/ranges.hpp"

namespace mazechase::server {

bool Identities::Identity::fits(const Occupant& newcomer) const {
  const bool is_the_same_client = token == newcomer.token || (device && device == newcomer.device);
  return !is_seated && kind == newcomer.kind && name == newcomer.name && is_the_same_client;
}

wire::PlayerId Identities::arrive(const Occupant& newcomer) {
  const auto known = ranges::find_if(known_, [&](const Identity& identity) { return identity.fits(newcomer); });
  if (known == known_.end()) {
    known_.push_back({wire::PlayerId{++last_id_}, newcomer.kind, newcomer.name, newcomer.token, newcomer.device});
    return known_.back().id;
  }
  known->is_seated = true;
  known->token = newcomer.token;
  return known->id;
}

// Visitors cost nothing for ever: the earliest who has nothing to lose is forgotten.
void Identities::leave(wire::PlayerId id) {
  constexpr std::ptrdiff_t kMostWithoutAWin = 64;
  const auto has_nothing = [](const Identity& identity) { return !identity.is_seated && identity.wins == 0; };
  if (ranges::count_if(known_, has_nothing) >= kMostWithoutAWin) known_.erase(ranges::find_if(known_, has_nothing));
  find(id).is_seated = false;
}

std::uint32_t Identities::wins_of(wire::PlayerId id) const {
  const auto known = ranges::find(known_, id, &Identity::id);
  return known == known_.end() ? 0 : known->wins;
}

Identities::Identity& Identities::find(wire::PlayerId id) {
  const auto known = ranges::find(known_, id, &Identity::id);
  ensure(known != known_.end(), "a seated player is known");
  return *known;
}

}  // namespace mazechase::server
