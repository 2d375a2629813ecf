#include "common/wire/address.hpp"

#include <fmt/format.h>

#include <charconv>

#include "common/sim/input_error.hpp"
#include "common/text/text.hpp"

namespace mazechase::wire {
namespace {

constexpr auto kNowhere = std::string_view::npos;

std::string bracketed(const std::string& host) { return host.find(':') == kNowhere ? host : '[' + host + ']'; }

// People paste what their browser shows.
std::string_view without_scheme(std::string_view text) {
  const auto scheme = text.find("://");
  return scheme < text.find('/') ? text.substr(scheme + 3) : text;
}

}  // namespace

std::string Address::host_and_port() const { return fmt::format("{}:{}", bracketed(host), port); }

std::string Address::shortest() const {
  return (port == kDefaultPort ? bracketed(host) : host_and_port()) + (room == kDefaultRoom ? "" : '/' + room);
}

bool names_room(std::string_view text) {
  text = without_scheme(text::trim(text));
  return text.find('/') < text.size() - 1;
}

Address parse_address(std::string_view text, std::uint16_t default_port) {
  text = text::trim(text);
  const auto bad = [whole = text](std::string_view why) {
    return InputError(
        fmt::format("'{}' is not an address: {}. Write HOST[:PORT][/ROOM].", text::clean_line(whole, 80, 200), why));
  };
  Address address{{}, default_port};
  text = without_scheme(text);
  if (const auto slash = text.find('/'); slash != kNowhere) {
    address.room = text::clean_name(text.substr(slash + 1), kDefaultRoom);
    text = text.substr(0, slash);
  }
  std::string_view host = text;
  std::string_view port;
  if (text.starts_with('[')) {
    if (text.find(']') == kNowhere) throw bad("its bracket is not closed");
    host = text.substr(1, text.find(']') - 1);
    port = text.substr(text.find(']') + 1);
  } else if (const auto colon = text.find(':'); colon != kNowhere && colon == text.rfind(':')) {
    host = text.substr(0, colon);
    port = text.substr(colon);
  }
  if (host.empty()) throw bad("the host is missing");
  if (std::ranges::any_of(host, [](unsigned char letter) { return letter <= ' '; }))
    throw bad("the host has a space in it");
  address.host = host;
  if (address.host.find(':') != kNowhere && !parse_host(address.host.substr(0, address.host.find('%')))) {
    throw bad("an IPv6 host goes in brackets, as in [::1]:26420");
  }
  if (port.empty()) return address;
  const auto result = std::from_chars(port.data() + 1, port.data() + port.size(), address.port);
  if (port.front() != ':' || result.ec != std::errc() || result.ptr != port.data() + port.size() || address.port == 0) {
    throw bad("the port must be a number from 1 to 65535");
  }
  return address;
}

}  // namespace mazechase::wire
