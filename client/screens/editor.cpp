#include <fmt/format.h>

#include "client/editor/drawing_board.hpp"
#include "client/editor/marks.hpp"
#include "client/match/hud.hpp"
#include "client/profile/my_mazes.hpp"
#include "client/screens/draft_keeper.hpp"
#include "client/screens/frames.hpp"
#include "client/screens/match_choice.hpp"
#include "common/base/input_error.hpp"
#include "common/maze/built_in.hpp"
#include "common/maze/file.hpp"

namespace mazechase::view {
namespace {

constexpr float kToolsWidth = 136;
constexpr float kEditorOptionsWidth = 240;
constexpr float kPlayWidth = 120;
constexpr float kStatusHeight = 36;
constexpr std::array kMirrorings{Mirroring::off, Mirroring::across, Mirroring::both_ways};
constexpr std::array kMirroringNames{"Off", "Across", "Both ways"};

class Editor final : public Screen {
 public:
  Editor(Draft draft, DraftHome home) : draft_(std::move(draft)), keeper_(std::move(home), draft_) {}
  Editor(const Editor&) = delete;
  Editor& operator=(const Editor&) = delete;

  ~Editor() override {
    try {
      if (platform_ != nullptr) keeper_.finish(platform_->profile(), draft_);
    } catch (const InputError& error) {
      platform_->report(error.what());  // the window may be gone
    }
  }

 private:
  enum class Page : std::uint8_t { board, options, rename, discard, leave };

  void run(Pass& pass) override {
    platform_ = &pass.platform;
    pass.wishes.music = {};
    if (page_ == Page::options && pass.canvas.is_wide()) page_ = Page::board;
    switch (page_) {
      case Page::board: run_board(pass); break;
      case Page::options: run_options_page(pass); break;
      case Page::rename: ask_for_name(pass); break;
      case Page::discard: ask_to_discard(pass); break;
      case Page::leave: ask_to_leave(pass); break;
    }
    if (!pass.wishes.close) keeper_.follow(pass.platform.profile(), draft_);
    if (std::string news = keeper_.take_news(); !news.empty()) pass.toast(std::move(news));
    // Only now, because it may throw, and the page must still be drawn whole.
    if (const auto deed = std::exchange(deed_, nullptr)) (this->*deed)(pass);
  }

  const Review& review() {
    if (review_.revision != draft_.revision()) review_ = Review(draft_);
    return review_;
  }

  void run_board(Pass& pass) {
    Canvas& canvas = pass.canvas;
    Box area = canvas.whole().inset(kGap, canvas.is_wide() ? kGap : kTightGap);
    take_keys(pass);
    run_top_bar(pass, area.cut_top(kThumb, kTightGap));
    if (canvas.is_wide()) {
      run_tools(pass, area.cut_left(kToolsWidth, kGap), 1);
      Box options = area.cut_right(kEditorOptionsWidth, kGap);
      run_options(pass, options, 1);
    } else if (canvas.is_tall()) {
      run_tools(pass, area.cut_bottom(2 * kThumb + kTightGap, kTightGap), kTools.size() / 2);
    } else {
      run_tools(pass, area.cut_left(2 * kThumb + kTightGap, kGap), 2);
    }
    const Box status =
        canvas.form() == Form::flat ? area.cut_right(kToolsWidth, kGap) : area.cut_bottom(kStatusHeight, kTightGap);
    if (const std::optional<char> mark = review().foreign_wall) {
      const std::string label = fmt::format("Make walls of every {}", *mark);
      if (pass.ui.button(label, area.cut_bottom(kThumb, kTightGap).middle(kEditorOptionsWidth, kThumb)))
        draft_.replace_all(*mark, '#');
    }
    board_.take_input(canvas, pass.ui, pass.event, pass.gesture, area.inset(2, 2), draft_, pen_);
    board_.draw(canvas, draft_, review(), pen_, pass.settings.palette());
    draw_status(canvas, status);
  }

  void take_keys(Pass& pass) {
    const Event& event = pass.event;
    const bool redoes = event.is_shortcut("Y") || (event.is_shortcut("Z") && event.shift);
    if (redoes) draft_.redo();
    if ((event.is_shortcut("Z") && !redoes) || event.button == PadButton::select) draft_.undo();
    if (event.is_press_of("P") || event.button == PadButton::x) deed_ = &Editor::play;
    if (event.key == "=" || event.key == "Keypad +") board_.zoom(1);
    if (event.key == "-" || event.key == "Keypad -") board_.zoom(-1);
    if (event.is_back()) leave(pass);

    const auto pick = [&](std::size_t tool) {
      pen_.take(static_cast<Tool>(tool % kTools.size()));
      memory.focus = DrawingBoard::kName;
    };
    for (std::size_t tool = 0; tool < kTools.size(); ++tool) {
      if (event.is_press_of(key_of(tool))) pick(tool);
    }
    const auto present = static_cast<std::size_t>(pen_.tool);
    if (event.button == PadButton::left_shoulder) pick(present + kTools.size() - 1);
    if (event.button == PadButton::right_shoulder) pick(present + 1);
  }

