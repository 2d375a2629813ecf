// The whole server, without a socket, a clock or a file: datagrams and the time go in, and datagrams come out.
//
// A caller first gets through the Gate (the handshake), which gives it a Session. Admission decides on its join, and
// the Registry files it under a Room. Each tick a Room reads the presses of its Seating, plays its Series one step, and
// has its Broadcaster send the result. The Core routes datagrams to these, and keeps the time.
#pragma once

#include <set>

#include "common/protocol/words/words.hpp"
#include "server/core/gate/admission.hpp"
#include "server/core/gate/gate.hpp"

namespace mazechase::server {

class Core {
 public:
  // After a stall, at most this many ticks are made up; the rest of the time is let go.
  static constexpr int kMaxCatchUpTicks = 6;

  // Throws InputError if the default settings cannot be played.
  Core(CoreConfig config, wire::Entropy entropy, wire::Outlet& outlet, Archive& archive, Journal& journal);

  void receive(const wire::Path& from, std::string_view datagram, wire::Time now);

  // A transport has lost that connection. Its client's seats are held, as they would be after a silence.
  void connection_closed(wire::ConnectionId connection);

  // Does what is due. Returns when to call again, or nothing if only a datagram can bring work.
  std::optional<wire::Time> advance(wire::Time now);

  // Tells every client, and finishes every replay.
  void shut_down(wire::Time now);

  // No new clients and no new matches; each room closes when its match is over.
  void drain();
  void resume();
  // To everyone who is in a room.
  void announce(const std::string& words) { tell_everyone(wire::news("announcement", words)); }

  // When crowded, matches with bots take turns. When overloaded, only those who hold a seat are let in.
  void set_load(Load load) {
    load_.load = load;
    io_.takes_lanes = load == Load::calm;
  }

  void set_date(std::int64_t seconds_since_1970) { mazes_.shelf.set_date(seconds_since_1970); }

  // These two must outlive the core.
  void set_keeper(RoomKeeper& keeper) { services_.keeper = &keeper; }
  void set_workshop(Workshop& workshop) { mazes_.workshop = &workshop; }

  // What rosters tell clients from now on.
  void set_page(wire::PageLocation page) { server_.page = std::move(page); }

  // For a server that the world reaches through other port numbers than it listens on.
  void set_public_ports(std::optional<std::uint16_t> udp, std::optional<std::uint16_t> tcp);

  // Gives a server that has no password a secret, for good. Those who are in its rooms are told it.
  void lock();

  // These are false if there is no such client or room, or if the list of bans is full.
  bool kick(wire::SessionId session);
  bool ban(const wire::Host& host);
  bool unban(const wire::Host& host) { return admission_.unban(host); }
  bool close_room(const std::string& name);

  [[nodiscard]] const std::set<wire::Host>& bans() const { return admission_.bans(); }
  [[nodiscard]] const wire::IdentityKey& identity() const { return identity_.key(); }
  [[nodiscard]] const ReplayKeys& replay_keys() const { return server_.replay_keys; }
  [[nodiscard]] CoreStatus status() const;
  [[nodiscard]] const Counters& counters() const { return counters_; }
  [[nodiscard]] bool is_draining() const { return load_.draining; }
  [[nodiscard]] std::size_t room_count() const { return registry_.rooms().size(); }
  [[nodiscard]] std::size_t client_count() const { return registry_.everyone().clients; }
  [[nodiscard]] const Room* find_room(const std::string& name) { return registry_.find_room(name); }

 private:
  void receive_handshake(const wire::Path& from, std::string_view datagram);
  void answer_search(const Gate::Caller& caller);
  void open_session(const Gate::Caller& caller);
  void accept(const Session& session, const wire::Path& path);

  void receive_sealed(const wire::Path& from, std::string_view datagram);
  void handle(Client& client, std::string_view bytes);

  void run_slice(std::size_t slice);
  void sweep();
  void close_if_lost(Client& client);
  void tell_everyone(const wire::News& news);
  void expel(Client& client, std::string_view why);

  wire::Entropy entropy_;
  ServerInfo server_;
  Counters counters_;
  SessionIo io_;
  LoadControl load_;
  MazeSupply mazes_;
  RoomServices services_;
  Gate gate_;
  wire::ServerRun run_;
  wire::Identity identity_;
  Registry registry_;
  Admission admission_;
  std::set<wire::ConnectionId> closed_connections_;  // since the last sweep

  std::optional<std::uint16_t> public_udp_port_;
  std::optional<wire::Time> epoch_;  // when slice 0 was due; nothing while idle
  std::int64_t next_slice_ = 0;
};

}  // namespace mazechase::server
