#include "common/net/dialling/udp_dialer.hpp"

#include <boost/asio/io_context.hpp>

#include "common/base/input_error.hpp"
#include "common/net/endpoints.hpp"
#include "common/os/sockets.hpp"

namespace mazechase::net {
namespace {

namespace asio = boost::asio;
using asio::ip::udp;

constexpr int kMostPerWake = 256;

// A connected socket. One that is only polled is taken from Asio's reactor, which every arrival would otherwise stir.
class Line {
 public:
  Line(udp::socket socket, bool watched)
      : socket_(std::move(socket)), descriptor_(watched ? socket_.native_handle() : socket_.release()) {}
  ~Line() {
    if (!socket_.is_open()) os::close_socket(descriptor_);
  }
  Line(const Line&) = delete;
  Line& operator=(const Line&) = delete;

  udp::socket& socket() { return socket_; }
  [[nodiscard]] os::SocketHandle descriptor() const { return descriptor_; }

 private:
  udp::socket socket_;
  os::SocketHandle descriptor_;
};

}  // namespace

struct UdpDialer::Parts {
  void watch(const std::shared_ptr<Line>& line) {
    line->socket().async_wait(udp::socket::wait_read,
                              [this, weak = std::weak_ptr(line)](boost::system::error_code error) {
                                if (error || weak.expired()) return;
                                on_arrival();
                                if (const auto still_open = weak.lock()) watch(still_open);
                              });
  }

  std::function<void()> on_arrival;
  std::vector<std::shared_ptr<Line>> lines;
};

UdpDialer::UdpDialer(Loop& loop, const std::vector<wire::Endpoint>& candidates, std::function<void()> on_arrival)
    : parts_(new Parts{std::move(on_arrival), {}}) {
  for (const wire::Endpoint& candidate : candidates) {
    udp::socket socket(loop.context());
    boost::system::error_code error;
    socket.connect(to_asio(candidate, false), error);
    if (error == asio::error::no_descriptors)
      throw InputError("This process may open no more sockets; raise its limit with ulimit -n.");
    if (error) continue;  // no route there now; it looks like silence, and is tried again
    socket.non_blocking(true);
    parts_->lines.push_back(std::make_shared<Line>(std::move(socket), parts_->on_arrival != nullptr));
    if (parts_->on_arrival) parts_->watch(parts_->lines.back());
  }
}

UdpDialer::~UdpDialer() = default;

void UdpDialer::send(std::string_view datagram) {
  for (const auto& line : parts_->lines) os::send_datagram(line->descriptor(), datagram);
}

void UdpDialer::drain(const Receiver& receiver) {
  std::array<char, wire::kMaxDatagramBytes + 1> bytes;
  for (std::size_t i = 0; i < parts_->lines.size(); ++i) {
    const std::shared_ptr<Line> line = parts_->lines[i];
    for (int taken = 0; taken < kMostPerWake; ++taken) {
      const auto datagram = os::receive_datagram(line->descriptor(), bytes);
      if (!datagram) break;
      if (datagram->empty()) continue;  // "refused": the server may be just starting
      if (parts_->lines.size() > 1) parts_->lines = {line};
      receiver(*datagram);
    }
  }
}

}  // namespace mazechase::net
