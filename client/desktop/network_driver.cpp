#include "client/desktop/network_driver.hpp"

#include <fmt/format.h>

#include "client/desktop/background.hpp"
#include "common/base/input_error.hpp"
#include "common/os/clock.hpp"

namespace mazechase::desktop {
namespace {

using namespace std::chrono_literals;
using Kind = client::Destination::Kind;

constexpr wire::Duration kLookupPoll = 2ms;
constexpr wire::Duration kClaimRefresh = 3s;
constexpr wire::Duration kLongestGoodbye = 250ms;

}  // namespace

NetworkDriver::NetworkDriver(const client::Destination& destination, const std::filesystem::path& folder)
    : server_(destination.kind == Kind::host ? std::make_unique<HostedServer>(destination, folder) : nullptr) {
  wire::Address address = server_ ? server_->address() : wire::parse_address(destination.address);
  options_ = client::client_options(destination, address);
  address.room = options_.join.room;
  address.names_room = true;
  if (destination.kind == Kind::join && !destination.is_a_screen && !destination.is_daily) {
    claim_ = std::make_unique<SeatClaim>(claims_folder(folder), SeatClaim::Place{address.shortest(), destination.name});
    options_.join.resume_token = claim_->token();
  }
  const auto transport = server_ ? wire::Transport::udp : destination.transport;
  find_route_ = [address, transport] { return net::find_route(address, transport); };
  route_ = in_background(find_route_);
  loop_.post([this] { wake(); });
  thread_ = std::thread([this] { loop_.run(); });
}

NetworkDriver::~NetworkDriver() {
  loop_.stop();
  thread_.join();
  if (claim_ && !(client_ && client_->was_admitted())) claim_->leave_to_the_next();
  if (!client_) return;
  client_->leave(os::now());
  dialer_->hang_up();
  loop_.linger(kLongestGoodbye, [this] { return dialer_->is_hung_up(); });
}

// The server may have come back at another address under its old name.
void NetworkDriver::renew() {
  if (!route_.valid()) route_ = in_background(find_route_);
  dialer_->renew();
}

void NetworkDriver::follow_lookup(wire::Time now) try {
  if (dialer_) return dialer_->set_route(route_.get());
  dialer_ = std::make_unique<net::Dialer>(loop_, route_.get(), [this] { wake(); });
  client_.emplace(options_, static_cast<wire::Uplink&>(*this), wire::Entropy::from_system(), now);
} catch (const InputError&) {
  if (!client_) throw;  // or else the name server is out of reach too, and the old address is the best guess
}

void NetworkDriver::wake() {
  const std::scoped_lock lock(mutex_);
  const wire::Time now = os::now();
  wire::Time next = now + kLookupPoll;
  try {
    if (is_ready(route_)) follow_lookup(now);
    if (client_) {
      dialer_->drain([&](std::string_view datagram, wire::Lane lane) { client_->receive(datagram, now, lane); });
      if (const auto why = dialer_->take_closure()) client_->line_closed(*why, now);
      next = client_->advance(now);
      report_waiting(*client_);
    }
  } catch (const InputError& error) {
    failure_ = error.message();
    return loop_.stop();
  }
  if (claim_ && now - claim_refreshed_ > kClaimRefresh) {
    claim_refreshed_ = now;
    claim_->keep_fresh();
  }
  loop_.wake_at(next, [this] { wake(); });
}

// For someone who asked on the command line to watch a room that is not open.
void NetworkDriver::report_waiting(const client::Client& client) {
  if (client.status() == reported_) return;
  reported_ = client.status();
  if (reported_ != client::Status::listing || options_.join.intent != wire::Intent::watch) return;
  std::string names;
  for (const wire::RoomSummary& room : client.room_list().rooms) names += (names.empty() ? "" : ", ") + room.name;
  fmt::print(stderr, "mazechase: waiting for the room {} to open. Live rooms: {}\n", options_.join.room,
             names.empty() ? "none" : names);
}

void NetworkDriver::visit(const std::function<void(client::Client&, wire::Time)>& work) {
  const std::scoped_lock lock(mutex_);
  if (!client_) return;
  const std::size_t pending = client_->controls().pending().size();
  work(*client_, os::now());
  // A new press may need repeating before the alarm that is set.
  if (client_->controls().pending().size() != pending) loop_.post([this] { wake(); });
}

Message NetworkDriver::failure() {
  const std::scoped_lock lock(mutex_);
  return failure_;
}

std::vector<Message> NetworkDriver::take_remarks() {
  return server_ ? server_->take_remarks() : std::vector<Message>();
}

std::vector<std::string> NetworkDriver::invitations() const {
  return server_ ? server_->invitations() : std::vector<std::string>();
}

void NetworkDriver::advance(wire::Time /*now*/) {
  if (server_) server_->advance(os::now());
}

void NetworkDriver::invite_outsiders(std::optional<wire::Opening::Way> way) {
  if (server_) server_->invite_outsiders(way);
}

}  // namespace mazechase::desktop
