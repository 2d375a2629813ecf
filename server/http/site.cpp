#include "server/http/site.hpp"

#include "common/base/input_error.hpp"
#include "common/base/ranges.hpp"
#include "common/net/route.hpp"
#include "server/http/admin.hpp"
#include "server/http/api.hpp"
#include "server/http/game_page.hpp"
#include "server/http/metrics.hpp"
#include "server/http/status_page.hpp"

namespace mazechase::server {
namespace {

constexpr int kReplaysPerPage = 200;
constexpr int kReplaysOnStatusPage = 15;
constexpr std::string_view kReplayRoute = "/api/replays/";
constexpr std::string_view kAdminRoute = "/api/admin/";

net::HttpResponse plain(int status, const std::string& sentence, std::map<std::string, std::string> headers = {}) {
  return {.status = status, .body = sentence + '\n', .headers = std::move(headers)};
}

net::HttpResponse as_json(const std::string& body) { return {.content_type = "application/json", .body = body + '\n'}; }
net::HttpResponse not_found() { return plain(404, "There is nothing here."); }

net::HttpResponse ask_for_password(const net::HttpRequest& request) {
  // The game's page asks in its own way, and Basic would make the browser ask as well.
  if (request.header("x-requested-with") == "mazechase")
    return plain(401, "This needs a password.", {{"www-authenticate", "Bearer"}});
  return plain(401, "This needs a password. Any user name will do.",
               {{"www-authenticate", R"(Basic realm="mazechase", charset="UTF-8")"}});
}

std::string host_asked_for(const net::HttpRequest& request) try {
  return wire::parse_address(request.header("host")).host;
} catch (const InputError&) {
  return "localhost";
}

}  // namespace

Site::Site(SiteConfig config, Control& control)
    : config_(std::move(config)), control_(control), records_(config_.storage.score_database()) {}

net::HttpResponse Site::answer(const net::HttpRequest& request, wire::Time now) {
  net::HttpResponse response = route(request, now);
  response.headers.insert(
      {{"cache-control", "no-store"},
       {"x-content-type-options", "nosniff"},
       {"referrer-policy", "no-referrer"},
       {"content-security-policy", "default-src 'none'; style-src 'unsafe-inline'; img-src data:"}});
  return response;
}

net::HttpResponse Site::route(const net::HttpRequest& request, wire::Time now) {
  Visit visit{request, RequestParts(request), control_.report()};
  const std::string& path = visit.parts.path;
  const bool admin_route = path.starts_with(kAdminRoute);
  if (admin_route && config_.admin_token.empty()) return not_found();
  if (const char* method = admin_route ? "POST" : "GET"; request.method != method)
    return plain(405, std::string("Use ") + method + '.', {{"allow", method}});

  if (path == "/healthz")
    return visit.report->is_fresh(now) ? plain(200, "ok") : plain(503, "The server is not ticking.");
  if (path == "/metrics")
    return {.content_type = "text/plain; version=0.0.4; charset=utf-8", .body = metrics_text(control_)};
  // The game asks for the password, so these two do not.
  if (path == "/ws") return not_a_websocket();
  if (auto response = serve_game_page(request, visit.parts)) return *response;

  if (!identify(visit, now))
    return plain(429, "Too many wrong passwords came from your address. Wait a little.", {{"retry-after", "5"}});
  if (admin_route) {
    // Never by Basic: a browser would send that along with a form on someone else's page.
    if (!visit.viewer.admin || !visit.parts.secret_is_bearer)
      return plain(401, "This needs the header Authorization: Bearer TOKEN.", {{"www-authenticate", "Bearer"}});
    return run_admin_action(path.substr(kAdminRoute.size()), visit.parts, control_);
  }
  const bool shut_out = !config_.password.empty() && !visit.knows_server_password && !visit.viewer.admin;
  if (shut_out || (visit.parts.query.contains("login") && visit.viewer.key.empty() && !visit.viewer.admin))
    return ask_for_password(request);

  if (path == "/") return page(visit);
  if (path == "/api/rooms") return as_json(rooms_json(visible_rooms(visit), visit.viewer.admin));
  if (path == "/api/scores") return as_json(scores_json(records_.scores(visit.viewer)));
  if (path == "/api/replays")
    return as_json(replays_json(records_.replays(visit.viewer, kReplaysPerPage, visit.parts.parameter("before"))));
  return path.starts_with(kReplayRoute) ? replay_file(visit, path.substr(kReplayRoute.size())) : not_found();
}

// A client that has only a link asks this way where to try UDP.
net::HttpResponse Site::not_a_websocket() const {
  std::uint16_t udp_port = config_.udp_port;
  try {
    if (!config_.public_address.empty()) udp_port = wire::parse_address(config_.public_address).port;
  } catch (const InputError&) {
    udp_port = config_.udp_port;  // that setting may be any text, for people to read
  }
  return plain(426, "This is the game's WebSocket. A proxy must pass the Upgrade header on.",
               {{"upgrade", "websocket"}, {net::kUdpPortHeader, std::to_string(udp_port)}});
}

// False if the address has guessed too often. A secret that opens nothing counts as a guess.
bool Site::identify(Visit& visit, wire::Time now) {
  const std::string& secret = visit.parts.secret;
  if (secret.empty()) return true;
  if (!guesses_.has_room(visit.request.peer, now)) return false;
  visit.viewer.admin = wire::secrets_match(secret, config_.admin_token);
  visit.knows_server_password = wire::secrets_match(secret, config_.password);
  if (visit.viewer.admin || visit.knows_server_password) return true;

  const Lock key = records_.lock_for(secret);
  const auto opens = [&](const RoomStatus& room) {
    return !room.password.empty() && wire::secrets_match(secret, room.password);
  };
  if (config_.password.empty() && (records_.has_lock(key) || ranges::any_of(visit.report->core.rooms, opens))) {
    visit.viewer.key = key;
  } else {
    guesses_.spend(visit.request.peer, now);
  }
  return true;
}

std::vector<const RoomStatus*> Site::visible_rooms(const Visit& visit) {
  std::vector<const RoomStatus*> rooms;
  for (const RoomStatus& room : visit.report->core.rooms) {
    if (room.password.empty() || visit.viewer.admin || wire::secrets_match(visit.parts.secret, room.password))
      rooms.push_back(&room);
  }
  return rooms;
}

net::HttpResponse Site::page(const Visit& visit) {
  PageContent content{.server_name = config_.server_name,
                      .address = config_.public_address,
                      .needs_password = !config_.password.empty(),
                      .draining = visit.report->core.draining,
                      .has_game = has_game_page(),
                      .rooms = visible_rooms(visit)};
  if (content.address.empty())
    content.address = wire::Address{host_asked_for(visit.request), config_.udp_port}.shortest();
  content.hidden_rooms = visit.report->core.rooms.size() - content.rooms.size();
  content.scores = records_.scores(visit.viewer);
  content.replays = records_.replays(visit.viewer, kReplaysOnStatusPage);
  return {.content_type = "text/html; charset=utf-8", .body = status_page(content)};
}

// A locked replay looks the same as one that does not exist.
net::HttpResponse Site::replay_file(const Visit& visit, std::string_view name) {
  if (!is_replay_name(name) || !records_.replay(name, visit.viewer)) return not_found();
  const std::filesystem::path file = config_.storage.replays() / name;
  if (std::error_code error; !std::filesystem::is_regular_file(std::filesystem::symlink_status(file, error)))
    return not_found();
  return {.content_type = "application/octet-stream",
          .headers = {{"content-disposition", "attachment; filename=\"" + std::string(name) + '"'}},
          .file = file};
}

}  // namespace mazechase::server
