// The part of the Seating that is about those who wait for a seat.
#include "common/base/ranges.hpp"
#include "common/base/sorting.hpp"
#include "common/protocol/absence.hpp"
#include "server/core/room/seats/seating.hpp"

namespace mazechase::server {
namespace {

bool is_at_hand(const Seating::Waiter& waiter) { return waiter.session != nullptr; }

}  // namespace

const Seating::Waiter* Seating::waiter_with(const wire::ResumeToken& token) const {
  const auto waiter = ranges::find_if(line_, [&](const Waiter& each) {
    return wire::secrets_match(wire::as_text(each.occupant.token), wire::as_text(token));
  });
  return waiter == line_.end() ? nullptr : &*waiter;
}

// Behind all who have played no more games than it has.
void Seating::queue(Waiter waiter) {
  line_.push_back(std::move(waiter));
  sort_stably(line_, std::less<>(), [&](const Waiter& each) { return identities_[each.occupant.id].games; });
  roster_version_.raise();
}

void Seating::add_waiter(Session& session, const std::string& name, wire::Time now) {
  queue({enrol(session, name, now), &session});
}

void Seating::remove_waiter(const wire::ResumeToken& token) {
  const Waiter* const waiter = waiter_with(token);
  if (waiter == nullptr) return;
  identities_.leave(waiter->occupant.id);
  line_.erase(line_.begin() + (waiter - line_.data()));
  roster_version_.raise();
}

void Seating::vote(const Session& session, std::string mode) {
  ranges::find(line_, &session, &Waiter::session)->vote = std::move(mode);
  roster_version_.raise();
}

// A phone in a pocket keeps its place for as long as an empty room would wait.
void Seating::listen_to_line(wire::Time now) {
  for (Waiter& waiter : line_) {
    if (is_at_hand(waiter)) waiter.occupant.last_heard = waiter.session->last_heard();
  }
  const auto lapsed = ranges::find_if(
      line_, [&](const Waiter& waiter) { return now - waiter.occupant.last_heard > wire::kEmptyRoomHeld; });
  if (lapsed != line_.end()) remove_waiter(wire::ResumeToken(lapsed->occupant.token));
}

bool Seating::has_waiter_at_hand() const { return ranges::any_of(line_, is_at_hand); }

void Seating::seat_waiter() {
  const auto first = ranges::find_if(line_, is_at_hand);
  Waiter waiter = std::move(*first);
  line_.erase(first);
  waiter.session->last_active = waiter.session->last_heard();
  sit(std::move(waiter.occupant), waiter.session);
}

std::vector<sim::Seat> Seating::making_way(sim::SeatSet played) const {
  const auto games_of = [&](sim::Seat seat) {
    return identities_[occupants_[seat].id].games + (played.has(seat) ? 1 : 0);
  };
  std::vector<sim::Seat> seats;
  for (const sim::Seat seat : clients_) {
    if (held_by(occupants_[seat].token).size() == 1) seats.push_back(seat);
  }
  sort_stably(seats, std::greater<>(), [&](sim::Seat seat) {
    return std::tuple(sessions_[seat] == nullptr, games_of(seat), occupants_[seat].arrival);
  });
  std::size_t count = 0;
  for (const Waiter& waiter : line_) {
    if (!is_at_hand(waiter) || count == seats.size()) continue;
    if (sessions_[seats[count]] != nullptr && games_of(seats[count]) < identities_[waiter.occupant.id].games) break;
    ++count;
  }
  seats.resize(count);
  return seats;
}

void Seating::rotate(sim::SeatSet played) {
  for (const sim::Seat seat : played& clients_) ++identities_[occupants_[seat].id].games;
  std::vector<Waiter> benched;
  for (const sim::Seat seat : making_way({})) {
    Session* const session = sessions_[seat];
    benched.push_back({stand_up(seat), session});
  }
  for (std::size_t count = 0; count < benched.size(); ++count) seat_waiter();
  for (Waiter& waiter : benched) queue(std::move(waiter));
}

std::vector<wire::Waiting> Seating::line_entries(const Session& reader) const {
  std::size_t seats = making_way(clients_).size();
  std::vector<wire::Waiting> entries;
  for (const Waiter& waiter : line_) {
    const bool plays_next = is_at_hand(waiter) && seats > 0;
    if (plays_next) --seats;
    entries.push_back({waiter.occupant.id, waiter.occupant.name, waiter.session == &reader, plays_next, waiter.vote});
  }
  return entries;
}

}  // namespace mazechase::server
