// A link from anywhere to a port of this computer, through Cloudflare's program cloudflared. It needs no account.
#pragma once

#include "common/net/outside/tunnel_log.hpp"
#include "common/os/child_process.hpp"

namespace mazechase::desktop {

// Nothing here waits.
class QuickTunnel {
 public:
  // Cloudflare writes the visitor's address there, over any that the visitor sent.
  static constexpr const char* kVisitorHeader = "cf-connecting-ip";

  // Empty if it is not installed.
  static std::filesystem::path find_program() { return os::find_program("cloudflared"); }

  // To that port on 127.0.0.1. Throws InputError.
  QuickTunnel(std::uint16_t port, wire::Time now);

  // Call it often, since cloudflared stops while its log is not read. After a failure the program has ended.
  const wire::Opening& advance(wire::Time now);

 private:
  std::optional<os::ChildProcess> process_;
  net::TunnelLog log_;
};

}  // namespace mazechase::desktop
