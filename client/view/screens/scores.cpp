#include "client/view/hud.hpp"
#include "client/view/screens/screens.hpp"
#include "common/text/times.hpp"

namespace mazechase::view {
namespace {

class Scores final : public Screen {
  void run(Pass& pass) override {
    Canvas& canvas = pass.canvas;
    Box area = page(pass, "Best scores", 680);
    const std::vector<BestScore>& scores = pass.platform.best_scores();
    if (scores.empty())
      return canvas.paragraph("Play a game, and your score will be the one to beat.", area, {18, kDim});

    std::vector<BestScore::Table> tables;
    for (const BestScore& score : scores) {
      if (tables.empty() || tables.back() != score.table) tables.push_back(score.table);
    }
    if (!table_) table_ = std::ranges::max(scores, {}, &BestScore::when).table;
    const Box top = area.cut_top(kRowHeight, 16);
    const Ui::Slide slide = pass.ui.slider("Table", top, Ui::Rank::primary);
    const bool clicked = slide.share && pass.event.kind == Event::Kind::click;
    table_ = stepped(tables, *table_, clicked ? (*slide.share < 0.5F ? -1 : 1) : slide.step);
    canvas.panel(top, kControl, 12);
    if (slide.focused) canvas.panel(top, kGold, 12, 2);
    canvas.text(describe(*table_), top.inset(50, 0), {19, kInk, Align::centre});
    for (const sim::Direction way : {sim::Direction::left, sim::Direction::right}) {
      const Vec at = top.centre() + Vec{static_cast<float>(sim::offset(way).x) * (top.w / 2 - 24), 0};
      if (tables.size() > 1) canvas.sprite({Shape::chevron, static_cast<int>(way)}, at, 16, kGold);
    }

    int rank = 0;
    for (const BestScore& score : scores) {
      if (score.table != *table_) continue;
      Box row = area.cut_top(kRowHeight, 6);
      canvas.panel(row, kCard, 12);
      row = row.inset(18, 0);
      const Colour colour = ++rank == 1 ? kGold : kInk;
      canvas.text(std::to_string(rank), row.cut_left(40), {17, kDim});
      canvas.text(with_commas(score.points), row.cut_right(130), {20, colour, Align::right});
      canvas.text(text::local_time(score.when, "%Y-%m-%d"), row.cut_right(120), {14, kDim, Align::right});
      canvas.text(score.name, row, {18, colour});
    }
  }

  std::optional<BestScore::Table> table_;
};

}  // namespace

std::unique_ptr<Screen> scores_screen() { return std::make_unique<Scores>(); }

}  // namespace mazechase::view
