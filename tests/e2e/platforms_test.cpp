// The server with each platform's own file, behind a proxy that sends what that platform's does.
#include <regex>

#include "tests/e2e/server_process.hpp"

namespace mazechase::test {
namespace {

using namespace std::chrono_literals;

struct Platform {
  const char* file;
  const char* header;
  const char* last_hop;  // of X-Forwarded-For
};

class OnAPlatform : public testing::TestWithParam<Platform> {
 protected:
  static Process::Words variables() {
    const std::string file = contents(source_path(std::string("docker/platforms/") + GetParam().file));
    const std::regex setting(R"re((MAZECHASE_\w+)(?: = "|=|\s+value: )([^"\n]+))re");
    Process::Words words;
    for (auto each = std::sregex_iterator(file.begin(), file.end(), setting); each != std::sregex_iterator(); ++each) {
      // Fly's /etc/hosts has that name.
      words.push_back(each->str(1) + '=' + (each->str(2) == "fly-global-services" ? "127.0.0.1" : each->str(2)));
    }
    return words;
  }

  [[nodiscard]] net::HttpResponse visit(const std::string& target, const std::string& visitor) const {
    return net::http_exchange({"127.0.0.1", server.http},
                              {.target = target,
                               .headers = {{GetParam().header, visitor},
                                           {"x-forwarded-for", "192.0.2.99, " + visitor + ", " + GetParam().last_hop},
                                           {"x-forwarded-host", "party.example"},
                                           {"x-forwarded-proto", "https"}}},
                              60s);
  }

  ServerProcess server{{}, variables()};
};

TEST_P(OnAPlatform, EachVisitorHasTheirOwnAddressAndIsToldNoneThatDoesNotWork) {
  EXPECT_THAT(server.process.err(), testing::Not(HasSubstr("unknown_variable")));
  ASSERT_TRUE(eventually([&] { return visit("/?password=guess", "198.51.100.1").status == 429; }));
  const net::HttpResponse front = visit("/?password=guess", "2001:db8::2");
  EXPECT_EQ(front.status, 200);
  EXPECT_THAT(front.body,
              testing::AllOf(HasSubstr("https://party.example/site/"), testing::Not(HasSubstr("mazechase join"))));
  EXPECT_EQ(run({"mazechase-bot", server.address(), "--transport", "udp", "--seconds", "0.1"}).status, 0);
}

INSTANTIATE_TEST_SUITE_P(, OnAPlatform,
                         testing::Values(Platform{"fly.toml", "Fly-Client-IP", "203.0.113.80"},
                                         Platform{"render.yaml", "CF-Connecting-IP", "203.0.113.104"},
                                         Platform{"railway.env", "X-Real-IP", "100.64.0.2"}),
                         [](const auto& test) { return std::filesystem::path(test.param.file).stem().string(); });

TEST(Hosting, UdpCanHaveAnAddressOfItsOwn) {
  const ServerProcess server({"--bind", "127.0.0.1", "--udp-bind", "127.0.0.7"});
  const std::string address = fmt::format("127.0.0.7:{}", server.udp);
  EXPECT_EQ(run({"mazechase-bot", address, "--transport", "udp", "--seconds", "0.1"}).status, 0);
  EXPECT_EQ(server.get("/healthz").status, 200);
}

TEST(Hosting, RepliesHaveTheHeadersThatProxiesExpect) {
  const ServerProcess server;
  EXPECT_THAT(server.get("/nothing").headers.at("date"),
              testing::MatchesRegex("[A-Z][a-z]{2}, [0-9]{2} [A-Z][a-z]{2} [0-9]{4} [0-9:]{8} GMT"));
  EXPECT_EQ(server.get("/ws").headers.at("connection"), "upgrade, close");
}

}  // namespace
}  // namespace mazechase::test
