// Today's run, races, the calendar, and taking one's files elsewhere.
#include "common/maze/daily.hpp"
#include "client/profile/bundle.hpp"
#include "client/profile/daily_record.hpp"
#include "client/profile/my_mazes.hpp"
#include "client/session/rivals.hpp"
#include "common/maze/daily_twists.hpp"
#include "common/os/files.hpp"
#include "common/replay/reader.hpp"
#include "common/replay/recorder.hpp"
#include "tests/screens/harness/desk.hpp"
#include "tests/support/mazes.hpp"

namespace mazechase::test {
namespace {

constexpr const char* kDay = "daily-2027-01-02";

replay::Recording run_by(const std::string& name, sim::Setup setup) {
  return {.setup = std::move(setup),
          .seats = sim::SeatSet::first(1),
          .events = {{{1}, {}, replay::Action::left}},
          .names = {{{}, {}, name}},
          .length = {3 * 60 * sim::kTicksPerSecond}};
}

view::BestScore daily_score(int day, std::uint32_t points) {
  const std::string name = maze::name_of_day(day);
  const maze::DailyTwist* const twist = maze::twist_of_day(name);
  return {{"party", "rush", name, twist != nullptr ? std::string(twist->name) : ""},
          "Ann",
          points,
          day * maze::kSecondsPerDay};
}

class Today : public Desk {
 protected:
  Today() {
    network.core().set_date(maze::day_of(kDay) * maze::kSecondsPerDay);
    network.core().set_page({.port = wire::kDefaultPort});
    desktop.site = [this](const std::string& target) -> view::Download::Answer {
      asked.push_back(target);
      if (target.starts_with("/api/daily")) return {table.empty() ? 503 : 200, table};
      return {200, replay::to_replay_file(run_by("Ben", maze::daily_setup(kDay)))};
    };
  }

  void run_to_the_end() {
    key(SDL_SCANCODE_RIGHT);
    wait(183s, 4);
  }

  std::string table = R"({"runs": [{"name": "Cat", "score": 90000, "player": "c", "replay": "cat.mcr"},
                                   {"name": "Ben", "score": 80000, "player": "b", "replay": "ben.mcr"}]})";
  std::vector<std::string> asked;
};

TEST_F(Today, TheRunRacesTheOneAboveAndItsResultHasAPlaceAndLinesToShare) {
  open(view::server_screen(client::destination_of("http://example.org/play/?daily")));
  wait_for("Rich dots");
  wait_for("Ben");
  EXPECT_THAT(asked, testing::ElementsAre(std::string("/api/daily?maze=") + kDay, "/api/replays/ben.mcr"));
  EXPECT_EQ(sprites(view::shapes::runner, view::Finish::outline).size(), 1);

  run_to_the_end();
  EXPECT_THAT(texts(), testing::IsSupersetOf({"Place 3 of 3 today", "Next you race Ben."}));
  choose("Beat my run");
  EXPECT_THAT(display.clipboard(),
              testing::MatchesRegex("mazechase daily 2027-01-02 · Rich dots\n[0-9,]+ points · Place 3 of 3 today\n"
                                    "Beat my run: http://example.org/race/0.mcr"));
  EXPECT_EQ(profile.scores().at(0).table.variant, "rich-dots");
}

TEST_F(Today, TheFirstRunAfterMidnightTellsTheNewDaysTwist) {
  open(view::server_screen(client::destination_of("http://example.org/play/?daily")));
  wait_for("Rich dots");
  wait(4s, 4);
  network.core().set_date((maze::day_of(kDay) + 1) * maze::kSecondsPerDay);
  run_to_the_end();
  choose("Play again");
  wait_for("Soft falls");
  EXPECT_THAT(texts(), Not(Contains(HasSubstr("Rich dots"))));
}

TEST_F(Today, ItIsPlayedThoughItsTableDoesNotCome) {
  table.clear();
  open(view::server_screen(client::destination_of("http://example.org/play/?daily")));
  wait(4s, 4);
  key(SDL_SCANCODE_ESCAPE);
  wait_for("The match goes on");
  choose("Resume");
  run_to_the_end();
  EXPECT_THAT(texts(), testing::AllOf(Contains("Play again"), Not(Contains(HasSubstr("today")))));
}

TEST_F(Today, ARaceIsTheSameMatchAgainstItsShadow) {
  desktop.plays_solo_for_real = true;
  sim::Setup setup = maze::built_in_setup("brawl", "rush", "circuit");
  setup.rules.seed = 77;
  setup.rules.rush.ticks = 600;
  desktop.site = [&](const std::string&) {
    return view::Download::Answer{200, replay::to_replay_file(run_by("Ben", setup))};
  };
  open(view::download_screen(wire::parse_replay_link("http://example.org/race/ben.mcr").value()));
  wait_for("Ben");
  wait(12s, 4);
  EXPECT_THAT(texts(), Contains(testing::ContainsRegex("(behind|beat|Level with) Ben")));
  const std::string file = profile.storage().list("replays/").at(0).name;
  EXPECT_EQ(desktop.open_recording(profile.storage().path_of("replays/" + file)).setup.rules, setup.rules);
  EXPECT_THAT(profile.scores(), testing::IsEmpty()) << "it had a house rule";
}

TEST_F(Today, OnlyTodaysOpenRunIsRacedOnItsServer) {
  const sim::Setup todays = maze::daily_setup(maze::daily_name(desktop.seconds_since_1970()));
  wire::ReplayLink link = wire::parse_replay_link("http://example.org/race/ben.mcr").value();
  EXPECT_TRUE(view::race_against(run_by("Ben", todays), link, desktop).is_daily);
  EXPECT_FALSE(view::race_against(run_by("Ben", maze::daily_setup("daily-2020-01-01")), link, desktop).is_daily);
  link.key = "abc";
  EXPECT_FALSE(view::race_against(run_by("Ben", todays), link, desktop).is_daily);
  EXPECT_THROW(view::race_against(run_by("Ben", maze::built_in_setup("party", "hunt", "")), link, desktop), InputError);
}

