#include "client/screens/lobby/maze_choice.hpp"

#include "client/editor/review.hpp"
#include "client/match/hud/hud.hpp"
#include "client/profile/my_mazes.hpp"
#include "client/screens/lobby/match_choice.hpp"
#include "client/screens/screens.hpp"
#include "client/shell/frames.hpp"
#include "common/base/input_error.hpp"
#include "common/maze/built_in.hpp"
#include "common/maze/daily.hpp"
#include "common/maze/file.hpp"
#include "common/protocol/words/meanings.hpp"

namespace mazechase::view {
namespace {

void send_maze(const Pass& pass, const std::string& name, std::string_view grid) {
  for (const wire::MazePiece& piece : wire::pieces_of_maze(name, grid)) pass.ask(piece);
}

// Its title and comments stay at home.
void bring(const Pass& pass, const std::string& name) {
  const Draft draft = Draft::from_file(MyMazes(pass.platform.profile()).read(name), name);
  if (const Review review(draft); !review.is_playable())
    throw InputError(msg("that maze needs more work in the editor: {cause}", review.notes.front().cause));
  send_maze(pass, name, draft.grid());
}

// Where no maze can be brought, the surprise is one of the server's.
void surprise(Pass& pass, const RoomModel& room) {
  if (room.roster.takes_mazes) {
    const Surprise maze = make_surprise(pass.platform, static_cast<int>(room.roster.players.size()));
    return send_maze(pass, maze.name, maze.grid);
  }
  std::vector<std::string> others = room.roster.mazes;
  std::erase_if(others,
                [&](const auto& name) { return name == room.roster.settings.maze || name == maze::kDefaultMaze; });
  if (!others.empty())
    pass.ask(wire::RoomSettings{.maze = others[pass.platform.entropy().draw<std::uint32_t>() % others.size()]});
}

// Empty for the host's own file, until the room has chosen it.
std::string grid_for(const std::string& name, const Pass& pass, const RoomModel& room) {
  if (name == room.roster.settings.maze) return room.picture.value().maze().text();
  if (name == maze::kTodaysMaze) return maze::daily_grid(maze::daily_name(pass.platform.seconds_since_1970()));
  return maze::first_grid_of(name == maze::kDefaultMaze ? sim::rule_set_named(room.roster.settings.rules).default_course
                                                        : name);
}

}  // namespace

std::string MazePage::brought_maze(const Pass& pass, const RoomModel& room) {
  const MyMazes mine(pass.platform.profile());
  const sim::Maze& maze = room.picture.value().maze();
  for (const std::string& name : mine.names()) {
    if (maze::name_for_file(name) != room.roster.settings.maze) continue;
    try {
      const std::string grid = Draft::from_file(mine.read(name), name).grid();
      if (maze::read_maze_or_throw(maze.name(), grid)->text() == maze.text()) return name;
    } catch (const InputError&) {
      continue;  // the room has no maze that cannot be played
    }
  }
  return {};
}

// The room takes what was changed in the maze that it has.
void MazePage::return_from_editor(const Pass& pass, const RoomModel& room) {
  is_editing_ = false;
  tiles_ = {};
  const std::string before = std::exchange(brought_, brought_maze(pass, room)).value_or("");
  if (before == brought_ || ranges::count(MyMazes(pass.platform.profile()).names(), before) == 0) return;
  bring(pass, before);
  has_chosen_ = true;
  pass.toast(tr("The room has your changes to the maze."));
}

bool MazePage::run(Pass& pass, const RoomModel& room) {
  if (is_editing_) return_from_editor(pass, room);
  if (!brought_) brought_ = brought_maze(pass, room);
  const sim::Course& course = room.picture.value().setup->course;
  const auto keep = [&] {
    keep_maze(pass, course);
    tiles_ = {};
  };
  const bool stays = show_page(
      pass, {.id = "mazes",
             .heading = room.is_owner() ? tr("Maze") : wire::meaning_of_course(course.name),
             .width = MazeTiles::kPageWidth,
             .beside_heading = when(is_worth_keeping(course), pass.ui.button({"keep", keep}, tr("Keep this maze"))),
             .body = room.is_owner() ? column({own_mazes(pass, room), servers_mazes(pass, room)})
                                     : maze_preview(pass, room)});
  return stays && !has_chosen_;
}

Element MazePage::own_mazes(Pass& pass, const RoomModel& room) {
  const auto choosing = [this](std::function<void()> deed) {
    return [this, deed = std::move(deed)] {
      deed();
      has_chosen_ = true;
    };
  };
  Elements tiles{MazeTiles::of_a_deed(pass, {"surprise", choosing([&] { surprise(pass, room); })}, tr("Surprise me"),
                                      {shapes::star})};
  if (!room.roster.takes_mazes)
    return maze_section(pass.ui, tr("My mazes"), tr("This server takes no mazes from players."), tiles);
  const auto draw = [this, &pass] {
    pass.open(mazes_screen());
    is_editing_ = true;
  };
  tiles.push_back(MazeTiles::of_a_deed(pass, {"draw", draw}, tr("Draw one"), {shapes::plus}));
  for (const std::string& name : tiles_.my_names(pass)) {
    const bool is_chosen = name == brought_;
    tiles.push_back(tiles_.of_mine(pass, name, choosing([&pass, name] { bring(pass, name); }), is_chosen));
  }
  return maze_section(pass.ui, tr("My mazes"), "", tiles);
}

Element MazePage::servers_mazes(Pass& pass, const RoomModel& room) {
  Elements tiles;
  for (const std::string& name : room.roster.mazes) {
    const auto choose = [&] {
      pass.ask(wire::RoomSettings{.maze = name});
      has_chosen_ = true;
    };
    tiles.push_back(tiles_.of_another(
        pass, name, choose, [&] { return grid_for(name, pass, room); }, name == room.roster.settings.maze));
  }
  return maze_section(pass.ui, room.is_solo() ? tr("Built in") : tr("On this server"), "", tiles);
}

}  // namespace mazechase::view
