#include "client/editor/pen.hpp"

#include <cstdlib>

#include "common/base/ranges.hpp"

namespace mazechase::view {

std::vector<sim::Cell> Pen::images_of(sim::Cell cell, const Draft& draft) const {
  const sim::Cell opposite{draft.width() - 1 - cell.x, draft.height() - 1 - cell.y};
  std::vector<sim::Cell> images{cell};
  const auto add = [&](sim::Cell image) {
    if (ranges::count(images, image) == 0) images.push_back(image);
  };
  if (mirroring != Mirroring::off) add({opposite.x, cell.y});
  if (mirroring == Mirroring::both_ways) {
    add({cell.x, opposite.y});
    add(opposite);
  }
  return images;
}

void Pen::touch(Draft& draft, sim::Cell cell) const {
  const ToolInfo& info = info_of(tool);
  // A match starts the runner where the food is, so the first dot in a closed box would lure it there.
  const auto start = tool == Tool::dot || tool == Tool::pellet ? draft.supplied_start() : std::nullopt;
  for (const sim::Cell image : images_of(cell, draft)) {
    if (!draft.contains(image)) continue;
    if (erases_) {
      if (is_own(draft.mark(image))) draft.set(image, '_');
    } else if (!info.is_unique) {
      draft.set(image, info.marks.front());
    } else if (const auto* const free = ranges::find_if(info.marks, [&](char mark) { return !draft.find(mark); });
               free != info.marks.end()) {
      if (!is_own(draft.mark(image))) draft.set(image, *free);
    } else if (image == cell) {
      // All are placed, so the last one moves.
      draft.set(draft.find(info.marks.back()).value(), '_');
      draft.set(cell, info.marks.back());
    }
  }
  if (start) draft.hold_start(*start);
}

void Pen::put_down(Draft& draft, sim::Cell cell) {
  if (tool == Tool::pan || !draft.contains(cell)) return;
  draft.begin_step();
  at_ = cell;
  erases_ = tool != Tool::floor && is_own(draft.mark(cell));
  touch(draft, cell);
}

void Pen::move_to(Draft& draft, sim::Cell cell) {
  if (!at_ || tool == Tool::pan || info_of(tool).is_unique) return;
  const sim::Cell start = *at_;
  const sim::Cell way = cell - start;
  // One step across or one down, whichever lags further behind the straight line. So a wall has no diagonal gaps.
  for (sim::Cell here = start; here != cell;) {
    const sim::Cell gone = here - start;
    const bool goes_across =
        (2 * std::abs(gone.x) + 1) * std::abs(way.y) < (2 * std::abs(gone.y) + 1) * std::abs(way.x);
    here = here + (goes_across ? sim::Cell{way.x > 0 ? 1 : -1, 0} : sim::Cell{0, way.y > 0 ? 1 : -1});
    touch(draft, here);
  }
  at_ = cell;
}

}  // namespace mazechase::view
