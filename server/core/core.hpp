// The whole server, without a socket, a clock or a file: datagrams and the time go in, and datagrams come out.
// core.cpp has the routing and the schedule; admission.cpp decides who gets in.
#pragma once

#include <boost/unordered/unordered_flat_map.hpp>
#include <map>

#include "common/text/text.hpp"
#include "server/core/gate.hpp"
#include "server/core/room.hpp"

namespace mazechase::server {

class Core {
 public:
  // Rooms are spread over slices of the tick, which spreads the load and the answers that it brings.
  static constexpr std::size_t kSlices = 4;

  // After a stall, at most this many ticks are made up; the rest of the time is let go.
  static constexpr int kMaxCatchUpTicks = 6;

  // Throws InputError if the default settings cannot be played.
  Core(CoreConfig config, wire::Entropy entropy, wire::Outlet& outlet, Archive& archive, Journal& journal);

  void receive(const wire::Path& from, std::string_view datagram, wire::Time now);

  // Does what is due. Returns when to call again, or nothing if only a datagram can bring work.
  std::optional<wire::Time> advance(wire::Time now);

  // Tells every client, and finishes every replay.
  void shut_down(wire::Time now);

  // No new clients and no new matches; each room closes when its match is over.
  void drain() { context_.draining = true; }

  // While set, only those who hold a seat are let in.
  void set_overloaded(bool overloaded) { overloaded_ = overloaded; }

  // These are false if there is no such client or room, or if the list of bans is full.
  bool kick(wire::SessionId session);
  bool ban(const wire::Host& host);
  bool unban(const wire::Host& host) { return banned_.erase(host.subscriber()) > 0; }
  bool close_room(const std::string& name);

  [[nodiscard]] CoreStatus status() const;
  [[nodiscard]] const Counters& counters() const { return context_.counters; }
  [[nodiscard]] bool is_draining() const { return context_.draining; }
  [[nodiscard]] std::size_t room_count() const { return rooms_.size(); }
  [[nodiscard]] std::size_t client_count() const { return everyone_.clients; }
  [[nodiscard]] const Room* find_room(const std::string& name) const;

 private:
  struct Client {
    enum class Standing : std::uint8_t { new_arrival, admitted, gone };

    Client(wire::SessionId id, const Arrival& arrival, wire::Time now)
        : session(id, arrival, now), origin(arrival.path.remote.host.subscriber()), since(now) {}

    Room* room = nullptr;
    Session session;
    Standing standing = Standing::new_arrival;
    wire::Host origin;  // what it counts against, even after it has moved
    wire::Time since;
    wire::Allowance listings;
  };

  struct Headcount {
    int sessions = 0;
    int clients = 0;  // those that were admitted
  };

  void receive_handshake(const wire::Path& from, std::string_view datagram);
  void receive_sealed(const wire::Path& from, std::string_view datagram);
  void handle(Client& client, std::string_view bytes);
  void run_slice(std::size_t slice);
  void sweep();
  void close(Room& room, const wire::Refusal& goodbye);
  void part(Client& client, Room::Seats seats, std::string_view why);
  void expel(Client& client, std::string_view why);

  void open_session(const Gate::Caller& caller);
  void accept(const Session& session, const wire::Path& path);
  void join(Client& client, wire::Join request);
  void enter(Client& client);
  void deny_choices(Session& session, const Room& room);
  void refuse(Client& client, const wire::Refusal& refusal);
  void list_rooms(Client& client);
  std::optional<wire::Refusal> check_capacity(const wire::Host& origin, int Headcount::*count, int slack) const;
  std::optional<wire::Refusal> check_password(const Client& client, const std::string& wanted,
                                              std::string_view of_what);
  std::optional<wire::Refusal> open_room(const Client& client);

  Context context_;
  Gate gate_;
  wire::ServerRun run_;
  wire::AddressLimiter wrong_passwords_;
  wire::AddressLimiter room_openings_;
  bool overloaded_ = false;

  boost::unordered_flat_map<wire::SessionId, std::unique_ptr<Client>>
      clients_;  // the server draws the ids, so nobody can aim at a bucket
  std::map<wire::Key, wire::SessionId> by_client_key_;
  Headcount everyone_;
  std::map<wire::Host, Headcount> by_origin_;
  std::set<wire::Host> banned_;
  std::map<std::string, Room, text::IgnoringCase> rooms_;
  std::array<std::vector<Room*>, kSlices> slices_;

  std::optional<wire::Time> epoch_;  // when slice 0 was due; nothing while idle
  std::int64_t next_slice_ = 0;
};

}  // namespace mazechase::server
