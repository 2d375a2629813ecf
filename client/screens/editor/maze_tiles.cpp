#include "client/screens/editor/maze_tiles.hpp"

#include "client/art/plan.hpp"
#include "client/art/walls.hpp"
#include "client/editor/draft.hpp"
#include "client/profile/my_mazes.hpp"
#include "common/base/input_error.hpp"
#include "common/maze/built_in.hpp"
#include "common/maze/generator.hpp"
#include "common/protocol/words/meanings.hpp"
#include "common/text/text.hpp"

namespace mazechase::view {
namespace {

constexpr float kNarrowestTile = 140;
constexpr Vec kTilePicture{100, 118};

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

const std::vector<std::string>& MazeTiles::my_names(Pass& pass) {
  if (!my_names_) my_names_ = MyMazes(pass.platform.profile()).names();
  return *my_names_;
}

Element MazeTiles::of_mine(Pass& pass, const std::string& name, std::function<void()> on_pick, bool is_chosen) {
  return build(pass, {"mine " + name, text::clean_name(name), {}, is_chosen}, std::move(on_pick),
               [&pass, name] { return MyMazes(pass.platform.profile()).read(name); });
}

Element MazeTiles::of_another(Pass& pass, const std::string& name, std::function<void()> on_pick,
                              std::function<std::string()> grid, bool is_chosen) {
  const std::string title = name == maze::kDefaultMaze  ? tr_in("a maze", "The usual")
                            : name == maze::kTodaysMaze ? tr_in("a maze", "Today's")
                                                        : wire::title_of_maze(name);
  return build(pass, {"maze " + name, title, name, is_chosen}, std::move(on_pick), std::move(grid));
}

Element MazeTiles::build(Pass& pass, const Tile& tile, std::function<void()> on_pick,
                         std::function<std::string()> grid) {
  Canvas& canvas = pass.canvas;
  const Element picture = drawing(kTilePicture, [this, &canvas, tile, grid = std::move(grid)](Box box) {
    if (!box.overlaps(canvas.in_sight())) return;
    if (!plans_.contains(tile.key)) plans_[tile.key] = plan_from(grid);
    if (const auto& plan = plans_[tile.key]) return draw_plan(canvas, plan, box, wall_colour(tile.colour_name));
    canvas.text("?", box, {kTitleText, kDim, Align::centre});
  });
  const auto outline = [&canvas, is_chosen = tile.is_chosen](Box box) {
    if (is_chosen) canvas.panel(box.inset(3, 3), kGood, kRadius - 3, 1.5F);
  };
  const Element content =
      column({picture, pass.ui.label(tile.title, {kSmallText, tile.is_chosen ? kGood : kInk, Align::centre})}, 2);
  return pass.ui.tile({.id = tile.key,
                       .on_press = std::move(on_pick),
                       .rank = tile.is_chosen ? Rank::primary : Rank::plain,
                       .name = tile.title,
                       .is_chosen = tile.is_chosen ? std::optional(true) : std::nullopt},
                      on_top_of(outline, padded(content, {kTightGap, kTightGap})));
}

Element MazeTiles::of_a_deed(Pass& pass, Control control, const std::string& words, Figure icon) {
  const Element content = column({at_least_high(pass.ui.icon(icon, kThumb, kGold), kTilePicture.y),
                                  pass.ui.label(words, {kSmallText, kGold, Align::centre})},
                                 2);
  return pass.ui.tile(std::move(control), padded(content, {kTightGap, kTightGap}));
}

Element maze_section(Ui& ui, const std::string& heading, const std::string& note, Elements tiles) {
  return column({ui.heading(heading, kSubheading), ui.text(note, kNote), grid(std::move(tiles), kNarrowestTile)},
                kTightGap);
}

bool is_worth_keeping(const sim::Course& course) {
  return course.mazes.size() == 1 && !maze::is_built_in_course(course.name);
}

void keep_maze(Pass& pass, const sim::Course& course) {
  const std::string name = MyMazes(pass.platform.profile()).keep(course.name, course.mazes.front()->text());
  pass.toast(tr("It is among My mazes, as {name}.", name));
}

Surprise make_surprise(Platform& platform, int players) {
  const auto seed = platform.entropy().draw<std::uint32_t>() % 100'000;
  const int growth = 2 * (players / 2);
  const int width = 22 + growth + static_cast<int>(seed % 3) * 2;
  const int height = 19 + growth + static_cast<int>(seed / 3 % 3) * 2;
  return {tr_in("a generated maze's name", "Surprise {number}", std::to_string(seed)),
          maze::generate_maze(seed, width, height)};
}

}  // namespace mazechase::view
