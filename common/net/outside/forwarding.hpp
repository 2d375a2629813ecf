#pragma once

#include "common/net/outside/port_opener.hpp"

namespace mazechase::net {

// A host's mappings on whichever router grants them all. They are removed with it. Every call blocks.
class Forwarding {
 public:
  explicit Forwarding(PortOpener::Wish wish) : wish_(std::move(wish)) {}
  ~Forwarding() { let_go(); }
  Forwarding(const Forwarding&) = delete;
  Forwarding& operator=(const Forwarding&) = delete;

  // Makes them, or renews them. The result is open or failed.
  wire::Opening ask();
  // When to ask again.
  [[nodiscard]] wire::Duration renew_after() const { return renew_after_; }

 private:
  // From the least telling to the most.
  enum class Obstacle : std::uint8_t { silence, refusal, shared_address, other_address };

  std::optional<Obstacle> ask_router();
  void let_go();
  [[nodiscard]] wire::Opening success() const;
  [[nodiscard]] wire::Opening failure(Obstacle obstacle) const;

  PortOpener::Wish wish_;
  std::unique_ptr<Router> router_;
  std::string outer_address_;
  std::vector<Mapping> granted_;  // UDP first
  wire::Duration renew_after_{};
};

}  // namespace mazechase::net
