#include "client/desktop/quick_tunnel.hpp"

#include <fmt/format.h>

#include "common/base/input_error.hpp"

namespace mazechase::desktop {

QuickTunnel::QuickTunnel(std::uint16_t port, wire::Time now) : log_(now) {
  const std::filesystem::path program = find_program();
  if (program.empty()) throw InputError(msg("the program cloudflared is not installed"));
  // The user's own config could lead the link to their other services. Without "auto", some versions try only UDP.
  process_.emplace(
      program, std::vector<std::string>{"tunnel", "--config", "", "--no-autoupdate", "--loglevel", "info", "--protocol",
                                        "auto", "--url", fmt::format("http://127.0.0.1:{}", port)});
}

const wire::Opening& QuickTunnel::advance(wire::Time now) {
  if (process_) log_.follow(process_->read(), now);
  if (log_.opening().state == wire::Opening::State::failed) process_.reset();
  return log_.opening();
}

}  // namespace mazechase::desktop
