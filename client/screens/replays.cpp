#include <fmt/format.h>

#include "client/screens/frames.hpp"
#include "client/screens/replay_catalogue.hpp"
#include "client/screens/screens.hpp"
#include "common/text/text.hpp"
#include "common/text/times.hpp"

namespace mazechase::view {
namespace {

using Order = ReplayCatalogue::Order;

constexpr float kReplaysWidth = 900;
constexpr std::array kOrders{Order::newest, Order::oldest, Order::score, Order::length, Order::game, Order::starred};
constexpr std::array kOrderNames{"Newest", "Oldest", "Score", "Length", "Game", "Starred"};
constexpr std::array kLimits{0, 5, 20, 50, 100, 250, 1000};

std::string limit_in_words(int megabytes) { return megabytes == 0 ? "None" : with_commas(megabytes) + " MB"; }

void draw_entry(Pass& pass, const ReplayCatalogue::Entry& entry, Box row) {
  Canvas& canvas = pass.canvas;
  const std::string file = text::clean_sentence(entry.name);
  const float large = canvas.is_wide() ? kBodyText : kSmallText;
  const float small = canvas.is_wide() ? kSmallText : kTinyText;
  Box top = row.cut_top(large * kLineSpacing);
  if (!entry.summary) return void(canvas.text(file, top, {large, kDim}));
  const ReplaySummary& summary = *entry.summary;
  if (!summary.flaw.empty()) {
    canvas.text(file, top, {large});
    return void(canvas.text(summary.flaw, row, {small, kBad}));
  }
  const std::string result = fmt::format("{} · {}", summary.winner, with_commas(summary.score));
  if (canvas.is_tall()) {
    canvas.text(result, row.cut_top(small * kLineSpacing), {small, kGold});
  } else {
    top.cut_right(canvas.text(result, Box(top).cut_right(top.w / 2), {large, kGold, Align::right}), kGap);
  }
  canvas.text(summary.game, top, {large});
  const std::string length = text::minutes_and_seconds(summary.ticks / sim::kTicksPerSecond);
  row.cut_right(canvas.text(length, row, {small, kDim, Align::right}), kGap);
  const std::string when = summary.started > 0 ? pass.platform.local_time(summary.started, "%Y-%m-%d %H:%M") : file;
  canvas.text(fmt::format("{} · {}", when, summary.players), row, {small, kDim});
}

class Replays final : public Screen {
  // Of a row's three controls, whose names are its kind and then the replay's.
  enum class Part : char { open = 'o', star = 's', bin = 'b' };

  struct Pick {
    Part part;
    std::size_t index;
  };

  static std::string control_name(Part part, const std::string& replay) { return static_cast<char>(part) + replay; }

  void run(Pass& pass) override {
    if (!catalogue_) catalogue_ = std::make_unique<ReplayCatalogue>(pass.platform);
    if (doomed_) return ask_to_delete(pass, *doomed_);
    if (new_limit_) return ask_for_limit(pass, *new_limit_);

    if (!return_to_.empty()) memory.focus = std::exchange(return_to_, {});
    Box area = page(pass, "Replays", kReplaysWidth);
    const int columns = pass.canvas.is_tall() ? 1 : 2;
    const Box first_row = area.cut_top(kThumb, kGap);
    const Box limit_box = columns == 1 ? area.cut_top(kThumb, kGap) : first_row.column(1, 2, kGap);
    if (const int step =
            pass.ui.choice("Sort", kOrderNames[static_cast<int>(order_)], first_row.column(0, columns, kGap))) {
      order_ = stepped(kOrders, order_, step);
      catalogue_->sort(order_);
      memory.scrolled.clear();
    }
    if (pass.ui.button("Size limit: " + limit_in_words(pass.settings.replay_megabytes), limit_box))
      new_limit_ = pass.settings.replay_megabytes;
    read_on(pass, area.cut_bottom(kSmallText * kLineSpacing, kTightGap));
    if (catalogue_->entries().empty())
      pass.canvas.paragraph(
          "Every match that you play alone or host is recorded, and shows here. After any other, choose Save replay.",
          area, kNote);

    std::optional<Pick> pick;
    pass.ui.scrolling("replays", area, [&](Box& list) { pick = run_rows(pass, list); });
    if (!pick) return;
    const std::string& name = catalogue_->entries()[pick->index].name;
    if (pick->part == Part::open) pass.open(my_replay_screen(pass.platform, name));
    if (pick->part == Part::star) catalogue_->toggle_star(pick->index);
    if (pick->part == Part::bin) doomed_ = pick->index;
  }

