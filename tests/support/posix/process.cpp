#include "tests/support/process.hpp"

#include <fcntl.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <thread>

namespace mazechase::test {
namespace {

std::vector<char*> pointers_to(Process::Words& words) {
  std::vector<char*> pointers;
  for (std::string& word : words) pointers.push_back(word.data());
  pointers.push_back(nullptr);
  return pointers;
}

}  // namespace

Process::Process(Words command, const Words& environment) {
  for (std::string& word : command) {
    if (word.starts_with("mazechase")) word.insert(0, MAZECHASE_BIN_DIR "/");
  }
  // Nothing reaches the tester's own display, speakers, settings or server.
  Words variables = environment;
  const auto add = [&](const std::string& variable) {
    const std::string name = variable.substr(0, variable.find('=') + 1);
    if (std::ranges::none_of(variables, [&](const std::string& own) { return own.starts_with(name); }))
      variables.push_back(variable);
  };
  add("XDG_DATA_HOME=" + folder_ / "home");
  add("XDG_RUNTIME_DIR=" + folder_ / "");
  add("SDL_AUDIODRIVER=dummy");
  for (char** entry = environ; *entry != nullptr; ++entry) {
    const std::string_view variable = *entry;
    const auto is = [&](std::string_view start) { return variable.starts_with(start); };
    if (!is("MAZECHASE_") && !is("DISPLAY=") && !is("WAYLAND_") && !is("SDL_")) add(*entry);
  }

  posix_spawn_file_actions_t files;
  posix_spawn_file_actions_init(&files);
  posix_spawn_file_actions_addopen(&files, 0, "/dev/null", O_RDONLY, 0);
  posix_spawn_file_actions_addopen(&files, 1, folder_.write("out", "").c_str(), O_WRONLY | O_APPEND, 0);
  posix_spawn_file_actions_addopen(&files, 2, folder_.write("err", "").c_str(), O_WRONLY | O_APPEND, 0);
  const int error = posix_spawnp(&id_, command[0].c_str(), &files, nullptr, pointers_to(command).data(),
                                 pointers_to(variables).data());
  posix_spawn_file_actions_destroy(&files);
  if (error != 0) throw std::system_error(error, std::generic_category(), "cannot start " + command[0]);
}

Process::~Process() {
  signal(SIGTERM);
  if (!eventually([&] { return !is_running(); }, std::chrono::seconds(3))) stop(SIGKILL);
}

bool Process::is_running() {
  if (int status = 0; !status_ && ::waitpid(id_, &status, WNOHANG) == id_)
    status_ = WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status);
  return !status_;
}

int Process::wait() {
  return eventually([&] { return !is_running(); }) ? status_.value_or(-1) : -1;
}

void Process::signal(int number) const {
  if (!status_) ::kill(id_, number);
}

Outcome run(Process::Words command, const Process::Words& environment) {
  Process process(std::move(command), environment);
  const int status = process.wait();
  return {status, process.out(), process.err()};
}

}  // namespace mazechase::test
