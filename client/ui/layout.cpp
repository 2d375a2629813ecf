#include "client/ui/layout.hpp"

#include <memory>
#include <span>

namespace mazechase::view {
namespace {

constexpr float kRounding = 0.5F;

using Shared = std::shared_ptr<const Elements>;

Shared without_the_empty(Elements items) {
  std::erase_if(items, [](const Element& item) { return item.is_empty(); });
  return std::make_shared<const Elements>(std::move(items));
}

Extent larger_of(Extent one, Extent other) {
  return {std::max(one.least, other.least), std::max(one.natural, other.natural)};
}

Extent end_to_end(std::span<const Extent> extents, float gap) {
  Extent sum{-gap, -gap};
  for (const Extent extent : extents) sum = {sum.least + extent.least + gap, sum.natural + extent.natural + gap};
  return sum;
}

template <class Measure>
std::vector<Extent> extents_of(std::span<const Element> items, Measure measure) {
  std::vector<Extent> extents;
  extents.reserve(items.size());
  for (const Element& item : items) extents.push_back(measure(item));
  return extents;
}

std::vector<Extent> widths_of(std::span<const Element> items) {
  return extents_of(items, [](const Element& item) { return item.width; });
}

std::vector<Extent> heights_of(std::span<const Element> items, float width) {
  return extents_of(items, [&](const Element& item) { return item.height(width); });
}

Extent widest_of(const Elements& items) {
  Extent widest;
  for (const Element& item : items) widest = larger_of(widest, item.width);
  return widest;
}

// What is spare goes to those that grow. What is lacking comes from each as far as it can give way.
std::vector<float> share_out(float room, std::span<const Element> items, std::span<const Extent> extents, float gap) {
  const Extent total = end_to_end(extents, gap);
  float growth = 0;
  for (const Element& item : items) growth += item.growth;
  const float slack = total.natural - total.least;
  const float squeeze = slack > 0 ? std::clamp((total.natural - room) / slack, 0.F, 1.F) : 0;
  const float spare = growth > 0 ? std::max(room - total.natural, 0.F) / growth : 0;
  std::vector<float> sizes;
  sizes.reserve(items.size());
  for (std::size_t i = 0; i < items.size(); ++i)
    sizes.push_back(std::lerp(extents[i].natural, extents[i].least, squeeze) + spare * items[i].growth);
  return sizes;
}

// Items side by side, in widths that are settled.
Element line_of(std::span<const Element> items, const std::vector<float>& widths, float gap) {
  Extent height;
  for (std::size_t i = 0; i < items.size(); ++i) height = larger_of(height, items[i].height(widths[i]));
  return {.height = [height](float) { return height; },
          .place =
              [=](Box box) {
                for (std::size_t i = 0; i < items.size(); ++i) items[i].place(box.cut_left(widths[i], gap));
              }};
}

// `break_lines` is asked once the width is known. A single line takes all the height that there is.
Element wrapping(Extent width, float gap, const std::function<Elements(float width)>& break_lines) {
  const auto lines = [=, last = std::make_shared<std::pair<float, Element>>()](float room) -> const Element& {
    if (last->second.is_empty() || last->first != room) {
      Elements broken = break_lines(room);
      *last = {room, broken.size() == 1 ? broken.front() : column(std::move(broken), gap)};
    }
    return last->second;
  };
  return {width, [lines](float room) { return lines(room).height(room); },
          [lines](Box box) { lines(box.w).place(box); }};
}

std::size_t cells_that_fit(float room, float narrowest, float gap) {
  return static_cast<std::size_t>(std::max((room + gap + kRounding) / (narrowest + gap), 1.F));
}

enum class LastLine : bool { keeps_its_cells, fills };

Elements equal_lines(std::span<const Element> items, std::size_t columns, float room, float gap, LastLine last) {
  Elements lines;
  while (!items.empty()) {
    const auto line = items.first(std::min(columns, items.size()));
    const auto cells = static_cast<float>(last == LastLine::fills ? line.size() : columns);
    lines.push_back(line_of(line, std::vector(line.size(), (room + gap) / cells - gap), gap));
    items = items.subspan(line.size());
  }
  return lines;
}

}  // namespace

Element column(Elements items, float gap) {
  const Shared all = without_the_empty(std::move(items));
  if (all->empty()) return {};
  return {widest_of(*all), [=](float width) { return end_to_end(heights_of(*all, width), gap); },
          [=](Box box) {
            const std::vector<float> heights = share_out(box.h, *all, heights_of(*all, box.w), gap);
            for (std::size_t i = 0; i < all->size(); ++i) (*all)[i].place(box.cut_top(heights[i], gap));
          }};
}

Element row(Elements items, float gap) {
  const Shared all = without_the_empty(std::move(items));
  if (all->empty()) return {};
  return wrapping(end_to_end(widths_of(*all), gap), gap, [=](float room) {
    Elements lines;
    for (std::span rest(*all); !rest.empty();) {
      std::size_t count = rest.size();
      while (count > 1 && end_to_end(widths_of(rest.first(count)), gap).least > room + kRounding) --count;
      const auto line = rest.first(count);
      std::vector<float> widths = share_out(room, line, widths_of(line), gap);
      widths.front() = std::min(widths.front(), room);
      lines.push_back(line_of(line, widths, gap));
      rest = rest.subspan(count);
    }
    return lines;
  });
}

Element spread(Elements items, float gap) {
  const Shared all = without_the_empty(std::move(items));
  if (all->empty()) return {};
  const Extent cell = widest_of(*all);
  return wrapping(end_to_end(std::vector(all->size(), cell), gap), gap, [=](float room) {
    const auto divided_by = [&](std::size_t parts) { return (all->size() + parts - 1) / parts; };
    const std::size_t lines = divided_by(cells_that_fit(room, cell.least, gap));
    return equal_lines(*all, divided_by(lines), room, gap, LastLine::fills);
  });
}

Element grid(Elements items, float narrowest, float gap) {
  const Shared all = without_the_empty(std::move(items));
  if (all->empty()) return {};
  return wrapping({narrowest, narrowest}, gap, [=](float room) {
    return equal_lines(*all, cells_that_fit(room, narrowest, gap), room, gap, LastLine::keeps_its_cells);
  });
}

Element table(Elements items, int columns, float gap) {
  const Shared all = without_the_empty(std::move(items));
  if (all->empty()) return {};
  return wrapping(end_to_end(std::vector(columns, widest_of(*all)), gap), gap,
                  [=](float room) { return equal_lines(*all, columns, room, gap, LastLine::keeps_its_cells); });
}

Element drawing(Vec least, Vec natural, Placer draw) {
  return {{least.x, natural.x}, [=](float) { return Extent{least.y, natural.y}; }, std::move(draw)};
}

Element growing(Element element, float share) {
  element.growth = share;
  return element;
}

Element flexible(Element element) {
  constexpr float kNarrowest = 72;
  element.width.least = std::min(element.width.least, kNarrowest);
  element.width.natural = element.width.least;
  return growing(std::move(element), kAnyWidth);
}

Element padded(Element element, Vec padding) {
  if (element.is_empty()) return {};
  const auto plus = [](Extent extent, float side) {
    return Extent{extent.least + 2 * side, extent.natural + 2 * side};
  };
  element.width = plus(element.width, padding.x);
  element.height = [=, inner = std::move(element.height)](float width) {
    return plus(inner(width - 2 * padding.x), padding.y);
  };
  element.place = [=, inner = std::move(element.place)](Box box) { inner(box.inset(padding.x, padding.y)); };
  return element;
}

Element with_width(Element element, Extent width) {
  element.width = width;
  return element;
}

Element at_least_high(Element element, float height) {
  element.height = [=, inner = std::move(element.height)](float width) {
    return larger_of(inner(width), {height, height});
  };
  return element;
}

Element centred(Element element, float widest) {
  if (element.is_empty()) return {};
  element.height = [=, inner = std::move(element.height)](float width) { return inner(std::min(width, widest)); };
  element.place = [=, height = element.height, inner = std::move(element.place)](Box box) {
    inner(box.middle(widest, height(box.w).natural));
  };
  return element;
}

Element on_top_of(Placer draw_ground, Element element) {
  if (element.is_empty()) return {};
  element.place = [ground = std::move(draw_ground), inner = std::move(element.place)](Box box) {
    ground(box);
    inner(box);
  };
  return element;
}

}  // namespace mazechase::view
