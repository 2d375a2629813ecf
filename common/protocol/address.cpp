#include "common/protocol/address.hpp"

#include <fmt/format.h>

#include "common/base/input_error.hpp"
#include "common/base/ranges.hpp"
#include "common/text/text.hpp"
#include "common/text/url.hpp"

namespace mazechase::wire {
namespace {

constexpr std::uint16_t kHttpPort = 80;
constexpr std::uint16_t kHttpsPort = 443;

bool is_web_scheme(std::string_view scheme) { return scheme == "http" || scheme == "https"; }

text::Url read_url(std::string_view text) try {
  return text::parse_url(text::trim(text));
} catch (const InputError& cause) {
  // Up to a fragment, which is a secret.
  const std::string quoted = text::clean_line(text.substr(0, text.find('#')), 80, 200);
  throw InputError(fmt::format("'{}' is not an address: {}. Write HOST[:PORT][/ROOM].", quoted, cause.what()));
}

// With the first `depth` segments of a path as its own.
WebRoot root_of(const text::Url& url, const std::vector<std::string>& segments = {}, std::size_t depth = 0) {
  const bool secure = url.scheme == "https";
  const std::uint16_t usual_port = secure ? kHttpsPort : url.scheme == "http" ? kHttpPort : kDefaultPort;
  WebRoot root{url.host, url.port.value_or(usual_port), secure};
  for (std::size_t i = 0; i < depth; ++i) root.path += text::url_escaped(segments[i]) + '/';
  return root;
}

// One of the page's routes at the end of a path, such as play/ROOM. What comes before it is a proxy's sub-path.
struct Route {
  std::size_t depth = 0;
  std::string name;
  std::string subject;
};

std::optional<Route> route_in(std::vector<std::string> segments, std::initializer_list<std::string_view> names) {
  const auto route_of = [&]() -> std::optional<Route> {
    if (segments.size() < 2 || ranges::find(names, segments[segments.size() - 2]) == names.end()) return std::nullopt;
    return Route{segments.size() - 2, segments[segments.size() - 2], segments.back()};
  };
  if (segments.empty() || !segments.back().empty()) return route_of();
  // It ends with a slash: play/den/, or else play/ with no room.
  segments.pop_back();
  if (auto route = route_of()) return route;
  segments.emplace_back();
  return route_of();
}

}  // namespace

std::string WebRoot::authority() const {
  return text::url_host(host) + (port == (secure ? kHttpsPort : kHttpPort) ? "" : fmt::format(":{}", port));
}

std::string WebRoot::url() const { return (secure ? "https://" : "http://") + authority() + path; }

std::string WebRoot::room_link(const std::string& room, const std::string& secret) const {
  return url() + "play/" + text::url_escaped(room) + (secret.empty() ? "" : '#' + text::url_escaped(secret));
}

std::string Address::host_and_port() const { return fmt::format("{}:{}", text::url_host(host), port); }

std::string Address::shortest() const {
  if (is_link) return web.room_link(names_room ? room : "");
  return (port == kDefaultPort ? text::url_host(host) : host_and_port()) + (room == kDefaultRoom ? "" : '/' + room);
}

Address parse_address(std::string_view text) {
  const text::Url url = read_url(text);
  Address address{.host = url.host, .port = url.port.value_or(kDefaultPort), .web = root_of(url)};
  // In a plain address all that follows the slash is the room's name, as it stands.
  std::string room = url.rest.empty() ? "" : url.rest.substr(1);

  const text::UrlTarget target = text::parse_target(url.rest);
  if (const auto route = is_web_scheme(url.scheme) ? route_in(target.segments, {"play", "watch"}) : std::nullopt) {
    room = route->subject;
    address.web = root_of(url, target.segments, route->depth);
    address.is_link = true;
    address.watches = route->name == "watch";
    address.secret = target.fragment;
    address.player_name = text::clean_name(target.parameter("name"));
  }
  address.room = text::clean_name(room, kDefaultRoom);
  address.names_room = !room.empty();
  return address;
}

WebRoot parse_web_root(std::string_view text) {
  const text::Url url = read_url(text);
  if (!is_web_scheme(url.scheme)) throw InputError("a link starts with http:// or https://");
  std::vector<std::string> segments = text::parse_target(url.rest).segments;
  if (!segments.empty() && segments.back().empty()) segments.pop_back();
  return root_of(url, segments, segments.size());
}

std::optional<ReplayLink> parse_replay_link(std::string_view text) {
  if (!is_web_scheme(text::lower_case(text.substr(0, text.find("://")))) || text.find("://") == std::string_view::npos)
    return std::nullopt;
  const text::Url url = read_url(text);
  const text::UrlTarget target = text::parse_target(url.rest);
  ReplayLink link{.web = root_of(url), .secret = target.fragment};
  link.target = url.rest.empty() ? "/" : url.rest.substr(0, url.rest.find('#'));
  if (const auto route = route_in(target.segments, {"replay"})) {
    link.web = root_of(url, target.segments, route->depth);
    link.target = link.web.path + "api/replays/" + text::url_escaped(route->subject);
    if (const auto tick = text::whole_number<std::uint32_t>(target.parameter("at"))) link.at = sim::Tick{*tick};
  }
  return link;
}

}  // namespace mazechase::wire
