#pragma once

#include <fmt/format.h>
#include <gmock/gmock.h>

#include "common/files/recording_file.hpp"
#include "common/net/http.hpp"
#include "tests/support/process.hpp"

namespace mazechase::test {

using testing::HasSubstr;

// The replays in a folder, oldest first.
inline std::vector<std::string> replays_in(const std::filesystem::path& folder) {
  std::vector<std::string> paths;
  std::error_code error;
  for (const auto& file : std::filesystem::directory_iterator(folder / "replays", error)) {
    if (file.path().extension() == ".mcr") paths.push_back(file.path());
  }
  std::ranges::sort(paths);
  return paths;
}

// The real server, on free ports, once it is listening.
struct ServerProcess {
  explicit ServerProcess(const Process::Words& flags = {}, const Process::Words& environment = {})
      : process(command(flags), environment) {
    const auto listens = [&] {
      return std::sscanf(process.out().c_str(), "listening udp=%hu http=%hu\n", &udp, &http) == 2;
    };
    if (!eventually([&] { return listens() || !process.is_running(); }) || udp == 0)
      throw std::runtime_error(process.err());
  }

  [[nodiscard]] Process::Words command(const Process::Words& flags = {}) const {
    Process::Words words{"mazechase-server", "--port=0", "--http-port=0", "--data-dir", data.path()};
    words.insert(words.end(), flags.begin(), flags.end());
    return words;
  }

  [[nodiscard]] std::string address() const { return fmt::format("127.0.0.1:{}", udp); }
  [[nodiscard]] net::HttpResponse get(const std::string& target) const {
    return net::http_exchange({"127.0.0.1", http}, {.target = target}, std::chrono::seconds(60));
  }
  [[nodiscard]] bool comes_to_show(const std::string& target, const std::string& text) const {
    return eventually([&] { return get(target).body.find(text) != std::string::npos; });
  }
  [[nodiscard]] bool comes_to_record(std::uint32_t ticks) const {
    return eventually([&] {
      const auto files = replays_in(data.path());
      return !files.empty() && files::open_recording(files.back()).length.count >= ticks;
    });
  }

  Scratch data;
  Process process;
  std::uint16_t udp = 0;
  std::uint16_t http = 0;
};

}  // namespace mazechase::test
