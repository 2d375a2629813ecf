#include "client/screens/maze_tiles.hpp"

#include "client/art/plan.hpp"
#include "client/art/walls.hpp"
#include "client/editor/draft.hpp"
#include "client/profile/my_mazes.hpp"
#include "common/base/input_error.hpp"
#include "common/maze/built_in.hpp"
#include "common/maze/generator.hpp"
#include "common/text/text.hpp"

namespace mazechase::view {
namespace {

constexpr float kNarrowestTile = 140;
constexpr float kTileHeight = 152;
constexpr float kTitleHeight = 22;

std::shared_ptr<const Mosaic::Rows> plan_from(const std::function<std::string()>& grid) try {
  const Draft draft = Draft::from_file(grid(), {});
  return std::make_shared<const Mosaic::Rows>(with_a_margin(draft.rows(), {}, {draft.width(), draft.height()}));
} catch (const InputError&) {
  return nullptr;  // picking it says why
}

void draw_plan(Canvas& canvas, const std::shared_ptr<const Mosaic::Rows>& plan, Box box, Colour walls) {
  const Vec cells{static_cast<float>(plan->front().size() - 2), static_cast<float>(plan->size() - 2)};
  const float pixels = std::floor(std::min(box.w / cells.x, box.h / cells.y) * canvas.scale());
  const float cell = std::max(pixels, 1.F) / canvas.scale();
  canvas.add(plan_of(plan, box.centre() - cells * (cell / 2), cell, walls));
}

}  // namespace

Grid MazeTiles::grid_in(Box& area) {
  return {area, std::max(2, static_cast<int>(area.w / kNarrowestTile)), kTileHeight, kGap};
}

const std::vector<std::string>& MazeTiles::my_names(Pass& pass) {
  if (!my_names_) my_names_ = MyMazes(pass.platform.profile()).names();
  return *my_names_;
}

bool MazeTiles::of_mine(Pass& pass, const std::string& name, Box box, bool is_chosen) {
  return run(pass, {"mine " + name, text::clean_name(name), {}, is_chosen}, box,
             [&] { return MyMazes(pass.platform.profile()).read(name); });
}

bool MazeTiles::of_another(Pass& pass, const std::string& name, Box box, const std::function<std::string()>& grid,
                           bool is_chosen) {
  const std::string title = name == maze::kDefaultMaze ? "The usual" : name == maze::kTodaysMaze ? "Today's" : name;
  return run(pass, {"maze " + name, capitalised(title), name, is_chosen}, box, grid);
}

bool MazeTiles::run(Pass& pass, const Tile& tile, Box box, const std::function<std::string()>& grid) {
  Canvas& canvas = pass.canvas;
  const bool is_picked = pass.ui.row(tile.key, box, tile.is_chosen ? Rank::primary : Rank::plain);
  if (!box.overlaps(canvas.in_sight())) return is_picked;
  if (tile.is_chosen) canvas.panel(box.inset(3, 3), kGood, kRadius - 3, 1.5F);
  box = box.inset(kTightGap, kTightGap);
  canvas.text(tile.title, box.cut_bottom(kTitleHeight), {kSmallText, tile.is_chosen ? kGood : kInk, Align::centre});
  if (!plans_.contains(tile.key)) plans_[tile.key] = plan_from(grid);
  if (const auto& plan = plans_[tile.key]) {
    draw_plan(canvas, plan, box, wall_colour(tile.colour_name));
  } else {
    canvas.text("?", box, {kTitleText, kDim, Align::centre});
  }
  return is_picked;
}

bool MazeTiles::of_a_deed(Pass& pass, const std::string& label, Figure icon, Box box, Rank rank) {
  const bool is_picked = pass.ui.row(label, box, rank);
  box = box.inset(kTightGap, kTightGap);
  pass.canvas.text(label, box.cut_bottom(kTitleHeight), {kSmallText, kGold, Align::centre});
  pass.canvas.sprite(icon, box.centre(), kThumb, kGold);
  return is_picked;
}

void draw_section(Canvas& canvas, const std::string& heading, Box& area) {
  canvas.text(heading, area.cut_top(kHeadingText * kLineSpacing, kTightGap), kSubheading);
}

bool is_worth_keeping(const sim::Course& course) {
  return course.mazes.size() == 1 && !maze::is_built_in_course(course.name);
}

void keep_maze(Pass& pass, const sim::Course& course) {
  const std::string name = MyMazes(pass.platform.profile()).keep(course.name, course.mazes.front()->text());
  pass.toast("It is among My mazes, as " + name + ".");
}

Surprise make_surprise(Platform& platform, int players) {
  const auto seed = platform.entropy().draw<std::uint32_t>() % 100'000;
  const int growth = 2 * (players / 2);
  const int width = 22 + growth + static_cast<int>(seed % 3) * 2;
  const int height = 19 + growth + static_cast<int>(seed / 3 % 3) * 2;
  return {"Surprise " + std::to_string(seed), maze::generate_maze(seed, width, height)};
}

}  // namespace mazechase::view
