#include "client/match/board/board.hpp"

#include "client/art/figures.hpp"
#include "client/art/team_art.hpp"
#include "client/art/walls.hpp"
#include "client/match/board/item_marks.hpp"
#include "client/match/board/lighting.hpp"
#include "common/sim/actors/aim.hpp"
#include "common/sim/actors/ghosts.hpp"
#include "common/sim/darkness.hpp"
#include "common/sim/mode.hpp"

#include "common/sim/actors/runners.hpp"
#include "common/sim/pellet_clock.hpp"
#include "common/sim/rivals.hpp"

namespace mazechase::view {
namespace {

constexpr int kBlinkingTicks = 2 * sim::kTicksPerSecond;
constexpr float kLargestCell = 44;

Vec on_a_pixel(Vec at, float scale) { return Vec{std::round(at.x * scale), std::round(at.y * scale)} * (1 / scale); }

float share(sim::Timer timer, int of) { return static_cast<float>(timer.left) / static_cast<float>(std::max(of, 1)); }

struct Board {
  // Across a tunnel's seam an actor shows on both sides.
  template <class Draw>
  void at_each_image(const sim::Actor& actor, double stride, Draw draw) const {
    const Vec centre = place.at(actor.at);
    const Box reach = place.extent.inset(-place.cell, -place.cell);
    const Vec round{place.cell * static_cast<float>(maze.width()), place.cell * static_cast<float>(maze.height())};
    const Vec along = vec_of(actor.heading);
    for (const float laps : {0.F, -1.F, 1.F}) {
      const Vec image = centre + Vec{round.x * along.x, round.y * along.y} * laps;
      if (laps == 0 || (is_at_opening(actor) && reach.contains(image)))
        draw(Placing{image, place.actor_size(), actor.heading, stride});
    }
  }

  [[nodiscard]] bool is_at_opening(const sim::Actor& actor) const {
    const sim::Cell cell = maze.cell_under(actor.at);
    return !maze.contains(cell + sim::offset(actor.heading)) || !maze.contains(cell - sim::offset(actor.heading));
  }

  void draw_maze() const {
    const auto& shared = picture.setup->maze_at(state.level);
    canvas.add(walls_of(shared, place.origin, place.cell, wall_colour(maze.name()), state.veiled ? 0.45F : 1));
    if (options.celebration > 0) canvas.add(walls_of(shared, place.origin, place.cell, kGold, options.celebration));
    for (int index = 0; index < maze.width() * maze.height(); ++index) {
      const sim::Cell cell = maze.cell_at(index);
      if (maze.mark(cell) != '-') continue;
      const bool across = lies_across(maze.rows(), cell);
      const float length = place.cell * 1.4F;
      const float width = std::max(place.cell * 0.14F, 1.1F / canvas.scale());  // a preview keeps its door
      canvas.panel(Box::around(place.at(cell), across ? length : width, across ? width : length), kDoor);
    }
  }

  // A ring closes round its place until it can be eaten.
  void draw_scarce_pellet(float pulse) const {
    const auto cell = sim::pellet_cell(state);
    if (!cell) return;
    const Vec spot = place.at(maze.cell_at(*cell));
    if (sim::is_pellet_ripe(state)) {
      draw_pellet(canvas, spot, place.cell * (0.9F + 0.1F * pulse));
    } else {
      canvas.sprite({}, spot, place.cell * 0.6F, kGold.faded(0.4F));
    }
    draw_dial(canvas, spot, place.cell * 1.7F, 1 - share(state.pellet_in, sim::kPelletNoticeTicks), kGold);
  }

  void draw_food() const {
    const float pulse = settings.may_flash() ? wave(options.seconds * 1.4) : 0;
    const sim::WorldView world(state, *picture.setup);
    const sim::Lights lights = sim::lights_of(state, *picture.setup);
    state.food.for_each([&](int index) {
      const sim::Cell cell = maze.cell_at(index);
      if (sim::is_laid_pellet(world, cell))
        return draw_pellet(canvas, place.at(cell), place.cell * (0.68F + 0.08F * pulse));
      const bool only_remembered = state.veiled && !lights.reach(cell, maze);
      canvas.sprite({}, place.at(cell), place.cell * 0.25F, only_remembered ? kFood.faded(0.3F) : kFood);
    });
    draw_scarce_pellet(pulse);
    for (int half = 0; half < 2; ++half) {
      if (sim::has_prize(state, half))
        draw_prize(canvas, place.at(maze.prize_cell(half)) + Vec{0, 0.1F * place.cell * pulse}, place.cell * 1.3F);
    }
    if (!state.fruit.running()) return;
    const Vec spot = place.at(maze.fruit_cell());
    draw_fruit(canvas, spot + Vec{0, 0.06F * place.cell * wave(idle_seconds)}, place.cell * 1.15F, state.level);
    draw_dial(canvas, spot, place.cell * 1.75F, share(state.fruit, rules.fruit_ticks), kFood.faded(0.5F));
  }

