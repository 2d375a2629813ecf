#include "server/core/room/seats/identities.hpp"

#include <utility>
#include "common/base/ensure.hpp"
#include "common/base/ranges.hpp"

namespace mazechase::server {

bool Identities::Identity::fits(const Occupant& newcomer) const {
  const bool is_the_same_client = token == newcomer.token || (device && device == newcomer.device);
  // A program has no device, and gets a new token each time that it is started.
  return !is_present && kind == newcomer.kind && name == newcomer.name &&
         (is_the_same_client || kind == Occupant::Kind::remote_bot);
}

wire::PlayerId Identities::arrive(const Occupant& newcomer) {
  const auto known = ranges::find_if(known_, [&](const Identity& identity) { return identity.fits(newcomer); });
  if (known == known_.end()) {
    known_.push_back({wire::PlayerId{++last_id_}, newcomer.kind, newcomer.name, newcomer.token, newcomer.device});
    return known_.back().id;
  }
  known->is_present = true;
  known->token = newcomer.token;
  return known->id;
}

// Visitors cost nothing for ever: of those without a win, the one who has played least is forgotten.
void Identities::leave(wire::PlayerId id) {
  constexpr std::ptrdiff_t kMostWithoutAWin = 64;
  const auto has_nothing = [](const Identity& identity) { return !identity.is_present && identity.wins == 0; };
  const auto claim = [&](const Identity& identity) { return std::pair(!has_nothing(identity), identity.games); };
  if (ranges::count_if(known_, has_nothing) >= kMostWithoutAWin)
    known_.erase(ranges::min_element(known_, std::less<>(), claim));
  (*this)[id].is_present = false;
}

const Identities::Identity& Identities::operator[](wire::PlayerId id) const {
  const auto known = ranges::find(known_, id, &Identity::id);
  ensure(known != known_.end(), "a player who is present is known");
  return *known;
}

Identities::Identity& Identities::operator[](wire::PlayerId id) {
  return known_[&std::as_const(*this)[id] - known_.data()];
}

void Identities::restore(std::vector<Identity> known) {
  known_ = std::move(known);
  for (Identity& identity : known_) {
    identity.is_present = false;
    last_id_ = std::max(last_id_, static_cast<std::uint32_t>(identity.id));
  }
}
}  // namespace mazechase::server
