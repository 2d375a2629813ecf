#include "server/http/pages/admin_page.hpp"

#include <boost/algorithm/string/replace.hpp>
#include <boost/json/value_from.hpp>

#include "common/link/crypto.hpp"
#include "common/text/text.hpp"
#include "server/http/pages/game_page.hpp"
#include "server/http/pages/summaries.hpp"
#include "server/http/pages/templates.hpp"
#include "server/http/replies.hpp"

namespace mazechase::server {
namespace {

namespace json = boost::json;

// A browser sends its login with another site's form too. That site cannot read this page, and so lacks this key.
std::string form_key(const AdminDesk& desk) { return desk.control.replay_keys().key_of("/admin\n" + desk.token); }

json::array people_in(const RoomStatus& room) {
  json::array people;
  for (const auto& [role, clients] :
       {std::pair("playing", &room.players), {"in line", &room.line}, {"watching", &room.spectators}}) {
    for (const ClientStatus& client : *clients) {
      json::object person{{"person", client.name}, {"role", client.session ? role : client.bot ? "bot" : "away"}};
      if (client.session)
        person.insert(
            {{"id", static_cast<std::uint32_t>(*client.session)}, {"address", wire::to_string(client.address)}});
      people.push_back(std::move(person));
    }
  }
  return people;
}

net::HttpResponse page(const AdminDesk& desk, int status, const std::string& message) {
  const std::optional<std::vector<std::string>> bans = banned_addresses(desk.control);
  if (!bans) return plain(503, "The server is not ticking.");
  const std::shared_ptr<const Report> report = desk.control.report();
  json::array rooms;
  for (const RoomStatus& room : report->core.rooms) {
    rooms.push_back(json::object{{"room", room.name},
                                 {"game", game_in(room)},
                                 {"is_locked", !room.password.empty()},
                                 {"people", people_in(room)}});
  }
  const json::object values{{"server", desk.server_name},
                            {"font", path_of_page_file(".woff2")},
                            {"key", form_key(desk)},
                            {"message", message},
                            {"is_draining", report->core.draining},
                            {"longest", kLongestAnnouncement},
                            {"rooms", rooms},
                            {"bans", json::value_from(*bans)}};
  return {.status = status, .content_type = "text/html; charset=utf-8", .body = render("admin.html", values)};
}

// A form sends a space as a plus.
text::UrlTarget form_in(const net::HttpRequest& request) {
  return text::parse_target("/?" + boost::algorithm::replace_all_copy(request.body, "+", "%20"));
}

}  // namespace

net::HttpResponse answer_admin_page(const net::HttpRequest& request, const RequestParts& parts, const AdminDesk& desk) {
  if (request.method != "POST") return page(desk, 200, parts.query.contains("done") ? "Done." : "");
  const text::UrlTarget form = form_in(request);
  if (!wire::secrets_match(form.parameter("key"), form_key(desk)))
    return page(desk, 403, "Nothing was done, since that form was not this page's own. Try again here.");
  const AdminOutcome outcome = run_admin_action(form.parameter("do"), form, desk.control, desk.storage);
  if (!outcome.remark.empty()) return page(desk, outcome.status, outcome.remark);
  // So that a reload does not do it again.
  const std::string login = parts.password.empty() ? "" : "&password=" + text::url_escaped(parts.password);
  return {.status = 303, .headers = {{"location", "admin?done" + login}}};
}

}  // namespace mazechase::server
