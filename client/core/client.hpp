// The whole client, without a socket, a clock or a window: it joins, stays in, mirrors the room and sends presses.
#pragma once

#include <utility>

#include "client/core/connection.hpp"
#include "client/core/controls.hpp"
#include "client/core/mirror.hpp"
#include "common/base/message.hpp"
#include "common/protocol/messages.hpp"

namespace mazechase::client {

struct ClientOptions {
  std::string address;  // only for messages
  wire::Join join;
  bool predict = true;
  bool waits_for_restart = true;  // after the server has said that it is stopping
  // The key that this server is known by. If there is none yet, the first that it proves becomes that key.
  std::optional<wire::IdentityKey> identity;
  std::optional<wire::HashKey> device_key;  // the player's lasting one, from which each server gets an id of its own
};

// A server that is not the one that was known, and so has not been told the password.
struct Stranger {
  wire::IdentityKey identity{};
};

// Why a client is reconnecting, or has ended.
struct Trouble {
  wire::Reason reason = wire::Reason::other;
  Message message;
  std::string code;  // the server's, if it has said so
};

enum class Status : std::uint8_t {
  connecting,
  listing,  // browsing, or waiting to watch a room that is not open
  in_room,
  reconnecting,
  ended,
};

struct ClientCounters {
  std::uint64_t snapshots = 0;
  std::uint64_t snapshot_bytes = 0;
  std::uint64_t hash_mismatches = 0;
  std::uint64_t disconnects = 0;
  std::uint64_t gaps = 0;  // times that a packet was lost or late
};

struct ReplayFile {
  std::string name;
  std::string bytes;
  std::string key;  // as in wire::ReplayLink
};

class Client {
 public:
  Client(ClientOptions options, wire::Uplink& uplink, wire::Entropy entropy, wire::Time now);

  void receive(std::string_view datagram, wire::Time now, wire::Lane lane = wire::Lane::first);

  // The transport has lost its connection, or could not make one. `why` is a sentence.
  void line_closed(const Message& why, wire::Time now);

  // Does what is due, and returns when to call again.
  wire::Time advance(wire::Time now);

  void press(sim::Seat seat, sim::Direction direction, wire::Time now,
             Controls::Timing timing = Controls::Timing::as_seen);
  void request(const wire::Request& request, wire::Time now);
  void leave(wire::Time now);

  [[nodiscard]] Status status() const { return status_; }
  [[nodiscard]] bool was_admitted() const { return admitted_; }
  [[nodiscard]] const Trouble& trouble() const { return trouble_; }
  // Set if that is why it has ended.
  [[nodiscard]] const std::optional<Stranger>& stranger() const { return stranger_; }
  [[nodiscard]] const ClientOptions& options() const { return options_; }
  [[nodiscard]] const ClientCounters& counters() const { return counters_; }
  [[nodiscard]] const wire::Roster& roster() const { return roster_; }
  // Counts rosters, so that a copy is made only of a new one.
  [[nodiscard]] std::uint64_t rosters_received() const { return rosters_received_; }
  [[nodiscard]] sim::SeatSet seats() const { return seats_; }
  [[nodiscard]] const wire::RoomList& room_list() const { return room_list_; }
  [[nodiscard]] const Mirror& mirror() const { return session_->mirror; }
  [[nodiscard]] const Controls& controls() const { return session_->controls; }
  [[nodiscard]] const Lanes& lanes() const { return session_->connection.lanes(); }
  [[nodiscard]] const std::shared_ptr<const sim::Setup>& setup() const { return session_->setup; }
  // Counts sessions. Frames of different ones have nothing to do with each other.
  [[nodiscard]] int generation() const { return generation_; }

  // The newest scene, if its setup has come and it fits that setup. Only such a scene may be stepped or drawn.
  [[nodiscard]] const wire::Scene* scene() const;

  // Sentences for the player.
  std::vector<Message> take_remarks() { return std::exchange(remarks_, {}); }
  std::vector<wire::Talk> take_talk() { return std::exchange(talk_, {}); }
  std::vector<wire::Cheer> take_cheers() { return std::exchange(cheers_, {}); }
  sim::SeatSet take_waves() { return std::exchange(waves_, {}); }
  // After a FetchReplay from offset 0.
  std::optional<ReplayFile> take_replay() { return std::exchange(fetched_, std::nullopt); }

 private:
  // All that ends with a session.
  struct Session {
    Session(wire::Uplink& uplink, const ClientOptions& options, wire::Entropy& entropy, wire::Time now)
        : connection(uplink, entropy, now), controls(options.predict) {}

    Connection connection;
    Controls controls;
    Mirror mirror;
    std::shared_ptr<const sim::Setup> setup;
    wire::SetupId setup_id{};
    ReplayFile download;
    int repeats_left = 0;
  };

  void connect(wire::Time now);
  void reconnect(Trouble why, wire::Time now);
  void end(Trouble why);
  void refused(const wire::Refusal& said, wire::Time now);
  void introduce_self();
  void check_timeouts(wire::Time now);
  bool take_snapshot(const wire::ServerPacket& packet, std::size_t bytes, wire::Time now);
  void transmit(wire::Time now);
  void transmit_presses(wire::Time now);
  void remark(const Message& sentence);
  [[nodiscard]] wire::ClientPacket packet() const;

  void on(const wire::Unknown& /*notice*/) {}
  void on(const wire::Roster& roster);
  void on(const wire::SetupNotice& notice);
  void on(const wire::RoomList& list);
  void on(const wire::Remark& said);
  void on(const wire::ReplayPiece& piece);
  void on(const wire::Talk& talk);
  void on(const wire::Cheer& cheer);
  void on(const wire::Wave& wave) { waves_.add(wave.seat); }
  void note_admission(Status status);

  ClientOptions options_;
  wire::Uplink& uplink_;
  wire::Entropy entropy_;
  std::unique_ptr<Session> session_;
  int generation_ = 0;

  Status status_ = Status::connecting;
  bool admitted_ = false;
  bool was_answered_ = false;  // in any session
  Trouble trouble_;
  std::optional<Stranger> stranger_;
  std::optional<wire::ServerRun> server_run_;
  wire::Time trying_since_;
  wire::Time last_advance_;
  wire::Time last_listing_;
  std::optional<wire::Time> retry_at_;
  std::optional<wire::Time> last_loss_;

  wire::Roster roster_;
  std::uint64_t rosters_received_ = 0;
  sim::SeatSet seats_;
  wire::RoomList room_list_;
  std::vector<Message> remarks_;
  std::vector<wire::Talk> talk_;
  std::vector<wire::Cheer> cheers_;
  sim::SeatSet waves_;
  std::optional<ReplayFile> fetched_;
  ClientCounters counters_;
};

}  // namespace mazechase::client