  void draw_ghosts() const {
    for (int index = 0; index < state.ghost_count; ++index) {
      const sim::Ghost& ghost = state.ghosts[index];
      GhostLook look = look_of(state, *picture.setup, index, cast.own);
      look.blinks = settings.may_flash() && state.fright.left < kBlinkingTicks && state.fright.left / 12 % 2 == 1;
      const Colour colour = ghost_colour(state, rules, index, palette);
      at_each_image(ghost.body, idle_seconds * 1.6 + 0.3 * index, [&](const Placing& placing) {
        if (ghost.driver)
          draw_team_frame(canvas, placing.centre, placing.size, state.players[*ghost.driver].team, colour.faded(0.6F));
        draw_ghost(canvas, placing, sim::kind_of_ghost(rules, index), colour, look);
        if (ghost.driver)
          draw_owner(canvas, placing.centre + Vec{0, placing.size * 0.3F}, placing.size * 0.3F, *ghost.driver, colour);
        if (look.is_harmless) draw_dial(canvas, placing.centre, placing.size * 1.35F, look.fright_left, kDim);
        if (ghost.driver && leader == *ghost.driver) draw_crown(canvas, placing);
      });
    }
  }

  void draw_shadow(const sim::Actor& body) const {
    at_each_image(body, 0, [&](const Placing& placing) {
      canvas.sprite({shapes::runner}, placing.centre, placing.size, kInk.faded(0.14F));
      canvas.sprite({shapes::runner, 0, Finish::outline}, placing.centre, placing.size, kInk.faded(0.5F));
    });
  }

  void draw_player(sim::Seat seat) const {
    const sim::Player& player = state.players[seat];
    const Colour colour = palette.of(seat);
    if (player.role == sim::Role::fallen && picture.setup->mode->traits().has_rescues && !sim::is_over(state)) {
      const Vec spot = place.at(player.body.at);
      canvas.sprite({shapes::runner, 0, Finish::outline}, spot, place.cell * 1.1F, colour);
      draw_dial(canvas, spot, place.cell * 1.9F, share(player.comeback, rules.comeback_ticks), colour);
    }
    if (player.role != sim::Role::running) return;
    // By distance, so that the feet stop when the runner does.
    const double stride = (player.body.at.x + player.body.at.y) / (2.0 * sim::kCellUnits);
    at_each_image(player.body, stride, [&](Placing placing) {
      placing.centre = placing.centre + runner_centre(place, state, seat) - place.at(player.body.at);
      draw_team_frame(canvas, placing.centre, placing.size, player.team, colour);
      if (player.power.running()) {
        draw_holder(canvas, placing, seat, colour, share(player.power, rules.level(state.level).fright_ticks));
      } else {
        draw_runner(canvas, placing, seat, colour.faded(player.shield.running() ? 0.6F : 1));
      }
      if (player.shield.running()) {
        canvas.sprite({}, placing.centre, placing.size * 1.4F, kSky.faded(0.2F));
        draw_dial(canvas, placing.centre, placing.size * 1.4F, share(player.shield, rules.shield_ticks), kSky);
      } else if (player.run.running()) {
        draw_dial(canvas, placing.centre, placing.size * 1.5F, share(player.run, rules.hunt.run_ticks), kGood);
      }
      if (leader == seat) draw_crown(canvas, placing);
      if (is_prey(seat)) canvas.sprite({shapes::sights}, placing.centre, placing.size * 1.9F, kBad);
    });
  }

  [[nodiscard]] bool is_prey(sim::Seat seat) const {
    const bool hunts = !(cast.own & sim::seats_with(state, sim::Role::hunting)).empty();
    return hunts && (cast.own & sim::side_of(state, seat)).empty() && sim::is_exposed(state.players[seat]) &&
           !state.players[seat].power.running();
  }

