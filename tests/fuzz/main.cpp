// libFuzzer's entrance. Usage: mazechase-fuzz --target=NAME CORPUS_FOLDER [libFuzzer's flags]
#include <fmt/format.h>

#include "common/os/files.hpp"
#include "tests/fuzz/targets.hpp"

namespace {

mazechase::test::FuzzTarget chosen;

}  // namespace

// NOLINTNEXTLINE(readability-identifier-naming, readability-non-const-parameter)
extern "C" int LLVMFuzzerInitialize(int* argc, char*** argv) {
  constexpr std::string_view kFlag = "--target=";
  const auto targets = mazechase::test::fuzz_targets();
  const std::string_view first = *argc > 2 ? (*argv)[1] : "";
  const auto found = first.starts_with(kFlag) ? targets.find(std::string(first.substr(kFlag.size()))) : targets.end();
  if (found == targets.end()) {
    fmt::print(
        stderr,
        "usage: mazechase-fuzz --target=server|client|websocket|address|replay|log|maze CORPUS_FOLDER [flags]\n");
    std::_Exit(2);
  }
  chosen = found->second;
  if (const std::filesystem::path corpus = (*argv)[2]; std::filesystem::is_directory(corpus)) {
    int number = 0;
    for (const std::string& example : chosen.examples())
      mazechase::os::write_atomically(corpus / fmt::format("example-{}", ++number), example);
  }
  return 0;
}

// NOLINTNEXTLINE(readability-identifier-naming)
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  chosen.run({reinterpret_cast<const char*>(data), size});
  return 0;
}
