// The least that any server must spend on a snapshot: one message out, and as many in as real clients send, with no
// game behind them.
// scripts/bench runs it in turn with the real server. Linux only.
#include <arpa/inet.h>
#include <fmt/format.h>
#include <netinet/tcp.h>
#include <sys/epoll.h>
#include <sys/socket.h>

#include <thread>

#include <unordered_map>
#include "common/cli/cli.hpp"
#include "common/os/process.hpp"

namespace mazechase::test {
namespace {

constexpr int kTicksPerSecond = 60;
constexpr int kSlices = 4;  // of a tick, each for its share of the clients, as in the real server
constexpr std::size_t kMessageBytes = 36;
// An acknowledgement of every third frame, and four presses a second.
constexpr int kAnswersPerSecond = kTicksPerSecond / 3 + 4;
constexpr int kBufferBytes = 4 << 20;

using Message = std::array<char, kMessageBytes>;

int checked(int result) {
  if (result < 0) throw std::system_error(errno, std::generic_category());
  return result;
}

sockaddr* generic(sockaddr_in& address) { return reinterpret_cast<sockaddr*>(&address); }

sockaddr_in address_of(int socket) {
  sockaddr_in address{};
  socklen_t size = sizeof address;
  checked(getsockname(socket, generic(address), &size));
  return address;
}

int bound_socket(int type) {
  const int made = checked(socket(AF_INET, type, 0));
  sockaddr_in loopback{.sin_family = AF_INET, .sin_addr = {htonl(INADDR_LOOPBACK)}};
  checked(bind(made, generic(loopback), sizeof loopback));
  return made;
}

void send_at_once(int socket) {
  const int on = 1;
  setsockopt(socket, IPPROTO_TCP, TCP_NODELAY, &on, sizeof on);
}

// Sockets that are read when something has come.
class Watched {
 public:
  void add(int socket) const {
    epoll_event event{.events = EPOLLIN, .data = {.fd = socket}};
    checked(epoll_ctl(poll_, EPOLL_CTL_ADD, socket, &event));
  }

  template <class Heard>
  void read(Heard heard) {
    const int count = epoll_wait(poll_, events_.data(), static_cast<int>(events_.size()), 0);
    for (int i = 0; i < count; ++i) {
      Message message;
      if (recv(events_[i].data.fd, message.data(), message.size(), MSG_DONTWAIT) > 0) heard(events_[i].data.fd);
    }
  }

 private:
  int poll_ = checked(epoll_create1(0));
  std::array<epoll_event, 1024> events_{};
};

class Server {
 public:
  virtual ~Server() = default;
  // Returns the client's end.
  virtual int connect_client() = 0;
  // Reads what has come, and sends to that many clients from the first on.
  virtual void exchange(int first, int count) = 0;
};

class UdpServer final : public Server {
 public:
  UdpServer() { setsockopt(socket_, SOL_SOCKET, SO_RCVBUF, &kBufferBytes, sizeof kBufferBytes); }

  int connect_client() override {
    const int client = bound_socket(SOCK_DGRAM);
    sockaddr_in own = address_of(socket_);
    checked(connect(client, generic(own), sizeof own));
    peers_.push_back(address_of(client));
    return client;
  }

  void exchange(int first, int count) override {
    Message message{};
    iovec bytes{message.data(), message.size()};
    headers_.assign(count, {.msg_hdr = {.msg_iov = &bytes, .msg_iovlen = 1}});
    while (recvmmsg(socket_, headers_.data(), count, MSG_DONTWAIT, nullptr) == count) continue;
    for (int i = 0; i < count; ++i) {
      headers_[i].msg_hdr.msg_name = &peers_[first + i];
      headers_[i].msg_hdr.msg_namelen = sizeof(sockaddr_in);
    }
    checked(sendmmsg(socket_, headers_.data(), count, 0));
  }

 private:
  int socket_ = bound_socket(SOCK_DGRAM);
  std::vector<sockaddr_in> peers_;
  std::vector<mmsghdr> headers_;
};

class TcpServer final : public Server {
 public:
  TcpServer() { checked(listen(listener_, 1)); }

  int connect_client() override {
    const int client = bound_socket(SOCK_STREAM);
    sockaddr_in own = address_of(listener_);
    checked(connect(client, generic(own), sizeof own));
    peers_.push_back(checked(accept(listener_, nullptr, nullptr)));
    send_at_once(client);
    send_at_once(peers_.back());
    watched_.add(peers_.back());
    return client;
  }

  void exchange(int first, int count) override {
    watched_.read([](int /*socket*/) {});
    const Message message{};
    for (int i = first; i < first + count; ++i) send(peers_[i], message.data(), message.size(), 0);
  }

 private:
  int listener_ = bound_socket(SOCK_STREAM);
  std::vector<int> peers_;
  Watched watched_;
};

double microseconds_of_this_thread() {
  timespec spent{};
  clock_gettime(CLOCK_THREAD_CPUTIME_ID, &spent);
  return static_cast<double>(spent.tv_sec) * 1e6 + static_cast<double>(spent.tv_nsec) / 1e3;
}

double microseconds_per_snapshot(Server& server, int clients, int seconds) {
  Watched crowd;
  for (int i = 0; i < clients; ++i) crowd.add(server.connect_client());
  // They poll, so that the server is not charged for waking them.
  const std::jthread answering([&](const std::stop_token& stop) {
    const Message answer{};
    std::unordered_map<int, int> heard;
    const auto answer_some = [&](int socket) {
      const int count = heard.try_emplace(socket, socket).first->second++;  // each starts at another point
      if (count * kAnswersPerSecond % kTicksPerSecond < kAnswersPerSecond)
        send(socket, answer.data(), answer.size(), 0);
    };
    for (; !stop.stop_requested(); std::this_thread::sleep_for(std::chrono::milliseconds(2))) crowd.read(answer_some);
  });

  const int share = clients / kSlices;
  const int slices = seconds * kTicksPerSecond * kSlices;
  const auto start = std::chrono::steady_clock::now();
  const double spent_before = microseconds_of_this_thread();
  for (int slice = 0; slice < slices; ++slice) {
    std::this_thread::sleep_until(start +
                                  std::chrono::nanoseconds(std::chrono::seconds(slice)) / (kTicksPerSecond * kSlices));
    server.exchange(slice % kSlices * share, share);
  }
  return (microseconds_of_this_thread() - spent_before) / slices / share;
}

}  // namespace
}  // namespace mazechase::test

int main(int argc, char** argv) {
  using namespace mazechase;
  bool tcp = false;
  int clients = 512;
  int seconds = 5;
  return cli::run("mazechase-floor", "Prints the microseconds of CPU that the kernel alone needs for a snapshot.",
                  "  mazechase-floor --tcp", argc, argv, [&](CLI::App& app) -> cli::Body {
                    app.add_flag("--tcp", tcp, "In place of UDP");
                    app.add_option("--clients", clients)->check(CLI::Range(test::kSlices, 4096));
                    app.add_option("--seconds", seconds)->check(CLI::Range(1, 600));
                    return [&] {
                      os::allow_many_sockets();
                      std::unique_ptr<test::Server> server = std::make_unique<test::UdpServer>();
                      if (tcp) server = std::make_unique<test::TcpServer>();
                      fmt::print("{:.2f}\n", test::microseconds_per_snapshot(*server, clients, seconds));
                      return 0;
                    };
                  });
}
