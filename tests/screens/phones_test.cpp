// Small screens and fingers, and the ways in by a link.
#include "tests/screens/harness/desk.hpp"

namespace mazechase::test {
namespace {

// Each case is a width and a height.
class Phone : public Desk, public testing::WithParamInterface<std::pair<int, int>> {
 protected:
  Phone() { resize(GetParam().first, GetParam().second); }

  void tap(const std::string& text) { touch({place_of(text)}); }

  void expect_all_text_to_fit() {
    for (const auto& item : output.picture.items) {
      const auto* const label = std::get_if<view::Label>(&item);
      if (label == nullptr) continue;
      const float scale = output.picture.scale;
      EXPECT_GE(label->start.x, 0) << label->text;
      EXPECT_LE(label->start.x * scale + window.text_width(label->text, static_cast<int>(label->size * scale)),
                window.pixels().x)
          << label->text;
      EXPECT_GE(label->size * scale, 11) << label->text;
    }
  }
};

INSTANTIATE_TEST_SUITE_P(UprightAndFlat, Phone, testing::Values(std::pair(360, 640), std::pair(640, 360)));

TEST_P(Phone, EveryMenuOpensByATapAndItsTextFitsAtAReadableSize) {
  for (const char* button : {"Play", "Join a game", "How to play", "Best scores", "Replays", "Settings"}) {
    SCOPED_TRACE(button);
    tap(button);
    wait(500ms);
    EXPECT_THAT(texts(), Not(Contains("Quit")));
    expect_all_text_to_fit();
    key(SDL_SCANCODE_ESCAPE);
    if (button == std::string("Play")) tap("Leave");
  }
}

TEST_P(Phone, OneSwipeTurnsTwiceWithoutLifting) {
  play({.mode = "versus"});
  expect_all_text_to_fit();
  touch({{200, 200}, {200, 150}, {200, 140}, {200, 130}, {260, 130}});
  std::vector<Direction> presses;
  for (const wire::Press& press : (*desktop.peer)->controls().pending()) presses.push_back(press.direction);
  EXPECT_THAT(presses, testing::ElementsAre(Direction::up, Direction::right));
}

TEST_P(Phone, DraggingAListScrollsItAndChoosesNothing) {
  open(view::server_screen(client::destination_of("http://example.org/play/den")));
  const view::Vec start = place_of("Copy");
  window.copy("before");
  touch({start, start - view::Vec{0, 20}, start - view::Vec{0, 40}});
  EXPECT_LT(place_of("Copy").y, start.y);
  EXPECT_EQ(window.clipboard(), "before");
}

using Tablet = Desk;

TEST_F(Tablet, TheWideLobbyHasItsMenuButton) {
  touch({place_of("Play")});
  wait_for("Add player");
  touch({sprites(shapes::menu).at(0).centre});
  wait_for("Settings");
}

using Links = Desk;

TEST_F(Links, TheirSecretIsNotKeptEvenIfTheSchemeWasLeftOff) {
  for (const char* link : {"https://example.org/play/den#hush", "example.org/play/den#hush"}) {
    open(view::server_screen(client::destination_of(link)));
    wait_for("Room den");
    choose("Leave");
  }
  EXPECT_THAT(desktop::open_profile(folder.path()).settings().recent_servers,
              testing::ElementsAre("example.org/den", "https://example.org/play/den"));
}

TEST_F(Links, TheLobbyShowsAndCopiesTheLinkThatLedToItWithItsSecret) {
  open(view::server_screen(client::destination_of("https://example.org/games/play/den#hush")));
  wait_for("https://example.org/games/play/den#•••");
  choose("Copy");
  EXPECT_EQ(window.clipboard(), "https://example.org/games/play/den#hush");
}

TEST_F(Links, AServerThatKnowsItsPublicLinkHasThatShown) {
  network.core().set_page({"https://public.example/", 8080});
  open(view::server_screen(client::destination_of("10.0.0.1/my den")));
  wait_for("https://public.example/play/my%20den");
}

TEST_F(Links, OneThatOnlyThisComputerCanOpenSaysSo) {
  open(view::server_screen(client::destination_of("http://localhost:26420/play/den")));
  EXPECT_THAT(texts(), Contains(HasSubstr("only on this computer")));
}

TEST_F(Links, PlayNowPassesOverALockedRoomAndOpensOneWithBots) {
  client::ClientOptions hermit = player("Hermit");
  hermit.join.password = "key";
  network.join(hermit);
  client::Destination destination = client::destination_of("http://example.org/play/");
  destination.goal = client::Destination::Goal::play_now;
  open(view::server_screen(destination));
  wait_for("bot");
  EXPECT_NE((*desktop.peer)->roster().room, "main");
}

class Counter final : public view::Screen {
 public:
  explicit Counter(int& passes) : passes_(passes) {}
  void run(view::Pass& /*pass*/) override { ++passes_; }

 private:
  int& passes_;
};

TEST_F(Desk, AScreenRunsOnceForEachEventAndOnceForEachFrame) {
  int passes = 0;
  open(std::make_unique<Counter>(passes));
  passes = 0;
  frame();
  EXPECT_EQ(passes, 1);
  for (int event = 0; event < 3; ++event) shell.handle({.kind = view::Event::Kind::key, .key = "A"}, network.now());
  EXPECT_EQ(passes, 4);
}

TEST_F(Desk, ASoloGameNeedsNoThreadOrSocketAndLeavesAReplay) {
  const auto count = [](const char* folder) { return std::distance(std::filesystem::directory_iterator(folder), {}); };
  frame();
  const auto threads = count("/proc/self/task");
  const auto descriptors = count("/proc/self/fd");
  desktop.plays_solo_for_real = true;
  open(view::server_screen({.starts_at_once = true}));
  wait(5s);
  EXPECT_GT(output.tick_shown.value().count, 60);
  EXPECT_EQ(count("/proc/self/task"), threads);
  EXPECT_EQ(count("/proc/self/fd"), descriptors);
  EXPECT_EQ(count((folder / "replays").c_str()), 1);
}

}  // namespace
}  // namespace mazechase::test
