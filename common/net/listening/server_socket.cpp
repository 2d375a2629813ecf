#include "common/net/listening/server_socket.hpp"

#include <fmt/format.h>

#include <boost/asio/io_context.hpp>

#include "common/base/input_error.hpp"
#include "common/net/endpoints.hpp"
#include "common/os/datagram_batch.hpp"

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
    if (batch) socket.release();
  }

  udp::socket socket;
  udp::endpoint local;
  os::SocketHandle descriptor{};
  int receive_buffer = 0;
  bool watching = false;
  std::uint64_t send_failures = 0;
  std::unique_ptr<os::DatagramBatch> batch;  // null where the portable calls are used
};

ServerSocket::ServerSocket(Loop& loop, const std::string& host, std::uint16_t port, Calls calls)
    : parts_(std::make_unique<Parts>(loop)) {
  udp::socket& socket = parts_->socket;
  if (const auto error = open_on(socket, host, port, [](udp::socket&) {})) {
    if (error == asio::error::invalid_argument)
      throw SettingError(SettingError::Setting::listening_address, fmt::format("cannot listen on '{}'", host));
    throw InputError(
        host.empty()
            ? msg("cannot listen on UDP port {port}: {cause}", std::to_string(port), error.message())
            : msg("cannot listen on UDP port {port} of {host}: {cause}", std::to_string(port), host, error.message()));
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
  os::ignore_unreachable_peers(parts_->descriptor);
  if (calls == Calls::portable) return;
  using Family = os::DatagramBatch::Family;
  parts_->batch =
      os::DatagramBatch::for_socket(parts_->descriptor, parts_->local.address().is_v6() ? Family::v6 : Family::v4);
  if (parts_->batch && parts_->local.address().is_unspecified()) parts_->batch->ask_for_local_addresses();
  parts_->take_from_reactor();
}

ServerSocket::~ServerSocket() {
  if (!parts_->socket.is_open()) os::close_socket(parts_->descriptor);
}

void ServerSocket::send(const wire::Path& path, std::string_view datagram) {
  if (parts_->batch) return parts_->batch->add(path, datagram);
  boost::system::error_code error;
  parts_->socket.send_to(asio::buffer(datagram.data(), datagram.size()),
                         to_asio(path.remote, parts_->local.address().is_v6()), 0, error);
  if (error) ++parts_->send_failures;
}

void ServerSocket::flush() {
  if (parts_->batch) parts_->batch->send();
}

// Connecting sends nothing, but makes the kernel choose the route and its source.
bool ServerSocket::is_usual_source(const wire::Path& path) {
  udp::socket probe(parts_->socket.get_executor());
  boost::system::error_code error;
  probe.connect(to_asio(path.remote, false), error);
  return !error && to_host(probe.local_endpoint(error).address()) == path.local;
}

void ServerSocket::drain(const Receiver& receiver) {
  if (parts_->batch) {
    constexpr std::size_t kFull = os::DatagramBatch::kSize;
    for (std::size_t taken = 0; taken < kMostPerDrain; taken += kFull) {
      if (parts_->batch->receive(receiver) < kFull) break;
    }
    return;
  }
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
  if (parts_->watching) return;
  parts_->watching = true;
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
std::uint64_t ServerSocket::send_failures() const {
  return parts_->batch ? parts_->batch->send_failures() : parts_->send_failures;
}

std::uint64_t ServerSocket::kernel_drops() const { return os::dropped_datagrams(parts_->descriptor); }

}  // namespace mazechase::net
