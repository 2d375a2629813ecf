#include "client/match/hud/hud.hpp"
#include "client/profile/my_replays.hpp"
#include "client/screens/screens.hpp"
#include "client/shell/frames.hpp"
#include "common/base/ranges.hpp"
#include "common/protocol/score_tables.hpp"

namespace mazechase::view {
namespace {

Element score_row(Pass& pass, const BestScore& score, int rank) {
  constexpr Extent kRankWidth{24, 30};
  Ui& ui = pass.ui;
  const Colour colour = rank == 1 ? kGold : kInk;
  const bool has_replay = MyReplays(pass.platform.profile()).has(score.replay);
  const Element who =
      row({growing(ui.label(score.name, {kBodyText, colour})),
           ui.label(date_in_words(pass.platform.local_time(score.when, "%Y-%m-%d")), {kSmallText, kDim})},
          0);
  const Element line =
      row({with_width(ui.label(std::to_string(rank), kNote), kRankWidth), flexible(centred(who, kAnyWidth)),
           ui.label(amount(score.points), {kHeadingText, colour, Align::right}),
           has_replay ? ui.icon(pointing(shapes::arrow, Way::right), kSmallText, kSky, tr("Watch the replay"))
                      : gap_of(kSmallText)});
  const Element content = at_least_high(padded(line, {kPadding, 4}), kThumb);
  if (!has_replay) return ui.spoken(ui.panel(content));
  return ui.tile({"score " + std::to_string(rank), [&] { pass.open(my_replay_screen(pass.platform, score.replay)); }},
                 content);
}

class Scores final : public Screen {
  void run(Pass& pass) override {
    const std::vector<BestScore>& scores = pass.platform.profile().scores();
    Page page{.id = "scores", .heading = tr("Best scores"), .width = 680};
    if (scores.empty()) {
      page.body = column({pass.ui.text(tr("Play a game, and your score will be the one to beat."), kNote)});
    } else {
      // At first, the one that was played last.
      if (!table_) table_ = ranges::max_element(scores, std::less<>(), &BestScore::when)->table;
      Elements rows;
      for (const BestScore& score : scores) {
        if (score.table == table_) rows.push_back(score_row(pass, score, static_cast<int>(rows.size()) + 1));
      }
      page.above = table_choice(pass.ui, scores, *table_);
      page.body = column(rows, kTightGap);
    }
    if (!show_page(pass, page)) pass.close();
  }

  Element table_choice(Ui& ui, const std::vector<BestScore>& scores, const BestScore::Table& shown) {
    std::vector<BestScore::Table> tables;
    for (const BestScore& score : scores) {
      if (tables.empty() || tables.back() != score.table) tables.push_back(score.table);
    }
    const std::string name = dotted({describe(shown), wire::variant_in_words(shown.variant)});
    if (tables.size() == 1) return ui.choice("table", "", name, nullptr);
    return ui.choice(
        "table", "", name, [this, tables, shown](int step) { table_ = stepped(tables, shown, step); }, Rank::primary);
  }

  std::optional<BestScore::Table> table_;
};

}  // namespace

std::unique_ptr<Screen> scores_screen() { return std::make_unique<Scores>(); }

}  // namespace mazechase::view
