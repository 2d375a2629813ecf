#include "common/protocol/packets.hpp"

#include "common/protocol/codec.hpp"

namespace mazechase::wire {
namespace {

template <class Packet, class Message>
void write_channel(const Packet& packet, Message& message) {
  message.set_challenge(packet.challenge);
  if (packet.fragments_received) message.set_fragments_received(*packet.fragments_received);
  if (!packet.fragment) return;
  message.mutable_fragment()->set_number(packet.fragment->number);
  message.mutable_fragment()->mutable_data()->assign(packet.fragment->data);
  message.mutable_fragment()->set_more(packet.fragment->more);
}

template <class Packet, class Message>
bool read_channel(const Message& message, Packet& packet) {
  packet.challenge = message.challenge();
  packet.fragments_received =
      message.has_fragments_received() ? std::optional(message.fragments_received()) : std::nullopt;
  packet.fragment.reset();
  if (!message.has_fragment()) return true;
  packet.fragment = {message.fragment().number(), message.fragment().data(), message.fragment().more()};
  return packet.fragment->data.size() <= kMaxFragmentBytes;
}

}  // namespace

std::size_t take_due(std::span<const Press> presses, Frame frame, sim::SeatSet seats, sim::Inputs& inputs) {
  std::size_t used = 0;
  for (; used < presses.size() && presses[used].frame <= frame; ++used) {
    const Press& press = presses[used];
    if (press.direction == sim::Direction::none || !seats.has(press.seat)) continue;
    if (inputs.presses[press.seat] != sim::Direction::none) break;
    inputs.presses[press.seat] = press.direction;
  }
  return used;
}

struct PacketCodec::Messages {
  pb::ClientPacket up;
  pb::ServerPacket down;
  std::string bytes;
};

PacketCodec::PacketCodec() : messages_(std::make_unique<Messages>()) {}
PacketCodec::~PacketCodec() = default;

std::string_view PacketCodec::encode(const ClientPacket& packet) {
  pb::ClientPacket& message = messages_->up;
  message.Clear();
  message.set_baseline(packet.baseline.count);
  message.set_first_press(packet.first_press);
  for (const Press& press : packet.presses) {
    pb::Press& added = *message.add_presses();
    added.set_seat(sim::index(press.seat));
    added.set_direction(static_cast<std::uint32_t>(press.direction));
    added.set_frame(press.frame.count);
  }
  message.set_leaving(packet.leaving);
  message.set_lane(static_cast<std::uint32_t>(packet.lane));
  write_channel(packet, message);
  serialise(message, messages_->bytes);
  return messages_->bytes;
}

std::string_view PacketCodec::encode(const ServerPacket& packet) {
  pb::ServerPacket& message = messages_->down;
  message.Clear();
  message.mutable_snapshot()->assign(packet.snapshot);
  message.set_heard(static_cast<std::uint64_t>(packet.heard));
  if (packet.presses_applied) message.set_presses_applied(*packet.presses_applied);
  if (packet.goodbye) write(*packet.goodbye, *message.mutable_goodbye());
  write_channel(packet, message);
  serialise(message, messages_->bytes);
  return messages_->bytes;
}

bool PacketCodec::decode(std::string_view bytes, ClientPacket& packet) {
  pb::ClientPacket& message = messages_->up;
  if (!parse(message, bytes) || message.presses_size() > static_cast<int>(kMaxPressesPerPacket)) return false;
  packet.baseline = {message.baseline()};
  packet.first_press = message.first_press();
  packet.presses.clear();
  for (const pb::Press& press : message.presses()) {
    const auto seat = checked_seat(press.seat());
    if (!seat || press.direction() == 0 || press.direction() > sim::kDirections.size()) return false;
    packet.presses.push_back({*seat, static_cast<sim::Direction>(press.direction()), {press.frame()}});
  }
  packet.leaving = message.leaving();
  if (message.lane() >= kMostLanes) return false;
  packet.lane = static_cast<Lane>(message.lane());
  return read_channel(message, packet);
}

bool PacketCodec::decode(std::string_view bytes, ServerPacket& packet) {
  pb::ServerPacket& message = messages_->down;
  if (!parse(message, bytes)) return false;
  packet.snapshot = message.snapshot();
  packet.heard = PacketNumber{message.heard()};
  packet.presses_applied = message.has_presses_applied() ? std::optional(message.presses_applied()) : std::nullopt;
  packet.goodbye = message.has_goodbye() ? std::optional(read(message.goodbye())) : std::nullopt;
  return read_channel(message, packet);
}

}  // namespace mazechase::wire
