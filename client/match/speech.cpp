#include "client/match/speech.hpp"

#include "client/art/shapes.hpp"

namespace mazechase::view {
namespace {

constexpr float kTextToHeight = 0.6F;
constexpr int kHeartSymbol = 3;

constexpr std::array kWords{term_in("a face", "Smile"),
                            term_in("a face", "Tears"),
                            term_in("a face", "Surprise"),
                            term_in("a face", "Heart"),
                            term_in("said to other players", "Hello!"),
                            term_in("said to other players", "Ready?"),
                            term_in("said to other players", "One moment"),
                            term_in("said to other players", "Let's go!"),
                            term_in("said to other players", "New game?"),
                            term_in("said to other players", "Yes"),
                            term_in("said to other players", "No"),
                            term_in("said to other players", "Thanks"),
                            term_in("said to other players", "Help!"),
                            term_in("said to other players", "Look out!"),
                            term_in("said to other players", "Follow me"),
                            term_in("said to other players", "Nice one!"),
                            term_in("said to other players", "Oops"),
                            term_in("said to other players", "Got you!"),
                            term_in("said to other players", "Sorry"),
                            term_in("said to other players", "Good game"),
                            term_in("said to other players", "Well played"),
                            term_in("said to other players", "So close!"),
                            term_in("said to other players", "Again!"),
                            term_in("said to other players", "Bye!")};
static_assert(kWords.size() == static_cast<std::size_t>(wire::kLastPhrase), "every phrase needs its words");

}  // namespace

std::string words_of(wire::Phrase phrase) { return translated(kWords[static_cast<std::size_t>(phrase) - 1]); }

void draw_emote(Canvas& canvas, wire::Phrase emote, Vec centre, float size, Colour colour) {
  const Figure figure = emote == wire::Phrase::heart ? Figure{shapes::symbol, kHeartSymbol}
                                                     : Figure{shapes::face, static_cast<int>(emote) - 1};
  canvas.sprite(figure, centre, size, colour);
  canvas.narrator().say(words_of(emote), Box::around(centre, size, size));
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
