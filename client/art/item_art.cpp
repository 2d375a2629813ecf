#include "client/art/item_art.hpp"

#include "client/ui/drawing/distances.hpp"

namespace mazechase::view {
namespace {

float bolt(Vec p, int /*pose*/) {
  return polygon(p, {{0.35F, -0.98F}, {-0.6F, 0.15F}, {-0.08F, 0.15F}, {-0.35F, 0.98F}, {0.6F, -0.2F}, {0.08F, -0.2F}},
                 0.04F);
}

float snowflake(Vec p, int /*pose*/) {
  const Vec quarter{std::abs(p.x), std::abs(p.y)};
  return std::min({stroke(quarter, {0, 0}, {0, 0.85F}, 0.12F), stroke(quarter, {0, 0}, {0.74F, 0.43F}, 0.12F),
                   stroke(quarter, {0, 0.5F}, {0.24F, 0.72F}, 0.08F)});
}

float magnet(Vec p, int /*pose*/) {
  const float horseshoe = std::abs(stroke(p, {0, -2}, {0, 0.1F}, 0.56F)) - 0.24F;
  const float gap = std::abs(p.y + 0.42F) - 0.06F;
  return std::max({horseshoe, -0.85F - p.y, -gap});
}

float peel(Vec p, int /*pose*/) {
  const Vec half = mirrored(p);
  const float flaps =
      std::min(stroke(half, {0, -0.1F}, {0.42F, 0.45F}, 0.19F), stroke(half, {0.42F, 0.45F}, {0.86F, 0.52F}, 0.12F));
  return blend(stroke(p, {0, -0.72F}, {0, 0.62F}, 0.17F), flaps, 0.18F);
}

float speed_lines(Vec p, int /*pose*/) {
  const Vec upper{p.x, std::abs(p.y)};
  return std::min(stroke(upper, {0.8F, 0}, {0.15F, 0.65F}, 0.16F), stroke(upper, {-0.05F, 0}, {-0.7F, 0.65F}, 0.16F));
}

float tile(Vec p, int /*pose*/) { return slab(p, {}, {0.95F, 0.95F}, 0.35F); }

constexpr std::array kItemArt{
    ItemArt{bolt, Colour::hex(0xfff06a), term_in("an item", "Bolt"), term("Stuns the rival who is furthest ahead."),
            term("{user} zapped {victim}"), term("{user} zapped you"), term("A bolt is coming!")},
    ItemArt{snowflake, Colour::hex(0xaee9ff), term_in("an item", "Freeze"),
            term("Freezes the rivals and ghosts who stay inside its ring."), term("{user} froze {victim}"),
            term("{user} froze you"), term("Get out of the ring!")},
    ItemArt{magnet, Colour::hex(0xff7d8c), term_in("an item", "Lure"),
            term("Draws all the ghosts to the rival who is furthest ahead."), term("{user} baited {victim}"),
            term("{user} baited you"), term("The ghosts are coming for you!")},
    ItemArt{peel, Colour::hex(0xffc04a), term_in("an item", "Peels"),
            term("Leaves three behind you, for rivals to slip on."), term("{user} tripped {victim}"),
            term("{user} tripped you")},
    ItemArt{speed_lines, Colour::hex(0x7dffb2), term_in("an item", "Dash"),
            term("Makes you much faster for a few seconds.")},
};
static_assert(kItemArt.size() == sim::kItemKinds.size(), "every item needs its art");

}  // namespace

const ItemArt& art_of(sim::ItemKind item) { return kItemArt.at(static_cast<std::size_t>(item) - 1); }

void draw_item(Canvas& canvas, Vec centre, float size, sim::ItemKind item) {
  const ItemArt& art = art_of(item);
  canvas.sprite({tile, 0, Finish::glow}, centre, size * 1.1F, art.colour);
  canvas.sprite({tile}, centre, size, art.colour.mixed(kWhite, 0.6F));  // paler than any player
  canvas.sprite({art.shape}, centre, size * 0.74F, kNight);
}

void draw_coin(Canvas& canvas, Vec centre, float size, Colour colour) {
  canvas.sprite({shapes::dot, 0, Finish::glow}, centre, size * 1.3F, colour);
  canvas.sprite({}, centre, size, colour);
  canvas.sprite({shapes::arc, kArcSteps}, centre, size * 0.62F, kNight);
}

}  // namespace mazechase::view
