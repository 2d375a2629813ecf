#include "client/screens/frames.hpp"

#include "client/art/palette.hpp"
#include "client/art/walls.hpp"
#include "client/ui/fitting.hpp"
#include "common/maze/built_in.hpp"

namespace mazechase::view {
namespace {

constexpr float kPageHeight = 664;
constexpr Vec kPhoneMargin{12, 8};

Vec dialog_padding(const Canvas& canvas) { return canvas.is_wide() ? Vec{28, 26} : Vec{kPadding, 12}; }

}  // namespace

void draw_backdrop(Canvas& canvas) {
  constexpr float kOverhang = 1.12F;
  constexpr float kLargestCellPixels = 64;  // its image is that large, and a phone has little memory for images
  const auto maze = maze::course_named("citadel").mazes.front();
  const Box whole = canvas.whole();
  const Vec cells{static_cast<float>(maze->width()), static_cast<float>(maze->height())};
  float cell = std::max(whole.w / cells.x, whole.h / cells.y) * kOverhang;
  if (!canvas.is_wide()) cell = std::min(cell, kLargestCellPixels / canvas.scale());
  canvas.add(walls_of(maze, whole.centre() - (cells - Vec{1, 1}) * (cell / 2), cell, kFright, 0.09F));
}

Box page_area(const Canvas& canvas, float width, float height) {
  const Box room = canvas.whole().inset(kPhoneMargin.x, kPhoneMargin.y);
  return room.middle(width, canvas.is_wide() ? height : room.h);
}

float title_size(const Canvas& canvas) { return canvas.is_wide() ? kTitleText : 22; }

int columns_for(const Canvas& canvas) { return canvas.is_tall() ? 1 : 2; }

InnerPage inner_page(Pass& pass, const std::string& heading, float width) {
  Canvas& canvas = pass.canvas;
  draw_backdrop(canvas);
  Box column = page_area(canvas, width, kPageHeight);
  Box top = column.cut_top(kThumb, canvas.is_wide() ? 26 : kGap);
  const bool goes_back =
      pass.ui.icon_button("Back", pointing(shapes::chevron, Way::left), top.cut_left(kThumb, kPadding));
  canvas.text(heading, top, {title_size(canvas)});
  return {column, goes_back || pass.event.is_back()};
}

Box page(Pass& pass, const std::string& heading, float width) {
  const InnerPage inner = inner_page(pass, heading, width);
  if (inner.goes_back) pass.wishes.close = true;
  return inner.column;
}

Box heading_bar(const Canvas& canvas, float width) { return page_area(canvas, width, kPageHeight).cut_top(kThumb); }

float dialog_width(const Canvas& canvas, float wanted) {
  return std::min(wanted, canvas.whole().w - 2 * (kPhoneMargin.x + dialog_padding(canvas).x));
}

Box dialog(Canvas& canvas, const std::string& heading, Vec size, Colour colour) {
  const Vec padding = dialog_padding(canvas);
  const float heading_height = canvas.is_wide() ? 44 : 32;
  const float heading_gap = canvas.is_wide() ? kPadding : kTightGap;
  const Box card = canvas.whole()
                       .inset(kPhoneMargin.x, kPhoneMargin.y)
                       .middle(size.x + 2 * padding.x, size.y + heading_height + heading_gap + 2 * padding.y);
  canvas.veil(0.7F);
  canvas.card(card);
  Box inside = card.inset(padding.x, padding.y);
  const float heading_size = size_that_fits(canvas, heading, inside.w, title_size(canvas) - 2, kSmallText);
  canvas.text(heading, inside.cut_top(heading_height, heading_gap), {heading_size, colour, Align::centre});
  return inside;
}

bool waiting_dialog(Pass& pass, const std::string& heading, const std::string& detail, const std::string& give_up) {
  const float width = dialog_width(pass.canvas, 480);
  Box area =
      dialog(pass.canvas, heading, {width, pass.canvas.height_of(detail, width, kNoteText) + kColumnGap + kRowHeight});
  const Box button = area.cut_bottom(kRowHeight);
  pass.canvas.paragraph(detail, area, kCentredNote);
  return pass.ui.button(give_up, button);
}

Answer confirm_dialog(Pass& pass, const Question& question) {
  const float width = dialog_width(pass.canvas, 420);
  const float warning_height = pass.canvas.height_of(question.warning, width, kNoteText);
  Box area = dialog(pass.canvas, question.heading, {width, warning_height + kPadding + kRowHeight});
  const Box buttons = area.cut_bottom(kRowHeight);
  pass.canvas.paragraph(question.warning, area, kCentredNote);
  const bool goes_back = pass.ui.button(question.way_out, buttons.column(0, 2), Rank::primary) || pass.event.is_back();
  if (pass.ui.button(question.deed + "##sure", buttons.column(1, 2))) return Answer::yes;
  return goes_back ? Answer::no : Answer::none;
}

bool trouble_dialog(Pass& pass, const Trouble& trouble, std::string& password) {
  Ui& ui = pass.ui;
  const float width = dialog_width(pass.canvas, 540);
  const float controls = kRowHeight + (trouble.is_locked ? kRowHeight + kGap : 0);
  Box area = dialog(pass.canvas, trouble.heading,
                    {width, pass.canvas.height_of(trouble.sentence, width, kNoteText) + kColumnGap + controls},
                    trouble.is_locked ? kGold : kBad);
  pass.wishes.failure = trouble.sentence;
  const Box buttons = area.cut_bottom(kRowHeight, kGap);
  const bool entered =
      trouble.is_locked && ui.field("Password", password, area.cut_bottom(kRowHeight),
                                    {.max_characters = kLongestTypedPassword, .secret = true}, Rank::primary);
  pass.canvas.paragraph(trouble.sentence, area, {kNoteText, kInk, Align::centre});
  pass.wishes.close = ui.button("Back", buttons.column(0, 2)) || pass.event.is_back();
  return ui.button(trouble.is_locked ? "Unlock" : trouble.remedy, buttons.column(1, 2)) || entered;
}

}  // namespace mazechase::view
