#include "client/screens/maze_choice.hpp"

#include "client/editor/review.hpp"
#include "client/match/hud.hpp"
#include "client/profile/my_mazes.hpp"
#include "client/screens/frames.hpp"
#include "client/screens/match_choice.hpp"
#include "client/screens/screens.hpp"
#include "common/base/input_error.hpp"
#include "common/maze/built_in.hpp"
#include "common/maze/daily.hpp"
#include "common/maze/file.hpp"

namespace mazechase::view {
namespace {

void send_maze(const Stay& stay, const std::string& name, std::string_view grid) {
  for (const wire::MazePiece& piece : wire::pieces_of_maze(name, grid)) stay.request(piece);
}

// Its title and comments stay at home.
void bring(Pass& pass, const Stay& stay, const std::string& name) {
  const Draft draft = Draft::from_file(MyMazes(pass.platform.profile()).read(name), name);
  if (const Review review(draft); !review.is_playable())
    throw InputError("that maze needs more work in the editor: " + review.notes.front().cause);
  send_maze(stay, name, draft.grid());
}

// Where no maze can be brought, the surprise is one of the server's.
void surprise(Pass& pass, const Stay& stay) {
  if (stay.roster.takes_mazes) {
    const Surprise maze = make_surprise(pass.platform, static_cast<int>(stay.roster.players.size()));
    return send_maze(stay, maze.name, maze.grid);
  }
  std::vector<std::string> others = stay.roster.mazes;
  std::erase_if(others,
                [&](const auto& name) { return name == stay.roster.settings.maze || name == maze::kDefaultMaze; });
  if (!others.empty())
    stay.request(wire::RoomSettings{.maze = others[pass.platform.entropy().draw<std::uint32_t>() % others.size()]});
}

// Empty for the host's own file, until the room has chosen it.
std::string grid_for(const std::string& name, const Pass& pass, const Stay& stay) {
  if (name == stay.roster.settings.maze) return stay.picture.value().maze().text();
  if (name == maze::kTodaysMaze) return maze::daily_grid(maze::daily_name(pass.platform.seconds_since_1970()));
  return maze::first_grid_of(name == maze::kDefaultMaze ? sim::rule_set_named(stay.roster.settings.rules).default_course
                                                        : name);
}

}  // namespace

bool MazeChoice::run(Pass& pass, const Stay& stay) {
  constexpr float kWidth = 940;
  constexpr float kKeepWidth = 170;
  const sim::Course& course = stay.picture.value().setup->course;
  const bool may_keep = is_worth_keeping(course);
  const auto [window, goes_back] =
      inner_page(pass, stay.is_owner() || pass.canvas.is_tall() ? "Maze" : title_of(course.name), kWidth);
  const bool keeps =
      may_keep && pass.ui.button("Keep this maze", heading_bar(pass.canvas, kWidth).cut_right(kKeepWidth));
  if (stay.is_owner()) {
    pass.ui.scrolling("mazes", window, [&](Box& area) {
      list_own(pass, stay, area);
      list_the_servers(pass, stay, area);
    });
  } else {
    draw_preview(pass, stay, window);
  }

  // Only now, because they may throw, and the page must still be drawn whole.
  if (keeps) keep_maze(pass, course);
  if (keeps) tiles_ = {};
  const auto choice = std::exchange(choice_, {});
  if (choice) choice();
  return !goes_back && !choice && !pass.wishes.open;
}

void MazeChoice::list_own(Pass& pass, const Stay& stay, Box& area) {
  draw_section(pass.canvas, "My mazes", area);
  if (!stay.roster.takes_mazes) pass.canvas.paragraph("This server takes no mazes from players.", area, kNote);
  Grid grid = MazeTiles::grid_in(area);
  if (MazeTiles::of_a_deed(pass, "Surprise me", {shapes::star}, grid.next())) choice_ = [&] { surprise(pass, stay); };
  if (!stay.roster.takes_mazes) return;
  if (MazeTiles::of_a_deed(pass, "Draw one", {shapes::plus}, grid.next())) pass.open(mazes_screen());
  for (const std::string& name : tiles_.my_names(pass)) {
    if (tiles_.of_mine(pass, name, grid.next(), maze::name_for_file(name) == stay.roster.settings.maze))
      choice_ = [&pass, &stay, name] { bring(pass, stay, name); };
  }
}

void MazeChoice::list_the_servers(Pass& pass, const Stay& stay, Box& area) {
  draw_section(pass.canvas, stay.is_solo() ? "Built in" : "On this server", area);
  Grid grid = MazeTiles::grid_in(area);
  for (const std::string& name : stay.roster.mazes) {
    if (tiles_.of_another(
            pass, name, grid.next(), [&] { return grid_for(name, pass, stay); }, name == stay.roster.settings.maze))
      choice_ = [&stay, name] { stay.request(wire::RoomSettings{.maze = name}); };
  }
}

}  // namespace mazechase::view
