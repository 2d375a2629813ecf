// The one reader of URLs: for the addresses that players type, the links that they paste, and a request's target.
// Boost.URL does the work. It holds to RFC 3986, and people do not, so what they left unescaped is escaped first.
#pragma once

#include <array>
#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace mazechase::text {

// What follows a URL's host and port, decoded.
struct UrlTarget {
  std::string path;
  std::vector<std::string> segments;  // of the path; an escaped slash does not divide them
  std::map<std::string, std::string> query;
  std::string fragment;

  // Empty if there is none.
  [[nodiscard]] std::string parameter(const std::string& name) const;
};

struct Url {
  std::string scheme;  // in lower case; empty if it was left out
  std::string host;    // without brackets
  std::optional<std::uint16_t> port;
  std::string rest;  // from the first slash after the host on, as it was written
};

// [SCHEME://]HOST[:PORT][/REST]. Throws InputError with the cause alone, for the caller to put in a sentence.
Url parse_url(std::string_view text);

// Any text is some target.
UrlTarget parse_target(std::string_view text);

// For one segment of a path, a value in a query, or a fragment.
std::string url_escaped(std::string_view text);
// A % that starts no escape stays.
std::string url_unescaped(std::string_view text);

// A host as a URL spells it: in brackets if it is an IPv6 address.
std::string url_host(const std::string& host);

// An IPv6 address; an IPv4 one is held mapped, as ::ffff:a.b.c.d.
using IpBytes = std::array<std::uint8_t, 16>;

std::optional<IpBytes> parse_ip(std::string_view digits);
std::string ip_digits(const IpBytes& bytes);

}  // namespace mazechase::text
