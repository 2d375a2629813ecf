#include "common/net/listening/proxies.hpp"

#include <fmt/format.h>

#include <boost/asio/ip/network_v4.hpp>
#include <boost/asio/ip/network_v6.hpp>
#include "common/base/input_error.hpp"
#include "common/base/ranges.hpp"
#include "common/text/text.hpp"
#include "common/text/url.hpp"

namespace mazechase::net {
namespace {

namespace ip = boost::asio::ip;

constexpr unsigned short kBitsBeforeV4 = 96;

// IPv4 is mapped into IPv6, as in wire::Host.
ip::network_v6 network_in(const std::string& text) {
  const bool is_range = text.find('/') != std::string::npos;
  if (text.find(':') != std::string::npos) return ip::make_network_v6(is_range ? text : text + "/128");
  const ip::network_v4 network = ip::make_network_v4(is_range ? text : text + "/32");
  return {ip::make_address_v6(ip::v4_mapped, network.address()),
          static_cast<unsigned short>(kBitsBeforeV4 + network.prefix_length())};
}

// Some proxies add the port, and brackets.
std::optional<wire::Host> host_in(const std::string& entry) try {
  return wire::parse_host(text::parse_url(entry).host);
} catch (const InputError&) {
  return std::nullopt;
}

}  // namespace

void TrustedProxies::add(std::string_view address_or_range) try {
  const ip::network_v6 network = network_in(std::string(address_or_range));
  ranges_.push_back({{network.network().to_bytes()}, network.prefix_length()});
} catch (const boost::system::system_error&) {
  throw InputError(fmt::format("'{}' is neither an IP address nor a range such as 10.0.0.0/8",
                               text::clean_sentence(address_or_range)));
}

bool TrustedProxies::has(const wire::Host& host) const {
  return ranges::any_of(ranges_, [&](const Range& range) {
    return ip::network_v6(ip::address_v6(host.bytes), range.bits).network().to_bytes() == range.start.bytes;
  });
}

void TrustedProxies::set_header(std::string_view name) {
  header_ = text::lower_case(name);
  if (header_.empty() || header_.find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789-") != std::string::npos)
    throw InputError(fmt::format("'{}' is not the name of a header, such as X-Real-IP", text::clean_sentence(name)));
}

wire::Host TrustedProxies::visitor(const wire::Host& peer, std::string_view claim) const {
  wire::Host visitor = peer;
  for (auto hops = text::split(claim, ","); !hops.empty() && has(visitor); hops.pop_back()) {
    const auto caller = host_in(hops.back());
    if (!caller) break;
    visitor = *caller;
    if (header_ != kForwardedFor) break;
  }
  return visitor;
}

}  // namespace mazechase::net
