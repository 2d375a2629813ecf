#include "server/core/seating.hpp"

#include <tuple>

#include "common/text/text.hpp"

namespace mazechase::server {

sim::SeatSet Seating::held_by(const wire::Token& token) const {
  sim::SeatSet seats;
  for (const sim::Seat seat : clients_) {
    if (wire::secrets_match(wire::as_text(seats_[seat].token), wire::as_text(token))) seats.add(seat);
  }
  return seats;
}

sim::Seat Seating::add(Occupant occupant) {
  const sim::Seat seat = *(sim::kAllSeats - taken()).begin();
  occupant.name = unused_name(occupant.name.empty() ? "Player " + std::to_string(sim::index(seat) + 1) : occupant.name);
  occupant.arrival = ++arrivals_;
  (occupant.kind == Occupant::Kind::house_bot ? house_bots_ : clients_).add(seat);
  seats_[seat] = std::move(occupant);
  return seat;
}

void Seating::add_house_bot() {
  constexpr std::array kNames{"Sprocket", "Widget", "Gizmo", "Ratchet", "Bobbin", "Tappet", "Flange", "Grommet"};
  add({.kind = Occupant::Kind::house_bot,
       .ready = true,
       .name = kNames[sim::index(*(sim::kAllSeats - taken()).begin())]});
}

void Seating::remove(sim::Seat seat) {
  if (Session* const session = seats_[seat].session) session->member.seats.remove(seat);
  clients_.remove(seat);
  house_bots_.remove(seat);
  seats_[seat] = {};
}

sim::MaybeSeat Seating::owner() const {
  const auto claim = [&](sim::Seat seat) {
    const Occupant& occupant = seats_[seat];
    return std::tuple(occupant.session == nullptr, occupant.kind, occupant.arrival);
  };
  sim::MaybeSeat owner;
  for (const sim::Seat seat : clients_) {
    if (!owner || claim(seat) < claim(*owner)) owner = seat;
  }
  return owner;
}

bool Seating::has_one_client() const {
  bool one = true;
  for (const sim::Seat seat : clients_) one = one && seats_[seat].token == seats_[*clients_.begin()].token;
  return one;
}

std::vector<wire::RosterEntry> Seating::entries(sim::SeatSet yours, bool match_running) const {
  std::vector<wire::RosterEntry> entries;
  const sim::MaybeSeat owning = owner();
  for (const sim::Seat seat : taken()) {
    const Occupant& occupant = seats_[seat];
    entries.push_back({.seat = seat,
                       .name = occupant.name,
                       .yours = yours.has(seat),
                       .owner = owning == seat,
                       .ready = occupant.ready,
                       .bot = occupant.kind != Occupant::Kind::person,
                       .house_bot = house_bots_.has(seat),
                       .stand_in = occupant.stand_in,
                       .waiting = match_running && !occupant.in_match});
  }
  return entries;
}

std::string Seating::unused_name(const std::string& wish) const {
  std::string name = wish;
  const auto in_use = [&] { return std::ranges::find(seats_, name, &Occupant::name) != seats_.end(); };
  for (int number = 2; in_use(); ++number) {
    name = text::clean_line(wish, text::kMaxNameCharacters - 2, text::kMaxNameBytes - 2) + ' ' + std::to_string(number);
  }
  return name;
}

}  // namespace mazechase::server