  void draw_queued_turn(sim::Seat seat) const {
    const sim::Actor* const actor = sim::steered_actor(state, seat);
    if (actor == nullptr) return;
    const Vec centre = place.at(actor->at);
    const sim::Direction queued = state.players[seat].queued;
    if (queued != sim::Direction::none && queued != actor->heading && (cast.own.has(seat) || options.targets))
      canvas.sprite(pointing(shapes::arrow, way_of(queued)), centre + vec_of(queued) * (place.cell * 1.15F),
                    place.cell * 0.55F, kInk);
  }

  void draw_target(int index) const {
    const sim::Ghost& ghost = state.ghosts[index];
    const Colour colour = ghost_colour(state, rules, index, palette);
    const Vec from = place.at(ghost.body.at);
    const bool penned = sim::is_penned(ghost.body, maze);
    const bool hunts = ghost.mode == sim::GhostMode::chase || ghost.mode == sim::GhostMode::scatter;
    if (!penned)
      canvas.caption(ghost.driver && hunts ? tr_in("what a ghost is doing", "steered") : doing_of(ghost.mode),
                     from + Vec{0, place.cell * 1.2F}, 12, colour);
    if (ghost.mode != sim::GhostMode::eaten && (!hunts || penned || ghost.driver)) return;
    const sim::Cell target = hunts ? sim::target_of(state, maze, rules, index) : maze.ghost_start(index);
    // A target may lie far outside the maze. It is shown at the edge.
    const Vec to =
        place.at(sim::Cell{std::clamp(target.x, -1, maze.width()), std::clamp(target.y, 0, maze.height() - 1)});
    const int dashes = static_cast<int>((to - from).length() / (place.cell * 0.4F));
    for (int dash = 2; dash < dashes; ++dash)
      canvas.sprite({}, from + (to - from) * (static_cast<float>(dash) / static_cast<float>(dashes)),
                    place.cell * 0.16F, colour);
    canvas.sprite({shapes::cross}, to, place.cell * 0.6F, colour);
    draw_dial(canvas, to, place.cell * 1.1F, 1, colour);
  }

