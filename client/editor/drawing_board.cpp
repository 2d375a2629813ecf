#include "client/editor/drawing_board.hpp"

#include "client/art/figures.hpp"
#include "client/art/plan.hpp"
#include "client/art/walls.hpp"
#include "client/editor/marks.hpp"

namespace mazechase::view {
namespace {

using Kind = Event::Kind;

constexpr int kPartCells = 8;
constexpr float kLargestCell = 40;

Vec in_cells(sim::Cell cell) { return {static_cast<float>(cell.x), static_cast<float>(cell.y)}; }

}  // namespace

void DrawingBoard::zoom(int steps) {
  if (steps > 0 && is_closest_) return;
  zoom_ = std::max(zoom_ + steps, 0);
  middle_ = in_cells(cursor_) + Vec{0.5F, 0.5F};
}

void DrawingBoard::cycle_zoom() { zoom(is_closest_ ? -zoom_ : 2); }

void DrawingBoard::show(sim::Cell cell) {
  cursor_ = cell;
  if (!window_.inset(cell_, cell_).contains(box_of(cell).centre())) middle_ = in_cells(cell);
}

Box DrawingBoard::box_of(sim::Cell cell) const {
  const Vec start = corner_ + in_cells(cell) * cell_;
  return {start.x, start.y, cell_, cell_};
}

sim::Cell DrawingBoard::cell_under(Vec at) const {
  const Vec cells = (at - corner_) * (1 / cell_);
  return {static_cast<int>(std::floor(cells.x)), static_cast<int>(std::floor(cells.y))};
}

// With a whole number of pixels to a cell, so that the parts meet without a seam.
void DrawingBoard::fit(const Canvas& canvas, Box box, const Draft& draft) {
  const float scale = canvas.scale();
  const Vec cells = in_cells({draft.width(), draft.height()});
  const float wanted = std::min(box.w / cells.x, box.h / cells.y) * std::pow(kZoomStep, static_cast<float>(zoom_));
  is_closest_ = wanted >= kLargestCell;
  cell_ = std::max(1.F, std::floor(std::min(wanted, kLargestCell) * scale)) / scale;
  window_ = box.middle(cells.x * cell_, cells.y * cell_);
  const Vec half = Vec{window_.w, window_.h} * (0.5F / cell_);
  middle_ = {std::min(std::max(middle_.x, half.x), cells.x - half.x),
             std::min(std::max(middle_.y, half.y), cells.y - half.y)};
  const Vec corner = window_.centre() - middle_ * cell_;
  corner_ = Vec{std::round(corner.x * scale), std::round(corner.y * scale)} * (1 / scale);
  cursor_ = {std::min(cursor_.x, draft.width() - 1), std::min(cursor_.y, draft.height() - 1)};
}

void DrawingBoard::take_input(Canvas& canvas, Ui& ui, const Event& event, const Gesture& gesture, Box box, Draft& draft,
                              const Review& review, Pen& pen) {
  fit(canvas, box, draft);
  const Ui::Surface surface = ui.surface({.id = kName, .rank = Rank::primary, .name = tr("Drawing board")}, box);
  is_focused_ = surface.focused;
  if (gesture.has_company) {
    take_two_fingers(gesture, draft, pen);
  } else {
    take_pointer(event, gesture, draft, review, pen);
    if (gesture.zoom != 0) zoom(gesture.zoom);
  }
  take_keys(ui, surface, event, draft, pen);
  fit(canvas, box, draft);
}

// They move and zoom the board. One always lands first, so what it has drawn by then is taken back.
void DrawingBoard::take_two_fingers(const Gesture& gesture, Draft& draft, Pen& pen) {
  if (std::exchange(drawing_pointer_, std::nullopt)) draft.cancel_step();
  pen.lift();
  middle_ = middle_ - gesture.moved * (0.5F / cell_);
  if (gesture.zoom < 0 || !is_closest_) zoom_ = std::max(zoom_ + gesture.zoom, 0);
}

void DrawingBoard::take_pointer(const Event& event, const Gesture& gesture, Draft& draft, const Review& review,
                                Pen& pen) {
  const sim::Cell cell = cell_under(gesture.at);
  const bool is_over = gesture.kind != Gesture::Kind::none && window_.contains(gesture.at) && draft.contains(cell);
  // The keys leave the pen down, and their next stroke must not start from there.
  if (is_over && !drawing_pointer_ && cell != cursor_) pen.lift();
  // A finger cannot hover, so its first tap on a marked cell only reads the note.
  const bool only_reads = gesture.touch && cell != cursor_ && review.note_on(cell) != nullptr;
  if (is_over) cursor_ = cell;
  if (gesture.kind == Gesture::Kind::click && is_over && !only_reads) {
    pen.put_down(draft, cell);
    drawing_pointer_ = event.pointer;
  } else if (gesture.kind == Gesture::Kind::drag && window_.contains(gesture.from)) {
    if (pen.tool == Tool::pan) middle_ = middle_ - gesture.moved * (1 / cell_);
    // A finger shows that it means to draw only by moving.
    if (gesture.touch && !drawing_pointer_) {
      pen.put_down(draft, cell_under(gesture.from));
      drawing_pointer_ = event.pointer;
    }
    if (drawing_pointer_ == event.pointer) pen.move_to(draft, cell);
  }
  const bool lets_go = event.kind == Kind::pointer_up || event.kind == Kind::pointer_lost;
  if ((lets_go && drawing_pointer_ == event.pointer) || event.kind == Kind::focus_lost) {
    drawing_pointer_.reset();
    pen.lift();
  }
}

void DrawingBoard::take_keys(Ui& ui, const Ui::Surface& surface, const Event& event, Draft& draft, Pen& pen) {
  is_latched_ = surface.focused && is_latched_ != (event.button == PadButton::y);
  if (surface.confirmed || (is_latched_ && event.button == PadButton::y)) {
    pen.put_down(draft, cursor_);
    return ui.ignore_event();
  }
  if (surface.way == Way::none || event.control) return;
  const sim::Cell next = cursor_ + sim::offset(direction_of(surface.way));
  if (!draft.contains(next)) {
    // A controller has no Tab, and leaves the board over its edge.
    if (event.kind != Kind::pad) ui.ignore_event();
    return;
  }
  if (event.shift || is_latched_) {
    if (!pen.is_down()) pen.put_down(draft, cursor_);
    pen.move_to(draft, next);
  } else {
    pen.lift();
  }
  show(next);
  ui.ignore_event();
}

void DrawingBoard::draw_plan(Canvas& canvas, const Draft& draft) {
  for (int y = 0; y < draft.height(); y += kPartCells) {
    for (int x = 0; x < draft.width(); x += kPartCells) {
      const Box first = box_of({x, y});
      if (!Box{first.x, first.y, kPartCells * cell_, kPartCells * cell_}.overlaps(window_)) continue;
      const sim::Cell size{std::min(kPartCells, draft.width() - x), std::min(kPartCells, draft.height() - y)};
      Mosaic::Rows rows = with_a_margin(draft.rows(), {x, y}, size);
      std::shared_ptr<const Mosaic::Rows>& part = parts_[{x, y}];
      if (!part || *part != rows) part = std::make_shared<const Mosaic::Rows>(std::move(rows));
      canvas.add(plan_of(part, {first.x, first.y}, cell_, wall_colour({})));
    }
  }
}

void DrawingBoard::draw_guides(Canvas& canvas, const Draft& draft, const Pen& pen) const {
  const float hair = 1 / canvas.scale();
  const auto upright = [&](float x, Colour colour) {
    canvas.panel({corner_.x + x * cell_, window_.y, hair, window_.h}, colour);
  };
  const auto level = [&](float y, Colour colour) {
    canvas.panel({window_.x, corner_.y + y * cell_, window_.w, hair}, colour);
  };
  for (int x = 1; x < draft.width(); ++x) upright(static_cast<float>(x), kCard);
  for (int y = 1; y < draft.height(); ++y) level(static_cast<float>(y), kCard);
  if (pen.mirroring != Mirroring::off) upright(static_cast<float>(draft.width()) / 2, kRule);
  if (pen.mirroring == Mirroring::both_ways) level(static_cast<float>(draft.height()) / 2, kRule);
}

// Those that a match would supply are drawn small.
void DrawingBoard::draw_starts(Canvas& canvas, const Draft& draft, const Review& review, const Palette& palette) const {
  for (int y = 0; y < draft.height(); ++y) {
    for (int x = 0; x < draft.width(); ++x) {
      const char mark = review.completed[y][x];
      draw_start(canvas, mark, box_of({x, y}).centre(), cell_ * (mark == draft.mark({x, y}) ? 1.15F : 0.65F), palette);
    }
  }
}

void DrawingBoard::draw(Canvas& canvas, const Draft& draft, const Review& review, const Pen& pen,
                        const Palette& palette) {
  canvas.panel(window_, kNight);
  canvas.panel(window_.inset(-2, -2), is_focused_ ? kGold.faded(0.5F) : kRule, 3, 1);
  canvas.clipped(window_, [&] {
    draw_guides(canvas, draft, pen);
    // An error is filled and a warning only edged, so that they differ by more than their colours.
    for (const Review::Note& note : review.notes)
      canvas.panel(box_of(note.cell), note.is_error ? kBad.faded(0.55F) : kGold.faded(0.6F), 0, note.is_error ? 0 : 1);
    draw_plan(canvas, draft);
    draw_starts(canvas, draft, review, palette);
    if (!is_focused_ || pen.tool == Tool::pan) return;
    for (const sim::Cell image : pen.images_of(cursor_, draft))
      canvas.panel(box_of(image), (is_latched_ ? kGood : kInk).faded(image == cursor_ ? 1 : 0.35F), 2, 2);
  });
}

}  // namespace mazechase::view
