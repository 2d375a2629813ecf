// A home router that forwards ports when it is asked to. Every call here blocks, for a few seconds at most.
#pragma once

#include <chrono>
#include <cstdint>
#include <memory>
#include <optional>
#include <string>

namespace mazechase::net {

struct Mapping {
  enum class Protocol : bool { udp, tcp };

  Protocol protocol = Protocol::udp;
  std::uint16_t own_port = 0;
  std::uint16_t public_port = 0;

  bool operator==(const Mapping&) const = default;
};

class Router {
 public:
  virtual ~Router() = default;

  // Its IPv4 address on the far side. Empty if it admits to none.
  virtual std::string outer_address() = 0;
  // Makes or renews a mapping. Returns the public port, which may be another if that one is taken; nothing if refused.
  virtual std::optional<std::uint16_t> map(const Mapping& wish, std::chrono::seconds lease) = 0;
  virtual void unmap(const Mapping& mapping) = 0;
};

// Null if none answers.
std::unique_ptr<Router> find_nat_pmp_router();
std::unique_ptr<Router> find_upnp_router();

}  // namespace mazechase::net
