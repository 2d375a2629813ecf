// Peers that hold good keys, and seal whatever they are told to.
#pragma once

#include "tests/support/virtual_network.hpp"

namespace mazechase::test {

class RogueClient {
 public:
  // Goes through the handshake, and no further.
  explicit RogueClient(VirtualNetwork& network, wire::Transport transport = wire::Transport::udp);

  std::string sealed(std::string_view plain);
  void send_plain(std::string_view plain) { peer.send(sealed(plain)); }
  void send(const wire::ClientPacket& packet) { send_plain(codec_.encode(packet)); }
  void request_bytes(std::string_view bytes);
  void request(const wire::Request& request) { request_bytes(wire::encode(request)); }

  // Reads, and acknowledges, what the server has sent.
  void read();

  Peer& peer;
  std::vector<wire::Notice> notices;
  std::optional<wire::Refusal> goodbye;
  int snapshots = 0;

 private:
  wire::SessionId session_{};
  std::optional<wire::Seal> seal_;
  wire::PacketCodec codec_;
  wire::Channel channel_{wire::kMaxNoticeBytes};
  std::uint32_t fragments_sent_ = 0;
};

// A real client, wired straight to a server that says what it is told to.
class RogueServer final : wire::Uplink {
 public:
  // `meddle` may change the Accept on its way.
  explicit RogueServer(client::ClientOptions options = player("Victim"),
                       const std::function<void(std::string&)>& meddle = {});

  void send_plain(std::string_view plain);
  void send(const wire::ServerPacket& packet) { send_plain(codec_.encode(packet)); }
  void notify_bytes(std::string_view bytes);
  void notify(const wire::Notice& notice) { notify_bytes(wire::encode(notice)); }
  // As a whole snapshot, with that hash.
  void show(const wire::Scene& scene, std::optional<sim::Hash> hash = std::nullopt);
  // A roster with the client in seat 0, the setup, and the first scene of a running match, which is returned.
  wire::Scene admit(const sim::Setup& setup, int players);

  client::Client& client() { return *client_; }

  wire::Time now = wire::Time() + 1000s;

 private:
  void send(std::string_view datagram) override { last_datagram_ = datagram; }
  void renew() override {}

  std::string last_datagram_;
  std::unique_ptr<client::Client> client_;
  std::optional<wire::Seal> seal_;
  wire::PacketCodec codec_;
  std::uint32_t fragments_sent_ = 0;
};

}  // namespace mazechase::test
