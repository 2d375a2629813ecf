#include <boost/asio/ip/address_v4.hpp>
// After Asio, which brings the system's socket headers in their right order.
#include <natpmp.h>

#include <thread>

#include "common/net/outside/router.hpp"
#include "common/os/clock.hpp"

namespace mazechase::net {
namespace {

using namespace std::chrono_literals;

// The library would go on for two minutes. This is time for three tries.
constexpr auto kNatPmpPatience = 1500ms;

class NatPmpRouter final : public Router {
 public:
  NatPmpRouter() : has_gateway_(initnatpmp(&session_, 0, 0) == 0) {}
  ~NatPmpRouter() override {
    if (session_.s > 0) closenatpmp(&session_);
  }
  NatPmpRouter(const NatPmpRouter&) = delete;
  NatPmpRouter& operator=(const NatPmpRouter&) = delete;

  bool answers() {
    if (!has_gateway_) return false;
    sendpublicaddressrequest(&session_);
    const int result = await(NATPMP_RESPTYPE_PUBLICADDRESS);
    return result == 0 || result == NATPMP_ERR_NETWORKFAILURE;  // which is how it says that it has no public address
  }

  std::string outer_address() override {
    sendpublicaddressrequest(&session_);
    if (await(NATPMP_RESPTYPE_PUBLICADDRESS) != 0) return {};
    return boost::asio::ip::address_v4(ntohl(answer_.pnu.publicaddress.addr.s_addr)).to_string();
  }

  std::optional<Grant> map(const Mapping& wish, std::chrono::seconds lease) override {
    const bool is_udp = wish.protocol == Mapping::Protocol::udp;
    sendnewportmappingrequest(&session_, is_udp ? NATPMP_PROTOCOL_UDP : NATPMP_PROTOCOL_TCP, wish.own_port,
                              wish.public_port, static_cast<std::uint32_t>(lease.count()));
    if (await(is_udp ? NATPMP_RESPTYPE_UDPPORTMAPPING : NATPMP_RESPTYPE_TCPPORTMAPPING) != 0) return std::nullopt;
    const auto& granted = answer_.pnu.newportmapping;
    return Grant{granted.mappedpublicport, std::chrono::seconds(granted.lifetime)};
  }

  // RFC 6886, section 3.4.
  void unmap(const Mapping& mapping) override { map({mapping.protocol, mapping.own_port, 0}, 0s); }

 private:
  // The library's result, with 0 for success.
  int await(int type) {
    for (const auto end = os::now() + kNatPmpPatience; os::now() < end; std::this_thread::sleep_for(10ms)) {
      const int result = readnatpmpresponseorretry(&session_, &answer_);
      if (result == NATPMP_TRYAGAIN) continue;
      if (result != 0 || answer_.type == type) return result;
      session_.has_pending_request = 1;  // that was a late answer to the request before
    }
    return NATPMP_ERR_NOGATEWAYSUPPORT;
  }

  natpmp_t session_{};
  natpmpresp_t answer_{};
  bool has_gateway_;
};

}  // namespace

std::unique_ptr<Router> find_nat_pmp_router() {
  auto router = std::make_unique<NatPmpRouter>();
  return router->answers() ? std::move(router) : nullptr;
}

}  // namespace mazechase::net
