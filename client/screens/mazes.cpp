// The way into the editor: a new maze, one of the player's own, or a copy of a built-in one.
#include "client/profile/my_mazes.hpp"
#include "client/screens/frames.hpp"
#include "client/screens/maze_tiles.hpp"
#include "client/screens/screens.hpp"
#include "common/base/input_error.hpp"
#include "common/maze/built_in.hpp"
#include "common/maze/reader.hpp"
#include "common/text/text.hpp"

namespace mazechase::view {
namespace {

constexpr float kMazesWidth = 940;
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
    if (is_pasted_maze) adopt(pass, "Pasted maze", event.text);
    if (const auto deed = std::exchange(deed_, {})) deed();
  }

  // What is picked is opened afterwards, because that may throw, and the page must still be drawn whole.
  void run_gallery(Pass& pass) {
    pass.ui.scrolling("mazes", page(pass, "Maze editor", kMazesWidth), [&](Box& area) {
      Grid fresh = MazeTiles::grid_in(area);
      if (MazeTiles::of_a_deed(pass, "Blank", {shapes::plus}, fresh.next(), Rank::primary))
        edit(pass, Draft::blank(), {"My maze"});
      if (MazeTiles::of_a_deed(pass, "Generated", {shapes::star}, fresh.next())) deed_ = [&] { generate(pass); };
      if (MazeTiles::of_a_deed(pass, "Import", pointing(shapes::skip, Way::down), fresh.next())) begin_import(pass);
      list_mine(pass, area);
      list_built_in(pass, area);
    });
  }

  void list_mine(Pass& pass, Box& area) {
    draw_section(pass.canvas, "My mazes", area);
    if (tiles_.my_names(pass).empty())
      pass.canvas.paragraph("What you draw is saved here as you go, and can be played in any room of yours.\n", area,
                            kNote);
    Grid grid = MazeTiles::grid_in(area);
    for (const std::string& name : tiles_.my_names(pass)) {
      if (!tiles_.of_mine(pass, name, grid.next())) continue;
      deed_ = [this, &pass, name] {
        const std::string file = MyMazes(pass.platform.profile()).read(name);
        const Draft draft = Draft::from_file(file, name);
        edit(pass, draft, draft.is_an_excerpt() ? DraftHome{name} : DraftHome{name, true, file});
      };
    }
  }

  void list_built_in(Pass& pass, Box& area) {
    draw_section(pass.canvas, "Start from a built-in maze", area);
    Grid grid = MazeTiles::grid_in(area);
    for (const std::string& name : maze::course_names()) {
      if (name == sim::kTourName || name == sim::kCircuitName) continue;
      if (!tiles_.of_another(pass, name, grid.next(), [&] { return maze::first_grid_of(name); })) continue;
      deed_ = [this, &pass, name] {
        edit(pass, Draft::from_file(maze::course_named(name).mazes.front()->text(), name), {"My " + name});
      };
    }
  }

  void begin_import(Pass& pass) {
    is_importing_ = !pass.platform.abilities().picks_files;
    pass.platform.pick_maze_file();
  }

  void ask_for_path(Pass& pass) {
    constexpr const char* kWays = "Drop a maze file on this window, paste a maze's text, or give the file's path.";
    draw_backdrop(pass.canvas);
    const float width = dialog_width(pass.canvas, 560);
    const float ways_height = pass.canvas.height_of(kWays, width, kNoteText);
    Box area = dialog(pass.canvas, "Import a maze", {width, ways_height + 2 * (kRowHeight + kGap)});
    const Box buttons = area.cut_bottom(kRowHeight, kGap);
    const bool entered =
        pass.ui.field("File", path_, area.cut_bottom(kRowHeight), {.max_characters = kLongestPath}, Rank::primary);
    pass.canvas.paragraph(kWays, area, kCentredNote);
    if (pass.ui.button("Cancel", buttons.column(0, 2)) || pass.event.is_back()) is_importing_ = false;
    if (pass.ui.button("Import##file", buttons.column(1, 2)) || entered) {
      // A file manager may copy a path in quotes.
      std::string path(text::trim(path_));
      std::erase(path, '"');
      import_file(pass, path);
    }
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
    if (bytes.size() > maze::kMaxMazeFileBytes) throw InputError("that maze is larger than the limit of 64 KiB");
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
  bool keep_up(Pass& /*pass*/) override {
    tiles_ = {};
    return false;
  }

  MazeTiles tiles_;
  std::function<void()> deed_;
  bool is_importing_ = false;
  std::string path_;
};

}  // namespace

std::unique_ptr<Screen> mazes_screen() { return std::make_unique<Mazes>(); }

}  // namespace mazechase::view