  static Key key_of(std::size_t tool) { return std::to_string((tool + 1) % kTools.size()); }

  void run_top_bar(Pass& pass, Box bar) {
    Ui& ui = pass.ui;
    const bool is_wide = pass.canvas.is_wide();
    const auto next = [&] { return bar.cut_right(kThumb, kTightGap); };
    const auto step = [&](const char* name, Way way, bool is_possible) {
      const Box box = next();
      const bool is_pressed = ui.row(name, box);
      pass.canvas.sprite(pointing(shapes::undo, way), box.centre(), box.h * 0.45F, is_possible ? kInk : kRule);
      return is_pressed;
    };
    if (ui.icon_button("Back", pointing(shapes::chevron, Way::left), bar.cut_left(kThumb, kGap))) leave(pass);
    const float play_width = pass.canvas.is_tall() ? kPlayWidth / 2 : is_wide ? kEditorOptionsWidth : kPlayWidth;
    if (ui.button("Play", bar.cut_right(play_width, is_wide ? kGap : kTightGap))) deed_ = &Editor::play;
    if (!is_wide && ui.icon_button("Options", {shapes::menu}, next())) page_ = Page::options;
    if (ui.icon_button("Zoom", {shapes::lens}, next())) board_.cycle_zoom();
    if (step("Redo", Way::right, draft_.can_redo())) draft_.redo();
    if (step("Undo", Way::left, draft_.can_undo())) draft_.undo();
    if (!pass.canvas.is_tall()) pass.canvas.text(text::clean_name(keeper_.name()), bar, {kHeadingText + 2});
  }

  void run_tools(Pass& pass, Box area, int columns) {
    Canvas& canvas = pass.canvas;
    Grid grid(area, columns, kThumb, kTightGap);
    for (std::size_t index = 0; index < kTools.size(); ++index) {
      const auto tool = static_cast<Tool>(index);
      const std::string label(kTools[index].label);
      Box box = grid.next();
      if (pass.ui.row(label, box)) pen_.take(tool);
      if (tool == pen_.tool) canvas.panel(box.inset(3, 3), kGood, kRadius - 3, 1.5F);
      const Colour ink = tool == pen_.tool ? kGood : kInk;
      if (canvas.is_wide()) {
        draw_tool(canvas, tool, box.cut_left(kThumb).centre(), kThumb * 0.55F, pass.settings.palette());
        canvas.text(key_of(index), box.cut_right(2 * kGap), {kTinyText, kDim});
        canvas.text(label, box, {kSmallText + 1, ink});
      } else {
        box = box.inset(0, 4);
        canvas.text(label, box.cut_bottom(kTinyText), {kTinyText - 2, ink, Align::centre});
        draw_tool(canvas, tool, box.centre(), kThumb * 0.42F, pass.settings.palette());
      }
    }
  }

  // What is wrong at the cursor, or else the first error, or else that all is well.
  void draw_status(Canvas& canvas, Box box) {
    const Review& now = review();
    const Review::Note* note = now.note_on(board_.cursor());
    if (note == nullptr && !now.is_playable()) note = &now.notes.front();
    std::string words = fmt::format("{} × {}, {} to eat. Ready to play{}.", draft_.width(), draft_.height(), now.food,
                                    now.notes.empty() ? "" : "; the edged cells have warnings");
    Colour colour = kGood;
    if (note != nullptr) {
      words = fmt::format("Column {}, row {}: {}.", note->cell.x + 1, note->cell.y + 1, note->cause);
      colour = note->is_error ? kBad : kGold;
    }
    if (!keeper_.failure().empty()) {
      words = text::clean_sentence("Not saved: " + keeper_.failure());
      colour = kBad;
    }
    canvas.paragraph(words, box, {canvas.is_wide() ? kSmallText : kTinyText, colour, Align::centre});
  }

  void run_options_page(Pass& pass) {
    const auto [window, goes_back] = inner_page(pass, text::clean_name(keeper_.name()), 620);
    if (goes_back) page_ = Page::board;
    pass.ui.scrolling("options", window, [&](Box& area) { run_options(pass, area, columns_for(pass.canvas)); });
  }

