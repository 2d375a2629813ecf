// Real sockets, on loopback or in a network namespace of the test's own.
#include <arpa/inet.h>
#include <gmock/gmock.h>
#include <linux/filter.h>
#include <linux/seccomp.h>
#include <sched.h>
#include <sys/prctl.h>
#include <sys/syscall.h>
#include <sys/wait.h>
#include <unistd.h>

#include <fstream>
#include <latch>

#include "client/tools/swarm.hpp"
#include "common/net/dialling/dialer.hpp"
#include "common/net/http.hpp"
#include "common/net/lan.hpp"
#include "server/service/service.hpp"
#include "tests/support/memory.hpp"
#include "tests/support/own_network.hpp"
#include "tests/support/process.hpp"

namespace mazechase::test {
namespace {

using namespace std::chrono_literals;
using testing::HasSubstr;

constexpr int kNotAllowed = 77;

class RunningService {
 public:
  explicit RunningService(const std::string& bind = "")
      : service_({.bind = bind, .port = 0, .core = {.name = "Attic"}}, journal_) {}
  ~RunningService() {
    service_.stop();
    thread_.join();
  }

  [[nodiscard]] std::uint16_t port() const { return service_.port(); }
  [[nodiscard]] bool admits(const std::string& host) const {
    return tools::run_swarm({.address = {host, port()}, .seconds = 0.01, .transport = wire::Transport::udp})
        .failures.empty();
  }

 private:
  MemoryJournal journal_;
  server::Service service_;
  std::thread thread_{[this] { service_.run(); }};
};

// For work that changes its process for good.
int in_a_child(const std::function<int()>& work) {
  const pid_t child = ::fork();
  if (child == 0) std::_Exit(work());
  int status = 0;
  ::waitpid(child, &status, 0);
  return WIFEXITED(status) ? WEXITSTATUS(status) : -1;
}

TEST(Sockets, AReplyComesFromTheAddressThatWasDialled) {
  // The client's socket is connected, so it would not even see one from 127.0.0.1.
  EXPECT_TRUE(RunningService().admits("127.0.0.9"));
}

TEST(Sockets, OnlyTheRoutesOwnSourceIsUsual) {
  net::Loop loop;
  net::ServerSocket socket(loop, "", 0);
  const wire::Endpoint peer{wire::Host::v4(127, 0, 0, 5), 9};
  EXPECT_TRUE(socket.is_usual_source({peer, wire::Host::v4(127, 0, 0, 1)}));
  EXPECT_FALSE(socket.is_usual_source({peer, wire::Host::v4(127, 0, 0, 9)}));
}

TEST(Sockets, TheServerStartsOnAKernelWithoutIpv6) {
  EXPECT_EQ(in_a_child([] {
              std::array<sock_filter, 6> filter{{BPF_STMT(BPF_LD | BPF_W | BPF_ABS, offsetof(seccomp_data, nr)),
                                                 BPF_JUMP(BPF_JMP | BPF_JEQ | BPF_K, SYS_socket, 0, 3),
                                                 BPF_STMT(BPF_LD | BPF_W | BPF_ABS, offsetof(seccomp_data, args)),
                                                 BPF_JUMP(BPF_JMP | BPF_JEQ | BPF_K, AF_INET6, 0, 1),
                                                 BPF_STMT(BPF_RET | BPF_K, SECCOMP_RET_ERRNO | EAFNOSUPPORT),
                                                 BPF_STMT(BPF_RET | BPF_K, SECCOMP_RET_ALLOW)}};
              const sock_fprog program{filter.size(), filter.data()};
              ::prctl(PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0);
              ::prctl(PR_SET_SECCOMP, SECCOMP_MODE_FILTER, &program);
              if (::socket(AF_INET6, SOCK_DGRAM, 0) >= 0) return 2;
              const net::HttpListener http("", 0, [](const auto&) { return net::HttpResponse{}; });
              return RunningService().admits("127.0.0.9") &&
                             net::http_exchange({"127.0.0.1", http.port()}, {}, 60s).status == 200
                         ? 0
                         : 1;
            }),
            0);
}

TEST(Sockets, ASearchFindsAServerOnTheLan) {
  const int status = in_a_child([] {
    if (!enter_own_network("ip link add near type veth peer name far; ip addr add 10.9.0.1/24 broadcast + dev near; "
                           "ip link set near up; ip link set far up"))
      return kNotAllowed;
    const RunningService service;
    std::vector<net::LanServer> servers;
    const bool found = eventually([&] { return !(servers = net::search_lan(service.port(), 300ms)).empty(); });
    const bool right =
        found && servers.size() == 1 && servers[0].found.name == "Attic" && servers[0].address.host == "10.9.0.1";
    return right && service.admits("10.9.0.1") && net::own_addresses() == std::vector<std::string>{"10.9.0.1"} ? 0 : 1;
  });
  if (status == kNotAllowed) GTEST_SKIP() << "this user may not make a network namespace";
  EXPECT_EQ(status, 0);
}

TEST(Sockets, ASearchFindsAServerThatIsBoundToOneAddress) {
  const int status = in_a_child([] {
    if (!enter_own_network("ip link add near type veth peer name far; ip addr add 10.9.0.1/24 broadcast + dev near; "
                           "ip addr add 10.9.0.2/24 broadcast + dev near; ip link set near up; ip link set far up"))
      return kNotAllowed;
    const RunningService service("10.9.0.2");
    std::vector<net::LanServer> servers;
    const bool found = eventually([&] { return !(servers = net::search_lan(service.port(), 300ms)).empty(); });
    return found && servers.size() == 1 && servers[0].address.host == "10.9.0.2" ? 0 : 1;
  });
  if (status == kNotAllowed) GTEST_SKIP() << "this user may not make a network namespace";
  EXPECT_EQ(status, 0);
}

TEST(Sockets, TheAddressOnTheWayToTheRouterComesFirstAndBridgesForContainersAreLeftOut) {
  const int status = in_a_child([] {
    if (!enter_own_network(
            "add() { ip link add $1 type veth peer name p$1; ip addr add $2/24 broadcast + dev $1; "
            "ip link set $1 up; ip link set p$1 up; }; add docker0 172.17.0.1; add virbr0 192.168.122.1; "
            "add eth0 10.8.0.5; add wlan0 192.168.1.20; ip route add default via 192.168.1.1"))
      return kNotAllowed;
    return eventually([] {
      return net::own_addresses() == std::vector<std::string>{"192.168.1.20", "10.8.0.5"};
    })
               ? 0
               : 1;
  });
  if (status == kNotAllowed) GTEST_SKIP() << "this user may not make a network namespace";
  EXPECT_EQ(status, 0);
}

TEST(Sockets, BothKindsOfCallCarryDatagramsAndShowAnOversizedOne) {
  for (const auto calls : {net::ServerSocket::Calls::portable, net::ServerSocket::Calls::best}) {
    net::Loop loop;
    net::ServerSocket socket(loop, "127.0.0.1", 0, calls);
    net::UdpDialer dialer(loop, net::resolve("127.0.0.1", socket.port()));
    dialer.send(std::string(3000, 'x'));
    std::string echo;
    ASSERT_TRUE(eventually([&] {
      socket.drain(
          [&](const wire::Path& from, std::string_view bytes) { socket.send(from, std::to_string(bytes.size())); });
      socket.flush();
      dialer.drain([&](std::string_view bytes) { echo = bytes; });
      return !echo.empty();
    }));
    EXPECT_EQ(echo, "1201");
  }
}

class Connection {
 public:
  Connection(std::uint16_t port, std::string_view bytes) {
    const sockaddr_in address{AF_INET, htons(port), {htonl(INADDR_LOOPBACK)}, {}};
    if (::connect(socket_, reinterpret_cast<const sockaddr*>(&address), sizeof address) != 0)
      throw std::runtime_error("refused");
    ::send(socket_, bytes.data(), bytes.size(), MSG_NOSIGNAL);
  }
  ~Connection() { ::close(socket_); }