  Canvas& canvas;
  const BoardPlace& place;
  const client::Picture& picture;
  const Cast& cast;
  const Settings& settings;
  const BoardOptions& options;
  const sim::State& state = picture.shown;
  const sim::Maze& maze = picture.maze();
  const sim::Rules& rules = picture.setup->rules;
  Palette palette = cast.palette(settings, state);
  sim::MaybeSeat leader = crowned(picture);
  double idle_seconds = settings.is_calm() ? 0 : options.seconds;  // for what moves only for decoration
};

}  // namespace

Box cells_in_use(const sim::Maze& maze) {
  sim::Cell first{maze.width(), maze.height()};
  sim::Cell last;
  for (int y = 0; y < maze.height(); ++y) {
    for (int x = 0; x < maze.width(); ++x) {
      if (maze.mark({x, y}) != '#' && !maze.is_open({x, y})) continue;
      first = {std::min(first.x, x), std::min(first.y, y)};
      last = {std::max(last.x, x), std::max(last.y, y)};
    }
  }
  const auto whole = [](int cells) { return static_cast<float>(cells); };
  return {whole(first.x), whole(first.y), whole(last.x - first.x + 1), whole(last.y - first.y + 1)};
}

BoardPlace::BoardPlace(const sim::Maze& maze, Box area, float scale) {
  const Box cells = cells_in_use(maze);
  cell = std::max(1.F, std::floor(std::min({area.w / cells.w, area.h / cells.h, kLargestCell}) * scale)) / scale;
  extent = box = Box::around(area.centre(), cells.w * cell, cells.h * cell);
  origin = on_a_pixel(Vec{box.x, box.y} + Vec{0.5F - cells.x, 0.5F - cells.y} * cell, scale);
}

BoardPlace::BoardPlace(const sim::Maze& maze, Box area, float scale, float cell, Vec middle)
    : cell(cell), origin(on_a_pixel(area.centre() - middle * cell, scale)) {
  const Box cells = cells_in_use(maze);
  extent = {origin.x + (cells.x - 0.5F) * cell, origin.y + (cells.y - 0.5F) * cell, cells.w * cell, cells.h * cell};
  box = area.middle(extent.w, extent.h);
}

Shadow shadow_of(const sim::State& state) {
  const sim::SeatSet running = sim::seats_with(state, sim::Role::running);
  Shadow shadow{.score = sim::team_score(state)};
  if (!running.empty()) shadow.body = state.players[*running.begin()].body;
  return shadow;
}

Vec runner_centre(const BoardPlace& place, const sim::State& state, sim::Seat seat) {
  constexpr float kNearCells = 1.4F;
  constexpr float kPushCells = 0.42F;
  constexpr float kFarthestCells = 0.95F;
  const auto side_of = [](sim::Seat each) {
    constexpr std::array kEighths{7, 3, 1, 5, 0, 4, 2, 6};  // the first seats, which meet most, lie opposite
    return towards(static_cast<float>(kEighths[sim::index(each)]) / sim::kMaxSeats);
  };
  const Vec centre = place.at(state.players[seat].body.at);
  Vec push;
  for (const sim::Seat other : sim::seats_with(state, sim::Role::running) - sim::SeatSet::only(seat)) {
    const float apart = (place.at(state.players[other].body.at) - centre).length();
    const Vec away = side_of(seat) - side_of(other);
    push = push + away * (kPushCells * std::max(0.F, 1 - apart / (kNearCells * place.cell)) / away.length());
  }
  return centre + push * (place.cell * kFarthestCells / std::max(push.length(), kFarthestCells));
}

sim::MaybeSeat crowned(const client::Picture& picture) {
  const sim::State& state = picture.confirmed.state;
  const sim::ModeTraits& mode = picture.setup->mode->traits();
  if (!mode.needs_rivals || state.seated.size() < 2) return {};
  if (mode.has_one_life) return {};  // nobody is ahead until the others are out
  return mode.shares_pellets ? picture.setup->mode->standings(state).leader : sim::round_leader(state, state.seated);
}

GhostLook look_of(const sim::State& state, const sim::Setup& setup, int ghost, sim::SeatSet own) {
  GhostLook look{state.ghosts[ghost].mode, share(state.fright, setup.rules.level(state.level).fright_ticks)};
  if (look.mode != sim::GhostMode::frightened) return look;
  const sim::SeatSet running = own & sim::seats_with(state, sim::Role::running);
  bool is_edible = own.empty() ? !sim::stays_deadly(setup) : !running.empty();
  for (const sim::Seat seat : running) is_edible = is_edible && state.players[seat].power.running();
  if (is_edible) return look;
  look.mode = sim::GhostMode::chase;
  look.is_harmless = !sim::stays_deadly(setup);
  return look;
}

std::string doing_of(sim::GhostMode mode) {
  constexpr std::array kDoings{term_in("what a ghost is doing", "waiting"), term_in("what a ghost is doing", "chasing"),
                               term_in("what a ghost is doing", "scattering"),
                               term_in("what a ghost is doing", "frightened"),
                               term_in("what a ghost is doing", "going home")};
  return translated(kDoings.at(static_cast<std::size_t>(mode)));
}

Colour ghost_colour(const sim::State& state, const sim::Rules& rules, int ghost, const Palette& palette) {
  if (const sim::MaybeSeat driver = state.ghosts[ghost].driver) return palette.of(*driver);
  const bool among_steered = !sim::seats_with(state, sim::Role::hunting).empty();
  return among_steered ? kDim : palette.of(sim::kind_of_ghost(rules, ghost));
}

void draw_board(Canvas& canvas, const BoardPlace& place, const client::Picture& picture, const Cast& cast,
                const Settings& settings, const BoardOptions& options) {
  const Board board{canvas, place, picture, cast, settings, options};
  const sim::SeatSet seats = picture.shown.seated - options.hidden;
  board.draw_maze();
  if (sim::is_dark(*picture.setup)) {
    canvas.clipped(place.box, [&] { draw_lights(canvas, place, picture.shown, *picture.setup); });
    draw_trail(canvas, place, picture.shown, picture.maze());
  }
  board.draw_food();
  draw_things(canvas, place, picture, board.palette);
  canvas.clipped(place.box, [&] {
    if (options.shadow) board.draw_shadow(*options.shadow);
    if (options.ghosts) board.draw_ghosts();
    // The player's own runner is never under someone else's.
    for (const sim::SeatSet group : {seats - cast.own, seats & cast.own}) {
      for (const sim::Seat seat : group) board.draw_player(seat);
    }
    if (options.ghosts) draw_item_effects(canvas, place, picture, board.idle_seconds);
  });
  for (int ghost = 0; options.targets && ghost < picture.shown.ghost_count; ++ghost) board.draw_target(ghost);
  for (const sim::Seat seat : seats) board.draw_queued_turn(seat);
}

}  // namespace mazechase::view
