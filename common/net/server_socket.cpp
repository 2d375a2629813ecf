#include "common/net/server_socket.hpp"

#include <fmt/format.h>

#include <boost/asio/io_context.hpp>

#include "common/net/endpoints.hpp"
#include "common/sim/input_error.hpp"

#ifdef __linux__
#include <linux/sock_diag.h>

#include "common/net/batch.hpp"
#endif

namespace mazechase::net {
namespace {

namespace asio = boost::asio;
using asio::ip::udp;

constexpr int kBufferBytes = 4 << 20;  // the kernel grants no more than net.core.rmem_max and wmem_max
constexpr std::size_t kMostPerDrain = 2048;

}  // namespace

struct ServerSocket::Parts {
  explicit Parts(Loop& loop) : socket(loop.context()) {}

  // Asio's reactor is woken by every arrival on a socket that it knows, so the batched path takes the socket from it.
  void take_from_reactor() {
#ifdef __linux__
    if (outgoing) socket.release();
#endif
  }

  udp::socket socket;
  udp::endpoint local;
  int descriptor = -1;
  int receive_buffer = 0;
  bool watching = false;
  std::uint64_t send_failures = 0;
#ifdef __linux__
  std::unique_ptr<Batch> incoming;
  std::unique_ptr<Batch> outgoing;
#endif
};

ServerSocket::ServerSocket(Loop& loop, const std::string& host, std::uint16_t port, [[maybe_unused]] Calls calls)
    : parts_(std::make_unique<Parts>(loop)) {
  udp::socket& socket = parts_->socket;
  if (const auto error = open_on(socket, host, port, [](udp::socket&) {})) {
    if (error == asio::error::invalid_argument)
      throw InputError(fmt::format("cannot listen on '{}': --bind takes an IP address, with no port", host));
    throw InputError(
        fmt::format("cannot listen on UDP port {}{}: {}", port, host.empty() ? "" : " of " + host, error.message()));
  }
  boost::system::error_code ignored;
  udp::socket::receive_buffer_size buffer(kBufferBytes);
  socket.set_option(buffer, ignored);
  socket.set_option(udp::socket::send_buffer_size(kBufferBytes), ignored);
  socket.get_option(buffer);
  socket.non_blocking(true);
  parts_->receive_buffer = buffer.value();
  parts_->local = socket.local_endpoint();
  parts_->descriptor = socket.native_handle();
#ifdef __linux__
  if (calls == Calls::portable) return;
  const bool v6 = parts_->local.address().is_v6();
  if (const int on = 1; parts_->local.address().is_unspecified()) {
    setsockopt(parts_->descriptor, v6 ? IPPROTO_IPV6 : IPPROTO_IP, v6 ? IPV6_RECVPKTINFO : IP_PKTINFO, &on, sizeof on);
  }
  parts_->incoming = std::make_unique<Batch>(v6);
  parts_->outgoing = std::make_unique<Batch>(v6);
  parts_->take_from_reactor();
#endif
}

ServerSocket::~ServerSocket() {
  if (!parts_->socket.is_open()) ::close(parts_->descriptor);
}

void ServerSocket::send(const wire::Path& path, std::string_view datagram) {
#ifdef __linux__
  if (parts_->outgoing) {
    parts_->outgoing->add(path, datagram);
    if (parts_->outgoing->size() == Batch::kSize) flush();
    return;
  }
#endif
  boost::system::error_code error;
  parts_->socket.send_to(asio::buffer(datagram.data(), datagram.size()),
                         to_asio(path.remote, parts_->local.address().is_v6()), 0, error);
  if (error) ++parts_->send_failures;
}

void ServerSocket::flush() {
#ifdef __linux__
  if (parts_->outgoing) parts_->send_failures += parts_->outgoing->send(parts_->descriptor);
#endif
}

// Connecting sends nothing, but makes the kernel choose the route and its source.
bool ServerSocket::is_usual_source(const wire::Path& path) {
  udp::socket probe(parts_->socket.get_executor());
  boost::system::error_code error;
  probe.connect(to_asio(path.remote, false), error);
  return !error && to_host(probe.local_endpoint(error).address()) == path.local;
}

void ServerSocket::drain(const Receiver& receiver) {
#ifdef __linux__
  if (parts_->incoming) {
    for (std::size_t taken = 0; taken < kMostPerDrain; taken += Batch::kSize) {
      if (parts_->incoming->receive(parts_->descriptor, receiver) < Batch::kSize) break;
    }
    return;
  }
#endif
  std::array<char, wire::kMaxDatagramBytes + 1> bytes{};
  for (std::size_t taken = 0; taken < kMostPerDrain; ++taken) {
    udp::endpoint from;
    boost::system::error_code error;
    const std::size_t size = parts_->socket.receive_from(asio::buffer(bytes), from, 0, error);
    if (error == asio::error::would_block) return;
    if (!error) receiver({to_wire(from), {}}, {bytes.data(), size});
  }
}

void ServerSocket::when_readable(std::function<void()> work) {
  if (std::exchange(parts_->watching, true)) return;
  if (!parts_->socket.is_open()) parts_->socket.assign(parts_->local.protocol(), parts_->descriptor);
  parts_->socket.async_wait(udp::socket::wait_read, [this, work = std::move(work)](boost::system::error_code error) {
    if (error == asio::error::operation_aborted) return;
    parts_->watching = false;
    parts_->take_from_reactor();
    work();
  });
}

std::uint16_t ServerSocket::port() const { return parts_->local.port(); }
int ServerSocket::receive_buffer_bytes() const { return parts_->receive_buffer; }
std::uint64_t ServerSocket::send_failures() const { return parts_->send_failures; }

std::uint64_t ServerSocket::kernel_drops() const {
#ifdef __linux__
  std::array<std::uint32_t, SK_MEMINFO_VARS> info{};
  socklen_t size = sizeof info;
  if (getsockopt(parts_->descriptor, SOL_SOCKET, SO_MEMINFO, info.data(), &size) == 0) return info[SK_MEMINFO_DROPS];
#endif
  return 0;
}

}  // namespace mazechase::net