  void run_options(Pass& pass, Box& area, int columns) {
    Ui& ui = pass.ui;
    Grid rows(area, columns, kThumb, kTightGap);
    const int mirror_step = ui.choice("Mirror", kMirroringNames[static_cast<int>(pen_.mirroring)], rows.next());
    pen_.mirroring = stepped(kMirrorings, pen_.mirroring, mirror_step);
    if (ui.button("Fill with dots", rows.next())) {
      if (draft_.fill_with_dots() == 0) pass.toast("There is no bare floor that a runner can reach.");
      page_ = Page::board;
    }
    const int wider = ui.choice("Width", std::to_string(draft_.width()), rows.next());
    const int higher = ui.choice("Height", std::to_string(draft_.height()), rows.next());
    draft_.resize(draft_.width() + wider, draft_.height() + higher);

    if (const int step = ui.choice("Game", title_of(mode_), rows.next())) {
      mode_ = stepped(sim::mode_names(), mode_, step);
      bots_ = sim::mode_named(mode_).traits().needs_rivals ? kBotsForCompany : 0;
    }
    bots_ = stepped_bots(bots_, ui.choice("Bots", bots_ == 0 ? "None" : std::to_string(bots_), rows.next()));

    if (ui.button("Export", rows.next())) deed_ = &Editor::export_file;
    if (ui.button(keeper_.is_elsewhere() ? "Copy to My mazes" : "Make a copy", rows.next())) deed_ = &Editor::copy;
    if (keeper_.is_elsewhere()) return;
    if (ui.button("Rename", rows.next())) {
      new_name_ = text::clean_name(keeper_.name());
      page_ = Page::rename;
    }
    if (ui.button("Delete", rows.next())) page_ = Page::discard;
  }

  void ask_for_name(Pass& pass) {
    Box area = dialog(pass.canvas, "Rename", {400, 2 * kRowHeight + kGap});
    const bool entered = pass.ui.field("Name", new_name_, area.cut_top(kRowHeight, kGap), {}, Rank::primary);
    if (pass.ui.button("Cancel", area.column(0, 2)) || pass.event.is_back()) page_ = Page::board;
    if (!pass.ui.button("Done", area.column(1, 2)) && !entered) return;
    page_ = Page::board;
    keeper_.rename(pass.platform.profile(), draft_, new_name_);
  }

  void ask_to_discard(Pass& pass) {
    const std::string warning = text::clean_name(keeper_.name()) + " goes for good. Replays on it still play.";
    const Answer answer = confirm_dialog(pass, {"Delete this maze?", warning, "Delete"});
    if (answer != Answer::none) page_ = Page::board;
    if (answer != Answer::yes) return;
    keeper_.discard(pass.platform.profile());
    pass.wishes.close = true;
  }

  void leave(Pass& pass) {
    pass.wishes.close = keeper_.failure().empty();
    if (!pass.wishes.close) page_ = Page::leave;
  }

  void ask_to_leave(Pass& pass) {
    const Answer answer =
        confirm_dialog(pass, {"Leave without saving?", as_sentence(keeper_.failure()), "Leave", "Stay"});
    if (answer != Answer::none) page_ = Page::board;
    pass.wishes.close = answer == Answer::yes;
  }

  void play(Pass& pass) {
    pen_.lift();
    if (!review().is_playable()) {
      board_.show(review().notes.front().cell);
      return pass.toast("It cannot be played yet: " + review().notes.front().cause + ".");
    }
    const std::string rules(mode_ == sim::kDefaultMode ? sim::kDefaultRules : sim::kPartyRules);
    pass.open(server_screen({.settings = {.rules = rules, .mode = mode_, .bots = bots_},
                             .trial = maze::read_maze_or_throw(maze::name_for_file(keeper_.name()), draft_.grid()),
                             .starts_at_once = true}));
  }

  void export_file(Pass& pass) {
    pass.toast("Saved " + pass.platform.hand_out(safe_stem(keeper_.name()) + ".maze", draft_.to_file()));
  }

  void copy(Pass& pass) {
    const std::string name = MyMazes(pass.platform.profile()).add(keeper_.name(), draft_.to_file());
    pass.toast("A copy is among My mazes, as " + name + ".");
  }

  Draft draft_;
  Review review_{draft_};
  DraftKeeper keeper_;
  Pen pen_;
  DrawingBoard board_;
  Page page_ = Page::board;
  void (Editor::*deed_)(Pass&) = nullptr;
  std::string mode_{sim::kDefaultMode};
  int bots_ = 0;
  std::string new_name_;
  Platform* platform_ = nullptr;  // once it has run
};

}  // namespace

std::unique_ptr<Screen> editor_screen(Draft draft, DraftHome home) {
  return std::make_unique<Editor>(std::move(draft), std::move(home));
}

}  // namespace mazechase::view
