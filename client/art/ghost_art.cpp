#include "client/art/ghost_art.hpp"

#include "client/ui/drawing/distances.hpp"

namespace mazechase::view {
namespace {

float horned_ghost(Vec p, float step) {
  const float hem = 0.68F + 0.5F * std::abs(std::remainder(p.x * 1.75F + step, 1.F));
  const float body = std::min(disc(p, {0, -0.02F}, 0.82F), slab(p, {0, 0.6F}, {0.82F, 0.62F}, 0));
  const float horns = polygon(mirrored(p), {{0.3F, -0.68F}, {0.84F, -1.05F}, {0.72F, -0.3F}}, 0.05F);
  return std::max(blend(body, horns, 0.1F), (p.y - hem) * 0.75F);
}

float flame_ghost(Vec p, float step) {
  const Vec bent{p.x + 0.16F * std::max(0.F, 0.1F - p.y) * wave(step + p.y * 0.5F), p.y};
  const float tongues =
      polygon(mirrored(bent), {{-0.1F, 0.2F}, {0, -1.15F}, {0.36F, -0.42F}, {0.7F, -0.72F}, {0.74F, 0.2F}}, 0.04F);
  return blend(disc(p, {0, 0.2F}, 0.78F), tongues, 0.08F);
}

float winged_ghost(Vec p, float step) {
  const float flap = 0.22F * wave(step);
  const float wings =
      polygon(mirrored(p),
              {{-0.1F, -0.9F}, {0, -0.9F}, {0.5F, -0.42F}, {1.08F, -0.2F + flap}, {0.5F, 0.36F}, {-0.1F, 0.6F}}, 0.08F);
  const float tail = stroke({p.x + 0.14F * wave(step + p.y), p.y}, {0, 0.5F}, {0, 0.98F}, 0.11F);
  return blend(blend(wings, disc(p, {0, -0.05F}, 0.66F), 0.15F), tail, 0.2F);
}

float jelly_ghost(Vec p, float step) {
  const float bell = std::max(disc(p, {0, 0.05F}, 0.82F), p.y - 0.22F) - 0.13F;
  const float sway = 0.09F * wave(step - p.y * 0.9F);
  const float across = std::abs(std::abs(p.x + sway) - 0.42F) - 0.21F;
  return blend(bell, stroke({across, p.y}, {0, 0.3F}, {0, 0.92F}, 0.12F), 0.1F);
}

constexpr std::array kGhostArt{
    GhostArt{horned_ghost, -0.1F, Colour::hex(0xff3b4e), term_in("a kind of ghost", "Chaser"),
             term_in("what a ghost does", "comes straight at you")},
    GhostArt{flame_ghost, 0.15F, Colour::hex(0xe83ce8), term_in("a kind of ghost", "Ambusher"),
             term_in("what a ghost does", "aims ahead of you")},
    GhostArt{winged_ghost, -0.1F, Colour::hex(0x14a89c), term_in("a kind of ghost", "Flanker"),
             term_in("what a ghost does", "closes the pincer")},
    GhostArt{jelly_ghost, -0.1F, Colour::hex(0xd9650a), term_in("a kind of ghost", "Drifter"),
             term_in("what a ghost does", "loses heart up close")},
};
static_assert(kGhostArt.size() == sim::kGhostKinds, "every kind of ghost needs a row here");

}  // namespace

const GhostArt& art_of(sim::GhostKind kind) { return kGhostArt[static_cast<std::size_t>(kind)]; }

}  // namespace mazechase::view
