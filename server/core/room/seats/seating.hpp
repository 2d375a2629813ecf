// Who holds which of a room's eight seats, and who waits in line for one. This is the only place that knows.
#pragma once

#include "server/core/room/roster_version.hpp"
#include "server/core/room/seats/identities.hpp"
#include "server/core/session/session.hpp"

namespace mazechase::server {

class Seating {
 public:
  struct Readiness {
    int present = 0;  // clients' seats, without those of the absent
    int ready = 0;
  };

  struct Waiter {
    Occupant occupant;
    Session* session = nullptr;  // null while the place is held for someone who is gone
    std::string vote;
  };

  explicit Seating(RosterVersion& roster_version) : roster_version_(roster_version) {}

  [[nodiscard]] sim::SeatSet taken() const { return clients_ | house_bots_; }
  [[nodiscard]] sim::SeatSet clients() const { return clients_; }
  [[nodiscard]] sim::SeatSet house_bots() const { return house_bots_; }
  // Those whose players are silent or idle, so that a bot stands in.
  [[nodiscard]] sim::SeatSet absent() const { return absent_; }
  [[nodiscard]] sim::SeatSet held_by(const wire::ResumeToken& token) const;
  [[nodiscard]] sim::SeatSet seats_of(const Session& session) const;
  // Null for a house bot, and while the seat is held for someone who is gone.
  [[nodiscard]] Session* session_at(sim::Seat seat) const { return sessions_[seat]; }
  const Occupant& operator[](sim::Seat seat) const { return occupants_[seat]; }

  // Into the first free seat, of which there must be one, under a name that nobody else has.
  void add_client(Session& session, const std::string& name, wire::Time now);
  void add_house_bot();
  void remove(sim::Seat seat);
  void rename(sim::Seat seat, const std::string& name);
  // Whoever wears it gets this seat's old one. False, and nothing changes, if that is another client's player.
  bool dress(sim::Seat seat, wire::Outfit outfit);

  // The line: line.cpp has these. The first to get a seat come first.
  [[nodiscard]] const std::vector<Waiter>& line() const { return line_; }
  // Null for one that is not in it.
  [[nodiscard]] const Waiter* waiter_with(const wire::ResumeToken& token) const;
  void add_waiter(Session& session, const std::string& name, wire::Time now);
  void remove_waiter(const wire::ResumeToken& token);
  void vote(const Session& session, std::string mode);
  [[nodiscard]] bool has_waiter_at_hand() const;
  // The first who is connected, into a free seat.
  void seat_waiter();
  // After a match. Those who have played most make way for those who wait, but nobody who shares a screen does.
  void rotate(sim::SeatSet played);
  [[nodiscard]] std::vector<wire::Waiting> line_entries(const Session& reader) const;

  // The team that each would like, and the help that it gets. A house bot's stay when it is seated afresh.
  [[nodiscard]] sim::PerSeat<sim::SeatTerms> terms() const;
  void assign(const wire::Assign& change);

  // The session's seats stay held for its token, until a session with that token resumes them.
  void detach(const Session& session);
  void resume(Session& session);

  // Once a frame. Returns the seats that have been held for as long as they may be.
  sim::SeatSet listen(wire::Time now, bool is_playing);
  // Those that are still held, but may go to a newcomer.
  [[nodiscard]] sim::SeatSet long_silent(wire::Time now) const;
  // After listen(). `idle` are those who are there, but do not steer.
  void update_absence(sim::SeatSet idle, wire::Time now);

  // For a player who is present.
  void add_win(wire::PlayerId id);
  [[nodiscard]] const Identities& identities() const { return identities_; }
  // Before anybody has arrived. `owner` gets the room back on returning.
  void restore(std::vector<Identities::Identity> known, wire::PlayerId owner);

  void set_ready(sim::SeatSet seats, bool ready);
  [[nodiscard]] Readiness readiness() const;

  // Whoever has been here longest, seated or in line; but people before programs, and the connected before the absent.
  [[nodiscard]] wire::PlayerId owner() const;
  // Null for a player who is not connected.
  [[nodiscard]] const Session* session_of(wire::PlayerId id) const;
  // Sends an idle owner to the back of that line, if someone who is not idle would be next.
  void depose_idle_owner(wire::Time now);
  // The seats of connected players who have done nothing for a long time, the longest idle first.
  [[nodiscard]] std::vector<sim::Seat> idlers(wire::Time now) const;
  // Clients whose seats count against that address, though no session from it holds them.
  [[nodiscard]] int absentees_from(const wire::Host& origin) const;
  // The seats of clients that have several, but for the first of each.
  [[nodiscard]] sim::SeatSet sharing_a_client() const;
  // Whether all the clients' seats belong to one client.
  [[nodiscard]] bool has_one_client() const;
  [[nodiscard]] std::size_t connected_clients() const;

  [[nodiscard]] std::vector<wire::RosterEntry> entries(sim::SeatSet yours) const;

 private:
  Occupant enrol(Occupant occupant);
  Occupant enrol(Session& session, const std::string& name, wire::Time now);
  sim::Seat sit(Occupant occupant, Session* session);
  Occupant stand_up(sim::Seat seat);
  void queue(Waiter waiter);
  // The seats that would go to those in line if `played` had one game more, the first to go first.
  [[nodiscard]] std::vector<sim::Seat> making_way(sim::SeatSet played) const;
  void listen_to_line(wire::Time now);
  [[nodiscard]] sim::Seat first_free() const;
  [[nodiscard]] sim::MaybeSeat wearer_of(wire::Outfit outfit) const;
  [[nodiscard]] std::string unused_name(const std::string& wish) const;

  RosterVersion& roster_version_;
  sim::PerSeat<Session*> sessions_{};  // apart from the occupants, because each packet looks through them
  sim::SeatSet clients_;
  sim::SeatSet house_bots_;
  sim::SeatSet absent_;
  sim::PerSeat<Occupant> occupants_;
  sim::PerSeat<sim::SeatTerms> terms_{};
  std::uint64_t arrivals_ = 0;
  wire::Time company_since_;  // when a second client came
  Identities identities_;
  std::vector<Waiter> line_;
  wire::PlayerId owner_before_restart_{};
};

}  // namespace mazechase::server
