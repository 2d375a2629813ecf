#include "common/text/url.hpp"

#include <boost/url/authority_view.hpp>
#include <boost/url/encode.hpp>
#include <boost/url/grammar/hexdig_chars.hpp>
#include <boost/url/ipv4_address.hpp>
#include <boost/url/ipv6_address.hpp>
#include <boost/url/parse.hpp>
#include <boost/url/rfc/pchars.hpp>
#include <boost/url/rfc/unreserved_chars.hpp>
#include <sstream>

#include "common/base/input_error.hpp"
#include "common/base/ranges.hpp"
#include "common/text/text.hpp"

namespace mazechase::text {
namespace {

namespace urls = boost::urls;

constexpr auto kNowhere = std::string_view::npos;
constexpr Term kBadPort = term("the port must be a number from 1 to 65535");

// Escapes all but the `allowed` letters and the escapes that are there already.
std::string with_escapes(std::string_view text, const urls::grammar::lut_chars& allowed) {
  const auto is_hex_at = [&](std::size_t i) { return i < text.size() && urls::grammar::hexdig_chars(text[i]); };
  std::string escaped;
  for (std::size_t i = 0; i < text.size(); ++i) {
    const bool starts_escape = text[i] == '%' && is_hex_at(i + 1) && is_hex_at(i + 2);
    escaped += starts_escape ? "%" : urls::encode(text.substr(i, 1), allowed);
  }
  return escaped;
}

// Reads HOST[:PORT] into `url`.
void read_authority(std::string authority, Url& url) {
  if (authority.starts_with('[') && authority.find(']') == kNowhere) throw InputError(msg("its bracket is not closed"));
  const bool is_bare_ipv6 = !authority.starts_with('[') && ranges::count(authority, ':') > 1;
  if (is_bare_ipv6) authority = '[' + authority + ']';

  // Boost.URL knows brackets only around a plain IPv6 address, and people also put a zone or a name there.
  if (authority.starts_with('[')) {
    url.host = authority.substr(1, authority.find(']') - 1);
    const bool is_ipv6 = urls::parse_ipv6_address(url.host.substr(0, url.host.find('%'))).has_value();
    if (url.host.find(':') != kNowhere && !is_ipv6)
      throw InputError(msg("an IPv6 host goes in brackets, as in [::1]:26420"));
    authority.erase(0, authority.find(']') + 1);
    if (!authority.empty() && !authority.starts_with(':')) throw InputError(kBadPort);
  }

  const std::string escaped = with_escapes(authority, urls::unreserved_chars + ':');
  const auto parsed = urls::parse_authority(escaped);
  if (!parsed) throw InputError(kBadPort);
  if (parsed->has_port()) {
    url.port = whole_number<std::uint16_t>(parsed->port());  // a URL may have any digits there, or none
    if (url.port.value_or(0) == 0) throw InputError(kBadPort);
  }
  if (url.host.empty()) url.host = parsed->host();
  if (url.host.empty()) throw InputError(msg("the host is missing"));
  if (ranges::any_of(url.host, [](unsigned char letter) { return letter <= ' '; }))
    throw InputError(msg("the host has a space in it"));
}

// Not through encoded_params(), whose iterator in Boost 1.81 can run past the end of a query.
decltype(UrlTarget::query) parameters_in(const std::string& query) {
  urls::encoding_opts as_forms_send_it;
  as_forms_send_it.space_as_plus = true;
  const auto decoded = [&](const std::string& text) { return urls::pct_string_view(text).decode(as_forms_send_it); };
  decltype(UrlTarget::query) parameters;
  std::istringstream pairs(query);
  for (std::string pair; std::getline(pairs, pair, '&');) {
    const std::size_t equals = pair.find('=');
    parameters[decoded(pair.substr(0, equals))] = equals == kNowhere ? "" : decoded(pair.substr(equals + 1));
  }
  return parameters;
}

}  // namespace

std::string UrlTarget::parameter(const std::string& name) const {
  const auto found = query.find(name);
  return found == query.end() ? std::string() : found->second;
}

Url parse_url(std::string_view text) {
  constexpr std::string_view kAfterScheme = "://";
  Url url;
  if (const std::size_t end = text.find(kAfterScheme); end < text.find('/')) {
    url.scheme = lower_case(text.substr(0, end));
    text.remove_prefix(end + kAfterScheme.size());
  }
  const std::string_view authority = text.substr(0, text.find('/'));
  read_authority(std::string(authority), url);
  url.rest = text.substr(authority.size());
  return url;
}

UrlTarget parse_target(std::string_view text) {
  const std::string_view before_fragment = text.substr(0, text.find('#'));
  const auto allowed = urls::pchars + '/' + '?';
  // Under a made-up host, so that a path that starts with two slashes is not taken for one.
  std::string escaped = (text.starts_with('/') ? "//host" : "//host/") + with_escapes(before_fragment, allowed);
  if (before_fragment.size() < text.size())
    escaped += '#' + with_escapes(text.substr(before_fragment.size() + 1), allowed);
  const urls::url_view parsed = urls::parse_relative_ref(escaped).value();

  UrlTarget target{parsed.path(), {}, {}, parsed.fragment()};
  for (const std::string& segment : parsed.segments()) target.segments.push_back(segment);
  if (!parsed.encoded_query().empty()) target.query = parameters_in(std::string(parsed.encoded_query()));
  return target;
}

std::string url_escaped(std::string_view text) { return urls::encode(text, urls::unreserved_chars); }

std::string url_unescaped(std::string_view text) {
  const std::string escaped = with_escapes(text, urls::unreserved_chars);
  return urls::pct_string_view(escaped).decode();
}

std::string url_host(const std::string& host) { return host.find(':') == kNowhere ? host : '[' + host + ']'; }

std::optional<IpBytes> parse_ip(std::string_view digits) {
  if (const auto v4 = urls::parse_ipv4_address(digits)) return urls::ipv6_address(*v4).to_bytes();
  if (const auto v6 = urls::parse_ipv6_address(digits)) return v6->to_bytes();
  return std::nullopt;
}

std::string ip_digits(const IpBytes& bytes) {
  const urls::ipv6_address address(bytes);
  if (!address.is_v4_mapped()) return address.to_string();
  return urls::ipv4_address(urls::ipv4_address::bytes_type{{bytes[12], bytes[13], bytes[14], bytes[15]}}).to_string();
}

}  // namespace mazechase::text
