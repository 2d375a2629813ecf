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

std::vector<wire::Endpoint> resolve(const wire::Address& address) {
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

namespace {

// A connected socket. One that is only polled is taken from Asio's reactor, which every arrival would otherwise stir.
class Line {
 public:
  Line(udp::socket socket, bool watched)
      : socket_(std::move(socket)), descriptor_(watched ? socket_.native_handle() : socket_.release()) {}
  ~Line() {
    if (!socket_.is_open()) ::close(descriptor_);
  }
  Line(const Line&) = delete;
  Line& operator=(const Line&) = delete;

  udp::socket& socket() { return socket_; }
  [[nodiscard]] int descriptor() const { return descriptor_; }

 private:
  udp::socket socket_;
  int descriptor_;
};

}  // namespace

struct Dialer::Parts {
  void watch(const std::shared_ptr<Line>& line) {
    line->socket().async_wait(udp::socket::wait_read,
                              [this, weak = std::weak_ptr(line)](boost::system::error_code error) {
                                if (error || weak.expired()) return;
                                on_arrival();
                                if (const auto still_open = weak.lock()) watch(still_open);
                              });
  }

  Loop& loop;
  std::vector<wire::Endpoint> candidates;
  std::function<void()> on_arrival;
  std::vector<std::shared_ptr<Line>> lines;
};

Dialer::Dialer(Loop& loop, std::vector<wire::Endpoint> candidates, std::function<void()> on_arrival)
    : parts_(new Parts{loop, std::move(candidates), std::move(on_arrival), {}}) {
  renew();
}

Dialer::~Dialer() = default;

void Dialer::renew() {
  parts_->lines.clear();
  for (const wire::Endpoint& candidate : parts_->candidates) {
    udp::socket socket(parts_->loop.context());
    boost::system::error_code error;
    socket.connect(to_asio(candidate, false), error);
    if (error == asio::error::no_descriptors)
      throw InputError("This process may open no more sockets; raise its limit with ulimit -n.");
    if (error) continue;  // no route there now; it looks like silence, and is tried again
    parts_->lines.push_back(std::make_shared<Line>(std::move(socket), parts_->on_arrival != nullptr));
    if (parts_->on_arrival) parts_->watch(parts_->lines.back());
  }
}

void Dialer::send(std::string_view datagram) {
  for (const auto& line : parts_->lines) ::send(line->descriptor(), datagram.data(), datagram.size(), MSG_DONTWAIT);
}

void Dialer::drain(const Receiver& receiver) {
  std::array<char, wire::kMaxDatagramBytes + 1> bytes;
  for (std::size_t i = 0; i < parts_->lines.size(); ++i) {
    const std::shared_ptr<Line> line = parts_->lines[i];
    for (int taken = 0; taken < kMostPerDrain; ++taken) {
      const auto size = ::recv(line->descriptor(), bytes.data(), bytes.size(), MSG_DONTWAIT);
      if (size < 0 && errno == EAGAIN) break;
      if (size < 0) continue;  // "refused": the server may be just starting
      if (parts_->lines.size() > 1) parts_->lines = {line};
      receiver({bytes.data(), static_cast<std::size_t>(size)});
    }
  }
}

}  // namespace mazechase::net
