// The envelope of every datagram after the handshake.
#pragma once

#include "common/link/crypto.hpp"
#include "common/link/datagram.hpp"
#include "common/link/numbers.hpp"

namespace mazechase::wire {

// The most that fits a datagram with the longest header.
inline constexpr std::size_t kMaxPlainBytes = kMaxDatagramBytes - 1 - 4 - 10 - kTagBytes;

struct Envelope {
  std::optional<SessionId> session;  // only towards the server
  PacketNumber number{};
  std::string_view sealed;
};

std::optional<Envelope> read_envelope(std::string_view datagram);

// One end of a session: its two keys, its count of packets sent and its window against repeats.
class Seal {
 public:
  enum class Outcome : std::uint8_t { newest, late, repeated, forged };

  struct Opened {
    Outcome outcome;
    std::string_view plain;  // in the buffer; empty unless newest or late
  };

  explicit Seal(const SessionKeys& keys) : keys_(keys) {}

  // A client names its session; the server does not.
  std::string_view close(std::optional<SessionId> session, std::string_view plain, DatagramBuffer& buffer);
  Opened open(const Envelope& envelope, DatagramBuffer& buffer);

  [[nodiscard]] PacketNumber last_sent() const { return PacketNumber{sent_}; }

 private:
  SessionKeys keys_;
  std::uint64_t sent_ = 0;
  std::uint64_t newest_ = 0;
  std::uint64_t seen_ = 1;  // bit n: packet newest_ - n has come
};

}  // namespace mazechase::wire
