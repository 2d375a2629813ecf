#pragma once

#include <functional>
#include <vector>

#include "common/link/time.hpp"
#include "common/net/outside/router.hpp"
#include "common/protocol/opening.hpp"

namespace mazechase::net {

// Keeps a host's ports forwarded by the home router for as long as it exists. It works on a thread of its own, and
// nothing here waits for the router: not even the destructor, after which that thread removes the mappings.
class PortOpener {
 public:
  struct Wish {
    std::string bind;  // the address that the host listens on; empty for all
    std::uint16_t udp_port = 0;
    std::uint16_t tcp_port = 0;  // 0 for none
    // Tried in this order.
    std::vector<std::function<std::unique_ptr<Router>()>> finders{find_nat_pmp_router, find_upnp_router};
    // Well within the lease, which is short so that the mappings of a host that crashed soon lapse.
    wire::Duration renew_every = std::chrono::minutes(2);
    std::chrono::seconds lease = std::chrono::minutes(10);
  };

  // `on_change` is called on that thread, and never after the destructor.
  PortOpener(Wish wish, std::function<void(const wire::Opening&)> on_change);
  ~PortOpener();
  PortOpener(const PortOpener&) = delete;
  PortOpener& operator=(const PortOpener&) = delete;

  [[nodiscard]] wire::Opening opening() const;

  // Before the process ends: gives the threads of destroyed openers that long to remove their mappings.
  static void wait_for_removals(wire::Duration limit);

 private:
  struct Errand;
  std::shared_ptr<Errand> errand_;
};

}  // namespace mazechase::net
