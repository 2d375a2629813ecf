#include "common/protocol/links/address.hpp"

#include <fmt/format.h>

#include "common/base/input_error.hpp"
#include "common/base/ranges.hpp"
#include "common/protocol/links/pasted_link.hpp"
#include "common/protocol/links/room_choices.hpp"
#include "common/text/text.hpp"
#include "common/text/url.hpp"

namespace mazechase::wire {
namespace {

constexpr std::uint16_t kHttpPort = 80;
constexpr std::uint16_t kHttpsPort = 443;

bool is_web_scheme(std::string_view scheme) { return scheme == "http" || scheme == "https"; }

text::Url read_url(std::string_view text) try {
  return text::parse_url(link_in(text));
} catch (const InputError& cause) {
  // Up to a fragment, which is a secret.
  const std::string quoted = text::clean_line(text.substr(0, std::min(text.find('#'), text.find("%23"))), 80, 200);
  throw InputError(msg("'{text}' is not an address: {cause}. Write HOST[:PORT][/ROOM].", quoted, cause.message()));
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
  const char* const route = intent == Intent::watch ? "watch/" : intent == Intent::screen ? "screen/" : "play/";
  return url() + route + escaped_for_a_link(room) + (secret.empty() ? "" : '#' + escaped_for_a_link(secret));
}

std::string WebRoot::replay_link(const std::string& name, const std::string& key, std::optional<sim::Tick> at) const {
  return url() + "replay/" + escaped_for_a_link(name) + (at ? fmt::format("?at={}", at->count) : "") +
         (key.empty() ? "" : '#' + escaped_for_a_link(key));
}

std::string WebRoot::race_link(const std::string& name, const std::string& key) const {
  return url() + "race/" + escaped_for_a_link(name) + (key.empty() ? "" : '#' + escaped_for_a_link(key));
}

std::string ReplayLink::moment(sim::Tick tick) const {
  const std::size_t route = target.rfind(kReplayFiles);
  WebRoot root = web;
  root.path = target.substr(0, route + 1);
  const std::string name = text::parse_target(target.substr(route + kReplayFiles.size() - 1)).path.substr(1);
  return root.replay_link(name, key, tick);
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
  const text::UrlTarget target = text::parse_target(target_as_sent(url.rest));
  std::string room = target.path;
  address.secret = target.fragment;
  if (const auto route = route_in(target.segments, {"play", "watch", "screen"})) {
    room = route->subject;
    address.web = root_of(url, target.segments, route->depth);
    // Browsers show a link without its scheme. Copied from there, it is dialled as a plain address.
    address.is_link = is_web_scheme(url.scheme);
    address.watches = route->name == "watch";
    address.is_a_screen = route->name == "screen";
    address.is_a_pad = target.query.contains("pad");
    address.is_daily = route->name == "play" && room.empty() && target.query.contains("daily");
    address.player_name = text::clean_name(target.parameter("name"));
    address.settings = choices_in(target.query);
  } else if (url.scheme.empty()) {
    // In a plain address all that follows the slash is the room's name as it stands, up to a secret.
    room = url.rest;
    address.secret.clear();
  }
  room = without_outer_slashes(room);
  if (const std::size_t mark = find_secret_mark(room); mark != std::string::npos) {
    if (address.secret.empty()) address.secret = room.substr(mark + 1);
    room.resize(mark);
  }
  // These two vouch for each other, so they are found whatever else has become of the link.
  if (const std::string private_room = find_private_room(room); !private_room.empty()) {
    room = private_room;
    if (std::string secret = find_secret_of(room, url.rest); !secret.empty()) address.secret = std::move(secret);
  }
  room = as_room_name(room);
  address.room = room.empty() ? kDefaultRoom : room;
  address.names_room = !room.empty();
  return address;
}

WebRoot parse_web_root(std::string_view text) {
  const text::Url url = read_url(text);
  if (!is_web_scheme(url.scheme)) throw InputError(msg("a link starts with http:// or https://"));
  std::vector<std::string> segments = text::parse_target(url.rest).segments;
  if (!segments.empty() && segments.back().empty()) segments.pop_back();
  return root_of(url, segments, segments.size());
}

std::optional<ReplayLink> parse_replay_link(std::string_view text) {
  const std::string pasted = link_in(text);
  const std::size_t scheme_end = pasted.find("://");
  if (scheme_end == std::string::npos || !is_web_scheme(text::lower_case(pasted.substr(0, scheme_end))))
    return std::nullopt;
  const text::Url url = read_url(text);
  const std::string as_sent = target_as_sent(url.rest);
  const text::UrlTarget target = text::parse_target(as_sent);
  ReplayLink link{.web = root_of(url), .secret = target.fragment};
  // Another site's link may end in anything.
  const std::string& file = url.rest.find(ReplayLink::kReplayFiles) == std::string::npos ? url.rest : as_sent;
  link.target = file.empty() ? "/" : file.substr(0, file.find('#'));
  if (const auto route = route_in(target.segments, {"replay", "race"})) {
    link.is_a_race = route->name == "race";
    link.web = root_of(url, target.segments, route->depth);
    link.target = link.web.path + "api/replays/" + text::url_escaped(route->subject);
    const std::string at = target.parameter("at");
    if (const auto tick = text::whole_number<std::uint32_t>(at.substr(0, at.find_first_not_of("0123456789"))))
      link.at = sim::Tick{*tick};
  }
  return link;
}

}  // namespace mazechase::wire
