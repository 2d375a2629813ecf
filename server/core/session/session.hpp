// One client's connection: its seal, its address, its presses and what it has acknowledged.
#pragma once

#include <memory>
#include "common/link/channel.hpp"
#include "common/link/handshake.hpp"
#include "common/protocol/words/words.hpp"
#include "server/core/session/lanes.hpp"
#include "server/core/session/press_queue.hpp"
#include "server/core/session/session_io.hpp"

namespace mazechase::server {

// A client that has proved its address and exchanged keys.
struct Arrival {
  wire::Path path;
  wire::PublicKey client_key{};
  wire::PublicKey server_key{};
  wire::SessionKeys keys;
  bool usual_source = false;  // see Outlet::is_usual_source()
};

class Session {
 public:
  struct Delivery {
    std::vector<std::string> requests;
    bool leaving = false;
  };

  Session(wire::SessionId id, const Arrival& arrival, SessionIo& io);

  // `seats` are those that it may steer.
  Delivery receive(const wire::Envelope& envelope, const wire::Path& from, sim::SeatSet seats);

  // Sends this frame's snapshot, or skips it for a client that is silent, is behind, or keeps asking for whole ones.
  // `baseline` is the scene that it was sent for baseline(), if that is still kept.
  void send_snapshot(wire::Frame frame, Viewpoint viewpoint, const wire::Scene* baseline);

  // A client that lets its queue fill up is closed.
  void notify(const wire::Notice& notice);
  // For what can be missed: nothing is queued for a client that is silent or behind with its notices.
  void mention(const wire::Notice& notice);

  // Sends up to that many of the fragments that are due, and returns how many.
  int flush(int most = wire::Channel::kWindow);

  // Outside a room nothing else tells the client that the server is still there.
  void keep_alive();

  // From now on every packet is answered with this.
  void close(wire::Refusal goodbye);

  [[nodiscard]] wire::SessionId id() const { return id_; }
  [[nodiscard]] const wire::Path& path() const { return path_; }
  [[nodiscard]] const wire::PublicKey& client_key() const { return client_key_; }
  // What it counts against, even after it has moved.
  [[nodiscard]] const wire::Host& origin() const { return origin_; }
  [[nodiscard]] wire::Frame baseline() const { return baseline_; }
  [[nodiscard]] wire::Time last_heard() const { return last_heard_; }
  [[nodiscard]] wire::Duration round_trip() const { return round_trip_.smoothed(); }
  [[nodiscard]] bool is_closed() const { return goodbye_.has_value(); }
  [[nodiscard]] wire::Time closed_at() const { return closed_at_; }
  [[nodiscard]] std::string_view parting_words() const { return goodbye_ ? goodbye_->text : std::string_view(); }
  [[nodiscard]] bool has_notices_pending() const { return !channel_.is_idle(); }
  // These two are known once it has joined.
  [[nodiscard]] const std::string& name() const { return join.names.front(); }
  [[nodiscard]] wire::ResumeToken token() const { return join.resume_token.value(); }

  PressQueue presses;
  wire::Time last_active;  // when its player last pressed a key or chose something
  wire::Allowance talk;
  wire::Allowance waves;
  wire::Accept accept;  // kept, because the client may miss it
  wire::Join join;      // as the client asked it, with a resume token even if it gave none

 private:
  void send(const wire::ServerPacket& packet, const wire::Path& path);
  void say_goodbye();
  void follow(const wire::Path& from, std::uint64_t answer);
  void note_baseline(wire::Frame baseline);
  void note_lane(wire::Lane lane, const wire::Endpoint& from, bool is_newest);
  wire::Path next_path();
  [[nodiscard]] bool wants_snapshot() const;

  SessionIo& io_;
  wire::Seal seal_;
  wire::Path path_;
  bool usual_source_;
  std::unique_ptr<Lanes> lanes_;
  wire::Frame frame_;  // the room's present one
  wire::Frame baseline_;
  wire::Time frame_time_;
  wire::PacketNumber heard_{};
  wire::Time last_heard_;
  wire::Time last_sent_;
  wire::RoundTrip round_trip_;
  wire::Allowance packets_;
  wire::Channel channel_{wire::kMaxRequestBytes};
  std::optional<wire::Refusal> goodbye_;

  wire::SessionId id_;
  wire::PublicKey client_key_;
  wire::Host origin_;
  wire::Allowance wholes_;
  wire::Allowance requests_;
  wire::Allowance replies_;  // challenges and goodbyes
  wire::Path probed_;
  std::uint64_t challenge_ = 0;
  wire::Time closed_at_;
};

}  // namespace mazechase::server
