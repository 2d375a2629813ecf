// A hosted game, with a stand-in for cloudflared.
#include <gmock/gmock.h>

#include <cstdlib>
#include <regex>

#include "client/desktop/hosted_server.hpp"
#include "common/net/http.hpp"
#include "common/os/clock.hpp"
#include "tests/e2e/server_process.hpp"
#include "tests/support/messages.hpp"
#include "tests/support/own_network.hpp"

namespace mazechase::test {
namespace {

using namespace std::chrono_literals;
using State = wire::Opening::State;
using Way = wire::Opening::Way;

// It notes its arguments and its process, and makes up an address from that.
constexpr const char* kStandIn = R"(#!/bin/sh
printf '%s\n' "$@" >"$0.arguments"
ls /proc/$$/fd >"$0.descriptors"
echo $$ >"$0.id"
echo "2027-01-01T12:00:00Z INF |  https://number-$$.trycloudflare.com  |" >&2
echo "2027-01-01T12:00:01Z INF Registered tunnel connection connIndex=0" >&2
exec sleep 600
)";

class HostWithATunnel : public testing::Test {
 protected:
  void SetUp() override {
    if (!enter_own_network("true")) GTEST_SKIP() << "this user may not make a network namespace";
    std::filesystem::create_directory(home / "my programs; $x");
    std::filesystem::permissions(home.write("my programs; $x/cloudflared", kStandIn),
                                 std::filesystem::perms::owner_all);
    ::setenv("PATH", (home / "my programs; $x:/usr/bin:/bin").c_str(), 1);
  }

  desktop::HostedServer& host() {
    if (!server) server.emplace(client::Destination{.kind = client::Destination::Kind::host}, home.path());
    return *server;
  }

  bool comes_to_be(State state) {
    return eventually([&] {
      host().advance(os::now());
      return host().opening().state == state;
    });
  }

  void open() {
    host().invite_outsiders(Way::tunnel);
    ASSERT_TRUE(comes_to_be(State::open)) << host().opening().trouble.english();
  }

  [[nodiscard]] std::string noted(const std::string& what) const {
    return contents(home / ("my programs; $x/cloudflared." + what));
  }
  [[nodiscard]] pid_t stand_in() const { return std::stoi(noted("id")); }
  // A process that has ended, and that nobody has waited for, has no command line.
  static bool is_alive(pid_t id) { return std::ifstream(fmt::format("/proc/{}/cmdline", id)).get() != EOF; }

  [[nodiscard]] std::uint16_t side_door() const {
    const std::string arguments = noted("arguments");
    return std::stoi(arguments.substr(arguments.rfind(':') + 1));
  }

  Scratch home;
  std::optional<desktop::HostedServer> server;
};

TEST_F(HostWithATunnel, ItsGuestsNeedTheSecretAndHaveTheirOwnAddresses) {
  open();
  EXPECT_EQ(host().opening().host, fmt::format("number-{}.trycloudflare.com", stand_in()));
  EXPECT_THAT(noted("arguments"), HasSubstr("--config\n\n"));
  EXPECT_LE(std::ranges::count(noted("descriptors"), '\n'), 6) << "its three streams, and the shell's own";

  const auto guess = [](std::uint16_t port, const std::string& visitor) {
    return net::http_exchange({"127.0.0.1", port},
                              {.target = "/?password=guess", .headers = {{"cf-connecting-ip", visitor}}}, 60s)
        .status;
  };
  ASSERT_TRUE(eventually([&] { return guess(side_door(), "198.51.100.1") == 429; }));
  EXPECT_EQ(guess(side_door(), "198.51.100.2"), 401);
  EXPECT_EQ(guess(host().address().port, "198.51.100.1"), 401) << "on the usual port that header counts for nothing";
}

TEST_F(HostWithATunnel, ItsEndAndItsNewAddressAreTold) {
  open();
  EXPECT_THAT(in_english(host().take_remarks()), testing::IsEmpty());
  ::kill(stand_in(), SIGTERM);
  ASSERT_TRUE(comes_to_be(State::failed));
  EXPECT_THAT(in_english(host().take_remarks()), testing::ElementsAre(HasSubstr("has closed")));
  open();
  EXPECT_THAT(in_english(host().take_remarks()), testing::ElementsAre(HasSubstr("new address")));
}

TEST_F(HostWithATunnel, ItEndsWhenItIsReplacedOrCalledOffAndWithTheGame) {
  open();
  const pid_t first = stand_in();
  open();
  EXPECT_FALSE(is_alive(first));
  EXPECT_TRUE(is_alive(stand_in()));
  host().invite_outsiders({});
  EXPECT_FALSE(is_alive(stand_in()));
  open();
  server.reset();
  EXPECT_FALSE(is_alive(stand_in()));
}

TEST_F(HostWithATunnel, ItEndsWithAGameThatIsKilled) {
  EXPECT_EXIT(
      {
        open();
        ::raise(SIGKILL);
      },
      testing::KilledBySignal(SIGKILL), "");
  EXPECT_TRUE(eventually([&] { return !is_alive(stand_in()); }));
}

TEST_F(HostWithATunnel, WithoutTheProgramThatIsSaid) {
  std::filesystem::current_path(home / "my programs; $x");
  ::setenv("PATH", ".:", 1);
  host().invite_outsiders(Way::tunnel);
  EXPECT_FALSE(host().can_tunnel());
  EXPECT_THAT(host().opening().trouble.english(), HasSubstr("not installed"));
}

TEST_F(HostWithATunnel, OneOfItsOwnLocksTheGameToo) {
  server.emplace(client::Destination{.kind = client::Destination::Kind::host, .public_url = "https://example.org/"},
                 home.path());
  EXPECT_THAT(run({"mazechase-bot", "127.0.0.1", "--seconds", "0.1"}).err, HasSubstr("lost its secret"));
}

}  // namespace
}  // namespace mazechase::test
