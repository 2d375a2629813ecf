// A month of daily runs, each with its medal or its stars.
#include <fmt/format.h>

#include <chrono>

#include "client/screens/daily/today.hpp"
#include "client/screens/screens.hpp"
#include "client/shell/frames.hpp"
#include "common/maze/daily.hpp"
#include "common/maze/daily_twists.hpp"
#include "common/protocol/words/meanings.hpp"

namespace mazechase::view {
namespace {

namespace chrono = std::chrono;

constexpr int kDaysInAWeek = 7;

chrono::year_month month_of(int day) {
  const chrono::year_month_day date{chrono::sys_days{chrono::days{day}}};
  return date.year() / date.month();
}

int first_day_of(chrono::year_month month) {
  return static_cast<int>(chrono::sys_days(month / 1).time_since_epoch().count());
}

class Calendar final : public Screen {
  void update(const Frame& frame) override {
    if (std::exchange(is_stale_, false)) record_ = DailyRecord(frame.platform.profile().scores());
    today_ = today_of(frame.platform);
  }

  bool update_covered(const Frame& /*frame*/) override {
    is_stale_ = true;
    return false;
  }

  void run(Pass& pass) override {
    Ui& ui = pass.ui;
    const chrono::year_month month = month_of(today_) - chrono::months{months_back_};
    const auto turn = [&](int step) {
      const chrono::months known = month_of(today_) - month_of(record_.first_day(today_));
      months_back_ = std::clamp(months_back_ - step, 0, static_cast<int>(known.count()));
    };
    const maze::DailyTwist* const twist = maze::twist_of_day(maze::name_of_day(today_));
    const Element today =
        column({ui.label(state_of_today(record_, today_), {kNoteText, kGold, Align::centre}),
                twist != nullptr ? ui.text(wire::explanation_of_twist(twist->name), {kSmallText, kDim, Align::centre})
                                 : Element()},
               0);
    const Page page{
        .id = "calendar",
        .heading = tr("Your days"),
        .body = column(
            {today,
             ui.choice("month", "",
                       month_in_words(static_cast<int>(month.year()), static_cast<unsigned>(month.month())), turn),
             days_of(pass, month)},
            kTightGap),
        .below = ui.button({"run", [&] { pass.open(server_screen(todays_run(pass.platform))); }, Rank::primary},
                           tr("Run today's maze"))};
    if (!show_page(pass, page)) pass.close();
  }

  Element days_of(Pass& pass, chrono::year_month month) {
    constexpr Vec kCellSize{38, 44};
    const int first = first_day_of(month);
    Elements cells;
    for (const Term& weekday :
         {term_in("Monday", "Mo"), term_in("Tuesday", "Tu"), term_in("Wednesday", "We"), term_in("Thursday", "Th"),
          term_in("Friday", "Fr"), term_in("Saturday", "Sa"), term_in("Sunday", "Su")})
      cells.push_back(pass.ui.label(translated(weekday), {kTinyText, kDim, Align::centre}));
    cells.resize(cells.size() + chrono::weekday(chrono::sys_days(month / 1)).iso_encoding() - 1, gap_of(1));
    for (int day = first; day < first_day_of(month + chrono::months{1}); ++day)
      cells.push_back(pass.ui.spoken(drawing(
          kCellSize, [this, &pass, day, first](Box box) { draw_day(pass.canvas, box, day, day - first + 1); })));
    return table(cells, kDaysInAWeek, 3);
  }

  void draw_day(Canvas& canvas, Box box, int day, int number) {
    canvas.panel(box, record_.has(day) ? kControl : kCard, kTightGap);
    if (day == today_) canvas.panel(box, kGold, kTightGap, 1.5F);
    canvas.text(std::to_string(number), box.cut_top(box.h * 0.45F),
                {kTinyText, day > today_ ? kDim : kInk, Align::centre});
    if (const auto grade = record_.grade_on(day)) draw_grade(canvas, box.inset(2, 2), *grade);
  }

  DailyRecord record_;
  bool is_stale_ = true;
  int today_ = 0;
  int months_back_ = 0;
};

}  // namespace

std::unique_ptr<Screen> calendar_screen() { return std::make_unique<Calendar>(); }

}  // namespace mazechase::view
