#include <fmt/format.h>

#include <numeric>
#include "client/screens/replay/replay_catalogue.hpp"
#include "client/screens/screens.hpp"
#include "client/shell/frames.hpp"
#include "common/text/text.hpp"
#include "common/text/times.hpp"

namespace mazechase::view {
namespace {

using Order = ReplayCatalogue::Order;

constexpr float kReplaysWidth = 900;
constexpr std::array kOrders{Order::newest, Order::oldest, Order::score, Order::length, Order::game, Order::starred};
constexpr std::array kOrderNames{term_in("an order of replays", "Newest"), term_in("an order of replays", "Oldest"),
                                 term_in("an order of replays", "Score"),  term_in("an order of replays", "Length"),
                                 term_in("an order of replays", "Game"),   term_in("an order of replays", "Starred")};
constexpr std::array kLimits{0, 5, 20, 50, 100, 250, 1000};

std::string limit_in_words(int megabytes) {
  return megabytes == 0 ? tr_in("no size limit", "None") : tr("{size} MB", megabytes);
}

Element description_of(Pass& pass, const ReplayCatalogue::Entry& entry) {
  Ui& ui = pass.ui;
  const std::string file = text::clean_sentence(entry.name);
  const float large = pass.canvas.is_wide() ? kBodyText : kSmallText;
  const float small = pass.canvas.is_wide() ? kSmallText : kTinyText;
  if (!entry.summary) return ui.label(file, {large, kDim});
  const ReplaySummary& summary = *entry.summary;
  if (!summary.flaw.empty()) return column({ui.label(file, {large}), ui.text(summary.flaw, {small, kBad})}, 0);
  const std::string when =
      summary.started > 0 ? date_in_words(pass.platform.local_time(summary.started, "%Y-%m-%d %H:%M")) : file;
  return column({row({growing(ui.label(summary.game, {large})),
                      ui.label(fmt::format("{} · {}", summary.winner, amount(summary.score)), {large, kGold})},
                     2),
                 row({flexible(ui.text(fmt::format("{} · {}", when, summary.players), {small, kDim})),
                      ui.label(text::minutes_and_seconds(summary.ticks / sim::kTicksPerSecond), {small, kDim})})},
                0);
}

class Replays final : public Screen {
  void update(const Frame& frame) override {
    if (!catalogue_ || (!doomed_ && version_ != frame.platform.replays_version())) {
      version_ = frame.platform.replays_version();
      catalogue_ = std::make_unique<ReplayCatalogue>(frame.platform);
    }
    if (catalogue_->unread() == 0 || doomed_) return;
    catalogue_->read_some(first_in_sight_);
    if (catalogue_->unread() == 0 && order_ != Order::starred) catalogue_->sort(order_);
  }

  void run(Pass& pass) override {
    if (!catalogue_) return pass.close();  // the folder cannot be listed, as a toast says
    if (doomed_) return ask_to_delete(pass, *doomed_);
    if (new_limit_) return ask_for_limit(pass, *new_limit_);
    Ui& ui = pass.ui;
    const auto sort = [&](int step) {
      order_ = stepped(kOrders, order_, step);
      catalogue_->sort(order_);
      memory.scrolled.clear();
    };
    const auto unread = static_cast<std::uint32_t>(catalogue_->unread());
    if (unread > 0) pass.status.pace = Pace::full;
    const std::string place =
        pass.platform.abilities().picks_files
            ? tr("They are kept in this browser.")
            : tr("In {folder}", text::clean_sentence(MyReplays(pass.platform.profile()).path_of("")));
    const Element none = ui.text(
        tr("Every match that you play alone or host is recorded, and shows here. After any other, choose Save replay."),
        kNote);
    const Page page{
        .id = "replays",
        .heading = tr("Replays"),
        .width = kReplaysWidth,
        .above = spread({ui.choice("sort", tr("Sort"), translated(kOrderNames[static_cast<int>(order_)]), sort),
                         ui.button({"limit", [&] { set_new_limit(pass, pass.settings.replay_megabytes); }},
                                   tr("Size limit: {size}", limit_in_words(pass.settings.replay_megabytes))),
                         when(pass.platform.abilities().picks_files,
                              ui.button({"file", [&] { pass.platform.pick_file(); }}, tr("Open a file")))}),
        .body = catalogue_->entries().empty() ? column({none}) : list(pass),
        .below = ui.text(unread > 0 ? tr("{replays} still to read…", unread) : place, {kTinyText, kDim})};
    if (!show_page(pass, page)) pass.close();
    if (pass.event.kind == Event::Kind::file_dropped) open_file(pass, pass.event.text);
  }

