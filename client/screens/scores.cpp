#include "client/match/hud.hpp"
#include "client/profile/my_replays.hpp"
#include "client/screens/frames.hpp"
#include "client/screens/screens.hpp"
#include "common/base/ranges.hpp"

namespace mazechase::view {
namespace {

constexpr float kScoresWidth = 680;
constexpr float kRankWidth = 30;
constexpr float kPointsWidth = 92;
constexpr float kDateWidth = 92;

// True if its replay is asked for.
bool run_score(Pass& pass, const BestScore& score, int rank, Box row) {
  Canvas& canvas = pass.canvas;
  const Colour colour = rank == 1 ? kGold : kInk;
  const bool has_replay = MyReplays(pass.platform.profile()).has(score.replay);
  const bool is_picked = has_replay && pass.ui.row("score " + std::to_string(rank), row);
  if (!has_replay) canvas.panel(row, kCard, kRadius);
  row = row.inset(kPadding, 0);
  const Box arrow = row.cut_right(kSmallText, kGap);
  if (has_replay) canvas.sprite(pointing(shapes::arrow, Way::right), arrow.centre(), kSmallText, kSky);
  canvas.text(std::to_string(rank), row.cut_left(kRankWidth), kNote);
  canvas.text(with_commas(score.points), row.cut_right(kPointsWidth), {kHeadingText, colour, Align::right});
  canvas.text(pass.platform.local_time(score.when, "%Y-%m-%d"), row.cut_right(kDateWidth),
              {kSmallText, kDim, Align::right});
  canvas.text(score.name, row, {kBodyText, colour});
  return is_picked;
}

class Scores final : public Screen {
  void run(Pass& pass) override {
    Box area = page(pass, "Best scores", kScoresWidth);
    const std::vector<BestScore>& scores = pass.platform.profile().scores();
    if (scores.empty())
      return pass.canvas.paragraph("Play a game, and your score will be the one to beat.", area, kNote);

    const BestScore::Table table = choose_table(pass, scores, area.cut_top(kRowHeight, kGap));
    const BestScore* picked = nullptr;
    pass.ui.scrolling("scores", area, [&](Box& list) {
      int rank = 0;
      for (const BestScore& score : scores) {
        if (score.table == table && run_score(pass, score, ++rank, list.cut_top(kRowHeight, kTightGap)))
          picked = &score;
      }
    });
    if (picked != nullptr) pass.open(my_replay_screen(pass.platform, picked->replay));
  }

  // At first, the one that was played last.
  BestScore::Table choose_table(Pass& pass, const std::vector<BestScore>& scores, Box bar) {
    constexpr float kChevronSize = 16;
    Canvas& canvas = pass.canvas;
    std::vector<BestScore::Table> tables;
    for (const BestScore& score : scores) {
      if (tables.empty() || tables.back() != score.table) tables.push_back(score.table);
    }
    const Ui::Slide slide = pass.ui.slider("Table", bar, Rank::primary);
    int step = slide.step;
    if (slide.share && pass.gesture.kind == Gesture::Kind::click) step = *slide.share < 0.5F ? -1 : 1;
    table_ =
        stepped(tables, table_.value_or(ranges::max_element(scores, std::less<>(), &BestScore::when)->table), step);

    canvas.panel(bar, kControl, kRadius);
    if (slide.focused) canvas.panel(bar, kGold, kRadius, 2);
    const std::string variant = table_->variant.empty() ? "" : " · " + table_->variant;
    canvas.text(describe(*table_) + variant, bar.inset(2 * kChevronSize, 0), {kBodyText, kInk, Align::centre});
    for (const Way way : {Way::left, Way::right}) {
      const Vec at = bar.centre() + vec_of(way) * (bar.w / 2 - kChevronSize);
      if (tables.size() > 1) canvas.sprite(pointing(shapes::chevron, way), at, kChevronSize, kGold);
    }
    return *table_;
  }

  std::optional<BestScore::Table> table_;
};

}  // namespace

std::unique_ptr<Screen> scores_screen() { return std::make_unique<Scores>(); }

}  // namespace mazechase::view
