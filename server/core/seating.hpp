// Who holds which of a room's eight seats.
#pragma once

#include "common/bot/bot.hpp"
#include "server/core/session.hpp"

namespace mazechase::server {

struct Occupant {
  enum class Kind : std::uint8_t { person, remote_bot, house_bot };

  Kind kind = Kind::person;
  bool ready = false;
  bool in_match = false;
  bool stand_in = false;
  int idle_ticks = 0;          // since the last press
  int stand_in_ticks = 0;      // in this match
  Session* session = nullptr;  // null for a house bot, and while the seat is held for someone who is gone
  wire::Time last_heard;
  std::optional<bot::Bot> pilot;  // made when first needed
  std::string name;
  wire::Token token{};
  std::uint64_t arrival = 0;
};

class Seating {
 public:
  [[nodiscard]] sim::SeatSet taken() const { return clients_ | house_bots_; }
  [[nodiscard]] sim::SeatSet clients() const { return clients_; }
  [[nodiscard]] sim::SeatSet house_bots() const { return house_bots_; }
  [[nodiscard]] sim::SeatSet held_by(const wire::Token& token) const;

  Occupant& operator[](sim::Seat seat) { return seats_[seat]; }
  const Occupant& operator[](sim::Seat seat) const { return seats_[seat]; }

  // Into the first free seat, of which there must be one, under a name that nobody else has.
  sim::Seat add(Occupant occupant);
  void add_house_bot();
  void remove(sim::Seat seat);

  // Whoever has been here longest; but people before programs, and the connected before the absent.
  [[nodiscard]] sim::MaybeSeat owner() const;

  // Whether all the clients' seats belong to one client.
  [[nodiscard]] bool has_one_client() const;

  [[nodiscard]] std::vector<wire::RosterEntry> entries(sim::SeatSet yours, bool match_running) const;

 private:
  [[nodiscard]] std::string unused_name(const std::string& wish) const;

  sim::SeatSet clients_;
  sim::SeatSet house_bots_;
  std::uint64_t arrivals_ = 0;
  sim::PerSeat<Occupant> seats_;
};

}  // namespace mazechase::server
