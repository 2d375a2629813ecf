#include "client/shell/frames.hpp"

#include "client/art/palette.hpp"
#include "client/art/walls.hpp"
#include "common/maze/built_in.hpp"

namespace mazechase::view {
namespace {

constexpr float kPageHeight = 690;
constexpr Vec kWindowMargin{12, 8};

// At its whole height, so that a toast moves things only if it must.
Box window_of(const Canvas& canvas) {
  return Box{canvas.usable().x, 0, canvas.usable().w, canvas.whole().h}.inset(kWindowMargin.x, kWindowMargin.y);
}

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

Box page_area(const Canvas& canvas, Vec size) {
  const Box window = window_of(canvas);
  return window.middle(size.x, canvas.is_wide() ? size.y : window.h).within(canvas.usable().inset(0, kWindowMargin.y));
}

float title_size(const Canvas& canvas) { return canvas.is_wide() ? kTitleText : 22; }

Element two_columns(Element first, Element second) {
  constexpr Extent kColumn{290, 480};
  return spread({with_width(std::move(first), kColumn), with_width(std::move(second), kColumn)}, kPadding);
}

bool show_page(Pass& pass, const Page& page) {
  Ui& ui = pass.ui;
  ui.enter(page.id);
  draw_backdrop(pass.canvas);
  bool goes_back = pass.event.is_back();
  const Element back =
      ui.icon_button({"back", [&] { goes_back = true; }}, pointing(shapes::chevron, Way::left), tr("Back"));
  Element heading = growing(ui.heading(page.heading, {title_size(pass.canvas)}), 100);
  heading.width.least = std::min(heading.width.least, pass.canvas.whole().w / 2);
  const Element bar = row({centred(back, kThumb), heading, growing(page.beside_heading)});
  ui.show(column({bar, page.above, growing(ui.scrolling(page.id, page.body)), page.below},
                 pass.canvas.is_wide() ? kPadding : kGap),
          page_area(pass.canvas, {page.width, kPageHeight}));
  return !goes_back;
}

void show_dialog(Pass& pass, const Dialog& dialog) {
  Canvas& canvas = pass.canvas;
  Ui& ui = pass.ui;
  ui.enter(dialog.id);
  canvas.veil(0.7F);
  const Vec padding = canvas.is_wide() ? Vec{28, 24} : Vec{kPadding, kGap};
  const Element heading = ui.heading(dialog.heading, {title_size(canvas) - 2, dialog.colour, Align::centre});
  const Element inside =
      column({heading, ui.scrolling(dialog.id, dialog.body), dialog.buttons}, canvas.is_wide() ? kPadding : kGap);
  const Element card = on_top_of([&](Box box) { canvas.card(box); }, padded(inside, padding));
  // Short of height, it takes the width that there is.
  const Box window = window_of(canvas);
  const float width = dialog.width + 2 * padding.x;
  const bool is_too_high = card.height(std::min(width, window.w)).natural > window.h;
  const float widest = std::min(is_too_high && !canvas.is_wide() ? window.w : width, window.w);
  // A toast moves it only as far as it must.
  const Box usable = canvas.usable().inset(kWindowMargin.x, kWindowMargin.y);
  Box box = window.middle(widest, std::min(card.height(widest).natural, usable.h));
  box.y = std::min(box.y, usable.bottom() - box.h);
  ui.show(card, box);
}

bool waiting_dialog(Pass& pass, const std::string& heading, const std::string& detail, const std::string& give_up) {
  bool gives_up = false;
  show_dialog(pass, {.id = "waiting",
                     .heading = heading,
                     .body = pass.ui.text(detail, kCentredNote),
                     .buttons = pass.ui.button({"give up", [&] { gives_up = true; }}, give_up)});
  return gives_up;
}

Answer confirm_dialog(Pass& pass, const Question& question) {
  Ui& ui = pass.ui;
  Answer answer = pass.event.is_back() ? Answer::no : Answer::none;
  show_dialog(pass,
              {.id = "question",
               .heading = question.heading,
               .body = ui.text(question.warning, kCentredNote),
               .buttons = spread({ui.button({"no", [&] { answer = Answer::no; }, Rank::primary}, question.way_out),
                                  ui.button({"yes", [&] { answer = Answer::yes; }}, question.deed)})});
  return answer;
}

bool trouble_dialog(Pass& pass, const Trouble& trouble, std::string& password) {
  Ui& ui = pass.ui;
  pass.status.failure = trouble.sentence;
  bool tries = false;
  const auto try_it = [&] { tries = true; };
  const Element field = ui.field({"password", try_it, Rank::primary}, tr("Password"), password,
                                 {.max_characters = kLongestTypedPassword, .secret = true});
  show_dialog(pass,
              {.id = "trouble",
               .heading = trouble.heading,
               .width = 540,
               .colour = trouble.is_locked ? kGold : kBad,
               .body = column({ui.text(as_sentence(trouble.sentence), {kNoteText, kInk, Align::centre}),
                               when(trouble.is_locked, field)}),
               .buttons = spread({ui.button({"back", [&] { pass.close(); }}, tr("Back")),
                                  ui.button({"remedy", try_it}, trouble.is_locked ? tr("Unlock") : trouble.remedy)})});
  if (pass.event.is_back()) pass.close();
  return tries;
}

}  // namespace mazechase::view
