// Rows and columns that measure their content. A screen builds a tree of elements in each pass, and places it.
#pragma once

#include <functional>
#include <vector>
#include "client/ui/geometry.hpp"
#include "client/ui/shared_function.hpp"
#include "client/ui/theme.hpp"

namespace mazechase::view {

// A length: the least that still looks right, and what is taken if there is room.
struct Extent {
  float least = 0;
  float natural = 0;
};

using Placer = SharedFunction<void, Box>;

// Anything that is drawn. An empty one takes neither room nor a gap.
struct Element {
  [[nodiscard]] bool is_empty() const { return !place; }

  Extent width;                          // given less than the least, it wraps
  SharedFunction<Extent, float> height;  // at that width
  Placer place;
  float growth = 0;  // its share of what its row or column has to spare
};
using Elements = std::vector<Element>;

Element column(Elements items, float gap = kGap);
// Those that do not fit go on to further lines.
Element row(Elements items, float gap = kGap);
// The same with equal cells, which fill each line.
Element spread(Elements items, float gap = kGap);
// Equal cells of at least that width, as many to a line as fit.
Element grid(Elements items, float narrowest, float gap = kGap);
Element table(Elements items, int columns, float gap = kGap);

// What the caller draws, and can draw as small as `least`.
Element drawing(Vec least, Vec natural, Placer draw);
inline Element drawing(Vec size, Placer draw) { return drawing(size, size, std::move(draw)); }
inline Element gap_of(float size) {
  return drawing({size, size}, [](Box) {});
}

inline Element when(bool is_shown, Element element) { return is_shown ? std::move(element) : Element(); }
Element growing(Element element, float share = 1);
// It takes what the others of its row leave, and wraps within itself rather than go on to another line.
Element flexible(Element element);
Element padded(Element element, Vec padding);
Element with_width(Element element, Extent width);
Element at_least_high(Element element, float height);
inline constexpr float kAnyWidth = 1e6F;
// At its natural height, and at most that wide, in the middle of what it is given.
Element centred(Element element, float widest);
Element on_top_of(Placer draw_ground, Element element);

}  // namespace mazechase::view
