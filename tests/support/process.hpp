// Real programs, for tests to start, watch and stop.
#pragma once

#include <chrono>
#include <csignal>
#include <functional>
#include <optional>
#include <vector>

#include "tests/support/eventually.hpp"
#include "tests/support/scratch.hpp"

namespace mazechase::test {

class Process {
 public:
  using Words = std::vector<std::string>;

  // A name that starts with "mazechase" is one of the programs just built. `environment` holds NAME=value entries.
  explicit Process(Words command, const Words& environment = {});
  ~Process();
  Process(const Process&) = delete;
  Process& operator=(const Process&) = delete;

  [[nodiscard]] std::string out() const { return contents(folder_ / "out"); }
  [[nodiscard]] std::string err() const { return contents(folder_ / "err"); }
  [[nodiscard]] pid_t id() const { return id_; }
  bool is_running();
  // The exit status, or 128 plus the signal that ended it.
  int wait();
  void signal(int number) const;
  int stop(int number = SIGTERM) { return signal(number), wait(); }

 private:
  Scratch folder_;
  pid_t id_ = 0;
  std::optional<int> status_;
};

struct Outcome {
  int status = 0;
  std::string out;
  std::string err;
};

Outcome run(Process::Words command, const Process::Words& environment = {});

}  // namespace mazechase::test
