// What is asked of a home router, and what a host is told. scripts/test-router does it with a real one.
#include <gmock/gmock.h>

#include <atomic>
#include <future>

#include "common/net/outside/forwarding.hpp"
#include "tests/support/eventually.hpp"

namespace mazechase::test {
namespace {

using namespace std::chrono_literals;
using net::Mapping;
using testing::AllOf;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using Protocol = Mapping::Protocol;
using State = wire::Opening::State;

struct Box {
  std::string address = "203.0.113.7";
  bool refuses_tcp = false;
  std::uint16_t taken_port = 0;
  std::chrono::seconds longest_lease = 1h;
  std::vector<Mapping> mappings;
  std::atomic<int> requests = 0;
};

class PretendRouter final : public net::Router {
 public:
  explicit PretendRouter(Box& box) : box_(box) {}

  std::string outer_address() override { return box_.address; }
  std::optional<net::Grant> map(const Mapping& wish, std::chrono::seconds lease) override {
    ++box_.requests;
    if (box_.refuses_tcp && wish.protocol == Protocol::tcp) return std::nullopt;
    Mapping made = wish;
    if (made.public_port == box_.taken_port) ++made.public_port;
    unmap(made);
    return net::Grant{box_.mappings.emplace_back(made).public_port, std::min(lease, box_.longest_lease)};
  }
  void unmap(const Mapping& mapping) override { std::erase(box_.mappings, mapping); }

 private:
  Box& box_;
};

class HomeRouter : public testing::Test {
 protected:
  static std::function<std::unique_ptr<net::Router>()> finder_of(Box& found) {
    return [&found] { return std::make_unique<PretendRouter>(found); };
  }
  [[nodiscard]] std::string trouble() const { return net::Forwarding(wish).ask().trouble.english(); }

  Box box;
  net::PortOpener::Wish wish{.udp_port = 7000, .tcp_port = 8000, .finders = {finder_of(box)}, .renew_every = 1ms};
};

TEST_F(HomeRouter, ATakenPortGivesWayToAnotherWhichRenewalsKeep) {
  box.taken_port = 7000;
  net::Forwarding forwarding(wish);
  EXPECT_EQ(forwarding.ask(), (wire::Opening{State::open, "203.0.113.7", 7001, 8000}));
  box.taken_port = 0;
  box.address = "203.0.113.8";
  EXPECT_EQ(forwarding.ask(), (wire::Opening{State::open, "203.0.113.8", 7001, 8000}));
  EXPECT_THAT(box.mappings, ElementsAre(Mapping{Protocol::udp, 7000, 7001}, Mapping{Protocol::tcp, 8000, 8000}));
}

TEST_F(HomeRouter, ALeaseThatItShortensIsRenewedHalfWay) {
  wish.renew_every = 2min;
  net::Forwarding forwarding(wish);
  for (const auto& [lease, renewal] : {std::pair(60s, 30s), std::pair(3600s, 120s), std::pair(0s, 120s)}) {
    box.longest_lease = lease;
    forwarding.ask();
    EXPECT_EQ(forwarding.renew_after(), renewal);
  }
}

TEST_F(HomeRouter, HalfAGrantIsGivenBackAndTheNextWayIsTried) {
  box.refuses_tcp = true;
  EXPECT_THAT(trouble(), AllOf(HasSubstr("refused"), HasSubstr("UDP port 7000 and TCP port 8000")));
  Box other;
  wish.finders.emplace_back(finder_of(other));
  net::Forwarding forwarding(wish);
  EXPECT_EQ(forwarding.ask().state, State::open);
  EXPECT_THAT(box.mappings, IsEmpty());
  EXPECT_EQ(other.mappings.size(), 2);
}

TEST_F(HomeRouter, ARefusalIsToldEvenIfTheNextWayIsSilent) {
  box.refuses_tcp = true;
  wish.finders.emplace_back([] { return nullptr; });
  EXPECT_THAT(trouble(), HasSubstr("refused"));
}

TEST_F(HomeRouter, NothingIsMappedBehindASharedAddress) {
  for (const char* address :
       {"100.64.0.1", "100.127.255.254", "10.1.2.3", "172.31.0.1", "192.168.0.2", "0.0.0.0", ""}) {
    box.address = address;
    EXPECT_THAT(trouble(), HasSubstr("provider's shared one")) << address;
  }
  EXPECT_EQ(box.requests, 0);
  box.address = "100.128.0.1";
  EXPECT_EQ(trouble(), "");
}

TEST_F(HomeRouter, SilenceAndAnAddressOutOfItsReachAreNamed) {
  wish.bind = "127.0.0.1";
  EXPECT_THAT(trouble(), HasSubstr("listens only on 127.0.0.1"));
  for (const char* everywhere : {"0.0.0.0", "::", "[::]", ""}) {
    wish.bind = everywhere;
    EXPECT_EQ(trouble(), "") << everywhere;
  }
  wish.finders = {[] { return nullptr; }};
  EXPECT_THAT(trouble(), HasSubstr("No router answered"));
}

TEST_F(HomeRouter, MappingsAreRenewedAndRemovedOnLeaving) {
  int changes = 0;
  {
    const net::PortOpener opener(wish, [&](const wire::Opening&) { ++changes; });
    EXPECT_TRUE(eventually([&] { return box.requests >= 6; }));
    EXPECT_EQ(opener.opening().state, State::open);
  }
  net::PortOpener::wait_for_removals(90s);
  EXPECT_THAT(box.mappings, IsEmpty());
  EXPECT_EQ(changes, 1);
}

TEST_F(HomeRouter, NobodyWaitsForASlowOneAndWhatItGrantsLateIsRemoved) {
  std::promise<void> asked;
  std::promise<void> answer;
  wish.finders = {[&] {
    asked.set_value();
    answer.get_future().wait();
    return finder_of(box)();
  }};
  {
    const net::PortOpener opener(wish, [](const wire::Opening&) { ADD_FAILURE() << "told after leaving"; });
    asked.get_future().wait();
    EXPECT_EQ(opener.opening().state, State::asking);
  }
  answer.set_value();
  net::PortOpener::wait_for_removals(90s);
  EXPECT_EQ(box.requests, 2);
  EXPECT_THAT(box.mappings, IsEmpty());
}

}  // namespace
}  // namespace mazechase::test
