#include "server/http/site.hpp"

#include <gmock/gmock.h>

#include <boost/json.hpp>
#include <regex>

#include "common/net/dialling/route.hpp"
#include "server/http/pages/game_page.hpp"
#include "server/store/data_folder.hpp"
#include "server/store/server_files.hpp"
#include "tests/server/site_fixture.hpp"
#include "tests/support/released_names.hpp"
#include "tests/support/virtual_network.hpp"

namespace mazechase::test {
namespace {

TEST_F(Site, EveryReleasedMetricAndKeyIsStillThere) {
  const auto routes = released_names("/");
  ASSERT_GE(routes.size(), 4);
  for (const auto& [route, names] : routes) {
    const std::string body = ask(route, "Bearer boss").body;
    for (const std::string& name : names)
      EXPECT_THAT(body, HasSubstr(route == "/metrics" ? "# TYPE " + name + ' ' : '"' + name + "\":"));
  }
}

TEST_F(Site, NamesStayTextInThePageAndInJson) {
  // It names its own script, and its own picture for previews, and nothing from elsewhere.
  const std::regex its_own(R"(<script src="page/[\w.-]+"|"http://example\.org:8080/site/preview\.png")");
  EXPECT_THAT(std::regex_replace(ask("/").body, its_own, ""),
              AllOf(HasSubstr("&lt;script&gt;&quot;&amp;&apos;"), Not(HasSubstr("<script")), Not(HasSubstr("<i>")),
                    HasSubstr("mazechase join example.org:7000"), Not(HasSubstr("://"))));
  const boost::json::value room = boost::json::parse(ask("/api/rooms").body).at(0);
  EXPECT_EQ(room.at("name"), kNasty);
  EXPECT_EQ(room.at("players").at(0).at("name"), kNasty);
  EXPECT_EQ(room.at("rules"), "arcade");
  EXPECT_EQ(room.at("tick"), 0);
  EXPECT_TRUE(room.at("spectators").as_array().empty());
  EXPECT_EQ(boost::json::parse(ask("/api/scores").body).at(0).at("name"), kNasty);
  EXPECT_THAT(ask("/metrics").body, AllOf(Not(HasSubstr("script")), HasSubstr("\nmazechase_storage_errors_total 3\n"),
                                          HasSubstr("\nmazechase_rooms 2\n")));
}

TEST_F(Site, TheRoutersPortIsOnlyForThoseWhoComeThroughIt) {
  router = {wire::Opening::State::open, "203.0.113.9", 7001, 8001};
  const auto port_told_at = [&](const char* host) {
    headers["host"] = host;
    return ask("/ws").headers.at(net::kUdpPortHeader);
  };
  for (const char* outside : {"203.0.113.9:8001", "example.org:8001"})
    EXPECT_EQ(port_told_at(outside), "7001") << outside;
  for (const char* home : {"192.168.1.20:8000", "[2001:db8::1]:8000", "localhost:8000", "attic.local:8000"})
    EXPECT_EQ(port_told_at(home), "7000") << home;
}

TEST_F(Site, ALockedRoomsScoresHaveATableOfTheirOwn) {
  const auto page = [&](const std::string& target) { return ask(target + "room=cellar", "Bearer key").body; };
  EXPECT_THAT(page("/records?"),
              AllOf(HasSubstr("<bdi>Hermit"), HasSubstr("<bdi>&lt;script"), HasSubstr(" · private")));
  EXPECT_THAT(page("/table?of=1&"), AllOf(HasSubstr("<bdi>&lt;script"), Not(HasSubstr("Hermit"))));
  EXPECT_THAT(page("/table?of=2&"), AllOf(HasSubstr("<bdi>Hermit"), Not(HasSubstr("&lt;script"))));
}

TEST_F(Site, NothingOfALockedRoomShowsWithoutItsPasswordOrTheToken) {
  const auto hidden = AllOf(Not(HasSubstr("Hermit")), Not(HasSubstr("cellar")), Not(HasSubstr("shut")));
  EXPECT_THAT(everything(), hidden);
  EXPECT_THAT(everything("Bearer wrong"), hidden);
  EXPECT_EQ(ask("/api/replays/shut.locked.mcr").status, 404);
  for (const char* authorization : {"Bearer key", "Basic eDprZXk=", "Bearer boss"}) {
    EXPECT_THAT(everything(authorization), AllOf(HasSubstr("Hermit"), HasSubstr("shut")));
    EXPECT_EQ(ask("/api/replays/shut.locked.mcr", authorization).status, 200);
  }
  EXPECT_THAT(everything("Bearer key"), Not(HasSubstr("127.1.")));
}

TEST_F(Site, ALockedServerShowsOnlyItsHealthAndMetrics) {
  config.password = "swordfish";
  config.admin_token = "0123456789abcdef";
  for (const char* route : {"/", "/api/rooms", "/api/scores", "/api/replays", "/api/replays/open.mcr"}) {
    EXPECT_EQ(ask(route).status, 401) << route;
    EXPECT_EQ(ask(route + std::string("?password=swordfish")).status, 200) << route;
  }
  EXPECT_EQ(ask("/healthz").status, 200);
  for (int guess = 0; guess < 10; ++guess) EXPECT_EQ(ask("/", "Bearer guess").status, 401);
  EXPECT_EQ(ask("/", "Bearer swordfish").status, 429);
  EXPECT_EQ(ask("/healthz", "Bearer guess").status, 200);
  EXPECT_EQ(admin("drain"), 200) << "nobody can lock out a long token";
}

TEST_F(Site, AShortAdminTokenCannotBeGuessedFasterThanAPassword) {
  for (int guess = 0; guess < 10; ++guess) EXPECT_EQ(ask("/api/admin/drain", "Bearer guess", "POST").status, 401);
  EXPECT_EQ(admin("drain"), 429);
  EXPECT_EQ(ask("/api/rooms", "Bearer boss").status, 429);
  report_age = 3s;
  EXPECT_EQ(admin("drain"), 200);
}

TEST_F(Site, TwoRoomsWithOnePasswordSeeNothingOfEachOther) {
  client::ClientOptions stranger = player("Stranger", "attic");
  stranger.join.password = "key";
  network.join(stranger);
  EXPECT_THAT(everything("Bearer key", "attic"),
              AllOf(HasSubstr("Stranger"), Not(HasSubstr("Hermit")), Not(HasSubstr("shut"))));
  EXPECT_THAT(everything("Bearer key", "cellar"), AllOf(HasSubstr("Hermit"), Not(HasSubstr("Stranger"))));
  EXPECT_THAT(everything("Bearer key", ""), AllOf(Not(HasSubstr("Hermit")), Not(HasSubstr("Stranger"))));
  EXPECT_THAT(ask("/?login", "Basic Y2VsbGFyOmtleQ==").body, HasSubstr("Hermit")) << "cellar:key";
}

TEST_F(Site, AReplaysKeyOpensThatReplayAndNothingElse) {
  const std::string key = ask("/api/replays/shut.locked.mcr", "Bearer key").headers.at(wire::kReplayKeyHeader);
  EXPECT_EQ(ask("/api/replays/shut.locked.mcr?password=" + key).status, 200);
  EXPECT_THAT(everything("Bearer " + key), AllOf(Not(HasSubstr("Hermit")), Not(HasSubstr("shut"))));
  EXPECT_THAT(ask("/?room=cellar&password=key").body, HasSubstr("shut.locked.mcr?password=" + key));
  EXPECT_FALSE(ask("/api/replays/open.mcr").headers.contains(wire::kReplayKeyHeader));

  network.core().lock();
  EXPECT_EQ(ask("/api/replays/shut.locked.mcr?password=" + key).status, 200);
  for (const char* route : {"/", "/api/rooms", "/api/replays/open.mcr"})
    EXPECT_EQ(ask(route, "Bearer " + key).status, 401) << route;
}

TEST_F(Site, AProxysOwnLoginIsOneGuessHoweverOftenItComes) {
  constexpr const char* kProxysLogin = "Basic bWU6cHJveHk=";
  for (int visit = 0; visit < 30; ++visit) ASSERT_EQ(ask("/", kProxysLogin).status, 200);
  EXPECT_THAT(ask("/?room=cellar&password=key", kProxysLogin).body, HasSubstr("Hermit"));
  headers["mazechase-password"] = "k%65y";
  EXPECT_THAT(ask("/?room=cellar", kProxysLogin).body, HasSubstr("Hermit"));
  headers.erase("mazechase-password");
  for (char letter = 'A'; letter <= 'J'; ++letter) ask("/", std::string("Basic eDph") + letter + "AAA");
  EXPECT_EQ(ask("/", "Basic eDprZXk=").status, 429);
  EXPECT_EQ(ask("/", kProxysLogin).status, 200);
}

TEST(GuessLimit, ALoginInUseOutlastsAnyNumberOfOthers) {
  server::GuessLimit limit;
  const wire::Host host = wire::Host::v4(127, 0, 0, 2);
  limit.remember_login(host, "proxy");
  for (int guess = 0; guess < 40; ++guess) {
    limit.remember_login(host, std::to_string(guess));
    ASSERT_TRUE(limit.is_known_login(host, "proxy")) << guess;
  }
  EXPECT_FALSE(limit.is_known_login(host, "0"));
}

TEST_F(Site, ThePageNamesNoAddressThatOnlyTheProxyCanReach) {
  headers = {{"host", "127.0.0.1:26420"}, {"x-forwarded-for", "127.0.0.2"}, {"x-forwarded-host", "example.net:443"}};
  EXPECT_THAT(ask("/").body, Not(HasSubstr("example.net")));
  is_behind_proxy = true;
  EXPECT_THAT(ask("/").body, HasSubstr("mazechase join example.net:7000"));
  headers.erase("x-forwarded-host");
  EXPECT_THAT(ask("/").body, AllOf(Not(HasSubstr("127.0.0.1")), HasSubstr("paste a room&apos;s link")));
}

TEST_F(Site, WithoutItsDatabaseItStillShowsTheRooms) {
  std::filesystem::remove(config.storage.score_database());
  EXPECT_THAT(ask("/").body, HasSubstr("&lt;script"));
  EXPECT_EQ(ask("/api/scores").status, 503);
  EXPECT_FALSE(std::filesystem::exists(config.storage.score_database()));
}

TEST_F(Site, NoPathLeadsOutOfTheReplayFolder) {
  folder.write("secret.mcr", "x");
  for (const char* name : {"../secret.mcr", "..%2Fsecret.mcr", "%2e%2e/scores.db", "/etc/passwd", "open.mcr%00", ""})
    EXPECT_EQ(ask(std::string("/api/replays/") + name, "Bearer boss").status, 404) << name;
  EXPECT_EQ(ask("/api/replays/open.mcr").file, folder.path() / "replays/open.mcr");
  std::filesystem::remove(folder / "replays/open.mcr");
  std::filesystem::create_symlink(folder / "secret.mcr", folder / "replays/open.mcr");
  EXPECT_EQ(ask("/api/replays/open.mcr").status, 404);
}

TEST_F(Site, TheFrontPageHasADoorToEachRoomAndReplayIfThereIsAGameToOpen) {
  const std::string page = ask("/").body;
  for (const char* door : {"play/?now", "play/?new", "play/%3Cscript%3E%22%26%27%5C", "replay/open.mcr"})
    EXPECT_EQ(page.find("href=\"" + std::string(door)) != std::string::npos, server::has_game_page()) << door;
}

TEST_F(Site, TheGameIsServedEvenByALockedServerOrElseWhatIsMissingIsNamed) {
  config.password = "key";
  EXPECT_EQ(ask("/play").headers["location"], "play/");
  EXPECT_EQ(ask("/page/none.wasm").status, 404);
  for (const char* route : {"/play/", "/play/den", "/watch/den", "/replay/open.mcr?at=5"}) {
    const net::HttpResponse answer = ask(route);
    EXPECT_EQ(answer.status, server::has_game_page() ? 200 : 501) << route;
    EXPECT_THAT(answer.body, HasSubstr(server::has_game_page() ? "<canvas" : "Emscripten")) << route;
  }
}

TEST_F(Site, TheReplayOfADarkMatchIsWithheldUntilItEnds) {
  client::ClientOptions hunter = player("Hunter", "dark");
  hunter.join.settings = {.rules = "party", .mode = "hunt", .bots = 1};
  network.join(hunter);
  network.start_match("dark");
  server::DataFolder data(config.storage);
  data.open({"0.mcr", 1}, network.archive.matches.at(0).label);
  data.append("0.mcr", "bytes");
  while (data.tend()) continue;
  EXPECT_EQ(ask("/api/replays/0.mcr").status, 403);
  network.core().close_room("dark");
  EXPECT_EQ(ask("/api/replays/0.mcr").status, 200);
}

TEST_F(Site, HealthFailsOnceTicksStop) {
  EXPECT_EQ(ask("/healthz").status, 200);
  report_age = 3s;
  EXPECT_EQ(ask("/healthz").status, 503);
}

TEST_F(Site, AdminRoutesExistOnlyWithAToken) {
  config.admin_token.clear();
  EXPECT_EQ(ask("/api/admin/drain", "Bearer ", "POST").status, 404);
  EXPECT_THAT(everything("Bearer "), Not(HasSubstr("Hermit")));
}

TEST_F(Site, AnAdminKicksBansClosesAndDrains) {
  EXPECT_EQ(ask("/api/admin/drain", "Bearer key", "POST").status, 401);
  EXPECT_EQ(ask("/api/admin/drain", "Basic eDpib3Nz", "POST").status, 401) << "a browser sends that by itself";
  EXPECT_EQ(ask("/api/admin/drain", "Bearer boss").status, 405);
  const boost::json::value client = boost::json::parse(ask("/api/rooms", "Bearer boss").body).at(0).at("players").at(0);
  EXPECT_EQ(admin("kick?client=x"), 400);
  EXPECT_EQ(admin("kick?client=" + boost::json::serialize(client.at("id"))), 200);
  EXPECT_EQ(admin("close?room=cellar"), 200);
  EXPECT_EQ(admin("close?room=cellar"), 404);
  EXPECT_EQ(admin("ban?address=127.1.0.2"), 200);
  EXPECT_THAT(server::load_bans(config.storage), testing::ElementsAre(wire::Host::v4(127, 1, 0, 2)));
  EXPECT_THAT(network.join(player("Banned"))->trouble().message.english(), HasSubstr("banned"));
  EXPECT_EQ(network.core().client_count(), 0);
  EXPECT_EQ(admin("drain"), 200);
  EXPECT_TRUE(network.core().is_draining());
}

TEST_F(Site, AReplayIsListedWithItsPlayers) {
  const boost::json::value first = boost::json::parse(ask("/api/replays").body).at(0).at("players").at(0);
  EXPECT_EQ(first, (boost::json::object{{"name", kNasty},
                                        {"place", 1},
                                        {"score", 5},
                                        {"bot", false},
                                        {"left", false},
                                        {"stand_in_points", 0},
                                        {"team", nullptr},
                                        {"won", false}}));
}

TEST_F(Site, ThePageIsPackedOnlyForThoseWhoTakeThat) {
  if (!server::has_game_page()) GTEST_SKIP() << "built without the page";
  for (const auto& [accepted, is_packed] : std::map<std::string, bool>{
           {"br, GZip", true}, {"gzip;q=0.5", true}, {"gzip; q=0.0", false}, {"x-gzip-not", false}, {"", false}}) {
    headers["accept-encoding"] = accepted;
    EXPECT_EQ(ask("/play/").body.starts_with("\x1f\x8b"), is_packed) << accepted;
  }
}

}  // namespace
}  // namespace mazechase::test