TEST(DailyTable, APlayerClimbsOnlyWithABetterRun) {
  view::DailyTable table{{{"A", 30, "a"}, {"B", 20, "b"}, {"C", 10, "c"}}};
  table.enter({"C", 5, "c"});
  EXPECT_EQ(table.runs.back().score, 10);
  table.enter({"C", 30, "c"});
  EXPECT_EQ(table.place_of("c"), 1);
  EXPECT_EQ(table.runs.size(), 3);
  EXPECT_EQ(table.just_above("a"), nullptr);
  for (const char* const nonsense : {"", "<html>", "[]", R"({"runs": [1]})", R"({"runs": [{"score": -1}]})"})
    EXPECT_FALSE(view::DailyTable::read(nonsense).has_value()) << nonsense;
}

TEST(DailyRecord, AStreakLastsUntilADayIsMissed) {
  const int today = maze::day_of(kDay);
  view::BestScore raced_later = daily_score(today - 4, 9000);
  raced_later.when += 2 * maze::kSecondsPerDay;
  view::DailyRecord record({daily_score(today - 1, 100), daily_score(today - 2, 900'000), daily_score(today - 3, 5000),
                            raced_later, daily_score(today - 5, 1)});
  EXPECT_EQ(record.streak(today), 3);
  EXPECT_EQ(record.streak(today - 1), 3);
  EXPECT_EQ(record.streak(today + 1), 0);
  EXPECT_EQ(record.grade_on(today - 2).value().medal, maze::Medal::gold);
  EXPECT_EQ(record.grade_on(today - 1).value().stars, 0);
  EXPECT_FALSE(record.grade_on(today).has_value());
}

TEST_F(Today, TheMenuShowsTheStreakAndTheCalendarItsDays) {
  const int today = maze::day_of(maze::daily_name(desktop.seconds_since_1970()));
  for (int day = today - 2; day <= today; ++day) profile.add(daily_score(day, 100));
  use("calendar");
  EXPECT_GE(sprites(view::shapes::star, view::Finish::outline).size(), maze::kStars);
  key(SDL_SCANCODE_ESCAPE);
  wait_for("100 · 3 days in a row");
}

class Moving : public Desk {
 protected:
  Moving() {
    other.save({.name = "Zoë", .muted = true});
    other.add(daily_score(20'000, 700));
    other.set_identity("example.org:26420/", wire::IdentityKey{{1}});
    other.save(client::ReplayFile{"a.mcr", std::string("\0\xff theirs", 9)});
    view::MyMazes(other).add("Ring", std::string(kRingMaze));
    device = other.device_key(network.entropy());
    exported = view::Bundle::of(other).bytes();
  }

  void drop(const std::string& bytes) {
    shell.handle({.kind = view::Event::Kind::file_dropped, .text = elsewhere.write("mazechase (1).export.txt", bytes)},
                 network.now());
    wait(500ms, 10);
  }

  Scratch elsewhere;
  view::Profile other = desktop::open_profile(elsewhere.path());
  std::optional<wire::HashKey> device;
  std::string exported;
};

TEST_F(Moving, AnImportAddsEverythingLosesNothingAndCanBeRepeated) {
  profile.add(daily_score(20'001, 50));
  profile.save(client::ReplayFile{"a.mcr", "mine"});
  view::MyMazes(profile).add("Ring", "; mine\n" + std::string(kRingMaze));
  for (int time = 0; time < 2; ++time) {
    drop(exported);
    use("yes");
    EXPECT_EQ(profile.scores().size(), 2);
    EXPECT_EQ(profile.storage().list("replays/").size(), 2);
    EXPECT_THAT(view::MyMazes(profile).names(), testing::ElementsAre("Ring", "Ring 2"));
  }
  EXPECT_EQ(profile.storage().read("replays/a.mcr", 99), "mine");
  EXPECT_EQ(profile.storage().read("replays/a_2.mcr", 99), other.storage().read("replays/a.mcr", 99));
  EXPECT_EQ(std::tie(shell.settings().name, shell.settings().muted), std::tuple("Zoë", true));
  EXPECT_EQ(profile.identity_of("example.org:26420/"), wire::IdentityKey{{1}});
  EXPECT_EQ(profile.device_key(network.entropy()), device);
}

TEST_F(Moving, AnExportThatIsDamagedOrReachesOutsideIsRefusedWithItsCause) {
  const auto with = [&](const std::string& from, const std::string& to) {
    return std::string(exported).replace(exported.find(from), from.size(), to);
  };
  for (const auto& [bytes, cause] :
       std::map<std::string, std::string>{{exported.substr(0, exported.size() - 20), "damaged at line"},
                                          {exported.substr(0, exported.rfind('\n', exported.size() - 3)), "cut short"},
                                          {with("replays/a.mcr", "replays/../a.mcr"), "damaged at line"},
                                          {with("device.key", "server.key"), "damaged at line"},
                                          {with("version = 1", "version = 2"), "newer"},
                                          {"title = 'hello'", "no export"}}) {
    EXPECT_THAT([&bytes = bytes] { view::Bundle::read(bytes, "it"); },
                testing::ThrowsMessage<InputError>(HasSubstr(cause)))
        << cause;
  }
}

}  // namespace
}  // namespace mazechase::test
