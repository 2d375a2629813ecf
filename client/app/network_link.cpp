#include "client/app/network_link.hpp"

#include <fmt/format.h>

#include "common/sim/input_error.hpp"

namespace mazechase::app {

using namespace std::chrono_literals;
using Kind = view::Plan::Kind;

client::ClientOptions client_options(const view::Plan& plan, const wire::Address& address) {
  const wire::Intent intent = plan.kind == Kind::watch    ? wire::Intent::watch
                              : plan.kind == Kind::browse ? wire::Intent::browse
                                                          : wire::Intent::play;
  wire::Join join{intent, plan.room.empty() ? address.room : plan.room, plan.password, {plan.name}};
  if (!plan.has_own_server()) join.settings = plan.settings;
  return {address.host_and_port(), std::move(join), plan.predict};
}

NetworkLink::NetworkLink(const view::Plan& plan, const std::filesystem::path& folder)
    : server_(plan.has_own_server() ? std::make_unique<OwnServer>(plan, folder) : nullptr) {
  wire::Address address = server_ ? server_->address() : wire::parse_address(plan.address);
  options_ = client_options(plan, address);
  address.room = options_.join.room;
  if (plan.kind == Kind::join) {
    claim_ = std::make_unique<SeatClaim>(claims_folder(folder), SeatClaim::Place{address.shortest(), plan.name});
    options_.join.resume_token = claim_->token();
  }
  endpoints_ = in_background([address] { return net::resolve(address); });
  loop_.post([this] { wake(); });
  thread_ = std::thread([this] { loop_.run(); });
}

NetworkLink::~NetworkLink() {
  loop_.stop();
  thread_.join();
  if (client_) client_->leave(net::now());
}

void NetworkLink::wake() {
  const std::scoped_lock lock(mutex_);
  const wire::Time now = net::now();
  wire::Time next = now + 2ms;
  try {
    if (is_ready(endpoints_)) {
      dialer_ = std::make_unique<net::Dialer>(loop_, endpoints_.get(), [this] { wake(); });
      client_.emplace(options_, static_cast<client::Uplink&>(*this), wire::Entropy::from_system(), now);
    }
    if (client_) {
      dialer_->drain([&](std::string_view datagram) { client_->receive(datagram, now); });
      next = client_->advance(now);
    }
  } catch (const InputError& error) {
    failure_ = error.what();
    return loop_.stop();
  }
  const bool began_waiting = client_ && std::exchange(reported_, client_->status()) != client::Status::listing &&
                             reported_ == client::Status::listing && options_.join.intent == wire::Intent::watch;
  if (began_waiting) {
    std::string names;
    for (const wire::RoomSummary& room : client_->rooms()) names += (names.empty() ? "" : ", ") + room.name;
    fmt::print(stderr, "mazechase: waiting for the room {} to open. Live rooms: {}\n", options_.join.room,
               names.empty() ? "none" : names);
  }
  if (claim_ && now - claim_refreshed_ > 3s) {
    claim_refreshed_ = now;
    claim_->keep_fresh();
  }
  loop_.wake_at(next, [this] { wake(); });
}

void NetworkLink::visit(const std::function<void(client::Client&, wire::Time)>& work) {
  const std::scoped_lock lock(mutex_);
  if (!client_) return;
  const std::size_t pending = client_->controls().pending().size();
  work(*client_, net::now());
  // A new press may need repeating before the alarm that is set.
  if (client_->controls().pending().size() != pending) loop_.post([this] { wake(); });
}

std::string NetworkLink::failure() {
  const std::scoped_lock lock(mutex_);
  return failure_;
}

std::vector<std::string> NetworkLink::invitations() const {
  return server_ ? server_->invitations() : std::vector<std::string>();
}

}  // namespace mazechase::app
