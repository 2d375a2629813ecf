#include "client/match/arrangement.hpp"

#include "client/match/hud/hud.hpp"

namespace mazechase::view {
namespace {

constexpr float kChipHeight = 38;
constexpr float kLowChipHeight = 33;
constexpr float kWidestBoardGap = 40;
constexpr float kNoticeHeight = 34;
constexpr float kWidestPanel = 176;
constexpr float kMapSide = 108;
constexpr float kPhrasesHeight = 3 * (kThumb + 2);

int chip_columns(float width, int chips) {
  constexpr float kNarrowestChip = 110;
  const int most = std::max(static_cast<int>(width / kNarrowestChip), 2);
  const int rows = (chips + most - 1) / most;
  return chips == 0 ? 1 : (chips + rows - 1) / rows;
}

float rows_of(int chips, int columns) {
  const int rows = (chips + columns - 1) / columns;
  return static_cast<float>(rows);
}

// A panel on each side of the board, as close to it as looks right.
Arrangement side_by_side(const Canvas& canvas, Box area, const Parts& parts, Camera& camera) {
  const float edge = canvas.is_wide() ? 16 : kTightGap;
  const float narrowest_panel = canvas.is_wide() ? kWidestPanel : 120;
  Box middle = area.inset(narrowest_panel + 2 * edge, canvas.is_wide() ? kTightGap : 2);
  if (canvas.is_wide()) middle.cut_top(kNoticeHeight);
  const BoardPlace board = camera.aim(parts.maze, middle, canvas.scale(), parts.wish);
  const float panel = std::min(board.box.x - area.x - 2 * edge, kWidestPanel);
  const Box rows = area.inset(0, canvas.is_wide() ? 22 : kTightGap);
  const float gap = std::min(kWidestBoardGap, board.box.x - area.x - panel - edge);
  Arrangement places{board,
                     {board.box.x - gap - panel, rows.y, panel, rows.h},
                     {board.box.right() + gap, rows.y, panel, rows.h},
                     {area.right() - kThumb - edge, rows.y, kThumb, kThumb}};
  if (canvas.is_wide())
    places.notice = {board.box.x - gap, board.box.y - kNoticeHeight, board.box.w + 2 * gap, kNoticeHeight};
  const Box buttons = Box(places.corner).inset(parts.talks ? -kThumb - kTightGap : 0, 0);
  if ((parts.talks || !canvas.is_wide()) && buttons.overlaps(places.progress))
    places.progress.cut_top(kThumb, kTightGap);
  if (board.is_cropped()) places.map = places.progress.cut_bottom(std::min(kMapSide, rows.h / 4), kTightGap);
  places.aside = places.scores.inset(2 - edge, 0);
  places.chip_height = std::min(kChipHeight + 1, rows.h / rows_of(std::max(parts.chips, 1), 1));
  return places;
}

// A bar above the board, and the players below it, beside the map if there is one.
Arrangement stacked(const Canvas& canvas, Box area, const Parts& parts, Camera& camera) {
  Box bar = area.cut_top(Hud::kReadoutHeight + 2 * kTightGap).inset(kGap, kTightGap);
  const Box corner = bar.cut_right(kThumb, kTightGap);
  if (parts.talks) bar.cut_right(kThumb, kTightGap);
  const auto window_above = [&](float height) {
    return Box(area).cut_top(area.h - std::max(height + kNoticeHeight, parts.talks ? kPhrasesHeight : 0));
  };

  int columns = chip_columns(area.w, parts.chips);
  Box window = window_above(rows_of(parts.chips, columns) * kChipHeight);
  const bool has_map = camera.crops(parts.maze, window, canvas.scale(), parts.wish);
  float chip_height = kChipHeight;
  if (has_map) {
    columns = chip_columns(area.w - kMapSide, parts.chips);
    chip_height = std::clamp(kMapSide / rows_of(std::max(parts.chips, 1), columns), kLowChipHeight, kChipHeight);
    window = window_above(std::max(kMapSide, rows_of(parts.chips, columns) * chip_height));
  }
  window.h = camera.aim(parts.maze, window, canvas.scale(), parts.wish).box.h;
  const BoardPlace board = camera.aim(parts.maze, area.cut_top(window.h), canvas.scale(), parts.wish);
  const Box aside = area;
  const Box notice = area.cut_top(kNoticeHeight);
  area = area.inset(kTightGap, 0);
  const Box map = has_map ? area.cut_left(kMapSide, kTightGap).cut_top(kMapSide) : Box{};
  return {board, area, bar, corner, notice, map, aside, columns, chip_height};
}

}  // namespace

Arrangement arrange(const Canvas& canvas, Box area, const Parts& parts, Camera& camera) {
  return canvas.is_tall() ? stacked(canvas, area, parts, camera) : side_by_side(canvas, area, parts, camera);
}

}  // namespace mazechase::view
