#include "common/net/dialling/route.hpp"

#include <fmt/format.h>

#include <boost/asio/io_context.hpp>

#include "common/base/input_error.hpp"
#include "common/net/endpoints.hpp"
#include "common/net/http.hpp"
#include "common/text/text.hpp"

namespace mazechase::net {
namespace {

constexpr std::size_t kMaxCandidates = 4;
constexpr std::chrono::seconds kRoutePatience{3};

// A link says nothing of UDP. To guess the usual port might reach another server on the same machine.
std::optional<std::uint16_t> ask_for_udp_port(const wire::WebRoot& web) try {
  HttpResponse response = http_exchange(web, {.target = web.path + "ws"}, kRoutePatience);
  return text::whole_number<std::uint16_t>(response.headers[kUdpPortHeader]);
} catch (const InputError&) {
  return std::nullopt;  // the WebSocket will meet the same trouble, and name it
}

}  // namespace

std::vector<wire::Endpoint> resolve(const std::string& host, std::uint16_t port) {
  using boost::asio::ip::udp;
  boost::asio::io_context context;
  boost::system::error_code error;
  std::vector<wire::Endpoint> endpoints;
  for (const auto& entry :
       udp::resolver(context).resolve(host, std::to_string(port), udp::resolver::numeric_service, error)) {
    if (endpoints.size() < kMaxCandidates) endpoints.push_back(to_wire(entry.endpoint()));
  }
  if (!endpoints.empty()) return endpoints;
  // Only a name server's own answer says that a name is wrong.
  if (error == boost::asio::error::host_not_found || error == boost::asio::error::no_data)
    throw InputError(msg("The host '{host}' was not found. Check its spelling.", host));
  throw InputError(msg("The host '{host}' could not be looked up. Check that this computer is online.", host));
}

Route find_route(const wire::Address& address, std::optional<wire::Transport> only) {
  std::vector<wire::Endpoint> endpoints = resolve(address.host, address.port);
  Route route{.web = address.web};
  if (only != wire::Transport::udp) route.websocket = endpoints;
  if (only == wire::Transport::websocket) return route;

  if (address.is_link) {
    const auto port = ask_for_udp_port(address.web);
    if (!port && only != wire::Transport::udp) return route;
    for (wire::Endpoint& endpoint : endpoints) endpoint.port = port.value_or(address.port);
  }
  route.udp = std::move(endpoints);
  return route;
}

}  // namespace mazechase::net
