#include "common/net/proxies.hpp"

#include <fmt/format.h>

#include "common/base/input_error.hpp"
#include "common/base/ranges.hpp"
#include "common/text/text.hpp"
#include "common/text/url.hpp"

namespace mazechase::net {
namespace {

constexpr std::size_t kHostBits = 128;
constexpr std::size_t kV4Bits = 32;

wire::Host first_bits(wire::Host host, std::size_t bits) {
  for (std::size_t bit = bits; bit < kHostBits; ++bit) host.bytes[bit / 8] &= ~(0x80 >> bit % 8);
  return host;
}

// Some proxies add the port, and brackets.
std::optional<wire::Host> host_in(const std::string& entry) try {
  return wire::parse_host(text::parse_url(entry).host);
} catch (const InputError&) {
  return std::nullopt;
}

}  // namespace

void TrustedProxies::add(std::string_view address_or_range) {
  const std::size_t slash = address_or_range.find('/');
  const std::string digits(address_or_range.substr(0, slash));
  const std::size_t most = digits.find(':') == std::string::npos ? kV4Bits : kHostBits;
  const auto host = wire::parse_host(digits);
  const auto bits =
      slash == std::string_view::npos ? most : text::whole_number<std::size_t>(address_or_range.substr(slash + 1));
  if (!host || !bits || *bits > most) {
    throw InputError(fmt::format("'{}' is neither an IP address nor a range such as 10.0.0.0/8",
                                 text::clean_sentence(address_or_range)));
  }
  const std::size_t mapped_bits = kHostBits - most + *bits;
  ranges_.push_back({first_bits(*host, mapped_bits), mapped_bits});
}

bool TrustedProxies::has(const wire::Host& host) const {
  return ranges::any_of(ranges_, [&](const Range& range) { return first_bits(host, range.bits) == range.start; });
}

wire::Host TrustedProxies::visitor(const wire::Host& peer, std::string_view forwarded_for) const {
  wire::Host visitor = peer;
  for (auto hops = text::split(forwarded_for, ","); !hops.empty() && has(visitor); hops.pop_back()) {
    const auto caller = host_in(hops.back());
    if (!caller) break;
    visitor = *caller;
  }
  return visitor;
}

}  // namespace mazechase::net
