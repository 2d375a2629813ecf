#include "client/match/speech.hpp"

#include "client/art/shapes.hpp"

namespace mazechase::view {
namespace {

constexpr float kTextToHeight = 0.6F;
constexpr int kHeartSymbol = 3;

constexpr std::array kWords{"Smile",      "Tears",     "Surprise",    "Heart",     "Hello!", "Ready?",
                            "One moment", "Let's go!", "New game?",   "Yes",       "No",     "Thanks",
                            "Help!",      "Look out!", "Follow me",   "Nice one!", "Oops",   "Got you!",
                            "Sorry",      "Good game", "Well played", "So close!", "Again!", "Bye!"};
static_assert(kWords.size() == static_cast<std::size_t>(wire::kLastPhrase), "every phrase needs its words");

}  // namespace

std::string words_of(wire::Phrase phrase) { return kWords[static_cast<std::size_t>(phrase) - 1]; }

void draw_emote(Canvas& canvas, wire::Phrase emote, Vec centre, float size, Colour colour) {
  const Figure figure = emote == wire::Phrase::heart ? Figure{shapes::symbol, kHeartSymbol}
                                                     : Figure{shapes::face, static_cast<int>(emote) - 1};
  canvas.sprite(figure, centre, size, colour);
}

float bubble_width(Canvas& canvas, wire::Phrase phrase, float height) {
  return wire::is_emote(phrase) ? 1.4F * height
                                : canvas.width_of(words_of(phrase), height * kTextToHeight) + height * 0.8F;
}

void draw_bubble(Canvas& canvas, wire::Phrase phrase, Box box, Colour colour) {
  canvas.panel(box, colour, box.h / 2);
  if (wire::is_emote(phrase)) return draw_emote(canvas, phrase, box.centre(), box.h * 0.8F, kNight);
  canvas.text(words_of(phrase), box.inset(kTightGap / 2, 0), {box.h * kTextToHeight, kNight, Align::centre});
}

}  // namespace mazechase::view
