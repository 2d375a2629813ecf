#include "client/art/shapes.hpp"

#include "client/art/ghost_art.hpp"
#include "client/ui/drawing/distances.hpp"

namespace mazechase::view::shapes {

float ghost(Vec p, int pose) {
  return art_of(static_cast<sim::GhostKind>(pose / kGhostPoses))
      .shape(p, static_cast<float>(pose % kGhostPoses) / kGhostPoses);
}

float symbol(Vec p, int seat) {
  switch (seat) {
    case 0: return spiked(p - Vec{0, 0.08F}, 5, 0.45F) - 0.08F;
    case 1: return polygon(p, {{0, -0.82F}, {0.86F, 0.68F}, {-0.86F, 0.68F}}, 0.1F);
    case 2: return slab(p, {}, {0.78F, 0.78F}, 0.15F);
    case 3:
      return blend(disc(mirrored(p), {0.45F, -0.35F}, 0.5F), polygon(p, {{-0.75F, 0}, {0.75F, 0}, {0, 0.85F}}, 0.05F),
                   0.1F);
    case 4: return polygon(p, {{0, -0.98F}, {0.78F, 0}, {0, 0.98F}, {-0.78F, 0}}, 0.06F);
    case 5: return std::max(disc(p, {}, 0.92F), -disc(p, {0.5F, -0.3F}, 0.72F));
    case 6: return std::min(slab(p, {}, {0.95F, 0.3F}, 0.1F), slab(p, {}, {0.3F, 0.95F}, 0.1F));
    default: return std::abs(disc(p, {}, 0.68F)) - 0.24F;
  }
}

float fruit(Vec p, int which) {
  if (which == 0) return blend(disc(mirrored(p), {0.22F, 0.15F}, 0.68F), disc(p, {0, 0.3F}, 0.62F), 0.1F);
  if (which == 1) return blend(disc(p, {0, 0.35F}, 0.62F), disc(p, {0, -0.3F}, 0.34F), 0.4F);
  return std::min({disc(mirrored(p), {0.52F, -0.2F}, 0.3F), disc(p, {0, -0.25F}, 0.3F),
                   disc(mirrored(p), {0.28F, 0.25F}, 0.3F), disc(p, {0, 0.68F}, 0.3F)});
}

float runner(Vec p, int /*pose*/) {
  return blend(disc(p, {0, 0.04F}, 0.86F), disc(mirrored(p), {0.6F, -0.72F}, 0.29F), 0.14F);
}

float leaf(Vec p, int /*pose*/) { return std::max(disc(p, {0.1F, -1.05F}, 0.55F), disc(p, {0.5F, -0.5F}, 0.55F)); }

float frown(Vec p, int /*pose*/) {
  return stroke({p.x, p.y + 0.16F * wave(p.x * 1.1F + 0.25F)}, {-0.9F, 0}, {0.9F, 0}, 0.15F);
}

float crown(Vec p, int /*pose*/) {
  return polygon(p, {{-0.72F, 0.6F}, {-0.9F, -0.5F}, {-0.4F, 0}, {0, -0.7F}, {0.4F, 0}, {0.9F, -0.5F}, {0.72F, 0.6F}},
                 0.07F);
}

float blaze(Vec p, int pose) {
  constexpr int kSpikes = 10;
  return spiked(p, kSpikes, 0.66F, static_cast<float>(pose) / (kBlazePoses * kSpikes)) - 0.02F;
}

float sights(Vec p, int /*pose*/) {
  const Vec corner{std::abs(p.x), std::abs(p.y)};
  return std::min(stroke(corner, {0.45F, 0.9F}, {0.9F, 0.9F}, 0.08F),
                  stroke(corner, {0.9F, 0.45F}, {0.9F, 0.9F}, 0.08F));
}

float face(Vec p, int mood) {
  const Vec half = mirrored(p);
  float features = std::min(disc(half, {0.36F, -0.3F}, 0.16F), disc(p, {0, 0.38F}, 0.27F));
  if (mood == 0) {
    features = std::min(disc(half, {0.36F, -0.3F}, 0.14F), std::max(disc(p, {0, 0.08F}, 0.6F), 0.14F - p.y));
  } else if (mood == 1) {
    const float mouth = std::max(std::abs(disc(p, {0, 0.85F}, 0.5F)) - 0.08F, p.y - 0.6F);
    features =
        std::min({stroke(half, {0.2F, -0.36F}, {0.56F, -0.24F}, 0.08F), disc(half, {0.56F, 0.08F}, 0.12F), mouth});
  }
  return std::max(disc(p, {}, 1), -features);
}

}  // namespace mazechase::view::shapes
