#include <fmt/format.h>

#include "client/editor/drawing_board.hpp"
#include "client/editor/marks.hpp"
#include "client/match/hud/hud.hpp"
#include "client/profile/my_mazes.hpp"
#include "client/screens/editor/draft_keeper.hpp"
#include "client/screens/lobby/match_choice.hpp"
#include "client/shell/frames.hpp"
#include "common/base/input_error.hpp"
#include "common/maze/built_in.hpp"
#include "common/maze/file.hpp"

namespace mazechase::view {
namespace {

constexpr std::array kMirrorings{Mirroring::off, Mirroring::across, Mirroring::both_ways};
constexpr std::array kMirroringNames{term_in("mirroring", "Off"), term_in("mirroring", "Across"),
                                     term_in("mirroring", "Both ways")};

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
  enum class View : std::uint8_t { board, options, rename, discard, leave };

  void run(Pass& pass) override {
    platform_ = &pass.platform;
    pass.status.music = {};
    if (view_ == View::options && pass.canvas.is_wide()) view_ = View::board;
    switch (view_) {
      case View::board: run_board(pass); break;
      case View::options: run_options_page(pass); break;
      case View::rename: ask_for_name(pass); break;
      case View::discard: ask_to_discard(pass); break;
      case View::leave: ask_to_leave(pass); break;
    }
    if (!pass.commands.close) keeper_.follow(pass.platform.profile(), draft_);
    if (std::string news = keeper_.take_news(); !news.empty()) pass.toast(std::move(news));
  }

  const Review& review() {
    if (review_.revision != draft_.revision()) review_ = Review(draft_);
    return review_;
  }

  // The board's room does not depend on what the status says, or it would move under the pen.
  void run_board(Pass& pass) {
    constexpr Extent kOptionsWidth{250, 250};
    Canvas& canvas = pass.canvas;
    Ui& ui = pass.ui;
    const Element board = growing(drawing({kThumb, kThumb}, [&](Box box) {
      board_.take_input(canvas, ui, pass.event, pass.gesture, box.inset(2, 2), draft_, review(), pen_);
      board_.draw(canvas, draft_, review(), pen_, pass.settings.palette());
    }));
    const Element status = drawing({136, 48}, [&](Box box) { draw_status(canvas, box); });
    const char mark = review().foreign_wall.value_or('#');
    const Element mend = when(review().foreign_wall.has_value(),
                              centred(ui.button({"make walls", [&] { draft_.replace_all(mark, '#'); }},
                                                tr("Make walls of every {mark}", std::string(1, mark))),
                                      300));
    const Element sheet = growing(column({board, mend}, kTightGap));
    Element body;
    switch (canvas.form()) {
      case Form::wide:
        body = row({column(tools(pass), kTightGap), flexible(column({sheet, status}, kTightGap)),
                    with_width(ui.scrolling("options", column(options(pass), kTightGap)), kOptionsWidth)});
        break;
      case Form::tall:
        body = column({sheet, status, table(tools(pass), kTools.size() / 2, kTightGap)}, kTightGap);
        break;
      case Form::flat:
        body = row({ui.scrolling("tools", table(tools(pass), 2, kTightGap)), flexible(sheet), status});
        break;
    }
    ui.enter("editor");
    ui.show(column({top_bar(pass), growing(body)}, kTightGap), canvas.usable().inset(kGap, kTightGap));
    take_keys(pass);
  }

