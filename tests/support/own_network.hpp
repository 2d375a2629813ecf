#pragma once

#include <sched.h>
#include <unistd.h>

#include <fstream>

#include "tests/support/process.hpp"

namespace mazechase::test {

// Moves this process, for good, into a network that has only loopback, and runs the shell commands there. As root of a
// new user namespace, if need be, which only a process with one thread may enter.
inline bool enter_own_network(const std::string& commands) {
  const std::string map = "0 " + std::to_string(::geteuid()) + " 1";
  if (::unshare(CLONE_NEWNET) != 0) {
    if (::unshare(CLONE_NEWUSER | CLONE_NEWNET) != 0) return false;
    std::ofstream("/proc/self/uid_map") << map;
  }
  return run({"sh", "-ec", "PATH=$PATH:/usr/sbin; ip link set lo up; " + commands}).status == 0;
}

}  // namespace mazechase::test
