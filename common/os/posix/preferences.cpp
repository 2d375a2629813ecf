#include "common/os/preferences.hpp"

#include <chrono>
#include <thread>

#include "common/base/input_error.hpp"
#include "common/os/child_process.hpp"
#include "common/os/clock.hpp"

namespace mazechase::os {

// GNOME keeps it there, and KDE Plasma copies its own setting there for GTK's programs.
bool wants_less_motion() try {
  using namespace std::chrono_literals;
  const std::filesystem::path program = find_program("gsettings");
  if (program.empty()) return false;
  ChildProcess reader(program, {"get", "org.gnome.desktop.interface", "enable-animations"});
  std::string answer;
  for (const auto deadline = now() + 1s; now() < deadline; std::this_thread::sleep_for(2ms)) {
    const std::optional<std::string> more = reader.read();
    if (!more) break;
    answer += *more;
  }
  return answer.ends_with("false\n");  // its warnings come before
} catch (const InputError&) {
  return false;
}

}  // namespace mazechase::os
