#pragma once

#include <string>
#include <string_view>

#include "common/link/crypto.hpp"

namespace mazechase::server {

// A key for each replay, which opens that one and tells nothing of its room's password. They come from the server's own
// key, so they need no table and last as long as it does.
class ReplayKeys {
 public:
  explicit ReplayKeys(const wire::IdentitySeed& seed) : secret_{seed.bytes} {}

  [[nodiscard]] std::string key_of(std::string_view replay) const {
    constexpr std::size_t kBytes = 10;
    const wire::Digest digest = wire::keyed_digest(secret_, "replay key " + std::string(replay));
    return wire::to_hex(wire::as_text(digest).substr(0, kBytes));
  }

 private:
  wire::HashKey secret_;
};

}  // namespace mazechase::server
