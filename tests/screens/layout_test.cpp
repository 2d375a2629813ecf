// Every screen at five sizes, with long names: in every language, with every label half as long again, with the
// largest text, and in a language that shows up any word that has bypassed the catalogues.
#include <fmt/format.h>
#include <regex>
#include "client/profile/my_mazes.hpp"
#include "client/sdl/files.hpp"
#include "common/maze/daily.hpp"
#include "common/protocol/words/words.hpp"
#include "common/sim/rules/catalog.hpp"
#include "tests/screens/harness/desk.hpp"
#include "tests/screens/harness/inspection.hpp"
#include "tests/screens/harness/marked_language.hpp"
#include "tests/support/mazes.hpp"

namespace mazechase::test {
namespace {

const std::vector<std::string> kLongNames{
    "Maximiliana Wolfeschlege", "Bartholomew Montgomery 2", "WOLFGANG AMADEUS MOZART",  "Oluwaseun Adebayo-Okafor",
    "Guðrún Þorbjarnardóttir",  "Aleksandra Przybyszewska", "Pneumonoultramicroscopic", "Mohammed Abdul Rahman II"};

struct WindowSize {
  int width;
  int height;

  friend std::ostream& operator<<(std::ostream& out, WindowSize size) {
    return out << size.width << "x" << size.height;
  }
};

// `languages` goes through them all on each screen. Sentences that were made earlier, as a toast's was, stay in English
// then, so `throughout` plays in one language from the start.
enum class Trial : std::uint8_t { languages, throughout, stretched, large_text, marked };

// What no language changes: the names of people, rooms and files, addresses, and what a test has had others say.
constexpr std::string_view kVerbatim =
    "mazechase the long weekend at nan Ann Ben Attic vault empty main http https games.example.org play localhost pad "
    "monitored-poultry-favor-characteristic.trycloudflare.com Restart soon abc ABC .mcr replays Language English "
    "Deutsch Español "
    "Français Português Brasil";

class EveryScreen : public Desk, public testing::WithParamInterface<std::tuple<WindowSize, Trial, std::string>> {
 protected:
  EveryScreen() {
    const auto& [size, trial, language] = GetParam();
    desktop.set_languages(language, {});
    if (trial == Trial::stretched) display.stretch = 1.5F;
    if (trial == Trial::marked) desktop.made_up_language = &marked_;
    if (trial == Trial::large_text) {
      for (const char* id : {"settings", "text size", "text size", "back"}) press(id);
      EXPECT_EQ(shell.settings().text_size, view::Settings::kLargestText);
    }
    resize(size.width, size.height);
  }

  void inspect(const std::string& name) {
    if (trial() == Trial::marked) return look_for_english(name);
    if (trial() != Trial::languages) return look_for_flaws(name);
    const std::vector english_last(lang::languages().rbegin(), lang::languages().rend());
    for (const lang::LanguageName& language : english_last) {
      desktop.set_languages(std::string(language.code), {});
      look_for_flaws(fmt::format("{}-{}", name, language.code));
      ASSERT_EQ(shell.language().code(), language.code) << "it has no font here";
    }
  }

  // With MAZECHASE_PICTURES set to a folder, it also leaves a picture there.
  void look_for_flaws(const std::string& name) {
    frame();
    const lang::Reader reader(shell.language());
    EXPECT_THAT(flaws_in(output, display, kLongNames), testing::IsEmpty()) << "on " << name;
    if (const char* const pictures = std::getenv("MAZECHASE_PICTURES"); pictures != nullptr && display.stretch == 1)
      sdl::save_png(window.capture(output.picture), fmt::format("{}/{}-{}.png", pictures, name, window.pixels().x));
  }

  void look_for_english(const std::string& name) {
    static const std::regex kWord("[A-Za-z]{2,}");
    frame();
    const std::string verbatim = fmt::format("{} {} {}", kVerbatim, fmt::join(kLongNames, " "), folder.path().string());
    std::vector<std::string> lines = texts();
    for (const view::Outline::Node& node : output.outline.nodes) lines.insert(lines.end(), {node.name, node.value});
    lines.insert(lines.end(), output.outline.news.begin(), output.outline.news.end());
    for (const std::string& line : lines) {
      if (line.find(".mcr") != std::string::npos) continue;  // a replay's name is made up
      for (std::sregex_iterator word(line.begin(), line.end(), kWord), end; word != end; ++word)
        EXPECT_TRUE(verbatim.find(word->str()) != std::string::npos) << "'" << line << "' on " << name;
    }
  }