  void await_answer() const {
    char first = 0;
    ::recv(socket_, &first, 1, MSG_PEEK);
  }

  // All that comes until the server hangs up.
  [[nodiscard]] std::string rest() const {
    std::string all;
    std::array<char, 4096> block{};
    for (ssize_t size = 0; (size = ::recv(socket_, block.data(), block.size(), 0)) > 0;) all.append(block.data(), size);
    return all;
  }

 private:
  int socket_ = ::socket(AF_INET, SOCK_STREAM, 0);
};

net::HttpResponse large(const net::HttpRequest& request) {
  return {.body = std::string(request.target == "/large" ? 8 << 20 : 2, 'x')};
}

TEST(Http, ASlowOrSilentReaderHoldsUpNobodyAndIsCutOff) {
  const net::HttpListener listener("127.0.0.1", 0, large, {2s});
  const Connection slow_reader(listener.port(), "GET /large HTTP/1.1\r\n\r\n");
  const Connection slow_writer(listener.port(), "GET / HT");
  EXPECT_EQ(net::http_exchange({"127.0.0.1", listener.port()}, {}, 60s).body, "xx");
  EXPECT_THAT(slow_writer.rest(), testing::Not(HasSubstr("200")));
}

TEST(Http, SizeAndConnectionsAreLimited) {
  const net::HttpListener listener("127.0.0.1", 0, large, {10min});
  EXPECT_THAT(Connection(listener.port(), "GET /" + std::string(100'000, 'x') + " HTTP/1.1\r\n\r\n").rest(),
              testing::Not(HasSubstr("200")));
  EXPECT_THAT(Connection(listener.port(), "POST / HTTP/1.1\r\nContent-Length: 999999999\r\n\r\n").rest(),
              testing::Not(HasSubstr("200")));
  std::deque<Connection> idlers;
  for (int count = 0; count < net::HttpListener::kMaxConnectionsPerAddress; ++count)
    idlers.emplace_back(listener.port(), "GET /large HTTP/1.0\r\n\r\n").await_answer();
  EXPECT_THAT(Connection(listener.port(), "GET / HTTP/1.0\r\n\r\n").rest(), HasSubstr(" 503 "));
  idlers.clear();
  EXPECT_TRUE(eventually([&] { return Connection(listener.port(), "GET / HTTP/1.0\r\n\r\n").rest().ends_with("xx"); }));
}

TEST(Http, ASlowPageDoesNotHoldUpAnUrgentRequest) {
  std::latch has_begun(1);
  std::latch may_end(1);
  const auto answer = [&](const net::HttpRequest& request) {
    if (request.target == "/slow") {
      has_begun.count_down();
      may_end.wait();
    }
    return net::HttpResponse{.body = request.target};
  };
  const net::HttpListener listener("127.0.0.1", 0, answer,
                                   {.is_urgent = [](const auto& request) { return request.target == "/urgent"; }});
  const Connection slow(listener.port(), "GET /slow HTTP/1.0\r\n\r\n");
  has_begun.wait();
  EXPECT_THAT(Connection(listener.port(), "GET /urgent HTTP/1.0\r\n\r\n").rest(), testing::EndsWith("/urgent"));
  may_end.count_down();
  EXPECT_THAT(slow.rest(), testing::EndsWith("/slow"));
}

class BehindAProxy : public testing::Test {
 protected:
  static std::string request(const std::string& target, const std::string& visitor) {
    return "GET " + target + " HTTP/1.0\r\nX-Forwarded-For: " + visitor + "\r\n\r\n";
  }
  std::string ask(const std::string& target, const std::string& visitor) {
    return Connection(listener.port(), request(target, visitor)).rest();
  }

  Scratch folder;
  std::string download = folder.write("large", std::string(std::size_t{16} << 20, 'x'));
  net::HttpListener listener{"127.0.0.1", 0, [this](const auto& request) { return answer(request); }, options()};

 private:
  [[nodiscard]] net::HttpResponse answer(const net::HttpRequest& request) const {
    return {.body = "for " + wire::to_string(request.peer), .file = request.target == "/large" ? download : ""};
  }
  static net::HttpListenerOptions options() {
    net::HttpListenerOptions options{.read_timeout = 10min,
                                     .is_urgent = [](const auto& request) { return request.target == "/urgent"; }};
    for (const char* proxy : {"127.0.0.1", "10.0.0.0/9", "fd00::/8"}) options.proxies.add(proxy);
    return options;
  }
};

TEST_F(BehindAProxy, TheVisitorIsTheLastAddressThatIsNoProxy) {
  for (const auto& [list, visitor] : {std::pair("1.1.1.1, 2.2.2.2", "2.2.2.2"),
                                      {"1.1.1.1, 2.2.2.2:80, 10.127.0.1, [fd00::1]:9", "2.2.2.2"},
                                      {"1.1.1.1, 10.128.0.1", "10.128.0.1"},
                                      {"1.1.1.1\r\nX-Forwarded-For: 2001:db8::1", "2001:db8::1"},
                                      {"1.1.1.1, unknown", "127.0.0.1"}})
    EXPECT_THAT(ask("/", list), testing::EndsWith(std::string("for ") + visitor)) << list;
  EXPECT_EQ(net::TrustedProxies().visitor(wire::Host::v4(127, 0, 0, 1), "1.1.1.1"), wire::Host::v4(127, 0, 0, 1));
}

TEST_F(BehindAProxy, NeitherStalledDownloadsNorSilentConnectionsShutOutAnyoneElse) {
  std::deque<Connection> crowd;
  for (int count = 0; count < net::HttpLimits().served; ++count)
    crowd.emplace_back(listener.port(), request("/large", "1.1.1." + std::to_string(count % 4))).await_answer();
  for (int count = 0; count < 300; ++count) crowd.emplace_back(listener.port(), "");
  EXPECT_THAT(ask("/", "1.1.1.1"), HasSubstr(" 503 "));
  EXPECT_THAT(ask("/urgent", "1.1.1.1"), HasSubstr(" 200 "));
  EXPECT_THAT(ask("/", "2.2.2.2"), HasSubstr(" 200 "));
}

TEST(Service, ACommandThatWasNotAnsweredNeverRuns) {
  MemoryJournal journal;
  server::Service service({.bind = "127.0.0.1", .port = 0}, journal);
  const auto drain = [](server::Core& core) { return core.drain(), true; };
  EXPECT_EQ(service.command(drain), std::nullopt);
  std::thread ticks([&] { service.run(); });
  std::optional<bool> is_draining;
  EXPECT_TRUE(eventually([&] { return (is_draining = service.command(&server::Core::is_draining)).has_value(); }));
  EXPECT_EQ(is_draining, false);
  service.stop();
  ticks.join();
}

}  // namespace
}  // namespace mazechase::test
