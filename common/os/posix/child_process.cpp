#include "common/os/child_process.hpp"

#include <fcntl.h>
#include <fmt/format.h>
#include <sys/wait.h>
#include <unistd.h>
#ifdef __linux__
#include <sys/prctl.h>
#endif

#include <algorithm>
#include <array>
#include <csignal>
#include <cstring>

#include "common/base/input_error.hpp"
#include "common/os/process.hpp"
#include "common/text/text.hpp"

namespace mazechase::os {
namespace {

// After fork() in a program with threads, only calls that are safe in a signal handler may be made.
[[noreturn]] void become(char* const* command, int output, pid_t parent) {
#ifdef __linux__
  prctl(PR_SET_PDEATHSIG, SIGKILL);
#endif
  const bool is_wanted = getppid() == parent;
  dup2(output, STDOUT_FILENO);
  dup2(output, STDERR_FILENO);
  closefrom(STDERR_FILENO + 1);  // or it would hold this program's ports
  if (is_wanted) execv(command[0], command);
  _exit(EXIT_FAILURE);
}

}  // namespace

std::filesystem::path find_program(const std::string& name) {
  for (const std::string& folder : text::split(environment()["PATH"], ":")) {
    std::filesystem::path file = std::filesystem::path(folder) / name;
    std::error_code ignored;
    if (file.is_absolute() && std::filesystem::is_regular_file(file, ignored) && access(file.c_str(), X_OK) == 0)
      return file;
  }
  return {};
}

struct ChildProcess::Parts {
  pid_t id = -1;
  int output = -1;
};

ChildProcess::ChildProcess(const std::filesystem::path& program, const std::vector<std::string>& arguments)
    : parts_(std::make_unique<Parts>()) {
  std::vector<std::string> words = arguments;
  words.insert(words.begin(), program.string());
  std::vector<char*> command(words.size() + 1);
  std::ranges::transform(words, command.begin(), [](std::string& word) { return word.data(); });

  std::array ends{-1, -1};
  const pid_t parent = getpid();
  parts_->id = pipe2(ends.data(), O_CLOEXEC) == 0 ? fork() : -1;
  if (parts_->id == 0) become(command.data(), ends[1], parent);
  const int error = errno;
  close(ends[1]);
  if (parts_->id < 0) {
    close(ends[0]);
    throw InputError(msg("{program} cannot be started: {cause}", program.string(), std::string(std::strerror(error))));
  }
  parts_->output = ends[0];
  fcntl(parts_->output, F_SETFL, O_NONBLOCK);
}

ChildProcess::~ChildProcess() {
  kill(parts_->id, SIGKILL);
  while (waitpid(parts_->id, nullptr, 0) < 0 && errno == EINTR) continue;
  close(parts_->output);
}

std::optional<std::string> ChildProcess::read() {
  std::array<char, 16'384> block{};
  const ssize_t size = ::read(parts_->output, block.data(), block.size());
  if (size == 0) return std::nullopt;
  return std::string(block.data(), std::max<ssize_t>(size, 0));
}

}  // namespace mazechase::os
