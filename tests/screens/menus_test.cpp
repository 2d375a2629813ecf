#include "client/desktop/folder_storage.hpp"
#include "client/desktop/loop.hpp"
#include "tests/screens/harness/desk.hpp"

namespace mazechase::test {
namespace {

using Menus = Desk;

TEST_F(Menus, TheTitleHasABotMatchBehindItWhichRestsWhenNobodyLooks) {
  frame();
  const auto before = sprites(shapes::runner);
  wait(1s);
  EXPECT_NE(sprites(shapes::runner), before);
  EXPECT_GT(count_pixels(view::kGold), 10'000);
  wait(41s, 10);
  EXPECT_EQ(output.pace, view::Pace::still);
  EXPECT_GE(shell.rest(network.now()), 100ms);
}

TEST_F(Menus, FromTheTitleToPlayingIsTwoPresses) {
  key(SDL_SCANCODE_RETURN);
  wait_for("Start");
  key(SDL_SCANCODE_RETURN);
  wait(3500ms);
  EXPECT_GT(network.state().tick.count, 0);
  EXPECT_EQ(desktop.destinations.at(0).kind, Kind::solo);
  EXPECT_THAT(texts(), testing::IsSupersetOf({"SCORE", "LIVES", "YOUR BEST"}));
}

TEST_F(Menus, EveryPageHasAWayBackAndIsNotPaintedAgainWhileItStands) {
  for (const char* page : {"Host a game", "Join a game", "How to play", "Best scores", "Replays", "Settings"}) {
    choose(page);
    EXPECT_THAT(texts(), testing::AllOf(Contains(page), Not(Contains("Quit"))));
    window.show(output.picture);
    const int painted = window.frames_painted();
    wait(500ms);
    window.show(output.picture);
    EXPECT_EQ(window.frames_painted(), painted) << page;
    key(SDL_SCANCODE_ESCAPE);
  }
  key(SDL_SCANCODE_ESCAPE);
  EXPECT_FALSE(shell.has_quit());
  choose("Quit");
  EXPECT_TRUE(shell.has_quit());
}

TEST_F(Menus, EachModeIsExplained) {
  choose("How to play");
  for (const char* heading : {"Save each other", "Win the rounds", "Hunt in the dark", "Be the last", "Clear a half"}) {
    EXPECT_THAT(texts(), Contains(heading));
    EXPECT_THAT(texts(), Not(Contains(HasSubstr("…"))));
    key(SDL_SCANCODE_RIGHT);
  }
}

TEST_F(Menus, AHostIsShownTheAddressAndIsAskedBeforeEndingOthersGames) {
  choose("Host a game");
  choose("Open the room");
  choose("Copy");
  EXPECT_THAT(texts(), Contains("10.9.0.2"));
  EXPECT_EQ(window.clipboard(), "10.9.0.2");
  network.join(player("Ben"));
  wait_for("Ben");
  choose("Leave");
  choose("Stop hosting");
  EXPECT_THAT(texts(), Contains("Host a game"));
}

TEST_F(Menus, AHostWithNoGuestsClosesTheWindowAtOnce) {
  choose("Host a game");
  choose("Open the room");
  wait_for("Copy");
  close_window();
  EXPECT_TRUE(shell.has_quit());
}

TEST_F(Menus, AHostWithGuestsIsAskedBeforeTheWindowCloses) {
  choose("Host a game");
  choose("Open the room");
  wait_for("Copy");
  network.join(player("Ben"));
  wait_for("Ben");
  close_window();
  close_window();
  EXPECT_FALSE(shell.has_quit());
  choose("Stay");
  EXPECT_THAT(texts(), Contains("Ben")) << "it was asked once";

  key(SDL_SCANCODE_ESCAPE);
  choose("Settings");
  close_window();
  EXPECT_FALSE(shell.has_quit()) << "also from a screen over the room";
  choose("Stop hosting");
  EXPECT_TRUE(shell.has_quit());
}

TEST_F(Menus, TheRouterIsAskedOnlyAtAPressAndItsAnswerIsShown) {
  using State = wire::Opening::State;
  network.core().set_page({.port = 26420});
  choose("Host a game");
  choose("Open the room");
  wait_for("http://10.9.0.2:26420/play/main");
  EXPECT_EQ(desktop.opening.state, State::unasked);
  use("outsiders");
  wait_for("Asking the router");

  desktop.opening = {.state = State::failed, .trouble = msg("The router refused.")};
  wait_for("The router refused.");
  EXPECT_THAT(texts(), Contains("Friends outside cannot get in")) << "a long heading shrinks, and is not cut";
  choose("Try again");
  EXPECT_EQ(desktop.opening.state, State::asking);

  desktop.opening = {State::open, "203.0.113.7", 26420, 26421};
  choose("Copy");
  EXPECT_EQ(window.clipboard(), "http://203.0.113.7:26421/play/main");
  network.core().lock();
  choose("Local link");
  wait_for("http://10.9.0.2:26420/play/main#•••");
  choose("Copy");
  EXPECT_EQ(window.clipboard(), "http://10.9.0.2:26420/play/main#" + network.core().status().secret);
  choose("Only this network");
  EXPECT_EQ(desktop.opening.state, State::unasked);
}

TEST_F(Menus, WhereTheRouterCannotHelpATunnelIsOfferedWithWhoCarriesIt) {
  using State = wire::Opening::State;
  using Way = wire::Opening::Way;
  network.core().set_page({.port = 26420});
  choose("Host a game");
  choose("Open the room");
  desktop.opening = {.state = State::failed, .trouble = msg("The router has no public address.")};
  wait_for("cloudflared");
  EXPECT_THAT(texts(), Not(Contains("Use a tunnel")));

  desktop.can_tunnel = true;
  wait_for("Cloudflare");
  choose("Use a tunnel");
  EXPECT_EQ(desktop.opening.way, Way::tunnel);
  wait_for("Opening the tunnel");

  desktop.opening = {.state = State::failed, .trouble = msg("It has stopped."), .way = Way::tunnel};
  choose("Try again");
  EXPECT_EQ(desktop.opening, (wire::Opening{.state = State::asking, .way = Way::tunnel}));

  desktop.opening = {State::open, "red-fox.trycloudflare.com", 0, 443, {}, Way::tunnel};
  choose("Copy");
  EXPECT_EQ(window.clipboard(), "https://red-fox.trycloudflare.com/play/main");
  choose("Local link");
  wait_for("http://10.9.0.2:26420/play/main");

  desktop.opening = {State::open, "203.0.113.7", 26420, 26420};
  choose("Nobody gets in?");
  wait_for("Use a tunnel");
  choose("Close");
  EXPECT_EQ(desktop.opening.state, State::open);
}

TEST_F(Menus, APastedAddressLeadsToTheRoomsAndIsRemembered) {
  network.join(player("Ben", "den"));
  window.copy(" example.org:7000\r\n");
  choose("Join a game");
  choose("Paste");
  key(SDL_SCANCODE_RETURN);
  wait_for("Survival · Faster each level · 1 of 8 in the lobby");
  keys({SDL_SCANCODE_DOWN, SDL_SCANCODE_RETURN});
  wait_for("Room den");
  EXPECT_THAT(texts(), testing::IsSupersetOf({"Ann", "Ben"}));
  choose("Leave");
  EXPECT_THAT(desktop::open_profile(folder.path()).settings().recent_servers, testing::ElementsAre("example.org:7000"));
}

TEST_F(Menus, NothingIsBroadcastUntilSearchLanIsPressed) {
  choose("Join a game");
  wait(2s);
  EXPECT_EQ(desktop.searches, 0);
  choose("Search LAN");
  choose("Attic");
  EXPECT_EQ(desktop.searches, 1);
  EXPECT_EQ(desktop.destinations.at(0).address, "10.9.0.1");
}

TEST_F(Menus, ALongListScrollsWithTheFocus) {
  for (char room = 'a'; room < 'k'; ++room) network.join(player("Ben", std::string("room ") + room));
  open(view::server_screen({Kind::browse, "server"}));
  for (int press = 0; press < 10; ++press) key(SDL_SCANCODE_DOWN);
  key(SDL_SCANCODE_RETURN);
  wait_for("Room room j");
}

TEST_F(Menus, EveryFailureIsASentenceWithAWayBack) {
  network.crash_server();
  for (const auto& [address, words] : {std::pair("a:b", "is not an address"), std::pair("nobody", "UDP")}) {
    open(view::server_screen({Kind::join, address}));
    wait_for(words, 5s);
    EXPECT_THAT(output.failure, testing::EndsWith("."));
    choose("Back");
    EXPECT_THAT(texts(), Contains("Quit"));
  }
}

TEST_F(Menus, ALockedRoomAsksForItsPasswordWithoutShowingIt) {
  client::ClientOptions owner = player("Ben");
  owner.join.password = "key";
  network.join(owner);
  open(view::server_screen({Kind::join, "server"}));
  wait_for("This room needs a password.");
  type("keyy");
  key(SDL_SCANCODE_BACKSPACE);
  EXPECT_THAT(texts(), Contains("•••"));
  key(SDL_SCANCODE_RETURN);
  wait_for("Room main");
}

TEST_F(Menus, AServerWhoseKeyHasChangedIsToldThePasswordOnlyOnceItIsTrusted) {
  const wire::IdentityKey old_key{{9}};
  profile.set_identity("server:26420/", old_key);
  open(view::server_screen({.kind = Kind::join, .address = "Server/den", .password = "key"}));
  wait_for("Is this the same server?");
  EXPECT_EQ(network.core().room_count(), 0);
  key(SDL_SCANCODE_RETURN);
  EXPECT_EQ(profile.identity_of("server:26420/"), old_key) << "Enter goes back";
  open(view::server_screen({.kind = Kind::join, .address = "server/den", .password = "key"}));
  wait_for("Trust it");
  choose("Trust it");
  wait_for("Room den");
  EXPECT_EQ(desktop::open_profile(folder.path()).identity_of("server:26420/"), network.core().identity());
}

TEST_F(Menus, ANewRoomGetsASecretOfItsOwnAndItsServerIsRemembered) {
  open(view::server_screen({Kind::browse, "server"}));
  choose("New private room");
  wait_for("Private room");
  const server::RoomStatus room = network.core().status().rooms.at(0);
  EXPECT_EQ(room.password.size(), 16);
  EXPECT_EQ(room.name, wire::private_room_name(room.password));
  EXPECT_EQ(profile.identity_of("server:26420/"), network.core().identity());
}

TEST_F(Menus, TheOwnerChoosesTheMatchAndRivalsComeWithVersus) {
  choose("Play");
  choose("Versus");
  wait_for("First to 3");
  EXPECT_EQ(network.state().seated.size(), 4);
  EXPECT_EQ(network.room().lobby().settings().rules, "brawl");
  choose("Rules");
  choose("Arcade");
  wait(1s);
  EXPECT_EQ(network.room().lobby().settings().rules, "arcade");
}

TEST_F(Menus, ADoubleClickRemovesOnlyOnePlayer) {
  choose("Play");
  for (const char* name : {"Ben", "Cat"}) network.join(player(name));
  wait_for("Cat");
  const view::Vec cross = sprites(shapes::cross).at(0).centre;
  for (const Uint8 clicks : {1, 2}) {
    push({.button = {.type = SDL_MOUSEBUTTONDOWN,
                     .button = SDL_BUTTON_LEFT,
                     .clicks = clicks,
                     .x = static_cast<int>(cross.x),
                     .y = static_cast<int>(cross.y)}});
    wait(200ms);
  }
  choose("Remove");
  wait(300ms);
  EXPECT_THAT(texts(), testing::AllOf(Contains("Cat"), Not(Contains("Ben"))));
}

TEST_F(Menus, SettingsAreSavedAsTheyChangeAndKeysCanBeRebound) {
  choose("Settings");
  keys({SDL_SCANCODE_BACKSPACE, SDL_SCANCODE_BACKSPACE, SDL_SCANCODE_BACKSPACE, SDL_SCANCODE_M});
  type("Zoë 👻");
  keys({SDL_SCANCODE_DOWN, SDL_SCANCODE_DOWN, SDL_SCANCODE_LEFT});
  use("palette");
  EXPECT_EQ(sprites(shapes::runner).at(0).colour, view::kColourBlindPalette.of(sim::Seat{}));
  use("keys");
  choose("Right, second set");
  key(SDL_SCANCODE_F);
  const view::Settings saved = desktop::open_profile(folder.path()).settings();
  EXPECT_EQ(saved, shell.settings());
  EXPECT_EQ(std::tie(saved.name, saved.volume, saved.muted), std::tuple("Zoë 👻", 5, false));
  EXPECT_EQ(saved.keys[view::Action::find_me], "D") << "the two swap";
  play();
  key(SDL_SCANCODE_F);
  wait(100ms);
  EXPECT_EQ(seat().body.heading, Direction::right);
}

TEST_F(Menus, ALongNameIsShortenedAndTextScalesWithTheWindow) {
  view::Canvas canvas(window);
  EXPECT_LE(canvas.text("WWWWWWWWWWWWWWWWWWWWWWWW", {0, 0, 100, 20}), 100);
  EXPECT_THAT(std::get<view::Label>(canvas.take().items.at(0)).text, testing::EndsWith("W…"));
  frame();
  const int gold = count_pixels(view::kGold);
  SDL_SetWindowSize(window.handle(), 2048, 1440);
  frame();
  EXPECT_EQ(output.picture.scale, 2);
  EXPECT_NEAR(count_pixels(view::kGold), 4 * gold, gold / 2.0);
}

TEST(FrameRate, ItIsCappedAndFallsInMenusAndHiddenWindows) {
  EXPECT_GE(desktop::frame_interval(std::nullopt, 1000, false), 3900us);
  EXPECT_LT(desktop::frame_interval(std::nullopt, 144, false), wire::Duration(1s) / 144);
  EXPECT_EQ(desktop::frame_interval(100ms, 144, false), 100ms);
  EXPECT_GE(desktop::frame_interval(std::nullopt, 144, true), 100ms);
}

}  // namespace
}  // namespace mazechase::test
