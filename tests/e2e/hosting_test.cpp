#include <unistd.h>

#include <boost/json.hpp>

#include "tests/e2e/server_process.hpp"
#include "tests/support/sidecar.hpp"

namespace mazechase::test {
namespace {

using testing::AllOf;
using testing::Not;

TEST(Hosting, WhatStandsInTheWayOfAStartIsNamed) {
  const ServerProcess server;
  const auto failure = [&](const Process::Words& flags, int status) {
    Process::Words command{"mazechase-server"};
    command.insert(command.end(), flags.begin(), flags.end());
    const Outcome outcome =
        run(command, {"MAZECHASE_DATA_DIR=" + server.data / "other", "MAZECHASE_PORT=0", "MAZECHASE_HTTP_PORT=0"});
    EXPECT_EQ(outcome.status, status) << outcome.err;
    EXPECT_EQ(outcome.out, "");
    return outcome.err;
  };
  EXPECT_THAT(failure({"--port", std::to_string(server.udp)}, 1),
              AllOf(HasSubstr(fmt::format("UDP port {}", server.udp)), HasSubstr("in use")));
  EXPECT_THAT(failure({"--http-port", std::to_string(server.http)}, 1),
              HasSubstr(fmt::format("TCP port {}", server.http)));
  EXPECT_THAT(failure({"--data-dir", server.data / "scores.db/data"}, 1),
              HasSubstr(fmt::format("scores.db/data cannot be written by user id {}", ::geteuid())));
  EXPECT_THAT(failure({"--data-dir", server.data.path()}, 1), HasSubstr("another mazechase-server is using"));
  EXPECT_THAT(failure({"--password-file", server.data / "lost"}, 1), HasSubstr("No such file"));
  EXPECT_THAT(failure({"--config", server.data.write("a.toml", "colour = 1")}, 2), HasSubstr("'colour'"));
}

TEST(Hosting, TheLogIsJsonLinesWithoutSecretsAndSigintStopsItCleanly) {
  ServerProcess server({"--log-format", "json", "--admin-token", "the-token"}, {"MAZECHASE_PASSWORD=swordfish"});
  EXPECT_EQ(
      run({"mazechase-bot", server.address(), "--password", "swordfish", "--name", "\"}\n", "--seconds", "0.1"}).status,
      0);
  EXPECT_EQ(run({"mazechase-bot", server.address(), "--password", "swordfisk", "--seconds", "0.1"}).status, 1);
  EXPECT_EQ(server.get("/?password=the-token").status, 200);
  EXPECT_EQ(server.process.stop(SIGINT), 0);
  EXPECT_THAT(server.process.err(), AllOf(Not(HasSubstr("sword")), Not(HasSubstr("the-token"))));
  std::vector<std::string> events;
  std::istringstream lines(server.process.err());
  for (std::string line; std::getline(lines, line);)
    events.emplace_back(boost::json::parse(line).at("event").as_string());
  EXPECT_THAT(events, testing::IsSupersetOf({"started", "joined", "stopped"}));
}

TEST(Hosting, MetricsPassPromtoolAndTheHealthCheckNeedsNoOtherProgram) {
  ServerProcess server;
  const Process bot({"mazechase-bot", server.address()});
  ASSERT_TRUE(server.comes_to_show("/metrics", "\nmazechase_clients 1\n"));
  const Outcome check =
      run({"sh", "-c", "promtool check metrics < " + server.data.write("metrics", server.get("/metrics").body)});
  EXPECT_EQ(check.status, 0) << check.err;
  const Process::Words health{"mazechase-server", "--check-health", "--http-port", std::to_string(server.http)};
  EXPECT_EQ(run(health).status, 0);
  server.process.stop();
  EXPECT_EQ(run(health).status, 1);
}

TEST(Hosting, AReplayOpensFromItsLinkAndAfterAKillItStillPlays) {
  ServerProcess server;
  const Process bot({"mazechase-bot", server.address() + "/den", "--password", "key"});
  ASSERT_TRUE(server.comes_to_record(60));
  const std::filesystem::path file = replays_in(server.data.path()).at(0);
  const std::string link = fmt::format("http://127.0.0.1:{}/api/replays/{}", server.http, file.filename().string());
  const std::string picture = server.data / "frame.png";
  EXPECT_THAT(run({"mazechase", "replay", link, "--screenshot", picture}).err, HasSubstr("--password"));
  EXPECT_EQ(run({"mazechase", "replay", link, "--password", "key", "--at", "50", "--screenshot", picture}).status, 0);
  EXPECT_TRUE(contents(picture).starts_with("\x89PNG"));

  server.process.stop(SIGKILL);
  const Outcome verdict = run({"mazechase-replay", "verify", file});
  EXPECT_EQ(verdict.status, 3);
  EXPECT_THAT(verdict.out, HasSubstr("it plays up to tick"));
  const Process again(server.command());
  EXPECT_TRUE(eventually([&] { return again.out().starts_with("listening"); })) << again.err();
}

TEST(Hosting, WhenReplaysCannotBeWrittenTheMatchGoesOnAndTheLogAndMetricsSaySo) {
  ServerProcess server;
  std::filesystem::remove(server.data / "replays");
  server.data.write("replays", "not a folder");
  const Process bot({"mazechase-bot", server.address()});
  EXPECT_TRUE(server.comes_to_show("/metrics", "\nmazechase_storage_errors_total 1\n"));
  EXPECT_TRUE(
      eventually([&] { return boost::json::parse(server.get("/api/rooms").body).at(0).at("tick").as_int64() > 90; }));
  EXPECT_EQ(server.process.stop(), 0);
  EXPECT_THAT(server.process.err(), HasSubstr("error not_saved"));
}

TEST(Hosting, AHangupFinishesTheReplayUnlessItIsIgnored) {
  for (const auto disposition : {SIG_DFL, SIG_IGN}) {
    const auto before = std::signal(SIGHUP, disposition);  // the server inherits it
    ServerProcess server;
    std::signal(SIGHUP, before);
    const Process bot({"mazechase-bot", server.address()});
    ASSERT_TRUE(server.comes_to_record(0));
    server.process.signal(SIGHUP);
    if (disposition == SIG_IGN) ASSERT_TRUE(server.comes_to_record(120));
    EXPECT_EQ(disposition == SIG_IGN ? server.process.stop() : server.process.wait(), 0);
    EXPECT_EQ(run({"mazechase-replay", "verify", replays_in(server.data.path()).at(0)}).status, 0);
  }
}

TEST(Hosting, ABackupOfARunningServerRestoresToOneWithItsKeyBansAndReplays) {
  ServerProcess server({"--admin-token", "boss"});
  const Process bot({"mazechase-bot", server.address()});
  ASSERT_TRUE(server.comes_to_record(60));
  const net::HttpRequest ban{"POST", "/api/admin/ban?address=127.0.0.1", {{"authorization", "Bearer boss"}}};
  ASSERT_EQ(net::http_exchange({"127.0.0.1", server.http}, ban, std::chrono::seconds(60)).status, 200);

  const Scratch other;
  const std::string tool = fmt::format("PATH={}:$PATH {}", MAZECHASE_BIN_DIR, source_path("docker/mazechase-backup"));
  const Outcome saved =
      run({"sh", "-c", tool + " >" + other / "backup.tar"}, {"MAZECHASE_DATA_DIR=" + server.data.path().string()});
  ASSERT_EQ(saved.status, 0) << saved.err;
  const Outcome restored =
      run({"sh", "-c", tool + " --restore <" + other / "backup.tar"}, {"MAZECHASE_DATA_DIR=" + other / "data"});
  ASSERT_EQ(restored.status, 0) << restored.err;

  const Process again({"mazechase-server", "--port=0", "--http-port=0", "--data-dir", other / "data"});
  std::uint16_t port = 0;
  ASSERT_TRUE(eventually([&] { return std::sscanf(again.out().c_str(), "listening udp=%hu ", &port) == 1; }))
      << again.err();
  EXPECT_THAT(run({"mazechase-bot", fmt::format("127.0.0.1:{}", port), "--seconds", "0.1"}).err, HasSubstr("banned"));
  EXPECT_EQ(contents(other / "data/server.key"), contents(server.data / "server.key"));
  EXPECT_GE(files::open_recording(replays_in(other / "data").at(0)).length.count, 60);
}

class UnderAgones : public testing::Test {
 protected:
  ServerProcess start(const Process::Words& flags) {
    return ServerProcess(flags, {fmt::format("AGONES_SDK_HTTP_PORT={}", listener_.port())});
  }

