// Mazes as pictures to choose from.
#pragma once

#include "client/shell/screen.hpp"

namespace mazechase::view {

class MazeTiles {
 public:
  static constexpr float kPageWidth = 940;

  Element of_mine(Pass& pass, const std::string& name, std::function<void()> on_pick, bool is_chosen = false);
  // `grid` is asked for once, when the tile first comes into sight. It may be empty, or throw InputError.
  Element of_another(Pass& pass, const std::string& name, std::function<void()> on_pick,
                     std::function<std::string()> grid, bool is_chosen = false);
  // One that makes a maze, or fetches one.
  static Element of_a_deed(Pass& pass, Control control, const std::string& words, Figure icon);

  // My mazes, as they were when first asked for.
  const std::vector<std::string>& my_names(Pass& pass);

 private:
  struct Tile {
    std::string key;
    std::string title;
    std::string colour_name;
    bool is_chosen = false;
  };

  Element build(Pass& pass, const Tile& tile, std::function<void()> on_pick, std::function<std::string()> grid);

  std::optional<std::vector<std::string>> my_names_;
  std::map<std::string, std::shared_ptr<const Mosaic::Rows>> plans_;  // null for one that cannot be read
};

Element maze_section(Ui& ui, const std::string& heading, const std::string& note, Elements tiles);

// Whether the player may well not have this course: it is one maze, and not a built-in one.
bool is_worth_keeping(const sim::Course& course);
// Puts it among My mazes, and says so. Throws InputError.
void keep_maze(Pass& pass, const sim::Course& course);

struct Surprise {
  std::string name;
  std::string grid;
};
// A generated maze, of a size that suits that many players.
Surprise make_surprise(Platform& platform, int players);

}  // namespace mazechase::view
