#pragma once

#include <string>

#include "server/core/config.hpp"
#include "server/core/replay_keys.hpp"

namespace mazechase::server {

// What is true of the whole server. Only the Core changes it.
struct ServerInfo {
  // Empty if the server is open.
  [[nodiscard]] const std::string& password() const { return config.password.empty() ? secret : config.password; }

  const CoreConfig config;
  const wire::IdentitySeed identity_seed;
  const ReplayKeys replay_keys{identity_seed};
  wire::PageLocation page;
  std::string secret;  // made up while the server runs, in place of a password
};

}  // namespace mazechase::server