  Sidecar sidecar;

 private:
  int failures_left_ = 3;
  net::HttpListener listener_{"127.0.0.1", 0, [this](const net::HttpRequest& request) {
                                net::HttpResponse response{503};
                                if (failures_left_-- <= 0)
                                  response.status =
                                      sidecar.answer(request.method, request.target, request.body, response.body);
                                return response;
                              }};
};

TEST_F(UnderAgones, ItGoesFromReadyToAllocatedToShutdown) {
  ServerProcess server = start({"--agones-empty-seconds", "1"});
  ASSERT_TRUE(eventually([&] { return sidecar.state() == "Ready" && sidecar.health > 0; }));
  EXPECT_TRUE(server.comes_to_show("/", "mazechase join 127.0.0.1:7042"));
  Process bot({"mazechase-bot", server.address()});
  ASSERT_TRUE(eventually([&] { return sidecar.state() == "Allocated" && sidecar.rooms == 1; }));
  bot.stop();
  ASSERT_TRUE(eventually([&] { return sidecar.state() == "Shutdown"; }));
  EXPECT_EQ(server.process.stop(), 0);
}

TEST_F(UnderAgones, SigtermDrainsAndASecondSignalStopsAtOnce) {
  ServerProcess server = start({"--mode", "versus"});
  const Process bot({"mazechase-bot", server.address()});
  ASSERT_TRUE(server.comes_to_record(0));
  server.process.signal(SIGTERM);
  ASSERT_TRUE(server.comes_to_show("/metrics", "\nmazechase_draining 1\n"));
  EXPECT_THAT(run({"mazechase-bot", server.address() + "/new", "--seconds", "0.1"}).err, HasSubstr("shutting down"));
  ASSERT_TRUE(server.comes_to_record(120));
  EXPECT_EQ(server.process.stop(), 0);
  EXPECT_EQ(run({"mazechase-replay", "verify", replays_in(server.data.path()).at(0)}).status, 0);
}

TEST_F(UnderAgones, DrainingEndsWithItsGraceTime) {
  ServerProcess server = start({"--mode", "versus", "--agones-drain-seconds", "1"});
  const Process bot({"mazechase-bot", server.address()});
  ASSERT_TRUE(server.comes_to_record(0));
  EXPECT_EQ(server.process.stop(), 0);
}

}  // namespace
}  // namespace mazechase::test
