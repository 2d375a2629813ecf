// The shape of the code: includes point one way, and the cores stay pure.
#include <gmock/gmock.h>

#include <sstream>

#include "tests/support/scratch.hpp"

namespace mazechase::test {
namespace {

// What each folder may include, beside itself and whatever those may.
const std::map<std::string, std::vector<std::string>> kMayUse{
    {"common/sim", {}},
    {"common/text", {}},
    {"common/bot", {"common/sim"}},
    {"common/files", {"common/sim", "common/text"}},
    {"common/wire", {"common/bot", "common/text"}},
    {"common/replay", {"common/wire", "common/files"}},
    {"common/net", {"common/wire"}},
    {"common/cli", {"common/net"}},
    {"server/core", {"common/replay"}},
    {"server/store", {"server/core"}},
    {"server/service", {"server/store", "common/net"}},
    {"server/http", {"server/service"}},
    {"server/app", {"server/http", "common/cli"}},
    {"client/core", {"common/wire"}},
    {"client/tools", {"client/core", "common/replay", "common/cli"}},
    {"client/view", {"client/core", "common/replay"}},
    {"client/sdl", {"client/view"}},
    {"client/app", {"client/sdl", "server/service", "common/cli"}}};

bool may_use(const std::string& folder, const std::string& other) {
  return folder == other ||
         std::ranges::any_of(kMayUse.at(folder), [&](const std::string& below) { return may_use(below, other); });
}

// "FILE: LINE" for each line of the folder's code, without its comment, that is `wrong`.
template <class Wrong>
std::vector<std::string> offences(const std::string& folder, Wrong wrong) {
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
  EXPECT_FALSE(may_use("common/sim", "common/wire"));
}

TEST(Layers, TheSimulationHasNoFloatsClockRandomnessIoOrUnorderedIteration) {
  const auto impure = mentions({"float ", "double ", "<chrono>", "<random>", "rand(", "stream>", "<cstdio>",
                                "<filesystem>", "unordered", "<fmt/", "<boost/"});
  EXPECT_THAT(offences("common/sim", impure), testing::IsEmpty());
  EXPECT_THAT(offences("common/bot", impure), testing::Not(testing::IsEmpty()));
}

TEST(Layers, TheCoresHaveNoSocketsClocksOrPixels) {
  const auto impure = mentions({"asio", "socket.h", "::now()", "<thread>", "SDL", "common/files/"});
  for (const char* core : {"common/wire", "server/core", "client/core"})
    EXPECT_THAT(offences(core, impure), testing::IsEmpty());
}

}  // namespace
}  // namespace mazechase::test
