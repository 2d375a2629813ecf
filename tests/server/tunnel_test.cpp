// What cloudflared prints, and what the host is told of it.
#include <fmt/format.h>
#include <gmock/gmock.h>

#include "common/net/outside/tunnel_log.hpp"

namespace mazechase::test {
namespace {

using namespace std::chrono_literals;
using testing::AllOf;
using testing::HasSubstr;
using State = wire::Opening::State;

class Tunnel : public testing::Test {
 protected:
  State after(const std::string& message, const std::string& level = "INF") {
    // A pipe may cut a line anywhere.
    for (const char letter : fmt::format("2027-01-01T12:00:00Z {} {}\r\n", level, message))
      log.follow(std::string(1, letter), now);
    return log.opening().state;
  }

  State connect(const std::string& name) {
    after("|  https://" + name + ".trycloudflare.com      |");
    return after("Registered tunnel connection connIndex=0 protocol=quic");
  }

  wire::Time now;
  net::TunnelLog log{now};
};

TEST_F(Tunnel, IsOpenOnlyOnceItIsConnected) {
  EXPECT_EQ(after("Requesting new quick Tunnel on trycloudflare.com..."), State::asking);
  EXPECT_EQ(after("|  https://red-fox.trycloudflare.com      |"), State::asking);
  EXPECT_EQ(after("Registered tunnel connection connIndex=0"), State::open);
  EXPECT_EQ(log.opening(),
            (wire::Opening{State::open, "red-fox.trycloudflare.com", 0, 443, {}, wire::Opening::Way::tunnel}));
}

TEST_F(Tunnel, WhatAVisitorPutsIntoItsLogChangesNothing) {
  connect("red-fox");
  after("Request failed dest=/|  https://evil.trycloudflare.com  | Retrying connection in", "ERR");
  after(std::string(100'000, 'x'), "ERR");
  EXPECT_EQ(log.opening().state, State::open);
  EXPECT_EQ(log.opening().host, "red-fox.trycloudflare.com");
}

TEST_F(Tunnel, ItsEndIsToldWithItsLastWords) {
  log.follow(R"(failed to request quick Tunnel: Post "https://api.trycloudflare.com/tunnel": no such host)", now);
  log.follow(std::nullopt, now);
  EXPECT_EQ(log.opening().state, State::failed);
  EXPECT_EQ(log.opening().host, "");
  EXPECT_THAT(log.opening().trouble.english(), AllOf(HasSubstr("has stopped"), HasSubstr("no such host")));
}

TEST_F(Tunnel, ALostConnectionGetsAMinuteToComeBack) {
  connect("red-fox");
  now += 5h;
  EXPECT_EQ(after("Retrying connection in up to 1s connIndex=0"), State::asking);
  now += 59s;
  EXPECT_EQ(connect("blue-owl"), State::open);
  EXPECT_EQ(log.opening().host, "blue-owl.trycloudflare.com");

  after("Unregistered tunnel connection connIndex=0");
  now += 40s;
  after("Failed to dial a quic connection", "ERR");
  EXPECT_EQ(after("Retrying connection in up to 4s"), State::asking);
  now += 21s;
  log.follow("", now);
  EXPECT_THAT(log.opening().trouble.english(), AllOf(HasSubstr("7844"), HasSubstr("Failed to dial")));
}

}  // namespace
}  // namespace mazechase::test
