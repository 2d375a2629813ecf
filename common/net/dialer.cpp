#include "common/net/dialer.hpp"

#include <fmt/format.h>

#include <boost/asio/io_context.hpp>

#include "common/net/endpoints.hpp"
#include "common/sim/input_error.hpp"

namespace mazechase::net {
namespace {

namespace asio = boost::asio;
using asio::ip::udp;

constexpr std::size_t kMaxCandidates = 4;
constexpr int kMostPerDrain = 256;

}  // namespace

std::vector<wire::Endpoint> resolve(const Address& address) {
  asio::io_context context;
  boost::system::error_code error;
  std::vector<wire::Endpoint> endpoints;
  for (const auto& entry : udp::resolver(context).resolve(address.host, std::to_string(address.port),
                                                          udp::resolver::numeric_service, error)) {
    if (endpoints.size() < kMaxCandidates) endpoints.push_back(to_wire(entry.endpoint()));
  }
  if (endpoints.empty())
    throw InputError(fmt::format("The host '{}' was not found. Check its spelling.", address.host));
  return endpoints;
}

struct Dialer::Parts {
  void watch(const std::shared_ptr<udp::socket>& socket) {
    socket->async_wait(udp::socket::wait_read, [this, weak = std::weak_ptr(socket)](boost::system::error_code error) {
      if (error || weak.expired()) return;
      on_arrival();
      if (const auto still_open = weak.lock()) watch(still_open);
    });
  }

  Loop& loop;
  std::vector<wire::Endpoint> candidates;
  std::function<void()> on_arrival;
  std::vector<std::shared_ptr<udp::socket>> sockets;
};

Dialer::Dialer(Loop& loop, std::vector<wire::Endpoint> candidates, std::function<void()> on_arrival)
    : parts_(new Parts{loop, std::move(candidates), std::move(on_arrival), {}}) {
  renew();
}

Dialer::~Dialer() = default;

void Dialer::renew() {
  parts_->sockets.clear();
  for (const wire::Endpoint& candidate : parts_->candidates) {
    auto socket = std::make_shared<udp::socket>(parts_->loop.context());
    boost::system::error_code error;
    socket->connect(to_asio(candidate, false), error);
    if (error == asio::error::no_descriptors)
      throw InputError("This process may open no more sockets; raise its limit with ulimit -n.");
    if (error) continue;  // no route there now; it looks like silence, and is tried again
    socket->non_blocking(true);
    if (parts_->on_arrival) parts_->watch(socket);
    parts_->sockets.push_back(std::move(socket));
  }
}

void Dialer::send(std::string_view datagram) {
  boost::system::error_code lost_like_any_datagram;
  for (const auto& socket : parts_->sockets)
    socket->send(asio::buffer(datagram.data(), datagram.size()), 0, lost_like_any_datagram);
}

void Dialer::drain(const Receiver& receiver) {
  std::array<char, wire::kMaxDatagramBytes + 1>
      bytes;  // NOLINT(cppcoreguidelines-pro-type-member-init): the kernel fills it
  for (std::size_t i = 0; i < parts_->sockets.size(); ++i) {
    const std::shared_ptr<udp::socket> socket = parts_->sockets[i];
    for (int taken = 0; taken < kMostPerDrain; ++taken) {
      boost::system::error_code error;
      const std::size_t size = socket->receive(asio::buffer(bytes), 0, error);
      if (error == asio::error::would_block) break;
      if (error) continue;  // "refused": the server may be just starting
      if (parts_->sockets.size() > 1) parts_->sockets = {socket};
      receiver({bytes.data(), size});
    }
  }
}

}  // namespace mazechase::net
