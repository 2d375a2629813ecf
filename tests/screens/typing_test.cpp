// Text fields, and keys that go by their meaning.
#include "client/ui/text_editing.hpp"
#include "tests/screens/harness/desk.hpp"

namespace mazechase::test {
namespace {

using view::Event;

// A line of text, shown with | for the caret and ^ for the other end of a selection.
struct EditedLine {
  explicit EditedLine(std::string start) : text(std::move(start)), caret{text.size(), text.size()} {}

  std::string after(const Event& event) {
    copied = view::edit(text, caret, event, 12).copied;
    std::string shown = text;
    if (caret.anchor > caret.at) shown.insert(caret.anchor, "^");
    shown.insert(caret.at, "|");
    return caret.anchor < caret.at ? shown.insert(caret.anchor, "^") : shown;
  }

  std::string text;
  view::Caret caret;
  std::string copied;
};

Event plain(const char* key) { return {Event::Kind::key, key}; }
Event shifted(const char* key) { return {.kind = Event::Kind::key, .key = key, .shift = true}; }
Event shortcut(const char* key) { return {.kind = Event::Kind::key, .key = key, .control = true}; }
Event typed(const char* text) { return {.kind = Event::Kind::text, .text = text}; }

TEST(Editing, TheCaretMovesAndDeleteTakesOneCharacter) {
  EditedLine line("Anne");
  EXPECT_EQ(line.after(plain("Delete")), "Anne|");
  EXPECT_EQ(line.after(plain("Left")), "Ann|e");
  EXPECT_EQ(line.after(typed("i")), "Anni|e");
  EXPECT_EQ(line.after(plain("Home")), "|Annie");
  EXPECT_EQ(line.after(plain("Backspace")), "|Annie");
  EXPECT_EQ(line.after(plain("Delete")), "|nnie");
  EXPECT_EQ(line.after(plain("End")), "nnie|");
}

TEST(Editing, WordsAreSelectedCopiedAndReplaced) {
  EditedLine line("my old den");
  EXPECT_EQ(line.after(shortcut("Left")), "my old |den");
  EXPECT_EQ(line.after(shortcut("Backspace")), "my |den");
  EXPECT_EQ(line.after(shifted("End")), "my ^den|");
  EXPECT_EQ(line.after(shortcut("X")), "my |");
  EXPECT_EQ(line.copied, "den");
  EXPECT_EQ(line.after(shortcut("A")), "^my |");
  EXPECT_EQ(line.after(typed("far too long for it\n")), "far too long|");
}

TEST(Editing, WhatShowsAsOneCharacterIsSteppedOverAndErasedAsOne) {
  EditedLine line("e\u0301👩‍🚀");
  EXPECT_EQ(line.after(plain("Left")), "e\u0301|👩‍🚀");
  EXPECT_EQ(line.after(plain("Delete")), "e\u0301|");
  EXPECT_EQ(line.after(plain("Backspace")), "|");
}

using Typing = Desk;

TEST_F(Typing, ACompositionShowsInTheFieldAndIsNotKeptUntilItIsFinished) {
  choose("Settings");
  shell.handle({.kind = Event::Kind::composition, .text = "にほ"}, network.now());
  key(SDL_SCANCODE_BACKSPACE);
  EXPECT_THAT(texts(), Contains("Annにほ")) << "the key was the input method's";
  EXPECT_EQ(shell.settings().name, "Ann");
  type("日本");
  EXPECT_EQ(shell.settings().name, "Ann日本");
}

// The vowel sign of कि is typed after its consonant and drawn before it, and क्ष is one sign.
TEST(Fonts, DevanagariIsShaped) {
  constexpr int kPixels = 40;
  sdl::Fonts fonts;
  EXPECT_LT(fonts.width("क्ष", kPixels), fonts.width("क", kPixels) + fonts.width("ष", kPixels) / 2);
  const auto first_ink = [&](const std::string& text) {
    const sdl::Surface surface = fonts.render(text, kPixels);
    const std::span pixels(static_cast<const Uint32*>(surface->pixels), surface->h * surface->pitch / sizeof(Uint32));
    const auto ink = std::ranges::find_if(pixels, [](Uint32 pixel) { return pixel >> 24 > 128; });
    return static_cast<int>(ink - pixels.begin()) % (surface->pitch / static_cast<int>(sizeof(Uint32)));
  };
  EXPECT_LT(first_ink("कि"), fonts.width("कि", kPixels) / 2) << "the top of the vowel's arch is on the left";
}

class Layouts : public Desk {
 protected:
  void press(SDL_Scancode place, SDL_Keycode meaning, Uint16 held = KMOD_NONE) {
    push({.key = {.type = SDL_KEYDOWN, .keysym = {place, meaning, held}}});
  }
};

TEST_F(Layouts, CapsLockIsEscapeOrBackspaceWhereTheLayoutSaysSo) {
  choose("Settings");
  press(SDL_SCANCODE_CAPSLOCK, SDLK_BACKSPACE);
  EXPECT_EQ(shell.settings().name, "An");
  press(SDL_SCANCODE_ESCAPE, SDLK_CAPSLOCK);
  EXPECT_THAT(texts(), Contains("Your name"));
  press(SDL_SCANCODE_CAPSLOCK, SDLK_ESCAPE);
  EXPECT_THAT(texts(), Contains("Quit"));
}

TEST_F(Layouts, PastingWorksOnRussianAndOnDvorak) {
  constexpr SDL_Keycode kCyrillicEm = 0x43c;
  choose("Settings");
  window.copy("!");
  press(SDL_SCANCODE_V, kCyrillicEm, KMOD_LCTRL);
  press(SDL_SCANCODE_PERIOD, SDLK_v, KMOD_LCTRL);
  press(SDL_SCANCODE_V, SDLK_k, KMOD_LCTRL);
  EXPECT_EQ(shell.settings().name, "Ann!!");
}

TEST_F(Layouts, SteeringGoesByPlace) {
  play();
  press(SDL_SCANCODE_W, SDLK_z);
  wait(50ms);
  EXPECT_EQ(seat().queued, Direction::up);
}

TEST_F(Layouts, AltEnterIsFullScreenAndCtrlQQuits) {
  press(SDL_SCANCODE_RETURN, SDLK_RETURN, KMOD_LALT);
  EXPECT_TRUE(shell.settings().fullscreen);
  EXPECT_THAT(texts(), Contains("Quit")) << "it chose nothing";
  press(SDL_SCANCODE_Q, SDLK_q, KMOD_LCTRL);
  EXPECT_TRUE(shell.has_quit());
}

}  // namespace
}  // namespace mazechase::test
