// The lesson, the lobby, talk and the results, as a player meets them.
#include "client/desktop/folder_storage.hpp"
#include "tests/screens/harness/desk.hpp"

namespace mazechase::test {
namespace {

using testing::IsSupersetOf;
using wire::Phrase;
using wire::Stage;

class Evening : public Desk {
 protected:
  // Ann owns the room, and Ben has come.
  Peer& meet(wire::RoomSettings settings = {}) {
    open(view::server_screen({.kind = Kind::join, .address = "server", .settings = std::move(settings)}));
    Peer& ben = network.join(player("Ben"));
    wait_for("Ben");
    return ben;
  }

  const wire::Roster& roster() { return (*desktop.peer)->roster(); }
  [[nodiscard]] bool shows(const std::string& text) const { return std::ranges::count(texts(), text) > 0; }
};

TEST_F(Evening, TheLessonWaitsForTheFirstPressAndIsOverWithinAMinute) {
  constexpr std::array kKeys{SDL_SCANCODE_LEFT,  SDL_SCANCODE_LEFT,  SDL_SCANCODE_UP,
                             SDL_SCANCODE_RIGHT, SDL_SCANCODE_RIGHT, SDL_SCANCODE_DOWN};
  open(view::lesson_screen(view::server_screen({})));
  wait(5s, 10);
  EXPECT_THAT(sprites(shapes::ghost), testing::IsEmpty());
  // A pupil who only goes round and round.
  std::set<std::string> read;
  for (int second = 0; second < 60 && !shows("That is all of it"); ++second) {
    key(kKeys[second % kKeys.size()]);
    wait(1s, 20);
    for (const std::string& text : texts()) read.insert(text);
  }
  EXPECT_THAT(read,
              IsSupersetOf({"Eat ten dots", "Keep away from the ghost", "Now catch the ghost", "That is all of it"}));
  choose("Play");
  wait_for("Start");
}

TEST_F(Evening, ANewPlayerIsOfferedTheLessonOnceAndCanSkipIt) {
  view::Shell fresh(window, desktop, {.name = "Ann"}, view::title_screen());
  const auto after_enter = [&] {
    fresh.handle({view::Event::Kind::key, "Return"}, network.now());
    output = fresh.frame(network.now());
    return texts();
  };
  EXPECT_THAT(after_enter(), Contains("Skip"));
  EXPECT_THAT(after_enter(), Not(Contains("Skip")));
  EXPECT_EQ(desktop.destinations.at(0).kind, Kind::solo);
  EXPECT_TRUE(desktop::open_profile(folder.path()).settings().was_taught);
}

TEST_F(Evening, TheLobbyOffersMovingCardsAndKeepsTheRulesOneStepIn) {
  choose("Play");
  wait_for("Start");
  EXPECT_THAT(texts(), IsSupersetOf({"Survival", "Versus", "Hunt", "Knockout", "Rush", "3 lives"}));
  EXPECT_THAT(texts(), Not(Contains(testing::AnyOf(HasSubstr("o-op"), HasSubstr("oop"), "Classic"))));
  const auto before = sprites(shapes::runner);
  wait(500ms);
  EXPECT_NE(sprites(shapes::runner), before);
  choose("Length");
  wait_for("5 lives");
  choose("Rules");
  EXPECT_THAT(texts(), Contains(HasSubstr("No pellets")));
  choose("Classic");
  wait(500ms);
  EXPECT_EQ(network.room().lobby().settings().rules, "classic");
}

TEST_F(Evening, TheBotsThatRushSendsAwayComeBackWithTheNextGame) {
  const auto bots_after_choosing = [&](const char* label) {
    choose(label);
    wait(500ms);
    return network.room().lobby().settings().bots;
  };
  choose("Play");
  ASSERT_EQ(bots_after_choosing("Bots"), 1);
  EXPECT_EQ(bots_after_choosing("Rush"), 0);
  EXPECT_EQ(bots_after_choosing("Survival"), 1);
  EXPECT_EQ(bots_after_choosing("Rush"), 0);
  EXPECT_EQ(bots_after_choosing("Versus"), 1);
}

TEST_F(Evening, EachPlayerAtOneComputerHasANameAndAColourThatAreRemembered) {
  choose("Play");
  choose("Add player");
  choose("Player 2");
  shell.handle({.kind = view::Event::Kind::field_text, .text = "Gran"}, network.now());
  key(SDL_SCANCODE_RETURN);
  choose("Ann");
  click(sprites(shapes::runner).at(5).centre);
  choose("Done");
  wait(500ms);
  EXPECT_EQ(roster().players.at(0).outfit, wire::outfit_at(5));
  choose("Leave");
  wait(1s);
  choose("Play");
  choose("Add player");
  wait_for("Gran");
  EXPECT_EQ(roster().players.at(0).outfit, wire::outfit_at(5));
}

TEST_F(Evening, TheThirdPlayersNameIsNotRememberedForTheSecond) {
  choose("Play");
  choose("Add player");
  choose("Add player");
  choose("Player 3");
  shell.handle({.kind = view::Event::Kind::field_text, .text = "Cy"}, network.now());
  key(SDL_SCANCODE_RETURN);
  choose("Leave");
  EXPECT_THAT(desktop::open_profile(folder.path()).settings().guests, testing::ElementsAre("Player 2", "Cy"));
}

TEST_F(Evening, ABestScoreFromAMatchThatWasRestartedHasItsReplay) {
  open(view::server_screen({.kind = Kind::join, .address = "server", .starts_at_once = true}));
  wait(5s);
  key(SDL_SCANCODE_ESCAPE);
  choose("Restart");
  wait(1s);
  ASSERT_EQ(profile.scores().size(), 1);
  EXPECT_EQ(contents(folder / ("replays/" + profile.scores()[0].replay)), network.archive.matches.at(0).bytes);
}

TEST_F(Evening, PausedAloneRestartNeedsNoQuestion) {
  play();
  wait(2s);
  key(SDL_SCANCODE_ESCAPE);
  choose("Restart");
  wait(500ms);
  EXPECT_EQ(network.room().scene().stage, Stage::countdown);
  EXPECT_EQ(network.state().tick, sim::Tick{});
}

TEST_F(Evening, InCompanyTheOwnerIsAskedBeforeTheMatchEnds) {
  const Peer& ben = meet();
  network.start_match();
  wait(500ms);
  key(SDL_SCANCODE_ESCAPE);
  choose("End match");
  wait_for("End the match?");
  EXPECT_EQ(network.room().scene().stage, Stage::playing);
  choose("End match");
  wait_for("I am ready");
  EXPECT_EQ(ben->status(), client::Status::in_room);
}

TEST_F(Evening, TheWheelSpeaksAndAPlayerCanBeMuted) {
  Peer& ben = meet();
  key(SDL_SCANCODE_T);
  choose("Hello!");
  wait(300ms);
  EXPECT_THAT(ben->take_talk(), testing::ElementsAre(wire::Talk{sim::Seat{}, Phrase::hello}));
  ben.request(wire::Talk{ben.seat(), Phrase::thanks});
  wait_for("Thanks");
  wait(4s, 10);
  EXPECT_FALSE(shows("Thanks"));

  choose("Ben");
  choose("Mute");
  choose("Done");
  ben.request(wire::Talk{ben.seat(), Phrase::thanks});
  wait(500ms);
  EXPECT_FALSE(shows("Thanks"));
}

TEST_F(Evening, InAMatchADigitSpeaksAtOnce) {
  meet({.mode = "versus"});
  network.start_match();
  wait(500ms);
  key(SDL_SCANCODE_2);
  wait_for("Look out!", 1s);
}

TEST_F(Evening, TheResultsHaveAwardsCatchesTheTallyAndTheStandInsShare) {
  Peer& ben = meet({.rules = "party", .mode = "versus", .bots = 2, .length = sim::Length::brief});
  constexpr int kSeedWithOneBestCatcher = 3;  // a tie wins no award
  ben.pilot.emplace(client::Autopilot::Style::random, bot::Strength::easy, kSeedWithOneBestCatcher);
  network.start_match();
  wait(1s);
  network.run_until([&] { return network.room().scene().stage == Stage::results; }, 10min);
  wait_for("Menace");
  EXPECT_THAT(texts(), IsSupersetOf({"caught", "1 match won", "Play again"}));
  EXPECT_THAT(texts(), Contains(HasSubstr("by a stand-in")).Times(1));
  EXPECT_THAT(texts(), Not(Contains(HasSubstr("your best"))));
}

TEST_F(Evening, AMatchThatEndsBehindTheSettingsStillCounts) {
  Peer& ben = meet({.rules = "classic", .length = sim::Length::brief});
  network.start_match();
  wait(500ms);
  key(SDL_SCANCODE_ESCAPE);
  choose("Settings");
  while (network.room().scene().stage != Stage::results) {
    for (Peer* const peer : {desktop.peer, &ben}) peer->press(Direction::left);  // or bots would stand in
    wait(1s, 5);
  }
  wait(1s);
  EXPECT_TRUE(shows("Your name"));
  EXPECT_EQ(profile.scores().at(0).points, seat().score);
}

TEST_F(Evening, APausedSoloGameOutlastsAFrozenComputer) {
  desktop.plays_solo_for_real = true;
  open(view::server_screen({.starts_at_once = true}));
  wait(5s);
  key(SDL_SCANCODE_ESCAPE);
  wait_for("Paused");
  const sim::Tick paused_at = output.tick_shown.value();
  network.run_for(5min);
  choose("Resume");
  wait(2s);
  EXPECT_THAT(output.tick_shown.value() - paused_at, testing::AllOf(testing::Gt(0), testing::Lt(130)));
}

TEST_F(Evening, YourBestRushRacesYouAsAShadow) {
  desktop.plays_solo_for_real = true;
  open(view::server_screen({.settings = {.mode = "rush", .length = sim::Length::brief}, .starts_at_once = true}));
  wait(4s, 10);
  EXPECT_THAT(sprites(shapes::runner, view::Finish::outline), testing::IsEmpty());
  wait(121s, 5);
  choose("Play again");
  wait(4s, 10);
  EXPECT_EQ(sprites(shapes::runner, view::Finish::outline).size(), 1);
}

}  // namespace
}  // namespace mazechase::test
