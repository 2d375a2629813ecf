// How each item looks, and what is said of it. To add one, give it a shape and a row in item_art.cpp.
#pragma once

#include "client/ui/drawing/canvas.hpp"
#include "common/sim/things.hpp"

namespace mazechase::view {

struct ItemArt {
  Shape shape;
  Colour colour;
  Term title;
  Term help;
  Term on_a_rival;  // "{user} zapped {victim}"
  Term on_you;
  Term warning;  // for whom it is about to hit
};

const ItemArt& art_of(sim::ItemKind item);

// On a tile, which nothing else on the board has.
void draw_item(Canvas& canvas, Vec centre, float size, sim::ItemKind item);
void draw_coin(Canvas& canvas, Vec centre, float size, Colour colour);

}  // namespace mazechase::view
