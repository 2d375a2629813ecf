#include "client/match/board/small_map.hpp"

#include "client/art/item_art.hpp"
#include "client/art/walls.hpp"
#include "common/sim/actors/runners.hpp"
#include "common/sim/pellet_clock.hpp"

namespace mazechase::view {

void draw_small_map(Canvas& canvas, Box area, const BoardPlace& board, const client::Picture& picture, const Cast& cast,
                    const Palette& palette) {
  constexpr float kMarkSize = 7;
  const sim::State& state = picture.shown;
  const sim::Maze& maze = picture.maze();
  const BoardPlace map(maze, area.inset(2, 2), canvas.scale());
  canvas.add(walls_of(picture.setup->maze_at(state.level), map.origin, map.cell, wall_colour(maze.name()), 0.5F));
  const sim::WorldView world(state, *picture.setup);
  state.food.for_each([&](int index) {
    const sim::Cell cell = maze.cell_at(index);
    canvas.sprite({}, map.at(cell), sim::is_laid_pellet(world, cell) ? kMarkSize * 0.7F : 1.5F, kFood.faded(0.7F));
  });
  if (const auto cell = sim::pellet_cell(state))
    canvas.sprite({shapes::star}, map.at(maze.cell_at(*cell)), kMarkSize * 1.5F, kGold);
  for (const sim::Thing& thing : state.things) {
    const Vec spot = map.at(maze.cell_at(thing.lies_on));
    if (thing.thing == sim::ThingKind::item) draw_item(canvas, spot, kMarkSize, thing.item());
    if (thing.thing == sim::ThingKind::pellet) canvas.sprite({shapes::star}, spot, kMarkSize * 1.5F, kGold);
  }
  for (int ghost = 0; ghost < state.ghost_count; ++ghost) {
    canvas.panel(Box::around(map.at(state.ghosts[ghost].body.at), kMarkSize * 0.7F, kMarkSize * 0.7F),
                 ghost_colour(state, picture.setup->rules, ghost, palette), 1);
  }
  for (const sim::Seat seat : state.seated) {
    const sim::Actor* const actor = sim::steered_actor(state, seat);
    if (actor == nullptr) continue;
    if (cast.own.has(seat)) canvas.sprite({}, map.at(actor->at), kMarkSize * 1.6F, kWhite);
    draw_team_frame(canvas, map.at(actor->at), kMarkSize, state.players[seat].team, palette.of(seat));
    canvas.sprite({shapes::symbol, sim::index(seat)}, map.at(actor->at), kMarkSize, palette.of(seat));
  }
  const float shrink = map.cell / board.cell;
  const Vec corner = map.origin + (Vec{board.box.x, board.box.y} - board.origin) * shrink;
  canvas.panel({corner.x, corner.y, board.box.w * shrink, board.box.h * shrink}, kInk.faded(0.6F), 2, 1);
}

}  // namespace mazechase::view
