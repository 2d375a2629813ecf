#include "common/os/process.hpp"

#include <sys/resource.h>
#include <unistd.h>

#include <csignal>
#include <cstdio>
#include <cstdlib>
#include <limits>

namespace mazechase::os {

void prepare_process() {}

std::vector<std::string> arguments(int argc, char** argv) { return {argv + std::min(argc, 1), argv + argc}; }

void report_failure(const std::string& message) { std::fputs((message + '\n').c_str(), stderr); }

std::map<std::string, std::string> environment() {
  std::map<std::string, std::string> variables;
  for (char** entries = environ; *entries != nullptr; ++entries) {
    const std::string entry = *entries;
    const std::size_t equals = entry.find('=');
    if (equals != std::string::npos) variables.emplace(entry.substr(0, equals), entry.substr(equals + 1));
  }
  return variables;
}

std::string user_name() {
  const char* const name = std::getenv("USER");
  return name != nullptr ? name : "";
}

std::string user_id() { return std::to_string(::geteuid()); }

std::filesystem::path downloads_folder() {
  const char* const home = std::getenv("HOME");
  const std::filesystem::path folder = std::filesystem::path(home != nullptr ? home : "") / "Downloads";
  std::error_code ignored;
  return folder.is_absolute() && std::filesystem::is_directory(folder, ignored) ? folder : "";
}

void give_way_to_other_threads() {
#ifdef __linux__  // elsewhere this would hold for the whole process
  constexpr int kNicest = 19;
  setpriority(PRIO_PROCESS, 0, kNicest);
#endif
}

void survive_failed_writes() {
  std::signal(SIGPIPE, SIG_IGN);
  std::signal(SIGXFSZ, SIG_IGN);
}

void take_hangup_for_termination() {
  const auto terminate = [](int) { std::raise(SIGTERM); };
  if (std::signal(SIGHUP, terminate) == SIG_IGN) std::signal(SIGHUP, SIG_IGN);
}

int descriptor_limit() {
  rlimit files{RLIM_INFINITY, RLIM_INFINITY};
  getrlimit(RLIMIT_NOFILE, &files);
  return static_cast<int>(std::min<rlim_t>(files.rlim_cur, std::numeric_limits<int>::max()));
}

void allow_many_sockets() {
  if (rlimit files{}; getrlimit(RLIMIT_NOFILE, &files) == 0) {
    files.rlim_cur = files.rlim_max;
    setrlimit(RLIMIT_NOFILE, &files);
  }
}

}  // namespace mazechase::os
