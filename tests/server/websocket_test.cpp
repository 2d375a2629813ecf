// Real WebSockets on loopback: playing over them, and their bounds.
#include <gmock/gmock.h>

#include <boost/asio/ip/tcp.hpp>
#include <boost/asio/ip/udp.hpp>
#include <boost/beast/core/buffers_to_string.hpp>
#include <boost/beast/core/flat_buffer.hpp>
#include <boost/beast/websocket/stream.hpp>

#include <deque>
#include "client/tools/swarm.hpp"
#include "common/net/dialling/route.hpp"
#include "common/net/listening/websocket_hub.hpp"
#include "tests/support/process.hpp"
#include "tests/support/running_server.hpp"

namespace mazechase::test {
namespace {

namespace asio = boost::asio;
namespace websocket = boost::beast::websocket;
using namespace std::chrono_literals;

class Caller {
 public:
  explicit Caller(std::uint16_t port, const std::string& forwarded_for = "127.0.0.1", const char* target = "/ws") {
    stream.set_option(websocket::stream_base::decorator(
        [forwarded_for](websocket::request_type& request) { request.set("X-Forwarded-For", forwarded_for); }));
    stream.next_layer().connect({asio::ip::address_v4::loopback(), port});
    stream.handshake(response, "localhost", target, error);
    stream.binary(true);
  }

  void send(std::string_view message) { stream.write(asio::buffer(message), error); }

  // Empty once the connection has ended.
  std::string receive() {
    boost::beast::flat_buffer message;
    stream.read(message, error);
    return boost::beast::buffers_to_string(message.data());
  }

  std::uint16_t close_code() {
    while (!error) receive();
    return stream.reason().code;
  }

  asio::io_context context;
  websocket::stream<asio::ip::tcp::socket, false> stream{context};
  websocket::response_type response;
  boost::system::error_code error;
};

// The test stands in for the tick thread.
class Hub : public testing::Test {
 protected:
  void start(net::WebSocketLimits limits = {.silence = 10min}, const net::TrustedProxies& proxies = {}) {
    hub.emplace(limits, [] {});
    listener.emplace(
        "127.0.0.1", 0, [](const net::HttpRequest&) { return net::HttpResponse{}; },
        net::HttpListenerOptions{1min, &*hub, proxies});
  }

  void drain() {
    hub->drain(
        [&](const wire::Path& from, std::string_view datagram) {
          connection = from.remote.connection;
          host = from.remote.host;
          received.emplace_back(datagram);
        },
        [&](wire::ConnectionId) { ++closed; });
  }

  [[nodiscard]] bool comes_to(const std::function<bool()>& holds) {
    return eventually([&] { return drain(), holds(); });
  }

