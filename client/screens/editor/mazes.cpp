// The way into the editor: a new maze, one of the player's own, or a copy of a built-in one.
#include "client/profile/my_mazes.hpp"
#include "client/screens/editor/maze_tiles.hpp"
#include "client/screens/screens.hpp"
#include "client/shell/frames.hpp"
#include "common/base/input_error.hpp"
#include "common/maze/built_in.hpp"
#include "common/maze/reader.hpp"
#include "common/protocol/words/meanings.hpp"
#include "common/text/text.hpp"

namespace mazechase::view {
namespace {

constexpr std::size_t kLongestPath = 1000;
constexpr std::size_t kLongestTyped = 4;

class Mazes final : public Screen {
  void run(Pass& pass) override {
    const Event& event = pass.event;
    is_importing_ ? ask_for_path(pass) : run_gallery(pass);
    if (event.kind == Event::Kind::file_dropped) import_file(pass, event.text);
    // While the field shows, a single line is a path for it.
    const bool is_pasted = event.kind == Event::Kind::text && text::characters(event.text).size() > kLongestTyped;
    const bool is_pasted_maze = is_pasted && (!is_importing_ || text::trim(event.text).find('\n') != std::string::npos);
    if (is_pasted_maze) adopt(pass, tr("Pasted maze"), event.text);
  }

  void run_gallery(Pass& pass) {
    const Elements fresh{
        MazeTiles::of_a_deed(pass, {"blank", [&] { edit(pass, Draft::blank(), {tr("My maze")}); }, Rank::primary},
                             tr("Blank"), {shapes::plus}),
        MazeTiles::of_a_deed(pass, {"generated", [&] { generate(pass); }}, tr("Generated"), {shapes::star}),
        MazeTiles::of_a_deed(pass, {"import", [&] { begin_import(pass); }}, tr("Import"),
                             pointing(shapes::skip, Way::down))};
    const Element body = column({maze_section(pass.ui, "", "", fresh), list_mine(pass), list_built_in(pass)});
    if (!show_page(pass, {.id = "mazes", .heading = tr("Maze editor"), .width = MazeTiles::kPageWidth, .body = body}))
      pass.close();
  }

  Element list_mine(Pass& pass) {
    Elements tiles;
    for (const std::string& name : tiles_.my_names(pass)) {
      tiles.push_back(tiles_.of_mine(pass, name, [this, &pass, name] {
        const std::string file = MyMazes(pass.platform.profile()).read(name);
        const Draft draft = Draft::from_file(file, name);
        edit(pass, draft, draft.is_an_excerpt() ? DraftHome{name} : DraftHome{name, true, file});
      }));
    }
    return maze_section(
        pass.ui, tr("My mazes"),
        tiles.empty() ? tr("What you draw is saved here as you go, and can be played in any room of yours.") : "",
        tiles);
  }

  Element list_built_in(Pass& pass) {
    Elements tiles;
    for (const std::string& name : maze::course_names()) {
      if (name == sim::kTourName || name == sim::kCircuitName) continue;
      const auto copy = [this, &pass, name] {
        edit(pass, Draft::from_file(maze::course_named(name).mazes.front()->text(), name),
             {tr_in("the name of a copy of a built-in maze", "My {maze}", wire::title_of_maze(name))});
      };
      tiles.push_back(tiles_.of_another(pass, name, copy, [name] { return maze::first_grid_of(name); }));
    }
    return maze_section(pass.ui, tr("Start from a built-in maze"), "", tiles);
  }

  void begin_import(Pass& pass) {
    is_importing_ = !pass.platform.abilities().picks_files;
    pass.platform.pick_file();
  }

  void ask_for_path(Pass& pass) {
    Ui& ui = pass.ui;
    const auto cancel = [&] { is_importing_ = false; };
    const auto fetch = [&] {
      // A file manager may copy a path in quotes.
      std::string path(text::trim(path_));
      std::erase(path, '"');
      import_file(pass, path);
    };
    draw_backdrop(pass.canvas);
    show_dialog(
        pass, {.id = "import",
               .heading = tr("Import a maze"),
               .width = 560,
               .body = column(
                   {ui.text(tr("Drop a maze file on this window, paste a maze's text, or give the file's path."),
                            kCentredNote),
                    ui.field({"path", fetch, Rank::primary}, tr("File"), path_, {.max_characters = kLongestPath})}),
               .buttons = spread({ui.button({"no", cancel}, tr("Cancel")), ui.button({"yes", fetch}, tr("Import"))})});
    if (pass.event.is_back()) cancel();
  }

  void import_file(Pass& pass, const std::string& path) {
    const std::string file = path.substr(path.find_last_of("/\\") + 1);
    adopt(pass, file.substr(0, file.rfind('.')), pass.platform.read_file(path, maze::kMaxMazeFileBytes));
  }

  void generate(Pass& pass) {
    const Surprise surprise = make_surprise(pass.platform, 4);
    adopt(pass, surprise.name, surprise.grid);
  }

  void adopt(Pass& pass, const std::string& name, const std::string& bytes) {
    if (bytes.size() > maze::kMaxMazeFileBytes) throw InputError(msg("That maze is larger than the limit of 64 KiB."));
    const Draft draft = Draft::from_file(bytes, name);
    Profile& profile = pass.platform.profile();
    const bool is_kept = profile.is_writable();
    const std::string home = is_kept ? MyMazes(profile).keep(name, draft.to_file()) : name;
    edit(pass, draft, {home, is_kept, is_kept ? draft.to_file() : ""});
  }

  void edit(Pass& pass, Draft draft, DraftHome home) {
    pass.open(editor_screen(std::move(draft), std::move(home)));
    is_importing_ = false;
    path_.clear();
  }

  // The editor may change any of them.
  bool update_covered(const Frame& /*frame*/) override {
    tiles_ = {};
    return false;
  }

  MazeTiles tiles_;
  bool is_importing_ = false;
  std::string path_;
};

}  // namespace

std::unique_ptr<Screen> mazes_screen() { return std::make_unique<Mazes>(); }

}  // namespace mazechase::view