  // A control's id is a letter and then the replay's name.
  Element row_of(Pass& pass, std::size_t index) {
    Ui& ui = pass.ui;
    const ReplayCatalogue::Entry& entry = catalogue_->entries()[index];
    const Figure star{shapes::star, 0, entry.is_starred ? Finish::solid : Finish::outline};
    const Control open{'o' + entry.name, [&] { pass.open(my_replay_screen(pass.platform, entry.name)); },
                       Rank::primary};
    return row(
        {flexible(ui.tile(open, padded(description_of(pass, entry), {kGap, kTightGap}))),
         ui.icon_button({.id = 's' + entry.name,
                         .on_press = [this, index] { catalogue_->toggle_star(index); },
                         .is_chosen = entry.is_starred},
                        star, tr_in("keeps a replay from being deleted", "Star"), entry.is_starred ? kGold : kDim),
         ui.icon_button({'b' + entry.name, [this, index] { doomed_ = index; }}, {shapes::bin}, tr("Delete"), kDim)},
        kTightGap);
  }

  // There may be thousands. So only rows in sight, their neighbours, and the one in focus are built, and the rest are
  // taken to be as high as they were last seen.
  Element list(Pass& pass) {
    constexpr float kUsualHeight = 60;
    heights_.resize(catalogue_->entries().size(), kUsualHeight);
    const float height =
        std::accumulate(heights_.begin(), heights_.end(), kTightGap * static_cast<float>(heights_.size() - 1));
    return drawing({kThumb, height}, [&](Box area) {
      const Box in_sight = pass.canvas.in_sight();
      const std::string focused = memory.focus.substr(std::min<std::size_t>(memory.focus.size(), 1));
      for (std::size_t index = 0; index < heights_.size(); ++index) {
        if (area.y <= in_sight.y) first_in_sight_ = index;
        const bool is_near = Box(area).cut_top(heights_[index]).overlaps(in_sight.inset(0, -2 * kUsualHeight));
        const Element built = is_near || catalogue_->entries()[index].name == focused ? row_of(pass, index) : Element();
        if (!built.is_empty()) heights_[index] = built.height(area.w).natural;
        const Box box = area.cut_top(heights_[index], kTightGap);
        if (!built.is_empty()) built.place(box);
      }
    });
  }

  void ask_to_delete(Pass& pass, std::size_t index) {
    draw_backdrop(pass.canvas);
    const std::vector<ReplayCatalogue::Entry>& entries = catalogue_->entries();
    const std::string name = entries[index].name;
    const Answer answer = confirm_dialog(
        pass, {tr("Delete this replay?"), tr("{file} goes for good.", text::clean_sentence(name)), tr("Delete")});
    if (answer == Answer::none) return;
    doomed_.reset();
    if (answer == Answer::yes) catalogue_->remove({name});
    if (!entries.empty()) memory.layers.front().focus = 'o' + entries[std::min(index, entries.size() - 1)].name;
  }

  void set_new_limit(const Pass& pass, int megabytes) {
    beyond_limit_ = MyReplays(pass.platform.profile()).beyond(megabytes);
    new_limit_ = megabytes;
  }

  void ask_for_limit(Pass& pass, int limit) {
    Ui& ui = pass.ui;
    const auto cancel = [&] { new_limit_.reset(); };
    const auto apply = [&] {
      pass.settings.replay_megabytes = limit;
      new_limit_.reset();
      catalogue_->remove(beyond_limit_);
    };
    const Message warning = beyond_limit_.empty()
                                ? Message()
                                : msg_n("This deletes {count} now.", "This deletes {count} now.", beyond_limit_.size());
    draw_backdrop(pass.canvas);
    show_dialog(
        pass,
        {.id = "limit",
         .heading = tr("Size limit"),
         .body = column(
             {ui.choice("megabytes", tr("Unstarred"), limit_in_words(limit),
                        [&](int step) { set_new_limit(pass, stepped(kLimits, limit, step)); }),
              at_least_high(ui.text(translated(sentences(
                                        msg("Beyond it the oldest replays without a star are deleted."), warning)),
                                    {kNoteText, warning.empty() ? kDim : kGold, Align::centre}),
                            3 * kNoteText * kLineSpacing)}),
         .buttons = spread({ui.button({"no", cancel}, tr("Cancel")),
                            ui.button({"yes", apply}, tr_in("confirms a size limit", "Set"))})});
    if (pass.event.is_back()) cancel();
  }

  std::unique_ptr<ReplayCatalogue> catalogue_;
  int version_ = 0;
  Order order_ = Order::newest;
  std::vector<float> heights_;
  std::size_t first_in_sight_ = 0;
  std::optional<std::size_t> doomed_;
  std::optional<int> new_limit_;
  std::vector<std::string> beyond_limit_;
};

}  // namespace

std::unique_ptr<Screen> replays_screen() { return std::make_unique<Replays>(); }

}  // namespace mazechase::view
