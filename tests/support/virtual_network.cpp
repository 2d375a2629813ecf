#include "tests/support/virtual_network.hpp"

#include <stdexcept>

namespace mazechase::test {

void Peer::send(std::string_view datagram) {
  if (network_.on_peer_send) network_.on_peer_send(*this, datagram);
  network_.launch(*this, wire::Lane::first, true, datagram);
}

void Peer::open_lane(wire::Lane lane) {
  ++lanes_dialled;
  if (refuses_lanes) return;
  const std::uint16_t port = network_.next_port_++;
  lanes.at(index(lane)) = {address.host, port, 0, wire::Transport::websocket, wire::ConnectionId{port}};
}

void Peer::send_on_lane(wire::Lane lane, std::string_view datagram) {
  if (lanes.at(index(lane))) network_.launch(*this, lane, true, datagram);
}

void Peer::renew() {
  lanes = {};
  held_until_ = {};
  address.port = network_.next_port_++;
  if (address.is_stream()) address.connection = wire::ConnectionId{address.port};
}

void Peer::start(client::ClientOptions options) {
  renew();
  due_ = network_.now();
  client = std::make_unique<client::Client>(std::move(options), *this, network_.entropy(), network_.now());
}

void Peer::press(sim::Direction direction) {
  client->press(seat(), direction, network_.now());
  due_ = network_.now();
}

void Peer::request(const wire::Request& request) { client->request(request, network_.now()); }

client::ClientOptions player(const std::string& name, const std::string& room) {
  return {"the server", {.room = room, .names = {name}}};
}

client::ClientOptions spectator(const std::string& room) {
  return {"the server", {.intent = wire::Intent::watch, .room = room}};
}

VirtualNetwork::VirtualNetwork(server::CoreConfig config, std::uint64_t seed)
    : config_(std::move(config)), dice_(seed), entropy_seed_(seed << 20) {
  if (!config_.identity) config_.identity = wire::IdentitySeed{{1}};  // as from a data folder, it outlasts restarts
  start_server();
}

void VirtualNetwork::start_server() {
  core_ = std::make_unique<server::Core>(config_, entropy(), static_cast<wire::Outlet&>(*this), archive, journal);
  core_->set_keeper(keeper);
}

Peer& VirtualNetwork::add_peer(Line line) {
  const std::size_t number = peers.size();
  Peer& peer =
      peers.emplace_back(*this, wire::Endpoint{wire::Host::v4(127, 1, number / 256, number % 256), next_port_++});
  peer.line = line;
  return peer;
}

Peer& VirtualNetwork::add(client::ClientOptions options, Line line) {
  Peer& peer = add_peer(line);
  peer.start(std::move(options));
  return peer;
}

Peer& VirtualNetwork::join(client::ClientOptions options, Line line) {
  Peer& peer = add(std::move(options), line);
  run_until([&] {
    return peer->status() != client::Status::connecting &&
           (peer->status() != client::Status::in_room || peer->scene() != nullptr);
  });
  return peer;
}

void VirtualNetwork::start_match(const std::string& room_name) {
  for (Peer& peer : peers) {
    if (peer.client && peer->roster().room == room_name && !peer->seats().empty()) peer.request(wire::SetReady{true});
  }
  if (!run_until([&] { return room(room_name).has_match(); }, 60s)) throw std::logic_error("the match did not start");
  run_for(250ms);
}

const server::Room& VirtualNetwork::room(const std::string& name) {
  const server::Room* const found = core_->find_room(name);
  if (found == nullptr) throw std::logic_error("there is no room " + name);
  return *found;
}

std::pair<Peer*, wire::Lane> VirtualNetwork::peer_at(const wire::Endpoint& address) {
  for (Peer& peer : peers) {
    if (peer.address == address) return {&peer, wire::Lane::first};
    for (std::size_t lane = 1; address.is_stream() && lane < peer.lanes.size(); ++lane) {
      if (peer.lanes[lane] == address) return {&peer, static_cast<wire::Lane>(lane)};
    }
  }
  return {};
}

void VirtualNetwork::send(const wire::Path& path, std::string_view datagram) {
  if (datagram.size() > wire::kMaxDatagramBytes) throw std::logic_error("the server sent an oversized datagram");
  if (on_server_send) on_server_send(path, datagram);
  if ((path.local == wire::Host{} ? usual_source : path.local) != kServerHost) return;
  if (const auto [peer, lane] = peer_at(path.remote); peer != nullptr) launch(*peer, lane, false, datagram);
}

bool VirtualNetwork::is_lost(Peer& peer, bool to_server) {
  const Line& line = peer.line;
  if (line.burst == wire::Duration{}) return dice_.percent(line.loss_percent);
  const std::size_t way = to_server ? 1 : 0;
  wire::Time& slot = peer.outage_checked_[way];
  if (now_ >= slot) {
    slot = now_ - now_.time_since_epoch() % line.burst + line.burst;
    if (dice_.percent(line.loss_percent)) peer.outage_until_[way] = slot;
  }
  return now_ < peer.outage_until_[way];
}

void VirtualNetwork::launch(Peer& peer, wire::Lane lane, bool to_server, std::string_view datagram) {
  const Line& line = peer.line;
  const wire::Endpoint address = peer.lanes[index(lane)].value_or(peer.address);
  if (address.is_stream() && line.repeat_after != wire::Duration{}) {
    wire::Time& arrival = peer.held_until_[index(lane)][to_server ? 1 : 0];
    arrival = std::max(arrival, now_ + line.delay + (is_lost(peer, to_server) ? line.repeat_after : 0ms));
    flights_.emplace(arrival, Flight{to_server, address, std::string(datagram)});
    return;
  }
  if (is_lost(peer, to_server)) return;
  for (int copies = dice_.percent(line.duplicate_percent) ? 2 : 1; copies > 0; --copies) {
    const wire::Duration delay =
        std::max<wire::Duration>(line.delay + line.jitter * dice_.between(-1000, 1000) / 1000, 50us);
    flights_.emplace(now_ + delay, Flight{to_server, address, std::string(datagram)});
  }
}

void VirtualNetwork::land(const Flight& flight) {
  if (flight.to_server) {
    if (now_ < stalled_until_) {
      flights_.emplace(stalled_until_, flight);
    } else if (core_) {
      core_->receive({flight.peer, kServerHost}, flight.bytes, now_);
    }
    return;
  }
  const auto [peer, lane] = peer_at(flight.peer);
  if (peer == nullptr) return;
  peer->bytes_received += flight.bytes.size();
  if (peer->suspended) return;
  peer->client ? (*peer)->receive(flight.bytes, now_, lane) : peer->inbox.push_back(flight.bytes);
  peer->due_ = now_;
  if (peer->on_receive) peer->on_receive();
}

// Does all that is due now, then jumps to whatever is due next.
void VirtualNetwork::step(wire::Time limit) {
  while (!flights_.empty() && flights_.begin()->first <= now_) land(flights_.extract(flights_.begin()).mapped());
  if (core_) server_due_ = now_ < stalled_until_ ? stalled_until_ : core_->advance(now_);
  wire::Time next = core_ ? std::min(limit, server_due_.value_or(limit)) : limit;
  for (Peer& peer : peers) {
    if (!peer.client || peer.suspended) continue;
    if (peer.due_ <= now_) {
      if (peer.pilot) peer.pilot->act(*peer.client, now_);
      peer.due_ = peer->advance(now_);
      if (peer.pilot) peer.due_ = std::min(peer.due_, now_ + wire::kTickLength / 2);
    }
    next = std::min(next, peer.due_);
  }
  now_ = flights_.empty() ? next : std::min(next, flights_.begin()->first);
}

void VirtualNetwork::run_for(wire::Duration duration) {
  run_until([] { return false; }, duration);
}

bool VirtualNetwork::run_until(const std::function<bool()>& done, wire::Duration limit) {
  const wire::Time end = now_ + limit;
  while (!done()) {
    if (now_ >= end) return false;
    step(end);
  }
  return true;
}

}  // namespace mazechase::test
