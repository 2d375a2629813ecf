#include "server/http/site.hpp"

#include "common/sim/input_error.hpp"
#include "server/http/admin.hpp"
#include "server/http/api.hpp"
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

net::HttpResponse ask_for_password() {
  return plain(401, "This needs a password. Any user name will do.",
               {{"www-authenticate", R"(Basic realm="mazechase", charset="UTF-8")"}});
}

std::string host_asked_for(const net::HttpRequest& request) try {
  const auto header = request.headers.find("host");
  return header == request.headers.end() ? "localhost" : wire::parse_address(header->second).host;
} catch (const InputError&) {
  return "localhost";
}

}  // namespace

Site::Site(SiteConfig config, Control& control)
    : config_(std::move(config)), control_(control), ledger_(config_.storage.ledger()) {}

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
    return ask_for_password();

  if (path == "/") return page(visit);
  if (path == "/api/rooms") return as_json(rooms_json(visible_rooms(visit), visit.viewer.admin));
  if (path == "/api/scores") return as_json(scores_json(ledger_.scores(visit.viewer)));
  if (path == "/api/replays")
    return as_json(replays_json(ledger_.replays(visit.viewer, kReplaysPerPage, visit.parts.parameter("before"))));
  return path.starts_with(kReplayRoute) ? replay_file(visit, path.substr(kReplayRoute.size())) : not_found();
}

// False if the address has guessed too often. A secret that opens nothing counts as a guess.
bool Site::identify(Visit& visit, wire::Time now) {
  const std::string& secret = visit.parts.secret;
  if (secret.empty()) return true;
  if (!guesses_.has_room(visit.request.peer, now)) return false;
  visit.viewer.admin = wire::secrets_match(secret, config_.admin_token);
  visit.knows_server_password = wire::secrets_match(secret, config_.password);
  if (visit.viewer.admin || visit.knows_server_password) return true;

  const Lock key = ledger_.lock_for(secret);
  const auto opens = [&](const RoomStatus& room) {
    return !room.password.empty() && wire::secrets_match(secret, room.password);
  };
  if (config_.password.empty() && (ledger_.has_lock(key) || std::ranges::any_of(visit.report->core.rooms, opens))) {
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
  PageContent content{config_.server_name, config_.public_address, !config_.password.empty(),
                      visit.report->core.draining, visible_rooms(visit)};
  if (content.address.empty())
    content.address = wire::Address{host_asked_for(visit.request), config_.udp_port}.shortest();
  content.hidden_rooms = visit.report->core.rooms.size() - content.rooms.size();
  content.scores = ledger_.scores(visit.viewer);
  content.replays = ledger_.replays(visit.viewer, kReplaysOnStatusPage);
  return {.content_type = "text/html; charset=utf-8", .body = status_page(content)};
}

// A locked replay looks the same as one that does not exist.
net::HttpResponse Site::replay_file(const Visit& visit, std::string_view name) {
  if (!is_replay_name(name) || !ledger_.replay(name, visit.viewer)) return not_found();
  const std::filesystem::path file = config_.storage.replays() / name;
  if (std::error_code error; !std::filesystem::is_regular_file(std::filesystem::symlink_status(file, error)))
    return not_found();
  return {.content_type = "application/octet-stream",
          .headers = {{"content-disposition", "attachment; filename=\"" + std::string(name) + '"'}},
          .file = file};
}

}  // namespace mazechase::server
