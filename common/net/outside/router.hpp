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

struct Grant {
  std::uint16_t public_port = 0;  // another than was asked for, if that one is taken
  std::chrono::seconds lease{};   // it may be shorter than was asked for; 0 is for good

  bool operator==(const Grant&) const = default;
};

class Router {
 public:
  virtual ~Router() = default;

  // Its IPv4 address on the far side. Empty if it admits to none.
  virtual std::string outer_address() = 0;
  // Makes or renews a mapping. Nothing if it is refused.
  virtual std::optional<Grant> map(const Mapping& wish, std::chrono::seconds lease) = 0;
  virtual void unmap(const Mapping& mapping) = 0;
};

// Null if none answers.
std::unique_ptr<Router> find_nat_pmp_router();
std::unique_ptr<Router> find_upnp_router();
// Without a search, by the URL of its description.
std::unique_ptr<Router> upnp_router_at(const std::string& url);

}  // namespace mazechase::net
