#include <boost/json.hpp>
#include <iterator>

#include "common/replay/framing.hpp"
#include "tests/e2e/server_process.hpp"
#include "tests/support/released_names.hpp"

namespace mazechase::test {
namespace {

constexpr const char* kLog = "rules classic\nticks 130\n19 0 up\n";

TEST(Programs, EachHasHelpWithExamplesAVersionAndExitsWith2OnWrongUsage) {
  for (const std::string program :
       {"mazechase", "mazechase-server", "mazechase-bot", "mazechase-replay", "mazechase-maze"}) {
    EXPECT_THAT(run({program, "--help"}).out, HasSubstr("Examples:\n  " + program));
    EXPECT_THAT(run({program, "--version"}).out, testing::MatchesRegex(program + " [0-9.]+\n"));
    const Outcome wrong = run({program, "--no-such-flag"});
    EXPECT_EQ(std::tuple(wrong.status, wrong.out, wrong.err.empty()), std::tuple(2, "", false)) << program;
  }
}

TEST(Programs, EveryReleasedFlagIsStillThere) {
  const auto commands = released_names("mazechase");
  ASSERT_GE(commands.size(), 18);
  for (const auto& [command, flags] : commands) {
    std::istringstream line(command + " --help");
    const std::string help = run(Process::Words(std::istream_iterator<std::string>(line), {})).out;
    for (const std::string& flag : flags)
      EXPECT_THAT(help.substr(0, help.find("Examples:")), testing::ContainsRegex(flag + "[ ,]")) << command;
  }
}

TEST(Programs, TheGameSaysWhenThereIsNoDisplayOrNobodyAnswers) {
  const Scratch folder;
  const Outcome blind = run({"mazechase", "solo"});
  EXPECT_EQ(blind.status, 1);
  EXPECT_THAT(blind.err, HasSubstr("no display"));
  ServerProcess gone;
  gone.process.stop();
  EXPECT_THAT(run({"mazechase", "join", gone.address(), "--screenshot", folder / "a.png"}).err, HasSubstr("UDP"));
}

TEST(Programs, AClipNeedsNoDisplayAndAMistakeIsNamed) {
  const Scratch folder;
  const auto clip = [&](const char* at, const char* seconds) {
    return run({"mazechase", "replay", folder.write("a.log", kLog), "--at", at, "--seconds", seconds, "--clip",
                folder / "a.gif"});
  };
  EXPECT_THAT(clip("131", "1").err, HasSubstr("ends at tick 130"));
  EXPECT_EQ(clip("0", "61").status, 2);
  EXPECT_EQ(clip("60", "1").status, 0);
  EXPECT_THAT(contents(folder / "a.gif"), testing::StartsWith("GIF89a"));
  EXPECT_THAT(run({"mazechase", "edit", folder / "a.log"}).err, HasSubstr("a.log:1:1: error: no maze here"));
}

TEST(Programs, AWrongSizeIsAnsweredWithTheRightForm) {
  for (const char* size : {"800", "800x", "800x600x2", "80x60", "big"}) {
    const Outcome wrong = run({"mazechase", "--size", size});
    EXPECT_EQ(wrong.status, 2);
    EXPECT_THAT(wrong.err, HasSubstr("as in 1200x800")) << size;
  }
}

TEST(Programs, AMisplacedWordIsAnsweredWithWhereItGoes) {
  EXPECT_THAT(run({"mazechase-replay", "verfy", "a.mcr"}).err,
              HasSubstr("'verfy' is not a command\nThe commands are info, verify"));
  EXPECT_THAT(run({"mazechase-maze"}).err, HasSubstr("The commands are check"));
  EXPECT_THAT(run({"mazechase", "--name", "Ann", "solo"}).err, HasSubstr("Flags go after the command"));
  EXPECT_THAT(run({"mazechase", "join", "localhost", "--room", "den"}).err, HasSubstr("go in its address"));
  const Scratch folder;
  EXPECT_THAT(run({"mazechase-server", "--bind", "127.0.0.1:7000", "--data-dir", folder.path()}).err,
              HasSubstr("with no port"));
}

TEST(Programs, OutputThatCannotBeWrittenIsAFailure) {
  const Outcome full = run({"sh", "-c", "'" MAZECHASE_BIN_DIR "/mazechase-maze' list >/dev/full"});
  EXPECT_EQ(full.status, 1);
  EXPECT_THAT(full.err, HasSubstr("No space left"));
}

TEST(ReplayTool, ImportOverwritesOnlyAReplay) {
  const Scratch folder;
  const std::string log = folder.write("a.log", kLog);
  for (int time = 0; time < 2; ++time) EXPECT_EQ(run({"mazechase-replay", "import", log, folder / "a.mcr"}).status, 0);
  EXPECT_EQ(run({"mazechase-replay", "import", folder / "a.mcr", log}).status, 1);
  EXPECT_EQ(contents(log), kLog);
  EXPECT_THAT(run({"mazechase-replay", "import", log, folder / "no/a.mcr"}).err, HasSubstr("no/a.mcr: No such"));
}

TEST(ReplayTool, ImportExportTraceAndInfoAgree) {
  const Scratch folder;
  const std::string log = folder.write("a.log", kLog);
  ASSERT_EQ(run({"mazechase-replay", "import", log, folder / "a.mcr"}).status, 0);
  const std::string trace = run({"mazechase-replay", "trace", log}).out;
  EXPECT_EQ(std::ranges::count(trace, '\n'), 131);
  const std::string exported = folder.write("b.log", run({"mazechase-replay", "export", folder / "a.mcr"}).out);
  EXPECT_EQ(run({"mazechase-replay", "trace", exported}).out, trace);
  const boost::json::value first = boost::json::parse(trace.substr(0, trace.find('\n')));
  EXPECT_EQ(first.at("phase"), "playing");
  EXPECT_EQ(first.at("runners").at(0).at("x"), 8320);
  EXPECT_EQ(first.at("ghosts").at(3).at("kind"), "drifter");
  EXPECT_THAT(run({"mazechase-replay", "info", folder / "a.mcr"}).out, HasSubstr("130 (0:02)"));
}

TEST(ReplayTool, ATraceTellsWhoAteWhomTheLeadersAndTheWinners) {
  std::istringstream lines(
      run({"mazechase-replay", "trace", source_path("tests/golden/replays/arcade-versus.mcr")}).out);
  int falls = 0;
  boost::json::object last;
  for (std::string line; std::getline(lines, line);) {
    EXPECT_FALSE(last.contains("winners"));
    last = boost::json::parse(line).as_object();
    for (const boost::json::value& event : last.at("events").as_array()) {
      if (event.at("kind") != "eaten") continue;
      ++falls;
      EXPECT_TRUE(event.at("seat").is_int64() && event.at("by").is_int64() && event.at("ghost").is_null());
    }
  }
  EXPECT_GT(falls, 0);
  EXPECT_EQ(last.at("winners"), boost::json::array{0});
  EXPECT_TRUE(last.at("leaders").is_array());
}

TEST(Programs, AnOutputFileHoldsWhatWouldBePrintedAndReplacesOnlyItsOwnKind) {
  const Scratch folder;
  const std::string log = folder.write("a.log", kLog);
  for (Process::Words command : {Process::Words{"mazechase-replay", "trace", log},
                                 {"mazechase-replay", "export", log},
                                 {"mazechase-maze", "show", "lantern"},
                                 {"mazechase-maze", "generate", "--seed", "7"}}) {
    const std::string printed = run(command).out;
    const std::string file = folder / command[1];
    command.insert(command.end(), {"-o", file});
    EXPECT_EQ(run(command).status, 0) << command[1];
    EXPECT_EQ(contents(file), printed) << command[1];
    folder.write(command[1], "my notes");
    EXPECT_EQ(run(command).status, 1) << command[1];
    EXPECT_EQ(contents(file), "my notes");
  }
}

TEST(ReplayTool, VerifyExitsWith0Or1Or3) {
  const Scratch folder;
  run({"mazechase-replay", "import", folder.write("a.log", kLog), folder / "a.mcr"});
  std::string file = contents(folder / "a.mcr");
  const auto verify = [&](const std::string& bytes) {
    return run({"mazechase-replay", "verify", folder.write("b.mcr", bytes)});
  };
  EXPECT_EQ(verify(file).status, 0);
  EXPECT_EQ(verify(file.substr(0, file.size() - 1)).status, 3);
  EXPECT_EQ(verify("").status, 3);
  std::size_t last_record = replay::kMagic.size();
  while (replay::record_at(file, last_record).end < file.size()) last_record = replay::record_at(file, last_record).end;
  file[file.size() - 9] ^= 1;
  EXPECT_EQ(verify(file).status, 1);
  EXPECT_THAT(verify(file).out, HasSubstr(fmt::format("the record at byte {};", last_record)));
}

TEST(ReplayTool, TheGameDrawsAnyTickOfALogWithNoDisplay) {
  const Scratch folder;
  const auto picture = [&](const char* tick) {
    EXPECT_EQ(run({"mazechase", "replay", folder.write("a.log", kLog), "--at", tick, "--screenshot", folder / "a.png"})
                  .status,
              0);
    return contents(folder / "a.png");
  };
  const std::string early = picture("10");
  EXPECT_TRUE(picture("10") == early);
  EXPECT_FALSE(picture("9999") == early);
}

TEST(MazeTool, ItGeneratesChecksAndLists) {
  const Scratch folder;
  const std::string maze = run({"mazechase-maze", "generate", "--seed", "3", "--width", "22", "--height", "19"}).out;
  EXPECT_THAT(run({"mazechase-maze", "check", folder.write("a.maze", maze)}).out, HasSubstr("ok: 22 x 19"));
  const Outcome broken = run({"mazechase-maze", "check", folder.write("a.maze", replaced(maze, "P", "?"))});
  EXPECT_EQ(broken.status, 1);
  EXPECT_THAT(broken.err, testing::ContainsRegex("a\\.maze:[0-9]+:[0-9]+: error: unknown mark"));
  EXPECT_GE(std::ranges::count(run({"mazechase-maze", "list"}).out, '\n'), 6);
}

TEST(BotTool, ItSpreadsPlayersOverRooms) {
  const ServerProcess server;
  const Process bots(
      {"mazechase-bot", server.address() + "/load", "--players", "5", "--room-size", "2", "--style", "random"});
  ASSERT_TRUE(server.comes_to_show("/metrics", "\nmazechase_players 5\n"));
  const boost::json::value rooms = boost::json::parse(server.get("/api/rooms").body);
  ASSERT_EQ(rooms.as_array().size(), 3);
  EXPECT_EQ(rooms.at(2).at("name"), "load-3");
}

TEST(BotTool, ALinkToAnythingButARoomIsRefusedByName) {
  const ServerProcess server;
  const auto complaint_about = [&](const std::string& path) {
    const Outcome outcome =
        run({"mazechase-bot", fmt::format("http://127.0.0.1:{}{}", server.http, path), "--seconds", "0.1"});
    EXPECT_EQ(outcome.status, 2) << path;
    return outcome.err;
  };
  EXPECT_THAT(complaint_about("/play/?daily"), HasSubstr("daily run"));
  for (const char* path : {"/replay/a.mcr", "/race/a.mcr", "/api/replays/a.mcr"})
    EXPECT_THAT(complaint_about(path), HasSubstr("a replay's link"));
}

// A sanitizer reserves more address space than any cap allows.
#ifndef MAZECHASE_SANITIZED
TEST(Tools, UnderAMemoryCapALargeFileIsRefusedByName) {
  const Scratch folder;
  const std::string file = folder.write("large.log", "");
  const auto verdict = [&](std::uintmax_t mebibytes) {
    std::filesystem::resize_file(file, mebibytes << 20);
    return run({"sh", "-c", "ulimit -v 200000; " MAZECHASE_BIN_DIR "/mazechase-replay verify " + file}).err;
  };
  EXPECT_THAT(verdict(257), testing::HasSubstr("large.log is larger than the limit of 256 MiB"));
  EXPECT_THAT(verdict(255), testing::HasSubstr("large.log is too large for the memory"));
  EXPECT_THAT(verdict(100), testing::HasSubstr("large.log:1: error")) << "it is held only once";
}
#endif

}  // namespace
}  // namespace mazechase::test
