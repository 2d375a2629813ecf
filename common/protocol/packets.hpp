// What is inside the seal, as checked plain structs. proto/packet.proto explains the fields.
#pragma once

#include <boost/container/static_vector.hpp>
#include <memory>
#include <span>

#include "common/link/channel.hpp"
#include "common/link/numbers.hpp"
#include "common/link/refusal.hpp"
#include "common/link/uplink.hpp"
#include "common/protocol/frame.hpp"
#include "common/sim/state.hpp"

namespace mazechase::wire {

inline constexpr std::size_t kMaxPressesPerPacket = 32;
inline constexpr int kMaxPressLead = sim::kTicksPerSecond;

// Only every third frame is a baseline. Clients then acknowledge the same ones, so a room's delta is encoded once.
inline constexpr std::uint32_t kBaselineInterval = 3;
inline constexpr std::uint32_t kBaselinesKept = 24;

constexpr bool is_baseline(Frame frame) { return frame.count % kBaselineInterval == 0; }

struct Press {
  sim::Seat seat{};
  sim::Direction direction = sim::Direction::none;
  Frame frame;

  bool operator==(const Press&) const = default;
};

// Moves the presses that are due into `inputs`, in order and at most one for each seat. Returns how many it used up;
// one for a seat outside `seats` is used up without effect. The server and a predicting client both go by this.
std::size_t take_due(std::span<const Press> presses, Frame frame, sim::SeatSet seats, sim::Inputs& inputs);

struct ClientPacket {
  Frame baseline;
  std::uint32_t first_press = 0;
  boost::container::static_vector<Press, kMaxPressesPerPacket> presses;
  std::optional<std::uint32_t> fragments_received;
  std::optional<Fragment> fragment;
  std::uint64_t challenge = 0;
  bool leaving = false;
  Lane lane = Lane::first;
};

struct ServerPacket {
  std::string_view snapshot;
  PacketNumber heard{};
  std::optional<std::uint32_t> presses_applied;
  std::optional<std::uint32_t> fragments_received;
  std::optional<Fragment> fragment;
  std::uint64_t challenge = 0;
  std::optional<Refusal> goodbye;
};

// Reuses its messages, so that the steady state allocates nothing. Every view that it returns, also inside a packet,
// is valid until its next call.
class PacketCodec {
 public:
  PacketCodec();
  ~PacketCodec();

  std::string_view encode(const ClientPacket& packet);
  std::string_view encode(const ServerPacket& packet);

  // False for bytes that do not parse, or for a value out of its range.
  bool decode(std::string_view bytes, ClientPacket& packet);
  bool decode(std::string_view bytes, ServerPacket& packet);

 private:
  struct Messages;
  std::unique_ptr<Messages> messages_;
};

}  // namespace mazechase::wire
