// One session with a server, from the first hello on: handshake, seal and reliable channel.
#pragma once

#include "client/core/lanes.hpp"
#include "common/link/channel.hpp"
#include "common/link/handshake.hpp"
#include "common/protocol/messages.hpp"
#include "common/protocol/packets.hpp"

namespace mazechase::client {

class Connection {
 public:
  struct Incoming {
    std::optional<wire::ServerPacket> packet;  // its views are valid until the next call
    bool after_a_gap = false;                  // an earlier packet is lost or late
    std::vector<std::string> notices;
    std::optional<wire::Refusal> refusal;
    bool opened = false;  // this datagram completed the handshake
  };

  Connection(wire::Uplink& uplink, wire::Entropy& entropy, wire::Time now);

  Incoming receive(std::string_view datagram, wire::Lane lane, wire::Time now);

  // Repeats the hello, or sends the fragments that are due.
  void advance(wire::Time now, const wire::RoundTrip& round_trip, const wire::ClientPacket& basis);

  // Only once it is open. Adds what the channel and a challenge need.
  wire::PacketNumber send(wire::ClientPacket packet, wire::Time now);
  void tend_lanes(wire::Time now, const wire::ClientPacket& basis);
  [[nodiscard]] const Lanes& lanes() const { return lanes_; }

  // False if too many are waiting.
  bool post(const wire::Request& request) { return channel_.send(wire::encode(request)); }

  [[nodiscard]] bool is_open() const { return seal_.has_value(); }
  [[nodiscard]] bool was_answered() const { return !cookie_.empty(); }
  [[nodiscard]] bool is_settled() const { return is_open() && channel_.is_idle(); }
  [[nodiscard]] bool owes_answer() const { return challenge_ != 0 || channel_.owes_acknowledgement(); }
  // The key that the server has proved, once it is open.
  [[nodiscard]] const wire::IdentityKey& identity() const { return identity_; }
  [[nodiscard]] wire::ServerRun server_run() const { return server_run_; }
  [[nodiscard]] wire::Time last_heard() const { return last_heard_; }
  [[nodiscard]] wire::Time last_sent() const { return last_sent_; }

 private:
  Incoming receive_handshake(const wire::Handshake& handshake, wire::Time now);
  [[nodiscard]] bool is_proved(const wire::Accept& accept) const;
  void say_hello(wire::Time now);
  void seal_and_send(const wire::ClientPacket& packet);

  wire::Uplink& uplink_;
  wire::KeyPair keys_;
  std::string cookie_;
  wire::SessionId session_{};
  wire::ServerRun server_run_{};
  wire::IdentityKey identity_{};
  std::optional<wire::Seal> seal_;
  Lanes lanes_;
  wire::Channel channel_{wire::kMaxNoticeBytes};
  wire::PacketNumber newest_{};
  std::uint64_t challenge_ = 0;
  wire::Time last_heard_;
  wire::Time last_sent_;
  wire::PacketCodec codec_;
  wire::DatagramBuffer buffer_{};
};

}  // namespace mazechase::client