  void take_keys(Pass& pass) {
    const Event& event = pass.event;
    const bool redoes = event.is_shortcut("Y") || (event.is_shortcut("Z") && event.shift);
    if (redoes) draft_.redo();
    if ((event.is_shortcut("Z") && !redoes) || event.button == PadButton::select) draft_.undo();
    if (event.is_press_of("P") || event.button == PadButton::x) play(pass);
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

  Element top_bar(Pass& pass) {
    constexpr Extent kPlayWidth{60, 120};
    Ui& ui = pass.ui;
    const auto step = [&](const char* id, Way way, bool is_possible, std::function<void()> deed) {
      const Figure figure = pointing(shapes::undo, way);
      if (is_possible)
        return ui.icon_button({id, std::move(deed), Rank::plain, true}, figure,
                              way == Way::left ? tr("Undo") : tr("Redo"));
      return ui.panel(with_width(ui.icon(figure, kThumb * 0.4F, kRule), {kThumb, kThumb}));
    };
    const Element name = pass.canvas.is_tall() ? gap_of(0) : drawing({0, kThumb}, [&](Box box) {
      pass.canvas.paragraph(text::clean_name(keeper_.name()), box, {kHeadingText + 2});
    });
    return row(
        {ui.icon_button({"back", [&] { leave(pass); }}, pointing(shapes::chevron, Way::left), tr("Back")),
         growing(name), step("undo", Way::left, draft_.can_undo(), [this] { draft_.undo(); }),
         step("redo", Way::right, draft_.can_redo(), [this] { draft_.redo(); }),
         ui.icon_button({"zoom", [this] { board_.cycle_zoom(); }, Rank::plain, true}, {shapes::lens}, tr("Zoom")),
         when(!pass.canvas.is_wide(),
              ui.icon_button({"options", [this] { view_ = View::options; }}, {shapes::menu}, tr("Options"))),
         with_width(ui.button({"play", [&] { play(pass); }}, tr("Play")), kPlayWidth)},
        kTightGap);
  }

  Elements tools(Pass& pass) {
    Ui& ui = pass.ui;
    const bool is_wide = pass.canvas.is_wide();
    Elements tiles;
    for (std::size_t index = 0; index < kTools.size(); ++index) {
      const auto tool = static_cast<Tool>(index);
      const std::string name = translated(kTools[index].label);
      const Colour ink = tool == pen_.tool ? kGood : kInk;
      const float size = kThumb * (is_wide ? 0.55F : 0.45F);
      const Element picture = drawing({size, size}, [&pass, tool, size](Box box) {
        draw_tool(pass.canvas, tool, box.centre(), size, pass.settings.palette());
      });
      const Element content =
          is_wide ? padded(row({picture, growing(ui.label(name, {kSmallText + 1, ink})),
                                ui.label(key_of(index), {kTinyText, kDim})}),
                           {kGap, 0})
                  : padded(column({picture, ui.label(name, {kTinyText - 2, ink, Align::centre})}, 0), {2, 4});
      const auto outline = [this, &pass, tool](Box box) {
        if (tool == pen_.tool) pass.canvas.panel(box.inset(3, 3), kGood, kRadius - 3, 1.5F);
      };
      tiles.push_back(ui.tile({.id = "tool " + key_of(index),
                               .on_press = [this, tool] { pen_.take(tool); },
                               .name = name,
                               .is_chosen = tool == pen_.tool},
                              on_top_of(outline, content)));
    }
    return tiles;
  }

  // What is wrong at the cursor, or else the first error, or else that all is well.
  void draw_status(Canvas& canvas, Box box) {
    const Review& now = review();
    const Review::Note* note = now.note_on(board_.cursor());
    if (note == nullptr && !now.is_playable()) note = &now.notes.front();
    std::string words = translated(
        sentences(msg("{width} × {height}, {dots} to eat.", draft_.width(), draft_.height(), now.food),
                  now.notes.empty() ? msg("Ready to play.") : msg("Ready to play; the edged cells have warnings.")));
    Colour colour = kGood;
    if (note != nullptr) {
      words = tr("Column {column}, row {row}: {cause}.", note->cell.x + 1, note->cell.y + 1, note->cause);
      colour = note->is_error ? kBad : kGold;
    }
    if (!keeper_.failure().empty()) {
      words = text::clean_sentence(tr("Not saved: {cause}", keeper_.failure()));
      colour = kBad;
    }
    canvas.paragraph(words, box, {canvas.is_wide() ? kSmallText : kTinyText, colour, Align::centre});
  }

  void run_options_page(Pass& pass) {
    if (!show_page(pass, {.id = "options",
                          .heading = text::clean_name(keeper_.name()),
                          .width = 620,
                          .body = grid(options(pass), 280, kTightGap)}))
      view_ = View::board;
  }

  Elements options(Pass& pass) {
    Ui& ui = pass.ui;
    const auto fill = [&] {
      if (draft_.fill_with_dots() == 0) pass.toast(tr("There is no bare floor that a runner can reach."));
      view_ = View::board;
    };
    const auto choose_game = [this](int step) {
      mode_ = stepped(sim::mode_names(), mode_, step);
      bots_ = sim::mode_named(mode_).traits().needs_rivals ? kBotsForCompany : 0;
    };
    const auto rename = [this] {
      new_name_ = text::clean_name(keeper_.name());
      view_ = View::rename;
    };
    const bool is_mine = !keeper_.is_elsewhere();
    return {ui.choice("mirror", tr("Mirror"), translated(kMirroringNames[static_cast<int>(pen_.mirroring)]),
                      [this](int step) { pen_.mirroring = stepped(kMirrorings, pen_.mirroring, step); }),
            ui.button({"fill", fill}, tr("Fill with dots")),
            ui.choice("width", tr("Width"), std::to_string(draft_.width()),
                      [this](int step) { draft_.resize(draft_.width() + step, draft_.height()); }),
            ui.choice("height", tr("Height"), std::to_string(draft_.height()),
                      [this](int step) { draft_.resize(draft_.width(), draft_.height() + step); }),
            ui.choice("game", tr("Game"), wire::title_of_game(mode_), choose_game),
            ui.choice("bots", tr("Bots"), bots_ == 0 ? tr_in("how many bots or teams", "None") : std::to_string(bots_),
                      [this](int step) { bots_ = stepped_bots(bots_, step); }),
            ui.button({"export", [&] { export_file(pass); }}, tr("Export")),
            ui.button({"copy", [&] { copy(pass); }}, is_mine ? tr("Make a copy") : tr("Copy to My mazes")),
            when(is_mine, ui.button({"rename", rename}, tr("Rename"))),
            when(is_mine, ui.button({"delete", [this] { view_ = View::discard; }}, tr("Delete")))};
  }

  void ask_for_name(Pass& pass) {
    Ui& ui = pass.ui;
    const auto cancel = [&] { view_ = View::board; };
    const auto rename = [&] {
      view_ = View::board;
      keeper_.rename(pass.platform.profile(), draft_, new_name_);
    };
    show_dialog(pass,
                {.id = "rename",
                 .heading = tr("Rename"),
                 .body = ui.field({"name", rename, Rank::primary}, tr("Name"), new_name_, {.is_a_name = true}),
                 .buttons = spread({ui.button({"no", cancel}, tr("Cancel")), ui.button({"yes", rename}, tr("Done"))})});
    if (pass.event.is_back()) cancel();
  }

  void ask_to_discard(Pass& pass) {
    const std::string warning = tr("{maze} goes for good. Replays on it still play.", text::clean_name(keeper_.name()));
    const Answer answer = confirm_dialog(pass, {tr("Delete this maze?"), warning, tr("Delete")});
    if (answer != Answer::none) view_ = View::board;
    if (answer != Answer::yes) return;
    keeper_.discard(pass.platform.profile());
    pass.commands.close = true;
  }

  void leave(Pass& pass) {
    pass.commands.close = keeper_.failure().empty();
    if (!pass.commands.close) view_ = View::leave;
  }

  [[nodiscard]] Question question_if_unsaved() const {
    return {tr("Leave without saving?"), as_sentence(keeper_.failure()), tr("Leave"), tr("Stay")};
  }

  [[nodiscard]] std::optional<Question> question_before_quitting() const override {
    if (keeper_.failure().empty()) return std::nullopt;
    return question_if_unsaved();
  }

  void ask_to_leave(Pass& pass) {
    const Answer answer = confirm_dialog(pass, question_if_unsaved());
    if (answer != Answer::none) view_ = View::board;
    pass.commands.close = answer == Answer::yes;
  }

  void play(Pass& pass) {
    pen_.lift();
    if (!review().is_playable()) {
      board_.show(review().notes.front().cell);
      return pass.toast(tr("It cannot be played yet: {cause}.", review().notes.front().cause));
    }
    const std::string rules(sim::default_rules_of(mode_));
    pass.open(server_screen({.settings = {.rules = rules, .mode = mode_, .bots = bots_},
                             .trial = maze::read_maze_or_throw(maze::name_for_file(keeper_.name()), draft_.grid()),
                             .starts_at_once = true}));
  }

  void export_file(Pass& pass) {
    pass.toast(pass.platform.hand_out(safe_stem(keeper_.name()) + ".maze", draft_.to_file()));
  }

  void copy(Pass& pass) {
    const std::string name = MyMazes(pass.platform.profile()).add(keeper_.name(), draft_.to_file());
    pass.toast(tr("A copy is among My mazes, as {name}.", name));
  }

  Draft draft_;
  Review review_{draft_};
  DraftKeeper keeper_;
  Pen pen_;
  DrawingBoard board_;
  View view_ = View::board;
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
