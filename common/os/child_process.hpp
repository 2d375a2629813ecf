// Another program, run without a shell. It ends with this object, and with this process however that ends.
#pragma once

#include <filesystem>
#include <memory>
#include <optional>
#include <string>
#include <vector>

namespace mazechase::os {

// On the PATH, and on Windows also beside this program; never in the working folder. Empty if there is none.
std::filesystem::path find_program(const std::string& name);

class ChildProcess {
 public:
  // On Linux it also ends with the thread that starts it. Throws InputError.
  ChildProcess(const std::filesystem::path& program, const std::vector<std::string>& arguments);
  ~ChildProcess();
  ChildProcess(const ChildProcess&) = delete;
  ChildProcess& operator=(const ChildProcess&) = delete;

  // More of its output and its errors, without waiting. Nothing once it has ended and all is read.
  std::optional<std::string> read();

 private:
  struct Parts;
  std::unique_ptr<Parts> parts_;
};

}  // namespace mazechase::os
