#include "tests/support/rogue.hpp"

#include "common/protocol/setup_codec.hpp"
#include "common/sim/step.hpp"

namespace mazechase::test {
namespace {

template <class Send>
void in_fragments(std::string_view bytes, std::uint32_t& count, Send send) {
  do {
    const std::string_view data = bytes.substr(0, wire::kMaxFragmentBytes);
    bytes.remove_prefix(data.size());
    send(wire::Fragment{count++, data, !bytes.empty()});
  } while (!bytes.empty());
}

}  // namespace

RogueClient::RogueClient(VirtualNetwork& network, wire::Transport transport) : peer(network.add_peer()) {
  peer.address.transport = transport;
  if (peer.address.is_stream()) peer.renew();
  wire::Entropy entropy = network.entropy();
  const wire::KeyPair keys = wire::make_key_pair(entropy);
  const auto ask = [&](const std::string& cookie) {
    peer.send(wire::encode(wire::Handshake{keys.public_key, wire::Hello{.cookie = cookie}}));
    network.run_until([&] { return !peer.inbox.empty(); });
    return wire::decode_handshake(std::exchange(peer.inbox, {}).at(0)).value().kind;
  };
  const auto accept = std::get<wire::Accept>(ask(std::get<wire::Retry>(ask({})).cookie));
  session_ = accept.session;
  seal_.emplace(wire::client_keys(keys, accept.server_key).value());
}

std::string RogueClient::sealed(std::string_view plain) {
  wire::DatagramBuffer buffer;
  return std::string(seal_.value().close(session_, plain.substr(0, wire::kMaxPlainBytes), buffer));
}

void RogueClient::request_bytes(std::string_view bytes) {
  in_fragments(bytes, fragments_sent_, [&](const wire::Fragment& fragment) { send({.fragment = fragment}); });
}

void RogueClient::read() {
  std::vector<std::string> messages;
  for (const std::string& datagram : std::exchange(peer.inbox, {})) {
    wire::DatagramBuffer buffer;
    wire::ServerPacket packet;
    const auto envelope = wire::read_envelope(datagram);
    if (!envelope || !codec_.decode(seal_.value().open(*envelope, buffer).plain, packet)) continue;
    snapshots += packet.snapshot.empty() ? 0 : 1;
    if (packet.goodbye) goodbye = packet.goodbye;
    if (packet.fragment) channel_.receive(*packet.fragment, messages);
  }
  for (const std::string& message : messages) notices.push_back(wire::decode_notice(message).value());
  send({.fragments_received = channel_.take_acknowledgement()});
}

RogueServer::RogueServer(client::ClientOptions options, const std::function<void(std::string&)>& meddle) {
  client_ = std::make_unique<client::Client>(std::move(options), static_cast<wire::Uplink&>(*this),
                                             wire::Entropy::from_seed(1), now);
  const wire::PublicKey client_key = wire::decode_handshake(last_datagram_).value().client_key;
  wire::Entropy entropy = wire::Entropy::from_seed(2);
  const wire::KeyPair keys = wire::make_key_pair(entropy);
  seal_.emplace(wire::server_keys(keys, client_key).value());
  client_->receive(wire::encode(wire::Handshake{client_key, wire::Retry{"cookie"}}), now);
  wire::Accept accept{.server_key = keys.public_key};
  const wire::Identity identity({});
  accept.proof = {identity.key(), identity.sign(wire::transcript(client_key, {}, accept))};
  std::string datagram = wire::encode(wire::Handshake{client_key, accept});
  if (meddle) meddle(datagram);
  client_->receive(datagram, now);
}

void RogueServer::send_plain(std::string_view plain) {
  wire::DatagramBuffer buffer;
  client_->receive(seal_.value().close(std::nullopt, plain.substr(0, wire::kMaxPlainBytes), buffer), now);
}

void RogueServer::notify_bytes(std::string_view bytes) {
  in_fragments(bytes, fragments_sent_,
               [&](const wire::Fragment& fragment) { send(wire::ServerPacket{.fragment = fragment}); });
}

void RogueServer::show(const wire::Scene& scene, std::optional<sim::Hash> hash) {
  std::string bytes;
  wire::SnapshotCodec().encode(scene, nullptr, {hash, std::nullopt}, bytes);
  send(wire::ServerPacket{.snapshot = bytes});
}

wire::Scene RogueServer::admit(const sim::Setup& setup, int players) {
  const wire::Scene scene{{wire::kBaselineInterval},
                          wire::Stage::playing,
                          {},
                          wire::SetupId{1},
                          sim::opening(setup, sim::SeatSet::first(players))};
  notify(wire::SetupNotice{scene.setup_id, wire::pack_setup(setup)});
  notify(wire::Roster{.room = "main", .players = {{.name = "Victim", .yours = true}}});
  show(scene);
  return scene;
}

}  // namespace mazechase::test
