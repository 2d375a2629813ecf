#include "server/core/room/seats/seating.hpp"

#include <set>
#include <tuple>

#include "common/base/ensure.hpp"
#include "common/base/ranges.hpp"
#include "common/base/sorting.hpp"
#include "common/protocol/absence.hpp"
#include "common/sim/names.hpp"
#include "common/text/text.hpp"

namespace mazechase::server {
namespace {

constexpr std::chrono::seconds kAbsentAfter{1};
constexpr std::chrono::seconds kIdle{90};

}  // namespace

sim::SeatSet Seating::held_by(const wire::ResumeToken& token) const {
  sim::SeatSet seats;
  for (const sim::Seat seat : clients_) {
    if (wire::secrets_match(wire::as_text(occupants_[seat].token), wire::as_text(token))) seats.add(seat);
  }
  return seats;
}

sim::SeatSet Seating::seats_of(const Session& session) const {
  sim::SeatSet seats;
  for (const sim::Seat seat : clients_) {
    if (sessions_[seat] == &session) seats.add(seat);
  }
  return seats;
}

sim::Seat Seating::first_free() const {
  ensure(taken() != sim::kAllSeats, "a seat is free for whoever is seated");
  return *(sim::kAllSeats - taken()).begin();
}

Occupant Seating::enrol(Occupant occupant) {
  occupant.id = identities_.arrive(occupant);
  const sim::Seat likely_seat = taken() == sim::kAllSeats ? sim::seat_at(sim::kMaxSeats - 1) : first_free();
  occupant.name = unused_name(occupant.name.empty() ? sim::default_name_of(likely_seat) : occupant.name);
  occupant.arrival = ++arrivals_;
  if (occupant.id == owner_before_restart_) {
    occupant.arrival = 0;
    owner_before_restart_ = {};
  }
  const bool must_wait = taken() == sim::kAllSeats;
  occupant.outfit = must_wait ? wire::outfit_at(static_cast<int>(occupant.arrival % wire::kOutfits))
                              : wire::usual_outfit(likely_seat);
  return occupant;
}

Occupant Seating::enrol(Session& session, const std::string& name, wire::Time now) {
  if (has_one_client()) company_since_ = now;
  session.last_active = now;
  return enrol({.kind = session.join.bot ? Occupant::Kind::remote_bot : Occupant::Kind::person,
                .last_heard = now,
                .name = name,
                .token = session.token(),
                .origin = session.origin(),
                .device = session.join.device});
}

sim::Seat Seating::sit(Occupant occupant, Session* session) {
  const sim::Seat seat = first_free();
  for (int next = 0; wearer_of(occupant.outfit); ++next) occupant.outfit = wire::outfit_at(next);
  if (occupant.kind == Occupant::Kind::house_bot) {
    house_bots_.add(seat);
  } else {
    clients_.add(seat);
    terms_[seat] = {.help = identities_[occupant.id].help};
  }
  occupants_[seat] = std::move(occupant);
  sessions_[seat] = session;
  roster_version_.raise();
  return seat;
}

Occupant Seating::stand_up(sim::Seat seat) {
  if (clients_.has(seat)) terms_[seat] = {};
  for (sim::SeatSet* set : {&clients_, &house_bots_, &absent_}) set->remove(seat);
  sessions_[seat] = nullptr;
  roster_version_.raise();
  return std::exchange(occupants_[seat], {});
}

void Seating::add_client(Session& session, const std::string& name, wire::Time now) {
  sit(enrol(session, name, now), &session);
}

void Seating::add_house_bot() {
  constexpr std::array kNames{"Sprocket", "Widget", "Gizmo", "Ratchet", "Bobbin", "Tappet", "Flange", "Grommet"};
  sit(enrol({.kind = Occupant::Kind::house_bot, .ready = true, .name = kNames[sim::index(first_free())]}), nullptr);
}

void Seating::remove(sim::Seat seat) { identities_.leave(stand_up(seat).id); }

void Seating::rename(sim::Seat seat, const std::string& name) {
  occupants_[seat].name.clear();  // or it would be its own namesake
  occupants_[seat].name = unused_name(name);
  identities_[occupants_[seat].id].name = name;
  roster_version_.raise();
}

sim::MaybeSeat Seating::wearer_of(wire::Outfit outfit) const {
  for (const sim::Seat seat : taken()) {
    if (occupants_[seat].outfit == outfit) return seat;
  }
  return {};
}

bool Seating::dress(sim::Seat seat, wire::Outfit outfit) {
  const sim::MaybeSeat wearer = wearer_of(outfit);
  if (wearer && clients_.has(*wearer) && sessions_[*wearer] != sessions_[seat]) return false;
  if (wearer) occupants_[*wearer].outfit = occupants_[seat].outfit;
  occupants_[seat].outfit = outfit;
  roster_version_.raise();
  return true;
}

sim::PerSeat<sim::SeatTerms> Seating::terms() const {
  sim::PerSeat<sim::SeatTerms> terms{};
  for (const sim::Seat seat : taken()) terms[seat] = terms_[seat];
  return terms;
}

void Seating::assign(const wire::Assign& change) {
  if (change.team) terms_[change.seat].team = static_cast<int>(*change.team);
  if (change.help) terms_[change.seat].help = identities_[occupants_[change.seat].id].help = *change.help;
  roster_version_.raise();
}

void Seating::detach(const Session& session) {
  for (const sim::Seat seat : seats_of(session)) sessions_[seat] = nullptr;
  for (Waiter& waiter : line_) {
    if (waiter.session == &session) waiter.session = nullptr;
  }
  roster_version_.raise();
}

void Seating::resume(Session& session) {
  for (const sim::Seat seat : held_by(session.token())) {
    ensure(sessions_[seat] == nullptr, "a seat has one session at most");
    sessions_[seat] = &session;
  }
  for (Waiter& waiter : line_) {
    if (waiter.occupant.token == session.token()) waiter.session = &session;
  }
  session.last_active = session.last_heard();
  roster_version_.raise();
}

sim::SeatSet Seating::listen(wire::Time now, bool is_playing) {
  if (!line_.empty()) listen_to_line(now);
  for (const sim::Seat seat : clients_) {
    if (sessions_[seat] != nullptr) occupants_[seat].last_heard = sessions_[seat]->last_heard();
  }
  sim::SeatSet expired;
  for (const sim::Seat seat : long_silent(now)) {
    const Occupant& occupant = occupants_[seat];
    const bool is_awaited = connected_clients() > 0 || now - occupant.last_heard <= wire::kEmptyRoomHeld;
    if (!is_playing || occupant.kind != Occupant::Kind::person || !is_awaited) expired.add(seat);
  }
  return expired;
}

sim::SeatSet Seating::long_silent(wire::Time now) const {
  sim::SeatSet seats;
  for (const sim::Seat seat : clients_) {
    if (now - occupants_[seat].last_heard > wire::kSeatHeld) seats.add(seat);
  }
  return seats;
}

void Seating::update_absence(sim::SeatSet idle, wire::Time now) {
  // Someone who has walked away would spend the team's lives, or be a free meal. Alone, that harms nobody.
  sim::SeatSet absent = idle.empty() || has_one_client() ? sim::SeatSet() : idle & clients_;
  for (const sim::Seat seat : clients_) {
    if (now - occupants_[seat].last_heard > kAbsentAfter) absent.add(seat);
  }
  if (std::exchange(absent_, absent) != absent) roster_version_.raise();
}

void Seating::add_win(wire::PlayerId id) {
  ++identities_[id].wins;
  roster_version_.raise();
}

void Seating::restore(std::vector<Identities::Identity> known, wire::PlayerId owner) {
  identities_.restore(std::move(known));
  owner_before_restart_ = owner;
}

void Seating::set_ready(sim::SeatSet seats, bool ready) {
  for (const sim::Seat seat : seats) occupants_[seat].ready = ready;
  roster_version_.raise();
}

Seating::Readiness Seating::readiness() const {
  Readiness count;
  for (const sim::Seat seat : clients_ - absent_) {
    ++count.present;
    if (occupants_[seat].ready) ++count.ready;
  }
  return count;
}

wire::PlayerId Seating::owner() const {
  std::optional<std::tuple<bool, Occupant::Kind, std::uint64_t, wire::PlayerId>> best;
  const auto consider = [&](const Occupant& occupant, const Session* session) {
    const std::tuple claim(session == nullptr, occupant.kind, occupant.arrival, occupant.id);
    if (!best || claim < *best) best = claim;
  };
  for (const sim::Seat seat : clients_) consider(occupants_[seat], sessions_[seat]);
  for (const Waiter& waiter : line_) consider(waiter.occupant, waiter.session);
  return best ? std::get<wire::PlayerId>(*best) : wire::PlayerId{};
}

const Session* Seating::session_of(wire::PlayerId id) const {
  for (const sim::Seat seat : clients_) {
    if (occupants_[seat].id == id) return sessions_[seat];
  }
  const auto waiter = ranges::find(line_, id, [](const Waiter& each) { return each.occupant.id; });
  return waiter == line_.end() ? nullptr : waiter->session;
}

void Seating::depose_idle_owner(wire::Time now) {
  const wire::PlayerId owning = owner();
  const Session* const session = session_of(owning);
  // Waiting alone for friends is not being idle, and nor is waiting in line.
  if (session == nullptr || seats_of(*session).empty() || now - std::max(session->last_active, company_since_) < kIdle)
    return;
  sim::SeatSet idle;
  bool has_heir = false;
  for (const sim::Seat seat : clients_) {
    if (sessions_[seat] == nullptr) continue;
    if (now - sessions_[seat]->last_active >= kIdle) idle.add(seat);
    has_heir = has_heir || (!idle.has(seat) && occupants_[seat].kind <= identities_[owning].kind);
  }
  if (!has_heir) return;
  for (const sim::Seat seat : idle) occupants_[seat].arrival = ++arrivals_;
  roster_version_.raise();
}

std::vector<sim::Seat> Seating::idlers(wire::Time now) const {
  std::vector<sim::Seat> seats;
  for (const sim::Seat seat : clients_) {
    if (sessions_[seat] != nullptr && now - sessions_[seat]->last_active >= kIdle) seats.push_back(seat);
  }
  sort_stably(seats, std::less<>(), [&](sim::Seat seat) { return sessions_[seat]->last_active; });
  return seats;
}

int Seating::absentees_from(const wire::Host& origin) const {
  std::set<wire::ResumeToken> tokens;
  for (const sim::Seat seat : clients_) {
    const bool is_connected_from_there = sessions_[seat] != nullptr && sessions_[seat]->origin() == origin;
    if (occupants_[seat].origin == origin && !is_connected_from_there) tokens.insert(occupants_[seat].token);
  }
  return static_cast<int>(tokens.size());
}

sim::SeatSet Seating::sharing_a_client() const {
  sim::SeatSet seats;
  for (const sim::Seat seat : clients_) {
    for (const sim::Seat other : clients_) {
      if (occupants_[other].token == occupants_[seat].token && occupants_[other].arrival < occupants_[seat].arrival)
        seats.add(seat);
    }
  }
  return seats;
}

bool Seating::has_one_client() const {
  bool one = true;
  for (const sim::Seat seat : clients_) one = one && occupants_[seat].token == occupants_[*clients_.begin()].token;
  return one;
}

std::size_t Seating::connected_clients() const {
  std::size_t count = 0;
  for (const sim::Seat seat : clients_) {
    const bool is_a_sessions_first = sessions_[seat] != nullptr && *seats_of(*sessions_[seat]).begin() == seat;
    if (is_a_sessions_first) ++count;
  }
  return count;
}

std::vector<wire::RosterEntry> Seating::entries(sim::SeatSet yours) const {
  std::vector<wire::RosterEntry> entries;
  for (const sim::Seat seat : taken()) {
    const Occupant& occupant = occupants_[seat];
    entries.push_back({.seat = seat,
                       .name = occupant.name,
                       .yours = yours.has(seat),
                       .ready = occupant.ready,
                       .bot = occupant.kind != Occupant::Kind::person,
                       .house_bot = house_bots_.has(seat),
                       .stand_in = absent_.has(seat),
                       .outfit = occupant.outfit,
                       .wins = identities_[occupant.id].wins,
                       .id = occupant.id});
  }
  return entries;
}

std::string Seating::unused_name(const std::string& wish) const {
  std::string name = wish;
  const auto has_the_name = [&](const Occupant& occupant) {
    return !occupant.name.empty() && text::appearance(occupant.name) == text::appearance(name);
  };
  const auto is_taken = [&] {
    return ranges::any_of(occupants_, has_the_name) || ranges::any_of(line_, has_the_name, &Waiter::occupant);
  };
  for (int number = 2; is_taken(); ++number) {
    name = text::clean_line(wish, text::kMaxNameCharacters - 2, text::kMaxNameBytes - 2) + ' ' + std::to_string(number);
  }
  return name;
}

}  // namespace mazechase::server
