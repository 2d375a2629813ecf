#include <boost/json.hpp>
#include <regex>

#include "server/store/server_files.hpp"
#include "tests/server/site_fixture.hpp"
#include "tests/support/messages.hpp"

namespace mazechase::test {
namespace {

using testing::AllOf;
using testing::HasSubstr;
using testing::Not;

class AdminPage : public Site {
 protected:
  static constexpr const char* kLogin = "Basic eDpib3Nz";  // x:boss

  std::string page() { return ask("/admin", kLogin).body; }

  std::string field(const std::string& name) {
    const std::string markup = page();
    std::smatch match;
    std::regex_search(markup, match, std::regex("name=\"" + name + R"re(" value="([^"]*))re"));
    return match.str(1);
  }

  net::HttpResponse submit(const std::string& form) {
    body = "key=" + field("key") + '&' + form;
    return ask("/admin", kLogin, "POST");
  }
};

TEST_F(AdminPage, ShowsEveryRoomAsTextAndOnlyToTheAdmin) {
  EXPECT_THAT(page(), AllOf(HasSubstr("Hermit"), HasSubstr("cellar"), HasSubstr("&lt;script&gt;&quot;"),
                            Not(HasSubstr("<script")), Not(HasSubstr("boss"))));
  for (const char* login : {"", "Bearer key", "Basic Y2VsbGFyOmtleQ=="})
    EXPECT_EQ(ask("/admin?room=cellar", login).status, 401) << login;
}

TEST_F(AdminPage, ExistsOnlyWithAToken) {
  config.admin_token.clear();
  EXPECT_EQ(ask("/admin", "Basic eDo=").status, 404);
}

TEST_F(AdminPage, NoOtherSiteCanMakeItAct) {
  for (const char* form : {"do=drain", "key=&do=drain", "key=guess&do=drain"}) {
    body = form;
    EXPECT_EQ(ask("/admin", kLogin, "POST").status, 403) << form;
  }
  const std::string form = "key=" + field("key") + "&do=drain";
  EXPECT_EQ(ask("/admin?" + form, kLogin).status, 200);
  body = form;
  EXPECT_EQ(ask("/admin", "", "POST").status, 401);
  EXPECT_FALSE(network.core().is_draining());

  headers["accept-encoding"] = "gzip";
  const net::HttpResponse response = ask("/admin", kLogin);
  EXPECT_THAT(response.headers.at("content-security-policy"), HasSubstr("frame-ancestors 'none'"));
  EXPECT_FALSE(response.headers.contains("content-encoding"));
}

TEST_F(AdminPage, KicksBansLiftsAndCloses) {
  const std::string kick = "do=kick&client=" + field("client");
  EXPECT_EQ(submit(kick).headers.at("location"), "admin?done");
  EXPECT_EQ(network.core().client_count(), 1);
  EXPECT_THAT(submit(kick).body, HasSubstr("There is no such client."));

  EXPECT_EQ(submit("do=ban&address=2001%3Adb8%3A%3A7").status, 303);
  const boost::json::value bans = boost::json::parse(ask("/api/admin/bans", "Bearer boss").body);
  const std::string banned(bans.at(0).at("address").as_string());
  EXPECT_EQ(banned, "2001:db8::");
  EXPECT_THAT(page(), HasSubstr("Lift the ban of " + banned));
  EXPECT_EQ(ask("/api/admin/bans").status, 401);
  EXPECT_EQ(submit("do=unban&address=" + banned).status, 303);
  EXPECT_THAT(server::load_bans(config.storage), testing::IsEmpty());

  EXPECT_EQ(submit("do=close&room=cellar").status, 303);
  EXPECT_THAT(page(), Not(HasSubstr("Hermit")));
}

TEST_F(AdminPage, ADrainCanBeCalledOff) {
  submit("do=drain");
  EXPECT_THAT(page(), HasSubstr("Take players again"));
  submit("do=resume");
  EXPECT_TRUE(network.join(player("Late", "attic"))->was_admitted());
}

TEST_F(AdminPage, AnAnnouncementComesAsTypedOrIsRefused) {
  Peer& listener = network.join(player("Ann", "attic"));
  EXPECT_EQ(submit("do=announce&text=1%2B1+%7B%7D+%26+%C3%A9%0A%1B").status, 303);
  EXPECT_THAT(submit("do=announce&text=" + std::string(141, 'x')).body, HasSubstr("at most 140 characters"));
  EXPECT_EQ(admin("announce?text=%20"), 400);
  network.run_for(std::chrono::seconds(1));
  EXPECT_THAT(in_english(listener->take_remarks()), testing::ElementsAre("The server's host says: 1+1 {} & é"));
}

TEST_F(AdminPage, NobodyLocksALongTokenOut) {
  config.admin_token = "0123456789abcdef";
  for (int guess = 0; guess < 11; ++guess) ask("/admin", "Bearer guess");
  EXPECT_EQ(ask("/admin", "Basic eDowMTIzNDU2Nzg5YWJjZGVm").status, 200);
  EXPECT_EQ(ask("/api/admin/drain", "Basic eDowMTIzNDU2Nzg5YWJjZGVm", "POST").status, 401);
}

}  // namespace
}  // namespace mazechase::test
