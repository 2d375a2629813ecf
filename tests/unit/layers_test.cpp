// The shape of the code: includes point one way, and the cores stay pure.
#include <gmock/gmock.h>

#include <set>
#include <sstream>

#include "common/text/text.hpp"
#include "tests/support/scratch.hpp"

namespace mazechase::test {
namespace {

// What each folder may include, beside itself and whatever those may.
const std::map<std::string, std::vector<std::string>> kMayUse{
    {"common/base", {}},
    {"common/sim", {"common/base"}},
    {"common/text", {"common/base"}},
    {"common/lang", {"common/text"}},
    {"common/catalogues", {"common/lang"}},
    {"common/bot", {"common/sim"}},
    {"common/maze", {"common/bot", "common/text"}},
    {"common/link", {"common/text"}},
    {"common/protocol", {"common/link", "common/maze", "common/lang"}},
    {"common/replay", {"common/protocol"}},
    {"common/os", {"common/link"}},
    {"common/files", {"common/os", "common/replay"}},
    {"common/net", {"common/os", "common/protocol"}},
    {"common/cli", {"common/os", "common/protocol"}},
    {"server/core", {"common/replay"}},
    {"server/store", {"server/core", "common/os"}},
    {"server/service", {"server/store", "common/net"}},
    {"server/http", {"server/service", "common/catalogues"}},
    {"server/app", {"server/http", "common/cli", "common/files"}},
    {"client/core", {"common/protocol"}},
    {"client/local", {"client/core", "server/core"}},
    {"client/tools", {"client/core", "common/files", "common/net", "common/cli"}},
    {"client/ui", {"common/lang"}},
    {"client/audio", {}},
    {"client/art", {"client/ui", "common/sim"}},
    {"client/profile", {"client/art", "client/core", "common/replay"}},
    {"client/match", {"client/profile", "client/audio"}},
    {"client/clip", {"client/match"}},
    {"client/editor", {"client/art", "common/maze"}},
    {"client/shell", {"client/match"}},
    {"client/session", {"client/shell", "client/local"}},
    {"client/screens", {"client/session", "client/clip", "client/editor"}},
    {"client/sdl", {"client/art", "client/audio", "common/os"}},
    {"client/desktop", {"client/screens", "client/sdl", "server/http", "common/files", "common/cli"}},
    {"client/web", {"client/screens", "common/os"}}};

bool may_use(const std::string& folder, const std::string& other) {
  return folder == other ||
         std::ranges::any_of(kMayUse.at(folder), [&](const std::string& below) { return may_use(below, other); });
}

// "FILE: LINE" for each line of the folder's code, without its comment, that is `wrong`.
template <class Wrong>
std::vector<std::string> offences(const std::string& folder, const Wrong& wrong) {
  std::vector<std::string> found;
  for (const auto& file : std::filesystem::recursive_directory_iterator(source_path(folder))) {
    if (!file.path().string().ends_with("pp")) continue;
    std::istringstream lines(contents(file));
    for (std::string line; std::getline(lines, line);) {
      if (wrong(line.substr(0, line.find("//")))) found.push_back(file.path().string() + ": " + line);
    }
  }
  return found;
}

auto mentions(std::vector<std::string> words) {
  return [words = std::move(words)](const std::string& line) {
    return std::ranges::any_of(words, [&](const std::string& word) { return line.find(word) != std::string::npos; });
  };
}

// The rows of its table are: | `common/bot`, `maze` | Job | yes | Uses |
std::vector<std::string> folders_that_the_manual_calls_pure() {
  std::vector<std::string> folders;
  for (const std::string& line : text::split(contents(source_path("docs/architecture.md")), "\n")) {
    const std::vector<std::string> cells = text::split(line, "|");
    if (cells.size() < 3 || cells[2] != "yes") continue;
    const std::string top = cells[0].substr(1, cells[0].find('/'));
    for (const std::string& name : text::split(cells[0], "`, "))
      folders.push_back(name.starts_with(top) ? name : top + name);
  }
  return folders;
}

TEST(Layers, NoIncludePointsTheWrongWay) {
  for (const char* top : {"common", "server", "client"}) {
    for (const auto& entry : std::filesystem::directory_iterator(source_path(top))) {
      if (!entry.is_directory()) continue;
      const std::string folder = top / entry.path().filename();
      const auto points_up = [&](const std::string& line) {
        const std::size_t slash = line.find('/', line.find('/') + 1);
        return line.starts_with("#include \"") && slash != std::string::npos &&
               !may_use(folder, line.substr(10, slash - 10));
      };
      EXPECT_THAT(offences(folder, points_up), testing::IsEmpty());
    }
  }
}

TEST(Layers, TheGeneralPartsKnowNothingOfTheGame) {
  for (const char* general : {"common/link", "common/os", "client/ui", "client/audio"})
    EXPECT_FALSE(may_use(general, "common/sim")) << general;
  EXPECT_TRUE(may_use("client/screens", "common/sim"));
}

TEST(Layers, TheSimulationHasNoFloatsClockRandomnessIoOrUnorderedIteration) {
  const auto impure = mentions({"float ", "double ", "<chrono>", "<random>", "rand(", "stream>", "<cstdio>",
                                "<filesystem>", "unordered", "<fmt/", "<boost/"});
  EXPECT_THAT(offences("common/sim", impure), testing::IsEmpty());
  EXPECT_THAT(offences("common/bot", impure), testing::Not(testing::IsEmpty()));
}

TEST(Layers, TheCoresAndScreensHaveNoSocketsClocksThreadsDiskOrWindow) {
  const auto impure = mentions({"asio", "::now()", "<thread>", "<mutex>", "<future>", "SDL", "emscripten", "sqlite",
                                "<filesystem>", "<fstream>"});
  const std::vector<std::string> folders = folders_that_the_manual_calls_pure();
  EXPECT_GE(folders.size(), 20);
  for (const std::string& pure : folders) {
    EXPECT_THAT(offences(pure, impure), testing::IsEmpty());
    EXPECT_FALSE(may_use(pure, "common/os")) << pure;
  }
  EXPECT_THAT(offences("client/desktop", impure), testing::Not(testing::IsEmpty()));
}

TEST(Layers, OneFolderAloneCallsTheOperatingSystem) {
  const auto calls_it = mentions({"<unistd.h>", "<fcntl.h>", "<sys/", "<net/", "<netinet/", "<arpa/", "<ifaddrs.h>",
                                  "<poll.h>", "<pwd.h>", "<windows.h>", "__linux__", "_WIN32", "__APPLE__"});
  for (const auto& [folder, below] : kMayUse)
    EXPECT_EQ(offences(folder, calls_it).empty(), folder != "common/os") << folder;
}

TEST(Layers, OnlyTheProgramsKnowTheirFlags) {
  const auto names_a_flag = [](const std::string& line) {
    const std::size_t dashes = line.find("--", line.find('"'));
    return dashes != std::string::npos && dashes < line.rfind('"') && std::islower(line[dashes + 2]) != 0;
  };
  const std::set<std::string> programs{"common/cli", "server/app", "client/tools", "client/desktop"};
  for (const auto& [folder, below] : kMayUse) {
    if (!programs.contains(folder)) EXPECT_THAT(offences(folder, names_a_flag), testing::IsEmpty());
  }
  EXPECT_THAT(offences("server/app", names_a_flag), testing::Not(testing::IsEmpty()));
}

}  // namespace
}  // namespace mazechase::test
