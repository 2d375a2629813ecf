// One client's connection: its seal, its address, its presses and what it has acknowledged.
#pragma once

#include "common/wire/channel.hpp"
#include "common/wire/handshake.hpp"
#include "server/core/context.hpp"
#include "server/core/press_queue.hpp"

namespace mazechase::server {

// A client that has proved its address and exchanged keys.
struct Arrival {
  wire::Path path;
  wire::Key client_key{};
  wire::Key server_key{};
  wire::SessionKeys keys;
  bool usual_source = false;  // see Outlet::is_usual_source()
};

// What a room keeps for each of its clients.
struct Membership {
  sim::SeatSet seats;
  wire::SetupId setup_sent{};
  std::uint32_t roster_sent = 0;
  wire::Allowance updates;
};

class Session {
 public:
  struct Delivery {
    std::vector<std::string> requests;
    bool leaving = false;
  };

  Session(wire::SessionId id, const Arrival& arrival, wire::Time now);

  Delivery receive(const wire::Envelope& envelope, const wire::Path& from, Context& context);

  // Sends this frame's snapshot, or skips it for a client that is silent or keeps asking for whole ones.
  void send_snapshot(wire::Frame frame, const wire::Baselines& baselines, Context& context);

  // A client that lets its queue fill up is closed.
  void notify(std::string_view notice, Context& context);
  void notify(const wire::Notice& notice, Context& context) { notify(wire::encode(notice), context); }

  // Sends due fragments while `budget` lasts.
  void flush(int& budget, Context& context);

  // Outside a room nothing else tells the client that the server is still there.
  void keep_alive(Context& context);

  // From now on every packet is answered with this.
  void close(wire::Refusal goodbye, Context& context);

  [[nodiscard]] wire::SessionId id() const { return id_; }
  [[nodiscard]] const wire::Path& path() const { return path_; }
  [[nodiscard]] const wire::Key& client_key() const { return client_key_; }
  [[nodiscard]] const wire::Key& server_key() const { return server_key_; }
  [[nodiscard]] wire::Time last_heard() const { return last_heard_; }
  [[nodiscard]] wire::Duration round_trip() const { return round_trip_; }
  [[nodiscard]] bool is_closed() const { return goodbye_.has_value(); }
  [[nodiscard]] wire::Time closed_at() const { return closed_at_; }
  [[nodiscard]] std::string_view parting_words() const { return goodbye_ ? goodbye_->text : std::string_view(); }
  [[nodiscard]] bool has_notices_pending() const { return !channel_.is_idle(); }

  Membership member;
  PressQueue presses;
  wire::Join join;  // as the client asked it, with a resume token even if it gave none

 private:
  void send(const wire::ServerPacket& packet, const wire::Path& path, Context& context);
  void say_goodbye(Context& context);
  void follow(const wire::Path& from, std::uint64_t answer, Context& context);
  void note_baseline(wire::Frame baseline, Context& context);

  wire::Seal seal_;
  wire::Path path_;
  bool usual_source_;
  wire::Frame frame_;  // the room's present one
  wire::Frame baseline_;
  wire::Time frame_time_;
  wire::PacketNumber heard_{};
  wire::Time last_heard_;
  wire::Time last_sent_;
  wire::Duration round_trip_{};
  wire::Allowance packets_;
  wire::Channel channel_{wire::kMaxRequestBytes};
  std::optional<wire::Refusal> goodbye_;

  wire::SessionId id_;
  wire::Key client_key_;
  wire::Key server_key_;
  wire::Allowance wholes_;
  wire::Allowance requests_;
  wire::Allowance replies_;  // challenges and goodbyes
  wire::Path probed_;
  std::uint64_t challenge_ = 0;
  wire::Time closed_at_;
};

}  // namespace mazechase::server
