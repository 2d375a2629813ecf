// The front page, its further pages, and the previews of links.
#include <boost/json.hpp>
#include <regex>

#include "common/maze/daily.hpp"
#include "common/os/clock.hpp"
#include "server/http/compression.hpp"
#include "server/http/pages/game_page.hpp"
#include "tests/server/site_fixture.hpp"

namespace mazechase::test {
namespace {

class Noticeboard : public Site {
 protected:
  void file(const std::string& name, const server::MatchLabel& label, const server::MatchOutcome& outcome) {
    data.open({name, 1}, label);
    data.append(name, "bytes");
    data.close(name, outcome);
    while (data.tend()) continue;
  }

  // Where the link with those words leads, or empty.
  static std::string link_called(const std::string& page, const std::string& words) {
    std::smatch found;
    if (!std::regex_search(page, found, std::regex("href=\"([^\"]*)\">" + words + '<'))) return {};
    return '/' + std::regex_replace(found[1].str(), std::regex("&amp;"), "&");
  }

  std::string preview_of(const std::string& target) {
    const std::string page = ask(target).body;
    const std::size_t start = page.find("og:title");
    return page.substr(start, page.find("og:image") - start);
  }

  server::DataFolder data{config.storage};
};

TEST_F(Noticeboard, TellsWhoWonInTheGamesOwnWords) {
  const std::vector<server::Finisher> players{{.name = "Ann", .score = 1200, .won = true}, {.name = "Ben", .place = 2}};
  file("a.mcr", {"den", "", "brawl", "versus", "circuit"},
       {.players = players, .cup = server::CupOutcome{"1 den", 4, players}});
  file("b.mcr", {"den", "", "brawl", "hunt", "circuit"}, {.players = {{"Ann"}, {"Ben"}}});
  EXPECT_THAT(ask("/").body, AllOf(HasSubstr("<b>Versus</b>: <bdi>Ann won"), HasSubstr("<b>Hunt</b>: <bdi>No winner"),
                                   HasSubstr("Champion: Ann"), HasSubstr("4 games"), HasSubstr("<b>Survival</b>"),
                                   Not(HasSubstr("coop")), Not(HasSubstr("http-equiv"))));
}

TEST_F(Noticeboard, ShowsAPlayerInTheColourThatTheyWearAndNotTheirSeats) {
  Peer& ann = network.join(player("Ann", "den"));
  ann.request(wire::Dress{.seat = sim::seat_at(0), .outfit = wire::outfit_at(3)});
  network.run_for(1s);
  EXPECT_THAT(ask("/").body, HasSubstr(R"(outfit3"></span> <span><bdi>Ann)"));
}

TEST_F(Noticeboard, IsInTheVisitorsLanguageByTheLinkTheCookieOrTheBrowser) {
  const auto language_of = [&](const std::string& target) {
    const std::string page = ask(target).body;
    const std::size_t start = page.find("lang=\"") + 6;
    return page.substr(start, page.find('"', start) - start);
  };
  EXPECT_EQ(language_of("/"), "en");
  headers["accept-language"] = "tlh, ja;q=0, de;q=0.5, pt-PT;q=0.8, ;;=, en;q=0.1";
  EXPECT_EQ(language_of("/"), "pt-BR");
  headers["cookie"] = "other=1; mazechase-lang=zh_CN";
  EXPECT_EQ(language_of("/matches"), "zh-CN");
  EXPECT_EQ(language_of("/?lang=de"), "de");
  EXPECT_EQ(language_of("/?lang=%22%3E"), "zh-CN");
  EXPECT_THAT(ask("/?lang=de").body,
              AllOf(HasSubstr("play/?now&amp;lang=de"), HasSubstr("open.mcr?lang=de"), Not(HasSubstr(kNasty))));
  EXPECT_THAT(ask("/api/rooms?lang=de").body, HasSubstr("lobby")) << "programs read that";
}

TEST_F(Noticeboard, HasNoWordThatBypassesTheCatalogues) {
  const std::vector<server::Finisher> players{{.name = "1", .score = 1200, .won = true}, {.name = "2", .place = 2}};
  file("a.mcr", {"3", "", "brawl", "versus", "circuit"},
       {.scores = {{"1", 7, "2 players, 1 hard bot"}},
        .players = players,
        .cup = server::CupOutcome{"1 den", 4, players}});
  const std::regex markup(R"(<(code|bdi|style|title)>[^<]*</\1>|<[^>]*>|&\w+;|UTC)");
  for (const char* const target : {"/?lang=ru", "/table?of=1&lang=ru", "/table?lang=ru"})
    EXPECT_THAT(std::regex_replace(ask(target).body, markup, ""), Not(testing::ContainsRegex("[A-Za-z]{2}")));
}

TEST_F(Noticeboard, HasTodaysTableAndNotYesterdays) {
  const std::string today = maze::daily_name(os::seconds_since_1970());
  file("a.mcr", {"run", "", "party", "rush", "daily-2020-01-01"}, {.scores = {{"Ann", 7, "daily run", "a"}}});
  file("b.mcr", {"run", "", "party", "rush", today}, {.scores = {{"Ben", 12'400, "daily run", "b"}}});
  file("c.mcr", {"run-abcdefghij", "", "party", "rush", today}, {});
  EXPECT_THAT(ask("/matches").body,
              AllOf(HasSubstr("<bdi>Daily run"), HasSubstr("<bdi>run<"), Not(HasSubstr("run-abc"))));
  EXPECT_THAT(ask("/today").body, AllOf(HasSubstr("12,400"), Not(HasSubstr("Ann"))));
  EXPECT_EQ(boost::json::parse(ask("/api/daily?maze=" + today).body).at("runs"),
            boost::json::parse(R"([{"name": "Ben", "score": 12400, "player": "b", "replay": "b.mcr"}])"));
  EXPECT_EQ(ask("/api/daily?maze=meadow").status, 400);
}

TEST_F(Noticeboard, StaysSmallAndItsFurtherPagesReachEveryRecordOnce) {
  constexpr int kTables = 400;
  server::MatchOutcome outcome;
  for (int score = 0; score < 10 * kTables; ++score)
    outcome.scores.push_back(
        {std::string(24, '"'), static_cast<std::uint32_t>(score), fmt::format("table#{}", score / 10)});
  file("a.mcr", {"den", "", "party", "rush", "meadow"}, outcome);
  config.password = "sword fish";

  std::string page = ask("/?password=sword%20fish").body;
  EXPECT_LT(page.size(), 40'000);
  EXPECT_THAT(ask(link_called(page, "table")).body, HasSubstr("3,990"));
  int seen = 0;
  while (true) {
    for (auto at = page.find("table#"); at != std::string::npos; at = page.find("table#", at + 1)) ++seen;
    const std::string next = link_called(page, "Earlier records");
    if (next.empty()) break;
    page = ask(next).body;
  }
  EXPECT_EQ(seen, kTables);
}

TEST_F(Noticeboard, IsPackedAndItsFilesAreOpenToAnyone) {
  const std::string plain = ask("/").body;
  headers["accept-encoding"] = "gzip";
  EXPECT_EQ(server::gunzipped(ask("/").body), plain);
  for (const char* const name :
       {"style.css", "mazechase.svg", "icon-192.png", "icon-512.png", "preview.png", "app.webmanifest"})
    EXPECT_EQ(ask(std::string("/site/") + name).status, 200) << name;
  EXPECT_EQ(ask("/site/noticeboard.html").status, 404);
}

TEST_F(Noticeboard, NoPageOfItShowsALockedRoomToAStranger) {
  const std::vector<server::Finisher> hermit{{.name = "Hermit", .won = true}};
  file("c.locked.mcr", {"cellar", "key", "brawl", "versus", "circuit"},
       {.players = hermit, .cup = server::CupOutcome{"1 cellar", 1, hermit}});
  for (const std::string route : {"/?", "/rooms?", "/cups?", "/matches?", "/records?", "/table?of=2&"}) {
    EXPECT_THAT(ask(route).body, AllOf(Not(HasSubstr("Hermit")), Not(HasSubstr("cellar")))) << route;
    EXPECT_THAT(ask(route + "room=cellar&password=key").body, HasSubstr("Hermit")) << route;
  }
}

TEST_F(Noticeboard, JoinCarriesTheRoomsPasswordOnlyForWhoeverGaveIt) {
  if (!server::has_game_page()) GTEST_SKIP() << "built without the page";
  EXPECT_EQ(link_called(ask("/?room=cellar&password=key").body, "Join"), "/play/cellar#key");
  EXPECT_EQ(link_called(ask("/", "Bearer boss").body, "Join"), "/play/cellar");
}

TEST_F(Noticeboard, ItsDoorsCarryTheServersPasswordButNeverTheAdminsToken) {
  if (!server::has_game_page()) GTEST_SKIP() << "built without the page";
  config.password = "key";
  const std::string page = ask("/", "Basic eDprZXk=").body;
  for (const char* const door : {"Join", "Watch", "Play now", "New room", "Run it"})
    EXPECT_THAT(link_called(page, door), testing::EndsWith("#key")) << door;
  EXPECT_THAT(ask("/", "Bearer boss").body, AllOf(Not(HasSubstr("#key")), Not(HasSubstr("boss"))));
}

TEST_F(Noticeboard, APreviewTellsOfWhatIsOpenAndALockedRoomLooksLikeNone) {
  if (!server::has_game_page()) GTEST_SKIP() << "built without the page";
  config.public_url = "https://example.org/games";
  network.join(player("Ann", "den"));
  file("run.mcr", {"run", "", "party", "rush", "meadow"}, {.players = {{.name = "Ann", .score = 12'400}}});
  EXPECT_THAT(preview_of("/play/den"), AllOf(HasSubstr("den"), HasSubstr("Survival, with 1 player")));
  EXPECT_THAT(preview_of("/race/run.mcr"), HasSubstr("Ann scored 12,400"));
  EXPECT_THAT(preview_of("/replay/open.mcr"), AllOf(HasSubstr("&lt;script"), Not(HasSubstr("<script"))));
  EXPECT_EQ(ask("/play/cellar").body, ask("/play/nowhere").body);
  EXPECT_EQ(ask("/replay/shut.locked.mcr").body, ask("/replay/none.locked.mcr").body);
  for (const char* const route : {"/", "/play/den"})
    EXPECT_THAT(ask(route).body, HasSubstr("https://example.org/games/site/preview.png"));
}

TEST_F(Noticeboard, APreviewTellsNothingOfALockedServer) {
  if (!server::has_game_page()) GTEST_SKIP() << "built without the page";
  config.password = "key";
  network.join(player("Ann", "den"));
  EXPECT_EQ(ask("/play/den").body, ask("/play/nowhere").body);
  EXPECT_EQ(ask("/replay/open.mcr").body, ask("/replay/none.mcr").body);
}

}  // namespace
}  // namespace mazechase::test
