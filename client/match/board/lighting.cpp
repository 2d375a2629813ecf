#include "client/match/board/lighting.hpp"

#include "common/sim/darkness.hpp"

namespace mazechase::view {

void draw_lights(Canvas& canvas, const BoardPlace& place, const sim::State& state, const sim::Setup& setup) {
  const Colour glow = Colour::hex(0xbfd0ff).faded(state.veiled ? 0.13F : 0.07F);
  const sim::Lights lights = sim::lights_of(state, setup);
  for (int index = 0; index < lights.count; ++index) {
    const sim::Light& light = lights.patches[index];
    // It glides with its ghost, where the rules go by whole cells.
    const Vec centre = index < state.ghost_count ? place.at(state.ghosts[index].body.at) : place.at(light.centre);
    const float diameter = place.cell * static_cast<float>(2 * light.cells + 1);
    for (const float across : {-place.extent.w, 0.F, place.extent.w}) {
      for (const float down : {-place.extent.h, 0.F, place.extent.h}) {
        if ((across != 0 && !light.wraps_across) || (down != 0 && !light.wraps_down)) continue;
        const Vec image = centre + Vec{across, down};
        if (Box::around(image, diameter, diameter).overlaps(place.box)) canvas.sprite({}, image, diameter, glow);
      }
    }
  }
}

void draw_trail(Canvas& canvas, const BoardPlace& place, const sim::State& state, const sim::Maze& maze) {
  for (int index = 0; index < static_cast<int>(state.trail.size()); ++index) {
    const sim::Footprint print = state.trail[index];
    if (!print) continue;
    const float freshness = 1 - static_cast<float>(sim::footprint_age(state.tick, index)) / sim::kTrailTicks;
    canvas.sprite(pointing(shapes::chevron, way_of(print.heading())), place.at(maze.cell_at(print.cell())),
                  place.cell * 0.7F, kGood.faded((0.2F + 0.8F * freshness) * (state.veiled ? 1 : 0.5F)));
  }
}

}  // namespace mazechase::view