  void read_on(Pass& pass, Box footer) {
    if (catalogue_->unread() > 0 && pass.event.kind == Event::Kind::none) {
      catalogue_->read_some(first_in_sight_);
      if (catalogue_->unread() == 0 && order_ != Order::starred) catalogue_->sort(order_);
    }
    const auto unread = static_cast<std::uint32_t>(catalogue_->unread());
    if (unread > 0) pass.wishes.pace = Pace::full;
    const std::string place = "In " + text::clean_sentence(MyReplays(pass.platform.profile()).path_of(""));
    pass.canvas.text(unread > 0 ? with_commas(unread) + " still to read…" : place, footer, {kTinyText, kDim});
  }

  // Only rows in sight, their neighbours, and the one in focus are controls, since there may be thousands.
  std::optional<Pick> run_rows(Pass& pass, Box& list) {
    const float height = pass.canvas.is_wide() ? 60 : pass.canvas.is_tall() ? 68 : 50;
    const Box within_reach = pass.canvas.in_sight().inset(0, -2 * height);
    const std::string focused = memory.focus.substr(std::min<std::size_t>(memory.focus.size(), 1));
    std::optional<Pick> pick;
    for (std::size_t index = 0; index < catalogue_->entries().size(); ++index) {
      const ReplayCatalogue::Entry& entry = catalogue_->entries()[index];
      Box row = list.cut_top(height, kTightGap);
      if (row.y <= pass.canvas.in_sight().y) first_in_sight_ = index;
      if (!row.overlaps(within_reach) && entry.name != focused) continue;
      const Box bin = row.cut_right(kThumb, kTightGap);
      const Box star = row.cut_right(kThumb, kTightGap);
      for (const auto& [part, box] :
           {std::pair(Part::open, row), std::pair(Part::star, star), std::pair(Part::bin, bin)}) {
        if (pass.ui.row(control_name(part, entry.name), box, part == Part::open ? Rank::primary : Rank::plain))
          pick = {part, index};
      }
      draw_entry(pass, entry, row.inset(kGap, kTightGap));
      pass.canvas.sprite({shapes::star, 0, entry.is_starred ? Finish::solid : Finish::outline}, star.centre(),
                         kHeadingText, entry.is_starred ? kGold : kDim);
      pass.canvas.sprite({shapes::bin}, bin.centre(), kHeadingText, kDim);
    }
    return pick;
  }

  void ask_to_delete(Pass& pass, std::size_t index) {
    draw_backdrop(pass.canvas);
    const std::vector<ReplayCatalogue::Entry>& entries = catalogue_->entries();
    const std::string name = entries[index].name;
    const Answer answer =
        confirm_dialog(pass, {"Delete this replay?", text::clean_sentence(name) + " goes for good.", "Delete"});
    if (answer == Answer::none) return;
    doomed_.reset();
    if (answer == Answer::yes) catalogue_->remove({name});
    if (!entries.empty()) return_to_ = control_name(Part::open, entries[std::min(index, entries.size() - 1)].name);
  }

  void ask_for_limit(Pass& pass, int& limit) {
    constexpr Vec kSize{460, 2 * (kRowHeight + kGap) + 3 * kNoteText * kLineSpacing};
    draw_backdrop(pass.canvas);
    Box area = dialog(pass.canvas, "Size limit", kSize);
    const Box buttons = area.cut_bottom(kRowHeight, kGap);
    const int step = pass.ui.choice("Unstarred", limit_in_words(limit), area.cut_top(kRowHeight, kGap));
    if (step != 0) limit = stepped(kLimits, limit, step);
    if (step != 0 || !beyond_limit_) beyond_limit_ = MyReplays(pass.platform.profile()).beyond(limit);
    const std::string warning =
        beyond_limit_->empty() ? "" : fmt::format(" This deletes {} now.", beyond_limit_->size());
    pass.canvas.paragraph("Beyond it the oldest replays without a star are deleted." + warning, area,
                          {kNoteText, warning.empty() ? kDim : kGold, Align::centre});
    const bool goes_back = pass.ui.button("Cancel", buttons.column(0, 2)) || pass.event.is_back();
    const bool applies = pass.ui.button("Set", buttons.column(1, 2));
    if (!goes_back && !applies) return;
    if (applies) pass.settings.replay_megabytes = limit;
    const std::vector<std::string> names = std::exchange(beyond_limit_, {}).value();
    new_limit_.reset();
    if (applies) catalogue_->remove(names);
  }

  std::unique_ptr<ReplayCatalogue> catalogue_;
  Order order_ = Order::newest;
  std::size_t first_in_sight_ = 0;
  std::optional<std::size_t> doomed_;
  std::string return_to_;  // the focus, after a dialog
  std::optional<int> new_limit_;
  std::optional<std::vector<std::string>> beyond_limit_;
};

}  // namespace

std::unique_ptr<Screen> replays_screen() { return std::make_unique<Replays>(); }

}  // namespace mazechase::view
