#include "common/net/outside/forwarding.hpp"

#include <fmt/format.h>

#include <boost/asio/ip/network_v4.hpp>

#include "common/base/ranges.hpp"
#include "common/net/lan.hpp"

namespace mazechase::net {
namespace {

namespace ip = boost::asio::ip;
using State = wire::Opening::State;

bool is_public(const std::string& digits) {
  // 100.64.0.0/10 and 192.0.0.0/24 are what providers put their customers behind.
  constexpr std::array kUnreachable{"0.0.0.0/8",      "10.0.0.0/8",    "100.64.0.0/10", "127.0.0.0/8",
                                    "169.254.0.0/16", "172.16.0.0/12", "192.0.0.0/24",  "192.168.0.0/16"};
  boost::system::error_code error;
  const ip::address_v4 address = ip::make_address_v4(digits, error);
  return !error && ranges::none_of(kUnreachable, [&](const char* range) {
    const ip::network_v4 network = ip::make_network_v4(range);
    return ip::network_v4(address, network.prefix_length()).network() == network.network();
  });
}

bool hears_the_router(const std::string& bind) {
  return is_every_address(bind) || bind == address_towards_the_internet();
}

}  // namespace

wire::Opening Forwarding::ask() {
  renew_after_ = wish_.renew_every;
  if (!hears_the_router(wish_.bind)) return failure(Obstacle::other_address);
  if (router_ && !ask_router()) return success();
  // A router that has restarted may be listening elsewhere, so the search begins again.
  Obstacle most_telling = Obstacle::silence;
  for (const auto& find : wish_.finders) {
    let_go();
    router_ = find();
    const std::optional<Obstacle> obstacle = router_ ? ask_router() : Obstacle::silence;
    if (!obstacle) return success();
    most_telling = std::max(most_telling, *obstacle);
  }
  let_go();
  return failure(most_telling);
}

std::optional<Forwarding::Obstacle> Forwarding::ask_router() {
  outer_address_ = router_->outer_address();
  if (!is_public(outer_address_)) return Obstacle::shared_address;
  std::vector<Mapping> wanted{{Mapping::Protocol::udp, wish_.udp_port, wish_.udp_port}};
  if (wish_.tcp_port != 0) wanted.push_back({Mapping::Protocol::tcp, wish_.tcp_port, wish_.tcp_port});
  for (std::size_t i = 0; i < wanted.size(); ++i) {
    const bool is_renewal = i < granted_.size();
    const auto grant = router_->map(is_renewal ? granted_[i] : wanted[i], wish_.lease);
    if (!grant) return Obstacle::refusal;
    if (!is_renewal) granted_.push_back(wanted[i]);
    granted_[i].public_port = grant->public_port;
    // RFC 6886, section 3.3.
    if (grant->lease.count() > 0) renew_after_ = std::min(renew_after_, wire::Duration(grant->lease) / 2);
  }
  return std::nullopt;
}

void Forwarding::let_go() {
  for (const Mapping& mapping : std::exchange(granted_, {})) router_->unmap(mapping);
  router_.reset();
}

wire::Opening Forwarding::success() const {
  return {State::open, outer_address_, granted_.front().public_port,
          wish_.tcp_port != 0 ? granted_.back().public_port : std::uint16_t{0}};
}

wire::Opening Forwarding::failure(Obstacle obstacle) const {
  const std::string udp = std::to_string(wish_.udp_port);
  const Message ports = wish_.tcp_port == 0
                            ? msg("UDP port {udp}", udp)
                            : msg("UDP port {udp} and TCP port {tcp}", udp, std::to_string(wish_.tcp_port));
  const Message by_hand = msg("Forward {ports} to this computer in the router's settings.", ports);
  Message trouble;
  switch (obstacle) {
    case Obstacle::silence: trouble = sentences(msg("No router answered; UPnP may be turned off."), by_hand); break;
    case Obstacle::refusal: trouble = sentences(msg("The router refused to open the ports."), by_hand); break;
    case Obstacle::shared_address:
      trouble =
          msg("The router has no public address: it is behind your provider's shared one, or a second router. "
              "Ask your provider for your own, or forward {ports} on both routers.",
              ports);
      break;
    case Obstacle::other_address:
      trouble =
          msg("This host listens only on {address}, which the router cannot reach. Host on every address.", wish_.bind);
      break;
  }
  return {.state = State::failed, .trouble = trouble};
}

}  // namespace mazechase::net
