#include <miniupnpc/miniupnpc.h>
#include <miniupnpc/upnpcommands.h>

#include <array>

#include "common/net/outside/router.hpp"

namespace mazechase::net {
namespace {

constexpr int kSearchMilliseconds = 2000;
constexpr int kSearchHops = 2;
constexpr int kMostPortsTried = 8;

// Errors of the WANIPConnection service.
constexpr int kInvalidArguments = 402;  // which is how some routers refuse a lease
constexpr int kPortIsTaken = 718;
constexpr int kOnlyPermanentLeases = 725;

using AddressText = std::array<char, 64>;

const char* name_of(Mapping::Protocol protocol) { return protocol == Mapping::Protocol::udp ? "UDP" : "TCP"; }

class UpnpRouter final : public Router {
 public:
  UpnpRouter() = default;
  ~UpnpRouter() override { FreeUPNPUrls(&urls_); }
  UpnpRouter(const UpnpRouter&) = delete;
  UpnpRouter& operator=(const UpnpRouter&) = delete;

  // False if none of them is a router. Televisions and printers answer a search too.
  bool choose_among(UPNPDev* devices) {
    const int size = static_cast<int>(own_address_.size());
#if MINIUPNPC_API_VERSION >= 18
    UPNP_GetValidIGD(devices, &urls_, &description_, own_address_.data(), size, nullptr, 0);
#else
    UPNP_GetValidIGD(devices, &urls_, &description_, own_address_.data(), size);
#endif
    return urls_.controlURL != nullptr && *service() != '\0';
  }

  bool read_description(const std::string& url) {
    const int size = static_cast<int>(own_address_.size());
    return UPNP_GetIGDFromUrl(url.c_str(), &urls_, &description_, own_address_.data(), size) == 1;
  }

  std::string outer_address() override {
    AddressText address{};
    UPNP_GetExternalIPAddress(urls_.controlURL, service(), address.data());
    return address.data();
  }

  std::optional<Grant> map(const Mapping& wish, std::chrono::seconds lease) override {
    Mapping attempt = wish;
    for (int tried = 0; tried < kMostPortsTried && attempt.public_port != 0; ++tried, ++attempt.public_port) {
      int result = add_or_renew(attempt, lease);
      if (result == kOnlyPermanentLeases || result == kInvalidArguments) {
        lease = {};
        result = add_or_renew(attempt, lease);
      }
      if (result == UPNPCOMMAND_SUCCESS) return Grant{attempt.public_port, lease};
      if (result != kPortIsTaken) break;
    }
    return std::nullopt;
  }

  void unmap(const Mapping& mapping) override {
    UPNP_DeletePortMapping(urls_.controlURL, service(), std::to_string(mapping.public_port).c_str(),
                           name_of(mapping.protocol), nullptr);
  }

 private:
  [[nodiscard]] const char* service() const { return description_.first.servicetype; }

  int add(const Mapping& mapping, std::chrono::seconds lease) {
    return UPNP_AddPortMapping(urls_.controlURL, service(), std::to_string(mapping.public_port).c_str(),
                               std::to_string(mapping.own_port).c_str(), own_address_.data(), "mazechase",
                               name_of(mapping.protocol), nullptr, std::to_string(lease.count()).c_str());
  }

  // Some routers take a renewal for a clash with the mapping that it renews.
  int add_or_renew(const Mapping& mapping, std::chrono::seconds lease) {
    const int result = add(mapping, lease);
    if (result != kPortIsTaken || !leads_here(mapping)) return result;
    unmap(mapping);
    return add(mapping, lease);
  }

  bool leads_here(const Mapping& mapping) {
    AddressText client{};
    AddressText port{};
    UPNP_GetSpecificPortMappingEntry(urls_.controlURL, service(), std::to_string(mapping.public_port).c_str(),
                                     name_of(mapping.protocol), nullptr, client.data(), port.data(), nullptr, nullptr,
                                     nullptr);
    return std::string_view(client.data()) == own_address_.data() && port.data() == std::to_string(mapping.own_port);
  }

  UPNPUrls urls_{};
  IGDdatas description_{};
  AddressText own_address_{};
};

}  // namespace

std::unique_ptr<Router> find_upnp_router() {
  int error = 0;
  const std::unique_ptr<UPNPDev, decltype(&freeUPNPDevlist)> devices(
      upnpDiscover(kSearchMilliseconds, nullptr, nullptr, UPNP_LOCAL_PORT_ANY, 0, kSearchHops, &error),
      freeUPNPDevlist);
  auto router = std::make_unique<UpnpRouter>();
  return devices && router->choose_among(devices.get()) ? std::move(router) : nullptr;
}

std::unique_ptr<Router> upnp_router_at(const std::string& url) {
  auto router = std::make_unique<UpnpRouter>();
  return router->read_description(url) ? std::move(router) : nullptr;
}

}  // namespace mazechase::net
