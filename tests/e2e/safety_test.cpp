// The real programs keep what is locked locked, and overwrite nothing that is not theirs.
#include <fmt/format.h>

#include "client/desktop/hosted_server.hpp"
#include "tests/e2e/server_process.hpp"
#include "tests/support/own_network.hpp"

namespace mazechase::test {
namespace {

using testing::Not;

TEST(Safety, AFolderThatHadAPasswordIsNotOpenedByAccident) {
  ServerProcess server({"--password", "swordfish"});
  const Process bot({"mazechase-bot", server.address(), "--password", "swordfish"});
  ASSERT_TRUE(server.comes_to_record(1));
  server.process.stop();

  const Outcome careless = run(server.command());
  EXPECT_EQ(careless.status, 1);
  EXPECT_THAT(careless.err, testing::AllOf(HasSubstr("behind a password"), HasSubstr("--unlock true")));
  for (const Process::Words& flags : {Process::Words{"--unlock", "true"}, Process::Words{}}) {
    Process open(server.command(flags));
    EXPECT_TRUE(eventually([&] { return open.out().starts_with("listening") || !open.is_running(); }));
    EXPECT_EQ(open.stop(), 0);
  }
}

TEST(Safety, OtherUsersCannotListASecretAmongTheProcesses) {
  const ServerProcess server({"--password", "swordfish", "--admin-token=the-long-admin-token"});
  const std::string listed = contents(fmt::format("/proc/{}/cmdline", server.process.id()));
  EXPECT_THAT(listed, testing::AllOf(HasSubstr("--password"), Not(HasSubstr("swordfish")), Not(HasSubstr("the-long"))));
  EXPECT_EQ(server.get("/?password=swordfish").status, 200);
}

TEST(Safety, AnOutputReplacesOnlyItsOwnKind) {
  const Scratch folder;
  const std::string replay = folder.write("match.mcr", contents(source_path("tests/golden/replays/classic-coop.mcr")));
  for (const char* flag : {"--screenshot", "--clip"})
    EXPECT_THAT(run({"mazechase", "replay", replay, flag, replay}).err, HasSubstr("so it is not overwritten"));
  for (int time = 0; time < 2; ++time)
    EXPECT_EQ(run({"mazechase", "replay", replay, "--screenshot", folder / "a.png"}).status, 0);

  for (const char* maze : {"kiln", "kiln", "garden"})
    ASSERT_EQ(
        run({"mazechase-maze", "balance", maze, "--matches", "1", "--strength", "easy", "--save", folder / "replays"})
            .status,
        0);
  EXPECT_EQ(replays_in(folder.path()).size(), 2);
}

TEST(Safety, AHostedGameIsLockedAsSoonAsOutsidersAreInvited) {
  if (!enter_own_network("true")) GTEST_SKIP() << "this user may not make a network namespace";
  const Scratch home;
  desktop::HostedServer host({.kind = client::Destination::Kind::host, .address = "127.0.0.1", .port = 0}, home.path());
  const auto join = [&](const std::string& room) {
    return run({"mazechase-bot", host.address().host_and_port() + '/' + room, "--seconds", "0.1"});
  };
  EXPECT_EQ(join("main").status, 0);
  EXPECT_THAT(join("den").err, HasSubstr("only one room"));
  host.invite_outsiders(wire::Opening::Way::router);
  EXPECT_THAT(join("main").err, HasSubstr("lost its secret"));
  EXPECT_EQ(net::http_exchange({"127.0.0.1", host.address().port}, {.target = "/api/replays"}, std::chrono::seconds(60))
                .status,
            401);
}

TEST(Safety, TheFleetsLinkOpensAPrivateRoom) {
  const Scratch tools;
  std::filesystem::permissions(tools.write("kubectl", "#!/bin/sh\necho Allocated 7000 127.0.0.1\n"),
                               std::filesystem::perms::owner_all);
  const Outcome made =
      run({"sh", "-c", fmt::format("PATH={}:$PATH {}", tools.path().string(), source_path("docker/agones/new-room"))});
  const wire::Address link = wire::parse_address(made.out);
  EXPECT_EQ(link.secret.size(), 16);
  EXPECT_EQ(link.room, wire::private_room_name(link.secret));
}

TEST(Safety, ADockerBackupIsPrivateAndAFailedOneLeavesTheLast) {
  ServerProcess server;
  const Process bot({"mazechase-bot", server.address()});
  ASSERT_TRUE(server.comes_to_record(1));
  server.process.stop();
  const Scratch host;
  // In the engine's place, it runs the image's script on that folder.
  const std::string docker = fmt::format(
      "#!/bin/sh\nexport MAZECHASE_DATA_DIR={}\ncase $2 in exec) exec {script};; run) exec {script} --restore;; esac\n",
      server.data.path().string(), fmt::arg("script", source_path("docker/mazechase-backup")));
  std::filesystem::permissions(host.write("docker", docker), std::filesystem::perms::owner_all);
  const auto backup = [&](const std::string& words) {
    return run({"sh", "-c",
                fmt::format("PATH={}:{}:$PATH {} {}", host.path().string(), MAZECHASE_BIN_DIR,
                            source_path("docker/backup"), words)})
        .status;
  };
  const std::string file = host / "backup.tar";
  ASSERT_EQ(backup(file), 0);
  EXPECT_EQ(std::filesystem::status(file).permissions() & std::filesystem::perms::others_read,
            std::filesystem::perms::none);

  std::filesystem::remove(server.data / "scores.db");
  std::filesystem::remove_all(server.data / "replays");
  EXPECT_NE(backup(file), 0);
  ASSERT_EQ(backup("--restore " + file), 0);
  EXPECT_EQ(run({"mazechase-replay", "verify", replays_in(server.data.path()).at(0)}).status, 0);
}

}  // namespace
}  // namespace mazechase::test
