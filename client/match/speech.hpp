// What a phrase looks like when it is said.
#pragma once

#include "client/ui/drawing/canvas.hpp"
#include "common/protocol/words/phrases.hpp"

namespace mazechase::view {

// Of an emote, its name.
std::string words_of(wire::Phrase phrase);

void draw_emote(Canvas& canvas, wire::Phrase emote, Vec centre, float size, Colour colour);

float bubble_width(Canvas& canvas, wire::Phrase phrase, float height);
// In the speaker's colour. The words shrink to fit.
void draw_bubble(Canvas& canvas, wire::Phrase phrase, Box box, Colour colour);

}  // namespace mazechase::view
