#include "client/core/connection.hpp"
#include "common/protocol/words/words.hpp"

namespace mazechase::client {

constexpr std::chrono::milliseconds kHelloInterval{200};

Connection::Connection(wire::Uplink& uplink, wire::Entropy& entropy, wire::Time now)
    : uplink_(uplink), keys_(wire::make_key_pair(entropy)), last_heard_(now) {
  say_hello(now);
}

void Connection::say_hello(wire::Time now) {
  last_sent_ = now;
  uplink_.send(wire::encode(wire::Handshake{keys_.public_key, wire::Hello{.cookie = cookie_}}));
}

bool Connection::is_proved(const wire::Accept& accept) const {
  return wire::is_signed(wire::transcript(keys_.public_key, wire::Versions(), accept), accept.proof.signature,
                         accept.proof.identity);
}

Connection::Incoming Connection::receive_handshake(const wire::Handshake& handshake, wire::Time now) {
  if (is_open() || handshake.client_key != keys_.public_key) return {};
  if (const auto* refusal = std::get_if<wire::Refusal>(&handshake.kind)) return {.refusal = *refusal};
  if (const auto* retry = std::get_if<wire::Retry>(&handshake.kind); retry != nullptr && !retry->cookie.empty()) {
    // Only the first is answered at once: two peers that answer each other without pause never stop.
    const bool is_first = !was_answered();
    cookie_ = retry->cookie;
    if (!is_first) return {};
    last_heard_ = now;
    say_hello(now);
  } else if (const auto* accept = std::get_if<wire::Accept>(&handshake.kind)) {
    const auto keys = wire::client_keys(keys_, accept->server_key);
    if (!keys || accept->version != wire::kVersion || !is_proved(*accept)) return {};
    identity_ = accept->proof.identity;
    seal_.emplace(*keys);
    session_ = accept->session;
    server_run_ = accept->server_run;
    lanes_.allow(accept->lanes);
    last_heard_ = now;
    return {.opened = true};
  }
  return {};
}

Connection::Incoming Connection::receive(std::string_view datagram, wire::Lane lane, wire::Time now) {
  if (const auto handshake = wire::decode_handshake(datagram)) return receive_handshake(*handshake, now);
  const auto envelope = wire::read_envelope(datagram);
  if (!seal_ || !envelope || envelope->session) return {};
  const wire::Seal::Opened opened = seal_->open(*envelope, buffer_);
  const bool newest = opened.outcome == wire::Seal::Outcome::newest;
  wire::ServerPacket packet;
  if ((!newest && opened.outcome != wire::Seal::Outcome::late) || !codec_.decode(opened.plain, packet)) return {};

  last_heard_ = now;
  lanes_.note_packet(lane, now);
  if (!packet.snapshot.empty()) lanes_.note_snapshot(now);
  Incoming incoming{.packet = packet, .refusal = packet.goodbye};
  if (newest) {
    incoming.after_a_gap = static_cast<std::uint64_t>(envelope->number) != static_cast<std::uint64_t>(newest_) + 1;
    newest_ = envelope->number;
  }
  if (packet.challenge != 0) challenge_ = packet.challenge;
  if (packet.fragments_received) channel_.acknowledge(*packet.fragments_received);
  if (packet.fragment && !channel_.receive(*packet.fragment, incoming.notices)) {
    incoming.refusal = wire::refusal("notice_too_long");
  }
  return incoming;
}

void Connection::advance(wire::Time now, const wire::RoundTrip& round_trip, const wire::ClientPacket& basis) {
  if (!is_open()) {
    if (now - last_sent_ >= kHelloInterval) say_hello(now);
    return;
  }
  while (const auto fragment = channel_.next_due(now, round_trip)) {
    send({.baseline = basis.baseline, .first_press = basis.first_press, .fragment = fragment}, now);
  }
}

wire::PacketNumber Connection::send(wire::ClientPacket packet, wire::Time now) {
  if (!seal_) return {};
  last_sent_ = now;
  packet.challenge = challenge_;
  challenge_ = 0;
  packet.fragments_received = channel_.take_acknowledgement();
  // The first lane is the one that is closed in good order, and the only one whose address is ever challenged.
  const bool needs_first_lane = packet.leaving || packet.challenge != 0;
  packet.lane = needs_first_lane ? wire::Lane::first : lanes_.next(now);
  seal_and_send(packet);
  return seal_->last_sent();
}

// A probe carries nothing that matters, since its lane may lead nowhere.
void Connection::tend_lanes(wire::Time now, const wire::ClientPacket& basis) {
  while (const auto lane = lanes_.tend(uplink_, now))
    seal_and_send({.baseline = basis.baseline, .first_press = basis.first_press, .lane = *lane});
}

void Connection::seal_and_send(const wire::ClientPacket& packet) {
  const std::string_view datagram = seal_.value().close(session_, codec_.encode(packet), buffer_);
  packet.lane == wire::Lane::first ? uplink_.send(datagram) : uplink_.send_on_lane(packet.lane, datagram);
}

}  // namespace mazechase::client
