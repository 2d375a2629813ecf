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

// Without what chats and mail put around a link, and the full stop of the sentence that it stood in. Our own links
// escape all of that.
std::string as_pasted(std::string_view pasted) {
  constexpr std::size_t kLongestLink = 2048;
  std::string line = text::clean_line(pasted, kLongestLink, kLongestLink);
  if (line.find("://") == std::string::npos) return line;
  line.erase(0, line.find_first_not_of("<(\"'`"));
  return line.erase(line.find_last_not_of(">)\"'`.,;") + 1);
}

std::string escaped_for_a_link(const std::string& part) {
  std::string escaped = text::url_escaped(part);
  return escaped.ends_with('.') ? escaped.replace(escaped.size() - 1, 1, "%2E") : escaped;
}

text::Url read_url(std::string_view text) try {
  return text::parse_url(as_pasted(text));
} catch (const InputError& cause) {
  // Up to a fragment, which is a secret.
  const std::string quoted = text::clean_line(text.substr(0, text.find('#')), 80, 200);
  throw InputError(fmt::format("'{}' is not an address: {}. Write HOST[:PORT][/ROOM].", quoted, cause.what()));
}

std::string without_outer_slashes(std::string room) {
  room.erase(0, room.find_first_not_of("/ "));
  return room.erase(room.find_last_not_of("/ ") + 1);
}

// Cleaning can cut a name short, or take something from its front, and so bring another slash to an end.
std::string as_room_name(std::string room) {
  for (std::string before; room != before; room = text::clean_name(without_outer_slashes(room))) before = room;
  return room;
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
  while (!segments.empty() && segments.back().empty()) segments.pop_back();
  if (auto route = route_of()) return route;
  segments.emplace_back();
  return route_of();
}

}  // namespace

std::string WebRoot::authority() const {
  return text::url_host(host) + (port == (secure ? kHttpsPort : kHttpPort) ? "" : fmt::format(":{}", port));
}

std::string WebRoot::url() const { return (secure ? "https://" : "http://") + authority() + path; }

std::string WebRoot::room_link(const std::string& room, const std::string& secret, Intent intent) const {
  return url() + (intent == Intent::watch ? "watch/" : "play/") + escaped_for_a_link(room) +
         (secret.empty() ? "" : '#' + escaped_for_a_link(secret));
}

std::string WebRoot::replay_link(const std::string& name) const { return url() + "replay/" + escaped_for_a_link(name); }

std::string ReplayLink::moment(sim::Tick tick) const {
  const std::size_t route = target.rfind(kReplayFiles);
  WebRoot root = web;
  root.path = target.substr(0, route + 1);
  const std::string name = text::parse_target(target.substr(route + kReplayFiles.size() - 1)).path.substr(1);
  return fmt::format("{}?at={}", root.replay_link(name), tick.count);
}

std::string Address::host_and_port() const { return fmt::format("{}:{}", text::url_host(host), port); }

std::string Address::server_name() const {
  const std::string name = text::lower_case(text::url_host(host));
  return is_link ? fmt::format("{}:{}{}", name, web.port, web.path) : fmt::format("{}:{}/", name, port);
}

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
  if (const auto route = route_in(target.segments, {"play", "watch"})) {
    room = route->subject;
    address.web = root_of(url, target.segments, route->depth);
    // Browsers show a link without its scheme. Copied from there, it is dialled as a plain address.
    address.is_link = is_web_scheme(url.scheme);
    address.watches = route->name == "watch";
    address.secret = target.fragment;
    address.player_name = text::clean_name(target.parameter("name"));
  }
  room = as_room_name(room);
  address.room = room.empty() ? kDefaultRoom : room;
  address.names_room = !room.empty();
  return address;
}

std::string room_key(std::string_view name) {
  // A version 1.0 game sends all that follows the host's slash, so a link's escapes and route arrive in the name.
  std::string key = text::appearance(text::url_unescaped(name), text::Case::ignored);
  key = without_outer_slashes(key.erase(key.find_last_not_of("/. ") + 1));
  for (const std::string_view route : {"play/", "watch/"}) {
    if (key.starts_with(route)) return key.substr(route.size());
  }
  return key.empty() ? std::string(kDefaultRoom) : key;
}

WebRoot parse_web_root(std::string_view text) {
  const text::Url url = read_url(text);
  if (!is_web_scheme(url.scheme)) throw InputError("a link starts with http:// or https://");
  std::vector<std::string> segments = text::parse_target(url.rest).segments;
  if (!segments.empty() && segments.back().empty()) segments.pop_back();
  return root_of(url, segments, segments.size());
}

std::optional<ReplayLink> parse_replay_link(std::string_view text) {
  const std::string pasted = as_pasted(text);
  const std::size_t scheme_end = pasted.find("://");
  if (scheme_end == std::string::npos || !is_web_scheme(text::lower_case(pasted.substr(0, scheme_end))))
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