  std::optional<net::WebSocketHub> hub;
  std::optional<net::HttpListener> listener;
  wire::ConnectionId connection{};
  wire::Host host;
  std::vector<std::string> received;
  int closed = 0;
};

TEST_F(Hub, EachMessageIsOneDatagramEitherWay) {
  start();
  Caller caller(listener->port());
  const std::string longest(wire::kMaxDatagramBytes, '\xff');
  caller.send(longest);
  caller.send("b");
  ASSERT_TRUE(comes_to([&] { return received.size() == 2; }));
  EXPECT_THAT(received, testing::ElementsAre(longest, "b"));
  hub->send(connection, "c");
  hub->send(connection, longest);
  hub->flush(std::nullopt);
  EXPECT_EQ(caller.receive(), "c");
  EXPECT_EQ(caller.receive(), longest);
}

TEST_F(Hub, ForwardingCountsForNothingUnlessItsProxyIsTrusted) {
  start();
  Caller caller(listener->port(), "10.0.0.1");
  caller.send("a");
  ASSERT_TRUE(comes_to([&] { return !received.empty(); }));
  EXPECT_EQ(host, wire::Host::v4(127, 0, 0, 1));
}

TEST_F(Hub, BehindATrustedProxyEachVisitorHasItsOwnAddressAndLimit) {
  net::TrustedProxies proxies;
  proxies.add("127.0.0.1");
  start({.per_address = 1, .silence = 10min}, proxies);
  const Caller first(listener->port(), "10.0.0.1");
  EXPECT_TRUE(Caller(listener->port(), "10.0.0.1").error);
  Caller second(listener->port(), "10.0.0.2");
  second.send("a");
  ASSERT_TRUE(comes_to([&] { return !received.empty(); }));
  EXPECT_EQ(host, wire::Host::v4(10, 0, 0, 2));
}

TEST_F(Hub, FurtherLanesHaveALimitOfTheirOwnAndLeaveDescriptorsForFirstOnes) {
  net::TrustedProxies proxies;
  proxies.add("127.0.0.1");
  start({.per_address = 1, .descriptors = 10, .silence = 10min}, proxies);
  std::deque<Caller> callers;
  const auto gets_in = [&](const char* address, const char* target) {
    return !callers.emplace_back(listener->port(), address, target).error;
  };
  for (int lane = 1; lane <= 4; ++lane) EXPECT_EQ(gets_in("10.0.0.1", "/ws?lane"), lane < 4);
  EXPECT_TRUE(gets_in("10.0.0.1", "/ws"));
  EXPECT_TRUE(gets_in("10.0.0.2", "/ws?lane"));
  EXPECT_FALSE(gets_in("10.0.0.2", "/ws?lane")) << "half the descriptors are in use";
  EXPECT_TRUE(gets_in("10.0.0.2", "/ws"));
  callers.clear();
  EXPECT_TRUE(comes_to([&] { return hub->counters().open == 0; }));
}

TEST_F(Hub, AnOversizedOrTextMessageEndsItsConnectionAndReachesNobody) {
  start();
  {
    Caller large(listener->port());
    large.send(std::string(wire::kMaxDatagramBytes + 1, 'x'));
    EXPECT_EQ(large.close_code(), websocket::close_code::too_big);
    Caller wordy(listener->port());
    wordy.stream.text(true);
    wordy.send("hello");
    EXPECT_EQ(wordy.close_code(), websocket::close_code::unknown_data);
  }
  EXPECT_TRUE(comes_to([&] { return closed == 2 && hub->counters().expelled == 2; }));
  EXPECT_THAT(received, testing::IsEmpty());
}

TEST_F(Hub, AFloodOfMessagesOrOfPingsEndsItsConnection) {
  start();
  Caller messages(listener->port());
  while (!messages.error) messages.send("x");
  Caller pings(listener->port());
  while (!pings.error) pings.stream.ping({}, pings.error);
  EXPECT_TRUE(comes_to([&] { return closed == 2 && hub->counters().expelled == 2; }));
}

TEST_F(Hub, ASilentConnectionIsClosed) {
  start({.silence = 1ms});
  EXPECT_EQ(Caller(listener->port()).close_code(), websocket::close_code::policy_error);
}

TEST_F(Hub, OneConnectionTooManyIsRefusedUntilAnotherHasGone) {
  start({.per_address = 1, .silence = 10min});
  std::optional<Caller> first(listener->port());
  EXPECT_TRUE(Caller(listener->port()).error);
  EXPECT_EQ(hub->counters().refused, 1);
  first.reset();
  ASSERT_TRUE(comes_to([&] { return hub->counters().open == 0; }));
  EXPECT_FALSE(Caller(listener->port()).error);
}

TEST_F(Hub, WhatAReaderDoesNotTakeIsDroppedAndNotQueued) {
  constexpr int kSent = 20'000;
  start();
  Caller caller(listener->port());
  caller.send("here");
  ASSERT_TRUE(comes_to([&] { return !received.empty(); }));
  const auto send = [&](const std::string& datagram, int times) {
    for (int time = 0; time < times; ++time) hub->send(connection, datagram), hub->flush(std::nullopt);
  };
  ASSERT_TRUE(comes_to([&] { return send(std::string(1000, 's'), 100), hub->is_backed_up(connection); }));
  send(std::string(1000, 's'), kSent);

  int stale = 0;
  std::atomic<bool> is_live = false;
  std::thread reader([&] {
    while (caller.receive().starts_with('s')) ++stale;
    is_live = true;
  });
  EXPECT_TRUE(comes_to([&] { return send("live", 1), is_live && !hub->is_backed_up(connection); }));
  reader.join();
  EXPECT_LT(stale, kSent / 4);
}

tools::SwarmReport play_on(const wire::Address& address, std::optional<wire::Transport> transport) {
  return tools::run_swarm({.address = address, .players = 2, .seconds = 0.3, .transport = transport});
}

wire::Address link_to(const RunningServer& server) {
  return wire::parse_address("http://127.0.0.1:" + std::to_string(server.http_port()) + "/play/den");
}

TEST(WebSockets, ALinkServesBothTransports) {
  const RunningServer server;
  EXPECT_EQ(net::find_route(link_to(server), std::nullopt).udp.at(0).port, server.udp_port());
  for (const wire::Transport transport : {wire::Transport::udp, wire::Transport::websocket}) {
    const tools::SwarmReport report = play_on(link_to(server), transport);
    EXPECT_THAT(report.failures, testing::IsEmpty());
    EXPECT_GT(report.totals.snapshots, 0);
    EXPECT_EQ(report.totals.hash_mismatches, 0);
  }
}

TEST(WebSockets, WhereUdpLeadsNowhereAClientTakesTheOtherWayByItself) {
  const RunningServer server;
  asio::io_context context;
  const asio::ip::udp::socket black_hole(context, {asio::ip::address_v4::loopback(), 0});
  wire::Address address{.host = "127.0.0.1", .port = black_hole.local_endpoint().port()};
  address.web = link_to(server).web;
  const tools::SwarmReport report = play_on(address, std::nullopt);
  EXPECT_THAT(report.failures, testing::IsEmpty());
  EXPECT_GT(black_hole.available(), 0) << "UDP is tried first";
}

}  // namespace
}  // namespace mazechase::test
