#include "client/ui/drawing/raster.hpp"

#include "client/ui/drawing/distances.hpp"
#include "client/ui/theme.hpp"

namespace mazechase::view {

Image paint_figure(Figure figure, int side) {
  const float middle = static_cast<float>(side) / 2;
  const float radius = middle / kFigureMargin;
  const float half_line = std::max(0.65F, 0.075F * radius);
  return square_image(side, [&](Vec at) {
    const float outside = figure.shape((at - Vec{middle, middle}) * (1 / radius), figure.pose);
    if (figure.finish == Finish::glow) return kWhite.faded(falloff((outside + 0.3F) / 0.85F));
    return kWhite.faded(coverage(figure.finish == Finish::solid ? outside * radius
                                                                : std::abs(outside * radius + half_line) - half_line));
  });
}

Image paint_corners(int radius, int stroke) {
  const auto middle = static_cast<float>(radius);
  return square_image(2 * radius, [&](Vec at) {
    const float outside = disc(at, {middle, middle}, middle);
    return kWhite.faded(coverage(outside) - (stroke > 0 ? coverage(outside + static_cast<float>(stroke)) : 0));
  });
}

}  // namespace mazechase::view
