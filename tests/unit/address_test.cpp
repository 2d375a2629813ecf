// What people type and paste to say where a room or a replay is.
#include "common/protocol/links/address.hpp"

#include <gmock/gmock.h>

#include <fmt/format.h>
#include "common/text/url.hpp"
#include "tests/support/scratch.hpp"

namespace mazechase::test {
namespace {

using testing::HasSubstr;
using Place = std::tuple<std::string, int, std::string>;

Place place_of(const std::string& text) {
  const wire::Address address = wire::parse_address(text);
  return {address.host, address.port, address.room};
}

TEST(Addresses, EveryFormIsRead) {
  const std::map<std::string, Place> forms{{"example.org", {"example.org", 26420, "main"}},
                                           {" example.org:7/den ", {"example.org", 7, "den"}},
                                           {"[::1]:7", {"::1", 7, "main"}},
                                           {"[::1]/my room", {"::1", 26420, "my room"}},
                                           {"http://example.org:8/", {"example.org", 8, "main"}},
                                           {"http://example.org/den", {"example.org", 26420, "den"}},
                                           {"udp://example.org/den", {"example.org", 26420, "den"}},
                                           {"::1", {"::1", 26420, "main"}},
                                           {"fe80::1%eth0/den", {"fe80::1%eth0", 26420, "den"}},
                                           {"[fe80::1%eth0]:7", {"fe80::1%eth0", 7, "main"}},
                                           {"[example.org]:007", {"example.org", 7, "main"}},
                                           {"my_pc.local", {"my_pc.local", 26420, "main"}},
                                           {"bücher.example/Zoë", {"bücher.example", 26420, "Zoë"}},
                                           {"a/50% off?#1", {"a", 26420, "50% off?#1"}},
                                           {"a/%41", {"a", 26420, "%41"}},
                                           {"a/play/den", {"a", 26420, "den"}},
                                           {"a/b://c", {"a", 26420, "b://c"}}};
  for (const auto& [text, place] : forms) {
    EXPECT_EQ(place_of(text), place) << text;
    EXPECT_EQ(place_of(wire::parse_address(text).shortest()), place) << text;
    EXPECT_FALSE(wire::parse_address(text).is_link) << text;
  }
}

TEST(Addresses, OnlyAWrittenRoomCountsAsNamed) {
  for (const char* text : {"a/main", "http://a:8/den", "[::1]/x", "http://a/play/den"})
    EXPECT_TRUE(wire::parse_address(text).names_room) << text;
  for (const char* text : {"a", "a/ ", "http://a:8", "http://a/", "http://a/play/"})
    EXPECT_FALSE(wire::parse_address(text).names_room) << text;
}

TEST(Addresses, AMistakeIsNamed) {
  const auto fault = [](const char* text) { return complaint([&] { wire::parse_address(text); }); };
  EXPECT_THAT(fault(""), HasSubstr("the host is missing"));
  EXPECT_THAT(fault("a:70000"), HasSubstr("from 1 to 65535"));
  EXPECT_THAT(fault("a:0"), HasSubstr("from 1 to 65535"));
  EXPECT_THAT(fault("a:"), HasSubstr("from 1 to 65535"));
  EXPECT_THAT(fault("a b"), HasSubstr("a space"));
  EXPECT_THAT(fault("[::1"), HasSubstr("bracket"));
  EXPECT_THAT(fault("::1:26420"), HasSubstr("brackets"));
  EXPECT_THAT(fault("http://a:x/play/den#hush"), testing::Not(HasSubstr("hush")));
}

TEST(Links, ALinkBehindAProxyGivesRootRoomNameAndSecret) {
  const wire::Address link = wire::parse_address("HTTPS://example.org/my%20games/watch/Zo%C3%AB/?name=A+B#p%23ss");
  EXPECT_EQ(link.web.url(), "https://example.org/my%20games/");
  EXPECT_EQ(link.web.port, 443);
  EXPECT_EQ(link.room, "Zoë");
  EXPECT_TRUE(link.watches);
  EXPECT_EQ(link.player_name, "A B");
  EXPECT_EQ(link.secret, "p#ss");
  EXPECT_THAT(link.shortest(), testing::Not(HasSubstr("#")));
}

TEST(Links, ALinkLeadsToItsRoomWhateverCameAlongWithIt) {
  for (const char* pasted :
       {"http://a:8/play/den#key", "<http://a:8/play/den#key>", "(http://a:8/play/den/#key).",
        "\"http://a:8/play/den//?utm=x#key\",", "\u00a0http://a:8/play/den\u200b#key\n", "a:8/play/den#key"}) {
    const wire::Address address = wire::parse_address(pasted);
    EXPECT_EQ(std::tie(address.host, address.port, address.room, address.secret), std::tuple("a", 8, "den", "key"))
        << pasted;
    EXPECT_EQ(address.server_name(), "a:8/");
  }
  EXPECT_EQ(wire::parse_address("a/den/").room, "den");
}

// Each with the link in place of {}, as it is pasted, and as a browser's address bar then has it.
const std::vector<std::string> kSurroundings{"{}!",
                                             "{}?",
                                             "{}...",
                                             "{}。",
                                             "{}）。",
                                             "「{}」",
                                             "{}，快来玩",
                                             "{}%E3%80%82",
                                             "{}%EF%BC%8C%E5%BF%AB",
                                             "{}؟",
                                             "{}।",
                                             "«{}»",
                                             "“{}”",
                                             "{}%22",
                                             "{}%3E.",
                                             "{}%E2%80%8B",
                                             "**{}**",
                                             "_{}_",
                                             "~~{}~~",
                                             "`{}`",
                                             "||{}||",
                                             "<{}|come>",
                                             "[play]({})",
                                             "[url={}[/url]",
                                             "Join us: {}",
                                             "{}?utm_source=chat",
                                             "{}&fbclid=Ab-1",
                                             "{}/"};

TEST(Links, NothingThatALinkPicksUpSplitsFriendsOrSpoilsTheSecret) {
  const std::string made_up = "k7m2p9w4x8c3v6n5";
  const std::map<std::string, std::string> secrets{
      {"hall", ""}, {"den", "pizza"}, {wire::private_room_name(made_up), made_up}};
  for (const auto& [room, secret] : secrets) {
    const std::string link = wire::parse_web_root("http://a:8/").room_link(room, secret);
    for (const std::string& form :
         {link, replaced(link, "#", "%23"), replaced(link, "#", "%2523"), replaced(link, "#", "/%23"),
          replaced(link, "#", "?igsh=1#"), replaced(link, "#", "?igsh=x%23")}) {
      for (const std::string& surrounding : kSurroundings) {
        const std::string pasted = replaced(surrounding, "{}", form);
        const wire::Address address = wire::parse_address(pasted);
        EXPECT_EQ(std::tie(address.host, address.room, address.secret), std::tuple("a", room, secret)) << pasted;
      }
    }
  }
}

TEST(Links, ASecretIsNeverTakenForANameOfARoomOrAPlayer) {
  for (const char* pasted : {"a/den#pizza", "http://a/den#pizza", "http://a/play/den%23pizza?name=Ann",
                             "http://a/play/den?name=Ann%23pizza"}) {
    const wire::Address address = wire::parse_address(pasted);
    EXPECT_EQ(std::tie(address.room, address.secret), std::tuple("den", "pizza")) << pasted;
    EXPECT_THAT(address.player_name, testing::AnyOf("", "Ann")) << pasted;
  }
  EXPECT_EQ(wire::parse_address("http://a/play/den?name=Ann%231234").player_name, "Ann#1234");
  EXPECT_EQ(wire::parse_address("http://a/play/den%23&co").room, "den");
  EXPECT_EQ(wire::parse_address("http://a/play/den#hello%21").secret, "hello!");
  EXPECT_FALSE(wire::parse_address("http://a:8/?fbclid=1").names_room);
  EXPECT_EQ(wire::parse_address("「http://[::1]」").host, "::1");
}

TEST(Links, APrivateRoomsSecretIsFoundEvenInTheMiddleOfASentence) {
  const std::string secret = "k7m2p9w4x8c3v6n5";
  const std::string room = wire::private_room_name(secret);
  EXPECT_EQ(room, "private-45265aae8f2d6bdf") << "links that were sent, and docker/agones/new-room, depend on it";
  for (const char* form : {"http://a/play/{}#{}see you", "http://a/play/{}%3Fx%3D1%23{}😀", "a/{} {}"}) {
    const wire::Address address = wire::parse_address(fmt::format(fmt::runtime(form), room, secret));
    EXPECT_EQ(std::tie(address.room, address.secret), std::tie(room, secret)) << form;
  }
}

TEST(Links, AMomentCarriesItsKeyThroughAnyChat) {
  wire::ReplayLink link = wire::parse_replay_link("http://a/replay/m.locked.mcr#password").value();
  link.key = "00c0ffee";
  const std::string moment = link.moment(sim::Tick{600});
  for (const std::string& form : {moment, replaced(moment, "#", "%23")}) {
    for (const std::string& surrounding : kSurroundings) {
      const wire::ReplayLink read = wire::parse_replay_link(replaced(surrounding, "{}", form)).value();
      EXPECT_EQ(std::tie(read.target, read.at, read.secret),
                std::tuple("/api/replays/m.locked.mcr", sim::Tick{600}, link.key))
          << surrounding;
    }
  }
}

TEST(Links, AnyRoomAndSecretComeBackFromTheirLink) {
  const wire::WebRoot root = wire::parse_web_root("http://[::1]:8/games");
  for (const char* room : {"den",   "play",  "a/b",     "50% off?#1", "Zoë 😀",    "a+b",        "%41", "(etc.)",
                           "end.",  "x_",    "hi!",     "密码。",     "abc，def", "say \"hi\"", "a/",  "room #1",
                           "a&b=c", "a%23b", "a%2523b", "<",          "。",       "«»",         "😀"}) {
    const wire::Address link = wire::parse_address(root.room_link(room, room));
    EXPECT_EQ(link.web, root) << room;
    EXPECT_EQ(link.room, std::string_view(room) == "a/" ? "a" : room);
    EXPECT_EQ(link.secret, room);
  }
}

TEST(Links, EveryShortTargetIsReadWithoutReadingPastIt) {
  EXPECT_THAT(text::parse_target("/?#1").query, testing::IsEmpty());
  EXPECT_EQ(text::parse_target("/?now&a=b%3D+c=&").parameter("a"), "b= c=");
  std::vector<std::string> targets{""};
  for (std::size_t next = 0; targets[next].size() < 5; ++next) {
    for (const char letter : std::string_view("/?#&=%a.")) targets.push_back(targets[next] + letter);
  }
  for (const std::string& target : targets) {
    const text::UrlTarget parts = text::parse_target(target);
    ASSERT_LE(parts.query.size() + parts.segments.size(), target.size() + 1) << target;
  }
}

TEST(Links, AViewersLinkLeadsToItsReplaysFile) {
  const wire::ReplayLink link = wire::parse_replay_link("https://example.org/games/replay/a.mcr?at=60#hush").value();
  EXPECT_EQ(link.target, "/games/api/replays/a.mcr");
  EXPECT_EQ(link.at, sim::Tick{60});
  EXPECT_EQ(link.secret, "hush");
  EXPECT_TRUE(link.is_on_a_server());
  EXPECT_FALSE(wire::parse_replay_link("http://example.org/play/den").value().is_on_a_server());
  EXPECT_FALSE(wire::parse_replay_link("replays/a.mcr"));
}

TEST(Links, AMomentLeadsBackToTheSameReplayAtThatTickAndKeepsNoSecret) {
  for (const char* link : {"https://example.org/games/replay/a%20b.mcr?at=5#secret",
                           "https://example.org/games/api/replays/a%20b.mcr?password=secret"}) {
    const std::string moment = wire::parse_replay_link(link).value().moment(sim::Tick{600});
    EXPECT_EQ(moment, "https://example.org/games/replay/a%20b.mcr?at=600");
    EXPECT_EQ(wire::parse_replay_link(moment).value().at, sim::Tick{600});
  }
}

}  // namespace
}  // namespace mazechase::test
