// Each player's own language, and what lets more people play: a screen reader, less motion, larger text, other swipes.
#include "client/screens/lobby/rule_titles.hpp"
#include "common/maze/built_in.hpp"
#include "common/protocol/words/meanings.hpp"
#include "tests/screens/harness/desk.hpp"
#include "tests/screens/harness/marked_language.hpp"

namespace mazechase::test {
namespace {

TEST(Narrating, GoesOnAfterAFrameThatFailedInsideAGroup) {
  view::Narrator narrator;
  EXPECT_THROW(narrator.group({}, [] { throw std::runtime_error("no disk"); }), std::runtime_error);
  narrator.take();
  narrator.say("Ready", {});
  EXPECT_THAT(narrator.take().nodes, testing::ElementsAre(testing::Field(&view::Outline::Node::name, "Ready")));
}

class Languages : public Desk {};

TEST_F(Languages, TheSystemsComesFirstAndAChoiceInSettingsIsKept) {
  desktop.set_languages("", {"tlh", "de_AT"});
  wait_for("Optionen");
  use("settings");
  use("language");
  use("language fr");
  wait_for("Réglages");
  profile.flush_settings();
  EXPECT_EQ(desktop::open_profile(folder.path()).settings().language, "fr");
  use("language");
  use("language ");
  wait_for("Optionen");
}

TEST_F(Languages, TheVariablesThatOverruleLangComeFirst) {
  const std::array variables{std::pair("LANG", "de_DE.UTF-8"), std::pair("LC_MESSAGES", "es_ES"),
                             std::pair("LANGUAGE", "tlh:fr")};
  SDL_setenv("LC_ALL", "", 1);
  SDL_setenv("LANGUAGE", "", 1);
  SDL_setenv("LC_MESSAGES", "", 1);
  std::vector<std::string_view> found;
  for (const auto& [name, value] : variables) {
    SDL_setenv(name, value, 1);
    found.push_back(lang::first_on_offer(sdl::preferred_languages()));
  }
  for (const auto& [name, value] : variables) SDL_setenv(name, "", 1);
  EXPECT_THAT(found, testing::ElementsAre("de", "es", "fr"));
}

TEST_F(Languages, AFlagGoesBeforeTheSettingUntilThePlayerChooses) {
  use("settings");
  use("language");
  use("language fr");
  desktop.set_languages("de", {});
  wait_for("Optionen");
  use("language");
  use("language fr");
  wait_for("Réglages");
}

TEST_F(Languages, WithNoFontForItTheGameIsInEnglish) {
  display.has_only_latin = true;
  desktop.set_languages("", {"ja"});
  use("settings");
  use("language");
  use("language ja");
  wait_for("no font");
  EXPECT_EQ(shell.settings().language, "");
}

TEST_F(Languages, TheReaderWordsPhrasesAndRefusalsAndTheTerminalGetsEnglish) {
  desktop.set_languages("ru", {});
  const lang::Language& russian = shell.language();
  Peer& ben = network.join(player("Ben"));
  open(view::server_screen({.kind = Kind::join, .address = "server"}));
  ben.request(wire::Talk{sim::Seat{}, wire::Phrase::hello});
  wait_for("Привет");

  open(view::server_screen({.kind = Kind::join, .address = "server", .password = "needless"}));
  EXPECT_THAT(output.failure, HasSubstr("this room has none"));
  EXPECT_THAT(spoken(), Contains(wire::in_words({"not_locked"}).in(russian)));
  EXPECT_THAT(spoken(), Not(Contains(HasSubstr("room"))));
}

TEST_F(Languages, EveryRuleValueAndMazeHasAnEntry) {
  const MarkedLanguage marked;
  const lang::Reader reader(marked);
  const auto has_latin = testing::ContainsRegex("[a-z][a-z]");
  for (const sim::RuleValue& rule : sim::rule_values()) {
    if (!sim::is_about_seats(rule.name)) EXPECT_THAT(view::title_of_value(rule.name), Not(has_latin));
  }
  for (const std::string& name : maze::course_names()) EXPECT_THAT(wire::title_of_maze(name), Not(has_latin));
}

TEST_F(Languages, JapaneseBreaksWithoutSpacesAndNoLineStartsWithAStop) {
  desktop.set_languages("ja", {});
  const lang::Reader reader(shell.language());
  view::Canvas canvas(display);
  const std::string text = "ゴーストから逃げて、ドットを食べよう。ペレットを取ると、反撃できます。";
  for (int width = 60; width < 300; width += 7) {
    std::string whole;
    for (const std::string& line : canvas.wrap(text, static_cast<float>(width), 18)) {
      EXPECT_LE(canvas.width_of(line, 18), static_cast<float>(width + 1));
      EXPECT_FALSE(line.starts_with("。") || line.starts_with("、")) << width;
      whole += line;
    }
    EXPECT_EQ(whole, text);
  }
}

class ScreenReader : public Desk {
 protected:
  view::Outline::Node node(const std::string& id) {
    const auto found = std::ranges::find(output.outline.nodes, id, &view::Outline::Node::id);
    if (found == output.outline.nodes.end()) throw std::runtime_error("no node " + id);
    return *found;
  }
};

TEST_F(ScreenReader, WorksControlsByTheirIdsAndHearsTheirStates) {
  resize(360, 640);
  press("settings");
  EXPECT_EQ(node("back").name, "Back");
  EXPECT_EQ(node("name").value, "Ann");
  EXPECT_EQ(node("palette").is_on, false);
  press("palette");
  EXPECT_EQ(node("palette").is_on, true);
  press("sounds");
  EXPECT_EQ(node("sounds").value, "70%");
  for (int presses = 0; presses < 4; ++presses) press("sounds");
  EXPECT_EQ(node("sounds").value, "0%") << "or it could never be turned down";

  const view::Settings before = shell.settings();
  press("a control that has gone");
  EXPECT_EQ(shell.settings(), before);
  EXPECT_EQ(output.outline.focus, "sounds");

  shell.handle({.kind = view::Event::Kind::control_focused, .text = "export"}, network.now());
  frame();
  EXPECT_EQ(output.outline.focus, "export");
  EXPECT_LE(control("export")->box.bottom(), control("export")->window.value().bottom() + 1);
}

TEST_F(ScreenReader, IsNotToldAPasswordNorWhatADialogCovers) {
  use("host");
  use("password");
  type("swordfish");
  EXPECT_EQ(node("password").value, "•••••••••");

  resize(360, 640);
  play();
  press("menu");
  EXPECT_TRUE(output.outline.is_a_dialog);
  EXPECT_THAT(spoken(), Not(Contains("LIVES")));
}

TEST_F(ScreenReader, IsToldWhoComesWhoIsReadyAndTheCountdown) {
  open(view::server_screen({.kind = Kind::join, .address = "server"}));
  Peer& ben = network.join(player("Ben"));
  ben.request(wire::SetReady{});
  wait(300ms);
  EXPECT_THAT(output.outline.news, testing::IsSupersetOf({"Ben is here", "Ben is ready", "2 players"}));
  press("ready");
  EXPECT_THAT(output.outline.news, Contains("3"));
}

class Comfort : public Desk {
 protected:
  bool moves() {
    frame();
    const view::DrawList before = output.picture;
    wait(1s, 10);
    return output.picture != before;
  }
};

TEST_F(Comfort, TheSystemsWishForLessMotionHoldsFromTheFirstFrameUnlessTheSettingSaysOtherwise) {
  display.less_motion = true;
  EXPECT_FALSE(moves());
  open(view::server_screen({}));
  EXPECT_FALSE(moves()) << "the lobby's cards";
  use("leave");
  use("settings");
  press("motion");
  use("back");
  EXPECT_TRUE(moves());
  profile.flush_settings();
  EXPECT_EQ(desktop::open_profile(folder.path()).settings().motion, view::Motion::full);
}

TEST_F(Comfort, TextGrows) {
  const auto size_of = [&](const std::string& text) {
    for (const auto& item : output.picture.items) {
      if (const auto* label = std::get_if<view::Label>(&item); label != nullptr && label->text == text)
        return label->size;
    }
    return 0.F;
  };
  use("settings");
  const float usual = size_of("Text size");
  press("text size");
  press("text size");
  EXPECT_NEAR(size_of("Text size"), 1.4 * usual, 0.1);
  EXPECT_GT(usual, 0);
}

TEST_F(Comfort, ALongerSwipeIgnoresAShortStroke) {
  use("settings");
  press("swipe");
  press("swipe");
  play({.rules = "classic"});
  const view::Vec from{500, 400};
  const Direction heading = seat().body.heading;
  const view::Vec back = view::vec_of(view::way_of(heading)) * -1;
  touch({from, from + back * 30});
  wait(100ms);
  EXPECT_EQ(seat().body.heading, heading);
  touch({from, from + back * 45});
  wait(300ms);
  EXPECT_NE(seat().body.heading, heading);
}

}  // namespace
}  // namespace mazechase::test
