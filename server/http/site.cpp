#include "server/http/site.hpp"

#include "common/base/input_error.hpp"
#include "common/base/ranges.hpp"
#include "common/maze/daily.hpp"
#include "common/net/dialling/route.hpp"
#include "common/os/clock.hpp"
#include "common/text/text.hpp"
#include "server/http/admin.hpp"
#include "server/http/api.hpp"
#include "server/http/compression.hpp"
#include "server/http/metrics.hpp"
#include "server/http/pages/admin_page.hpp"
#include "server/http/pages/game_page.hpp"
#include "server/http/pages/noticeboard.hpp"
#include "server/http/pages/previews.hpp"
#include "server/http/pages/templates.hpp"
#include "server/http/pages/visitors_language.hpp"
#include "server/http/replies.hpp"

namespace mazechase::server {
namespace {

constexpr int kReplaysPerPage = 200;
constexpr std::string_view kReplayRoute = wire::ReplayLink::kReplayFiles;
constexpr std::string_view kAdminRoute = "/api/admin/";
constexpr std::string_view kBanList = "/api/admin/bans";
constexpr std::string_view kAdminPage = "/admin";

net::HttpResponse as_json(const std::string& body) { return {.content_type = "application/json", .body = body + '\n'}; }

net::HttpResponse ask_for_password(const net::HttpRequest& request, const std::string& advice) {
  // The game's page asks in its own way, and Basic would make the browser ask as well.
  if (request.header("x-requested-with") == "mazechase")
    return plain(401, "This needs a password.", {{"www-authenticate", "Bearer"}});
  return plain(401, "This needs a password. " + advice,
               {{"www-authenticate", R"(Basic realm="mazechase", charset="UTF-8")"}});
}

// Empty behind a proxy that keeps it to itself: the Host that such a one sends is the proxy's way to us.
std::string host_asked_for(const net::HttpRequest& request) try {
  const bool is_forwarded = request.is_from_trusted_proxy && request.headers.contains("x-forwarded-for");
  const auto forwarded = text::split(request.header("x-forwarded-host"), ",");
  if (request.is_from_trusted_proxy && !forwarded.empty()) return wire::parse_address(forwarded.front()).host;
  const std::string host = wire::parse_address(request.header("host")).host;
  const bool may_be_public = !wire::parse_host(host) && host.find('.') != std::string::npos;
  return is_forwarded && !may_be_public ? "" : host;
} catch (const InputError&) {
  return "localhost";
}

// Whether a visitor who asked for `host` comes straight to this machine. Any other name may lead to the router.
bool bypasses(const wire::Opening& router, const std::string& host) {
  const bool is_local_name = host.find('.') == std::string::npos || host.ends_with(".local");
  return !host.empty() && host != router.host && (is_local_name || wire::parse_host(host));
}

std::string todays_maze() { return maze::daily_name(os::seconds_since_1970()); }

std::unique_ptr<ScoreDatabase> open_to_read(const StorageConfig& storage) try {
  return std::make_unique<ScoreDatabase>(storage.score_database(), Database::Access::read);
} catch (const InputError&) {
  return nullptr;  // its writer logs why
}

}  // namespace

Site::Site(SiteConfig config, Control& control)
    : config_(std::move(config)),
      control_(control),
      access_(config_.password, config_.admin_token, control.replay_keys()) {}

// A short token earns nothing here, since a refusal for the crowd is not counted as a guess.
bool Site::is_urgent(const net::HttpRequest& request) const {
  const RequestParts parts(request);
  return parts.path == "/healthz" || parts.path == "/metrics" || parts.path.starts_with(kAdminRoute) ||
         access_.is_long_admin_token(parts.bearer) ||
         (parts.path == kAdminPage && access_.is_long_admin_token(parts.basic));
}

net::HttpResponse Site::answer(const net::HttpRequest& request, wire::Time now) {
  constexpr const char* kPolicy =
      "default-src 'none'; script-src 'self'; connect-src 'self'; style-src 'self' 'unsafe-inline'; font-src 'self'; "
      "img-src 'self'; manifest-src 'self'; base-uri 'none'; form-action 'self'";
  Visit visit{request, RequestParts(request), control_.report()};
  net::HttpResponse response = route(visit, now);
  response.headers.insert({{"cache-control", "no-store"},
                           {"x-content-type-options", "nosniff"},
                           {"referrer-policy", "no-referrer"},
                           {"content-security-policy", kPolicy}});
  // Or another site could lay it under its own buttons.
  if (visit.parts.path == kAdminPage) response.headers["content-security-policy"] += "; frame-ancestors 'none'";
  // These pages have a secret beside names that strangers choose, so their packed size would tell of the secret.
  if (visit.rights.room_password.empty() && visit.parts.path != kAdminPage) compress(response, request);
  return response;
}

net::HttpResponse Site::route(Visit& visit, wire::Time now) {
  const net::HttpRequest& request = visit.request;
  const std::string& path = visit.parts.path;
  const bool admin_route = path.starts_with(kAdminRoute);
  if ((admin_route || path == kAdminPage) && config_.admin_token.empty()) return not_found();
  const bool acts = (admin_route && path != kBanList) || (path == kAdminPage && request.method == "POST");
  if (const char* method = acts ? "POST" : "GET"; request.method != method)
    return plain(405, std::string("Use ") + method + '.', {{"allow", method}});

  if (path == "/healthz")
    return visit.report->is_fresh(now) ? plain(200, "ok") : plain(503, "The server is not ticking.");
  if (path == "/metrics")
    return {.content_type = "text/plain; version=0.0.4; charset=utf-8", .body = metrics_text(control_)};
  // The game asks for the password, so these do not.
  if (path == "/ws") return not_a_websocket(visit);
  const std::vector<std::string>& segments = visit.parts.segments;
  if (segments.size() == 2 && segments.front() == "page") return serve_page_file(request, segments.back());
  if (segments.size() == 2 && segments.front() == "site") return serve_site_file(segments.back());
  visit.records = open_to_read(config_.storage);
  if (!segments.empty() && is_a_game_route(segments.front())) {
    const lang::Reader reader(language_of(request, visit.parts));
    return serve_game_page(request, visit.parts, head_of_page(visit));
  }

  const std::string replay = path.starts_with(kReplayRoute) ? path.substr(kReplayRoute.size()) : "";
  const auto shown =
      access_.rights_in({visit.parts, request.peer, replay, visit.report->core, visit.records.get()}, now);
  if (!shown)
    return plain(429, "Too many wrong passwords came from your address. Wait a little.", {{"retry-after", "5"}});
  const Rights& rights = visit.rights = *shown;
  if (admin_route || path == kAdminPage) return for_the_admin(visit);
  if (!rights.is_let_in && !rights.has_replay) return ask_for_password(request, "Any user name will do.");
  if (visit.parts.query.contains("login") && rights.room_password.empty() && !rights.viewer.admin)
    return ask_for_password(request, "The user name is the room's name.");

  if (is_a_noticeboard_path(path)) return page(visit);
  if (path == "/api/rooms") return as_json(rooms_json(visible_rooms(visit), visit.rights.viewer.admin));
  return path.starts_with("/api/") ? from_the_records(visit, replay) : not_found();
}

net::HttpResponse Site::for_the_admin(const Visit& visit) {
  const std::string& path = visit.parts.path;
  if (path == kAdminPage) {
    if (!visit.rights.viewer.admin)
      return ask_for_password(visit.request, "It is the admin token, with any user name.");
    return answer_admin_page(visit.request, visit.parts,
                             {control_, config_.storage, config_.server_name, config_.admin_token});
  }
  if (!visit.rights.may_command)
    return plain(401, "This needs the header Authorization: Bearer TOKEN.", {{"www-authenticate", "Bearer"}});
  if (path != kBanList) {
    const AdminOutcome outcome =
        run_admin_action(path.substr(kAdminRoute.size()), visit.parts, control_, config_.storage);
    return plain(outcome.status, outcome.sentence());
  }
  const std::optional<std::vector<std::string>> bans = banned_addresses(control_);
  return bans ? as_json(bans_json(*bans)) : plain(503, "The server is not ticking.");
}

net::HttpResponse Site::from_the_records(const Visit& visit, const std::string& replay) const {
  const std::string& path = visit.parts.path;
  if (!visit.records) return plain(503, "The database cannot be read just now; the log says why.");
  if (path == "/api/scores") return as_json(scores_json(visit.records->scores(visit.rights.viewer)));
  if (path == "/api/daily") {
    const std::string maze = visit.parts.query.contains("maze") ? visit.parts.parameter("maze") : todays_maze();
    if (!maze::is_daily_name(maze)) return plain(400, "Give ?maze=daily-YYYY-MM-DD, or leave it out for today's.");
    return as_json(daily_json(maze, visit.records->daily_runs(maze)));
  }
  if (path == "/api/replays")
    return as_json(
        replays_json(visit.records->replays(visit.rights.viewer, kReplaysPerPage, visit.parts.parameter("before"))));
  return replay_file(visit, replay);
}

std::uint16_t Site::public_udp_port(const Visit& visit) const {
  const wire::Opening& router = visit.report->router;
  if (router.state == wire::Opening::State::open && !bypasses(router, host_asked_for(visit.request)))
    return router.udp_port;
  return visit.report->core.public_udp_port.value_or(config_.udp_port);
}

// Empty if it is not known.
std::string Site::address_to_join(const Visit& visit) const {
  if (!config_.public_address.empty()) return config_.public_address;
  // A tunnel or a platform carries only the link.
  if (!config_.public_url.empty() || public_root(visit.request).starts_with("https:")) return {};
  const std::string host = host_asked_for(visit.request);
  return host.empty() ? host : wire::Address{host, public_udp_port(visit)}.shortest();
}

// A client that has only a link asks this way where to try UDP.
net::HttpResponse Site::not_a_websocket(const Visit& visit) const {
  std::uint16_t udp_port = public_udp_port(visit);
  try {
    if (!config_.public_address.empty()) udp_port = wire::parse_address(config_.public_address).port;
  } catch (const InputError&) {
    udp_port = public_udp_port(visit);  // that setting may be any text, for people to read
  }
  return plain(426, "This is the game's WebSocket. A proxy must pass the Upgrade header on.",
               {{"connection", "upgrade"}, {"upgrade", "websocket"}, {net::kUdpPortHeader, std::to_string(udp_port)}});
}

std::vector<const RoomStatus*> Site::visible_rooms(const Visit& visit) {
  std::vector<const RoomStatus*> rooms;
  for (const RoomStatus& room : visit.report->core.rooms) {
    if (visit.rights.shows(room)) rooms.push_back(&room);
  }
  return rooms;
}

// Empty if it is not known. A proxy's sub-path is known only from the setting.
std::string Site::public_root(const net::HttpRequest& request) const {
  if (!config_.public_url.empty()) return wire::parse_web_root(config_.public_url).url();
  if (host_asked_for(request).empty()) return {};
  const auto forwarded = [&](const char* header, const std::string& otherwise) {
    const auto items = text::split(request.header(header), ",");
    return request.is_from_trusted_proxy && !items.empty() ? items.front() : otherwise;
  };
  return forwarded("x-forwarded-proto", "http") + "://" + forwarded("x-forwarded-host", request.header("host")) + '/';
}

std::string Site::head_of_page(const Visit& visit) const {
  const CoreStatus& core = visit.report->core;
  return head_for(visit.parts, {config_.server_name, public_root(visit.request), !access_.password(core).empty(), core,
                                visit.records.get()});
}

net::HttpResponse Site::page(const Visit& visit) const {
  const lang::Reader reader(language_of(visit.request, visit.parts));
  const CoreStatus& core = visit.report->core;
  Notices notices{.request = visit.parts,
                  .rights = visit.rights,
                  .keys = control_.replay_keys(),
                  .records = visit.records.get(),
                  .rooms = visible_rooms(visit),
                  .todays_maze = todays_maze(),
                  .server_name = config_.server_name,
                  .address = address_to_join(visit),
                  .head = head_of_page(visit),
                  .needs_password = !access_.password(core).empty(),
                  .draining = core.draining,
                  .has_one_room = config_.has_one_room};
  notices.hidden_rooms = core.rooms.size() - notices.rooms.size();
  return {.content_type = "text/html; charset=utf-8", .body = noticeboard_page(notices)};
}

// A locked replay looks the same as one that does not exist.
net::HttpResponse Site::replay_file(const Visit& visit, std::string_view name) const {
  const auto row = visit.records->replay(name, {.admin = visit.rights.viewer.admin || visit.rights.has_replay});
  if (!is_replay_name(name) || !row) return not_found();
  const auto withholds_it = [&](const RoomStatus& room) { return room.withheld_replay == name; };
  if (!visit.rights.viewer.admin && ranges::any_of(visit.report->core.rooms, withholds_it))
    return plain(403, "This match is played in the dark, so its replay is withheld until it ends.");
  const std::filesystem::path file = config_.storage.replays() / name;
  if (std::error_code error; !std::filesystem::is_regular_file(std::filesystem::symlink_status(file, error)))
    return not_found();
  net::HttpResponse response{.content_type = "application/octet-stream",
                             .headers = {{"content-disposition", "attachment; filename=\"" + std::string(name) + '"'}},
                             .file = file};
  const bool is_private = !row->lock.empty() || !access_.password(visit.report->core).empty();
  if (is_private) response.headers[wire::kReplayKeyHeader] = control_.replay_keys().key_of(name);
  return response;
}

}  // namespace mazechase::server