  [[nodiscard]] static Trial trial() { return std::get<Trial>(GetParam()); }
  void wait_for_news(const Message& news) {
    wait(300ms, 10);
    EXPECT_THAT(output.outline.news, Contains(news.in(shell.language())));
  }

  void back() {
    key(SDL_SCANCODE_ESCAPE);
    wait(450ms, 10);
  }

  void visit(const std::string& id) {
    use(id);
    inspect(id);
    back();
  }

  void enter(Kind kind, const wire::RoomSettings& settings = {}) {
    open(view::server_screen(
        {.kind = kind, .address = "example.org", .room = kRoom, .name = kLongNames[0], .settings = settings}));
  }

  void fill_room(std::size_t first) {
    for (std::size_t index = first; index < kLongNames.size(); ++index) {
      Peer& peer = network.join(player(kLongNames[index], kRoom));
      peer.pilot.emplace(client::Autopilot::Style::random, bot::Strength::easy, index);
    }
    wait(300ms, 10);
  }

  void wait_for_stage(wire::Stage stage) {
    while (network.room(kRoom).scene().stage != stage) wait(500ms, 2);
  }

  static constexpr const char* kRoom = "the long weekend at nan";

 private:
  MarkedLanguage marked_;
};

TEST_P(EveryScreen, OfTheMenus) {
  inspect("title");
  for (const char* id : {"host", "scores", "replays", "calendar"}) visit(id);
  use("join");
  use("search");
  inspect("join");
  use("connect");
  inspect("join with a toast");
  back();
  use("help");
  for (const std::string& mode : sim::mode_names()) {
    inspect("help for " + mode);
    use("game");
  }
  visit("lesson");
  back();
  use("settings");
  inspect("settings");
  visit("language");
  use("keys");
  inspect("keys");
  visit("action 0");
  open(view::keyboard_screen({.name = "Ann", .text = kLongNames[0]}));
  inspect("keyboard");
}

TEST_P(EveryScreen, OfTheEditor) {
  const std::string name = view::MyMazes(profile).add(kLongNames[0], std::string(kRingMaze));
  use("editor");
  inspect("mazes");
  visit("import");
  use("blank");
  shell.toast(msg("It cannot be played yet: {cause}.", msg("there is no food, and no bare floor to put any on")),
              network.now());
  inspect("editor with a toast");
  back();
  use("mine " + name);
  inspect("editor");
  for (const char* id : {"rename", "delete"}) {
    if (control("options") != nullptr) use("options");
    inspect("editor's options");
    visit(id);
  }
}

TEST_P(EveryScreen, OfGettingIn) {
  fill_room(1);
  client::ClientOptions locked = player("Ben", "vault");
  locked.join.password = "key";
  network.join(locked);
  open(view::server_screen({.kind = Kind::browse, .address = "http://games.example.org/mazechase/"}));
  inspect("rooms");
  open(view::server_screen({.kind = Kind::join, .address = "example.org/vault"}));
  inspect("locked");
  open(view::server_screen({.kind = Kind::watch, .address = "example.org/empty"}));
  inspect("waiting to watch");
  enter(Kind::watch);
  inspect("watched lobby");
  network.crash_server();
  wait(5s, 10);
  inspect("reconnecting");
}

TEST_P(EveryScreen, OfALobby) {
  network.core().set_page({.port = wire::kDefaultPort});
  enter(Kind::host);
  inspect("empty lobby");
  fill_room(1);
  for (Peer& peer : network.peers) peer.pilot.reset();
  for (Peer& peer : network.peers) peer.request(wire::SetReady{false});
  inspect("full lobby");
  for (const char* id : {"seat 0", "seat 1", "remove 1", "rules", "maze", "menu", "talk", "leave"}) visit(id);
  use("copy");
  inspect("lobby with a toast");
  use("remove 2");
  use("yes");
  visit("removed");
}

TEST_P(EveryScreen, OfAHostAndOfItsNews) {
  using State = wire::Opening::State;
  network.core().set_page({.port = 26420});
  enter(Kind::host);
  desktop.opening = {State::open, "203.0.113.7", 26420, 26420};
  inspect("router open");
  desktop.opening = {
      State::open, "monitored-poultry-favor-characteristic.trycloudflare.com", 0, 443, {}, wire::Opening::Way::tunnel};
  inspect("tunnel open");
  desktop.opening = {
      .state = State::failed,
      .trouble = msg("The router has no public address: it is behind your provider's shared one, or a second router. "
                     "Ask your provider for your own, or forward {ports} on both routers.",
                     msg("UDP port {udp} and TCP port {tcp}", 1, 2))};
  inspect("no way in");
  desktop.can_tunnel = true;
  inspect("tunnel offered");
  use("no");

  use("ready");
  wait_for_stage(wire::Stage::playing);
  std::string words;
  while (words.size() < 130) words += words.empty() ? "Restart soon." : " Restart soon.";
  network.core().announce(words);
  wait_for_news(wire::in_words({"announcement", {words}}));
  inspect("announcement");
  network.core().drain();
  wait_for_news(wire::in_words({"last_match"}));
  network.core().shut_down(network.now());
  wait(300ms, 10);
  EXPECT_THAT(spoken(), Contains(HasSubstr(wire::in_words({"shutting_down"}).in(shell.language()))));
}

TEST_P(EveryScreen, OfABrawlInTeams) {
  const sim::HouseRules house{{"item-storm", "bounty"}, {{"versus_round_ticks", 1500}, {"versus_wins", 2}}};
  enter(Kind::join, {.mode = "versus", .teams = 4, .house = house});
  fill_room(1);
  desktop.peer->request(wire::Assign{.seat = sim::seat_at(1), .help = 3});
  wait(300ms, 10);
  inspect("team lobby");
  visit("seat 1");
  if (control("games") != nullptr) visit("games");
  use("twists");
  inspect("twists");
  use("values");
  inspect("values");
  visit("value assist_range");
  back();
  back();
  desktop.peer->pilot.emplace(client::Autopilot::Style::smart, bot::Strength::easy, 9);
  wait_for_stage(wire::Stage::playing);
  wait(20s, 4);
  inspect("teams");
  key(SDL_SCANCODE_T);
  inspect("talk in play");
  back();
  while (network.state(kRoom).round == 1) wait(250ms, 4);
  wait(250ms, 8);
  inspect("round over");
  wait(4s, 4);
  inspect("next round");
  for (Peer& peer : network.peers) peer.pilot.reset();
  wait_for_stage(wire::Stage::results);
  wait(2s, 4);
  inspect("team results");
}

TEST_P(EveryScreen, OfEachGameItsResultsAndItsReplay) {
  for (const std::string& mode : sim::mode_names()) {
    enter(Kind::join, {.mode = mode, .length = sim::Length::brief});
    desktop.peer->pilot.emplace(client::Autopilot::Style::random, bot::Strength::easy, 9);
    fill_room(1);
    wait_for_stage(wire::Stage::countdown);
    inspect(mode + " countdown");
    for (int look = 0; look < 4; ++look) {
      wait(6s, 4);
      inspect(mode);
    }
    shell.toast(msg("A controller has dropped out. Connect it again, and it has its runner back."), network.now());
    inspect(mode + " with a toast");
    for (Peer& peer : network.peers)
      peer.on_receive = [&] {
        if (peer.scene().stage == wire::Stage::results) peer.pilot.reset();
      };
    wait_for_stage(wire::Stage::results);
    wait(2s, 4);
    inspect(mode + " results");
    use("save");
    use("leave");
    for (Peer& peer : network.peers) peer->leave(network.now());
    wait(6s, 2);
  }
  visit("scores");
  use("replays");
  wait(2s, 20);
  inspect("replays");
  visit("limit");
  const std::string replay =
      std::ranges::find_if(output.controls, [](const auto& each) { return each.id.ends_with(".mcr"); })->id.substr(1);
  visit('b' + replay);
  use('o' + replay);
  inspect("viewer");
  visit("menu");
}

TEST_P(EveryScreen, OfADailyRun) {
  network.core().set_date(maze::day_of("daily-2027-01-03") * maze::kSecondsPerDay);
  desktop.site = [](const std::string& /*target*/) {
    std::vector<std::string> runs;
    runs.reserve(kLongNames.size());
    for (const std::string& name : kLongNames)
      runs.push_back(
          fmt::format(R"({{"name": "{0}", "player": "{0}", "score": {1}}})", name, runs.size() < 6 ? 123'450 : 1));
    return view::Download::Answer{200, fmt::format(R"({{"runs": [{}]}})", fmt::join(runs, ","))};
  };
  open(view::server_screen({.kind = Kind::join, .address = "example.org", .name = kLongNames[0], .is_daily = true}));
  inspect("starting line");
  use("ready");
  wait(1s, 4);
  inspect("daily countdown");
  wait(3s, 4);
  key(SDL_SCANCODE_LEFT);
  wait(183s, 2);
  inspect("daily results");
}

class EveryScreenOfACup : public EveryScreen {
 protected:
  void invite_crowd(std::size_t first, std::size_t count) {
    for (std::size_t index = first; index < count; ++index) {
      client::ClientOptions options = player(kLongNames[index % kLongNames.size()], kRoom);
      options.join.waits = true;
      network.join(options);
    }
    wait(300ms, 10);
  }

  void wait_for_cup(wire::CupReport::Phase phase) {
    for (Peer& peer : network.peers) {
      if (!peer.pilot) peer.pilot.emplace(client::Autopilot::Style::random, bot::Strength::easy, peer.address.port);
    }
    while (network.room(kRoom).cup().value().phase() != phase) wait(500ms, 2);
    wait(500ms, 4);
  }
};

TEST_P(EveryScreenOfACup, OnABigScreen) {
  using Phase = wire::CupReport::Phase;
  network.core().set_page({.port = wire::kDefaultPort});
  visit("big screen");
  open(view::server_screen({.kind = Kind::host, .room = kRoom, .is_a_screen = true}));
  inspect("tv empty");
  invite_crowd(0, 24);
  inspect("tv lobby");
  visit("menu");
  visit("details");
  desktop.peer->request(wire::RunCup{wire::RunCup::Action::start, 4});
  wait(1s, 4);
  inspect("tv preview");
  wait_for_cup(Phase::playing);
  wait(10s, 4);
  inspect("tv match");
  wait_for_cup(Phase::standings);
  wait(2s, 4);
  inspect("tv slow motion");
  wait(4s, 4);
  inspect("tv standings");
  wait_for_cup(Phase::over);
  wait(6s, 4);
  inspect("tv champion");
}

TEST_P(EveryScreenOfACup, OnAPad) {
  using Phase = wire::CupReport::Phase;
  client::ClientOptions options = spectator(kRoom);
  options.join.intent = wire::Intent::screen;
  Peer& screen = network.join(options);
  invite_crowd(1, 11);
  open(view::server_screen(
      {.kind = Kind::join, .address = "example.org", .room = kRoom, .name = kLongNames[0], .is_a_pad = true}));
  inspect("lobby in line");
  visit("talk");
  screen.request(wire::RunCup{wire::RunCup::Action::start, 4});
  wait(1s, 4);
  inspect("cup preview");
  wait_for_cup(Phase::playing);
  inspect("pad in line");
  wait_for_cup(Phase::standings);
  wait(2s, 4);
  inspect("cup standings");
  wait_for_cup(Phase::preview);
  inspect("second preview");
  wait_for_cup(Phase::playing);
  wait(2500ms, 4);
  inspect("pad");
  wait_for_cup(Phase::over);
  wait(2s, 4);
  inspect("cup champion");
}

auto sizes_and_trials() {
  constexpr WindowSize kUpright{360, 560};
  constexpr WindowSize kFlat{640, 320};
  constexpr WindowSize kWide{1024, 720};
  std::vector<EveryScreen::ParamType> all{{kUpright, Trial::marked, ""}, {kWide, Trial::marked, ""}};
  for (const lang::LanguageName& language : lang::languages().subspan(1))
    all.emplace_back(kUpright, Trial::throughout, language.code);
  for (const WindowSize size : {kUpright, kFlat, kWide}) all.emplace_back(size, Trial::large_text, "");
  for (const WindowSize size : {kUpright, kFlat, WindowSize{768, 1024}, kWide, WindowSize{1920, 1080}})
    all.insert(all.end(), {{size, Trial::languages, ""}, {size, Trial::stretched, ""}});
  return testing::ValuesIn(all);
}

std::string name_of_layout(const testing::TestParamInfo<EveryScreen::ParamType>& info) {
  const auto& [size, trial, language] = info.param;
  constexpr std::array kTrials{"Languages", "Throughout_", "Stretched", "LargeText", "Marked"};
  return fmt::format("{}{}{}", size.width, kTrials.at(static_cast<std::size_t>(trial)), language);
}

INSTANTIATE_TEST_SUITE_P(Layout, EveryScreenOfACup, sizes_and_trials(), name_of_layout);
INSTANTIATE_TEST_SUITE_P(Layout, EveryScreen, sizes_and_trials(), name_of_layout);

}  // namespace
}  // namespace mazechase::test
