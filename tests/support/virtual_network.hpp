// The real server core and real client cores, over a seeded, faulty network, on virtual time.
#pragma once

#include <deque>
#include <functional>

#include "client/core/autopilot.hpp"
#include "server/core/core.hpp"
#include "tests/support/memory.hpp"

namespace mazechase::test {

using namespace std::chrono_literals;

// Each way.
struct Line {
  wire::Duration delay = 200us;
  wire::Duration jitter{};  // uniform, both sides of the delay
  int loss_percent = 0;
  int duplicate_percent = 0;
  wire::Duration burst{};  // if set, the same share is lost in outages of this length
  // If set, a stream repeats what is lost after this long, and all that is behind it on its connection waits.
  wire::Duration repeat_after{};
};

inline constexpr Line kCut{.loss_percent = 100};
inline constexpr wire::Host kServerHost = wire::Host::v4(127, 0, 0, 1);

class VirtualNetwork;

// Something at an address: a client, or a test that speaks for itself through send() and `inbox`.
class Peer final : public wire::Uplink {
 public:
  Peer(VirtualNetwork& network, wire::Endpoint address) : address(address), network_(network) {}

  void send(std::string_view datagram) override;
  void renew() override;
  void open_lane(wire::Lane lane) override;
  void close_lane(wire::Lane lane) override { lanes.at(index(lane)).reset(); }
  void send_on_lane(wire::Lane lane, std::string_view datagram) override;

  // A new process with these options, on a new port.
  void start(client::ClientOptions options);
  void press(sim::Direction direction);
  void request(const wire::Request& request);
  [[nodiscard]] sim::Seat seat() const { return *(*this)->seats().begin(); }
  [[nodiscard]] const wire::Scene& scene() const { return (*this)->mirror().newest(); }

  client::Client* operator->() const { return client.get(); }

  wire::Endpoint address;
  Line line;
  std::array<std::optional<wire::Endpoint>, wire::kMostLanes> lanes;  // but the first
  bool refuses_lanes = false;
  int lanes_dialled = 0;
  bool suspended = false;
  std::unique_ptr<client::Client> client;
  std::optional<client::Autopilot> pilot;
  std::vector<std::string> inbox;  // filled while there is no client
  std::size_t bytes_received = 0;
  std::function<void()> on_receive;

 private:
  friend class VirtualNetwork;

  VirtualNetwork& network_;
  wire::Time due_;
  std::array<wire::Time, 2> outage_until_{};
  std::array<wire::Time, 2> outage_checked_{};
  std::array<std::array<wire::Time, 2>, wire::kMostLanes> held_until_{};
};

client::ClientOptions player(const std::string& name, const std::string& room = "main");
client::ClientOptions spectator(const std::string& room = "main");

class VirtualNetwork final : wire::Outlet {
 public:
  explicit VirtualNetwork(server::CoreConfig config = {}, std::uint64_t seed = 1);

  // Each has an address of its own.
  Peer& add_peer(Line line = {});
  Peer& add(client::ClientOptions options, Line line = {});
  // Adds a client, and runs until its join is answered.
  Peer& join(client::ClientOptions options, Line line = {});

  void run_for(wire::Duration duration);
  bool run_until(const std::function<bool()>& done, wire::Duration limit = 10s);
  // Readies every player, and runs until that room's match has begun.
  void start_match(const std::string& room = "main");

  void crash_server() { core_.reset(); }
  void start_server();
  void stall_server(wire::Duration duration) { stalled_until_ = now_ + duration; }

  [[nodiscard]] wire::Time now() const { return now_; }
  [[nodiscard]] bool has_server() const { return core_ != nullptr; }
  server::Core& core() { return *core_; }
  const server::Room& room(const std::string& name = "main");
  const sim::State& state(const std::string& name = "main") { return room(name).scene().state; }
  wire::Entropy entropy() { return wire::Entropy::from_seed(++entropy_seed_); }

  std::deque<Peer> peers;
  MemoryArchive archive;
  MemoryJournal journal;
  MemoryKeeper keeper;
  wire::Host usual_source = kServerHost;  // of what the server sends without naming one
  std::function<void(const wire::Path&, std::string_view)> on_server_send;
  std::function<void(const Peer&, std::string_view)> on_peer_send;

 private:
  friend class Peer;

  struct Flight {
    bool to_server = false;
    wire::Endpoint peer;
    std::string bytes;
  };

  void send(const wire::Path& path, std::string_view datagram) override;
  bool is_usual_source(const wire::Path& path) override { return path.local == usual_source; }
  void launch(Peer& peer, wire::Lane lane, bool to_server, std::string_view datagram);
  bool is_lost(Peer& peer, bool to_server);
  void land(const Flight& flight);
  void step(wire::Time limit);
  std::pair<Peer*, wire::Lane> peer_at(const wire::Endpoint& address);

  server::CoreConfig config_;
  bot::Dice dice_;
  std::uint64_t entropy_seed_;
  std::uint16_t next_port_ = 1024;
  wire::Time now_ = wire::Time() + 1000s;
  wire::Time stalled_until_;
  std::optional<wire::Time> server_due_;
  std::multimap<wire::Time, Flight> flights_;
  std::unique_ptr<server::Core> core_;
};

}  // namespace mazechase::test
