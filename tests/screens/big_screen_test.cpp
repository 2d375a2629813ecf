// The cup, the big screen, pads and the line, as their users see them.
#include "tests/screens/harness/desk.hpp"

namespace mazechase::test {
namespace {

class Television : public Desk {
 protected:
  Peer& add_guest(const std::string& name, wire::Intent intent = wire::Intent::play) {
    client::ClientOptions options = player(name, "den");
    options.join.intent = intent;
    options.join.waits = true;
    return network.join(options);
  }
  void follow(const std::string& link) { open(view::server_screen(client::destination_of(link))); }
  int codes() {
    return static_cast<int>(std::ranges::count_if(output.picture.items, [](const auto& item) {
      const auto* const mosaic = std::get_if<view::Mosaic>(&item);
      return mosaic != nullptr && mosaic->colour == view::kNight;
    }));
  }
  const server::Room& den() { return network.room("den"); }
};

TEST_F(Television, OnePressRunsACupAndTheCodeIsOnEveryPictureUntilItIsHidden) {
  follow("http://example.org/screen/den");
  const std::array guests{&add_guest("Bea"), &add_guest("Cid")};
  use("cup 15");
  for (Peer* const guest : guests)
    guest->pilot.emplace(client::Autopilot::Style::smart, bot::Strength::easy, guest->address.port);
  std::set<std::string> seen;
  while (den().cup().value().report().game < 2) {
    wait(200ms, 5);
    ASSERT_EQ(codes(), 1) << testing::PrintToString(texts());
    ASSERT_THAT(output.controls, testing::IsEmpty());
    for (const std::string& text : texts()) seen.insert(text);
  }
  EXPECT_THAT(seen, testing::IsSupersetOf({"Slow motion", "After game 1", "+10"}));
  EXPECT_THAT(seen, Not(Contains(testing::AnyOf(HasSubstr("Esc"), HasSubstr(" ms"), HasSubstr("watching")))));

  key(SDL_SCANCODE_ESCAPE);
  use("hide code");
  EXPECT_EQ(codes(), 0);
  use("end cup");
  use("yes");
  wait_for("wins the cup!");
  use("picture");
  EXPECT_THAT(texts(), Contains(HasSubstr(".png")));
  use("lobby");
  EXPECT_THAT(texts(), Not(Contains(HasSubstr("example.org"))));
}

TEST_F(Television, ItNamesTheGameThatAReadyGuestIsAboutToStart) {
  follow("http://example.org/screen/den");
  Peer& guest = add_guest("Bea");
  add_guest("Cid");
  guest.request(wire::SetReady{});
  wait_for("Starts in");
  EXPECT_THAT(texts(), Contains(testing::StartsWith("Survival · Starts in")));
}

TEST_F(Television, BehindItsMenuNoReadoutIsLeftForTheCodeToCut) {
  follow("http://example.org/screen/den");
  add_guest("Bea").request(wire::SetReady{});
  wait_for("SCORE");
  key(SDL_SCANCODE_ESCAPE);
  EXPECT_EQ(codes(), 1);
  EXPECT_TRUE(output.board);
  EXPECT_THAT(texts(), Not(Contains(HasSubstr("SCORE"))));
}

TEST_F(Television, APadIsSilentSteersWavesAndBuzzes) {
  Peer& screen = add_guest("", wire::Intent::screen);
  resize(360, 640);
  follow("http://example.org/play/den?pad");
  screen.request(wire::RoomSettings{.mode = "versus", .bots = 1});
  wait(200ms);
  screen.request(wire::SetReady{});
  wait_for("Go!");
  EXPECT_EQ(output.sounds.volume + output.sounds.music_volume, 0);
  EXPECT_THAT(sprites(shapes::ghost), testing::IsEmpty());
  touch({{180, 500}});
  touch({{180, 500}, {180, 400}});
  wait(100ms);
  EXPECT_EQ(screen->take_waves(), sim::SeatSet::first(1));
  EXPECT_EQ(den().seating().session_at(sim::Seat{})->presses.applied(), 1);
  wait_for("Caught!", 60s);
  EXPECT_EQ(display.buzzes.back(), 300ms);

  screen->leave(network.now());
  wait(500ms);
  EXPECT_THAT(sprites(shapes::ghost), Not(testing::IsEmpty())) << "without the screen it needs its own board";
  EXPECT_GT(output.sounds.volume, 0);
}

TEST_F(Television, InADarkHuntOnlyTheRunnersPadShowsTheMaze) {
  Peer& screen = add_guest("", wire::Intent::screen);
  follow("http://example.org/play/den?pad");
  screen.request(wire::RoomSettings{.rules = "brawl", .mode = "hunt", .bots = 1});
  wait(200ms);
  screen.request(wire::SetReady{});
  wait(4s, 10);
  std::set<std::pair<bool, bool>> seen;
  for (int second = 0; second < 50; ++second) {
    const bool ran = den().scene().state.players[sim::Seat{}].run.running();
    wait(1s, 5);
    if (ran == den().scene().state.players[sim::Seat{}].run.running())
      seen.emplace(ran, testing::Value(texts(), Contains(HasSubstr("Swipe to steer"))));
  }
  EXPECT_THAT(seen, testing::ElementsAre(std::pair(false, true), std::pair(true, false)));
}

TEST_F(Television, TheTenthPersonIsToldItsPlaceAndVotes) {
  for (int guest = 0; guest < 9; ++guest) add_guest("Guest");
  follow("example.org/den");
  wait_for("You play next, number 2 in line");
  use("talk");
  use("vote hunt");
  use("done");
  wait_for("Ann · votes for Hunt");
}

TEST_F(Television, ACupIsPlayedAloneWithNoServer) {
  desktop.plays_solo_for_real = true;
  open(view::server_screen({}));
  use("cup 15");
  wait_for("Widget");
  EXPECT_EQ(control("ready"), nullptr);
}

}  // namespace
}  // namespace mazechase::test
