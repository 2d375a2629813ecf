#include "common/bot/bot.hpp"

#include "common/bot/goal.hpp"
#include "common/bot/lookahead.hpp"
#include "common/sim/actors/movement.hpp"
#include "common/sim/darkness.hpp"

namespace mazechase::bot {
namespace {

using sim::Cell;
using sim::Direction;

struct Skill {
  int foresight_ticks;  // how long a runner's way must stay safe
  int lapse_percent;    // cells at which a runner does not look at all
  int wariness;         // how many steps it keeps from a rival with a pellet
  int dodge_percent;    // cells at which it minds peels and freezes
  Hunter::Skill hunting;
};

constexpr Skill kEasy{
    .foresight_ticks = 20, .lapse_percent = 20, .wariness = 4, .dodge_percent = 30, .hunting = {.stray_percent = 45}};
constexpr Skill kNormal{.foresight_ticks = 48,
                        .lapse_percent = 6,
                        .wariness = 7,
                        .dodge_percent = 60,
                        .hunting = {.stray_percent = 25, .tracks = true}};
constexpr Skill kHard{.foresight_ticks = 150,
                      .wariness = 10,
                      .dodge_percent = 85,
                      .hunting = {.stray_percent = 10, .cuts_off = true, .tracks = true}};
constexpr std::array kSkills{kEasy, kNormal, kHard};

const Skill& skill_of(Strength strength) { return kSkills[static_cast<std::size_t>(strength)]; }

// Whether the runner is on another's heels. Of two that are level, chance picks who gives way.
bool is_tagging_along(const sim::WorldView& world, sim::Seat seat, Dice& dice) {
  constexpr int kHeels = sim::kCellUnits * 3 / 2;
  const sim::Player& self = world.state.players[seat];
  const Cell way = sim::offset(self.body.heading);
  for (const sim::Seat other : sim::seats_with(world.state, sim::Role::running) - sim::SeatSet::only(seat)) {
    const sim::Player& runner = world.state.players[other];
    const bool is_prey = self.power.running() && !runner.power.running();
    if (runner.body.heading != self.body.heading || is_prey) continue;
    const Cell apart{runner.body.at.x - self.body.at.x, runner.body.at.y - self.body.at.y};
    const int lead = apart.x * way.x + apart.y * way.y;
    if (apart != way * lead || lead < 0 || lead > kHeels) continue;
    if (lead > 0 || dice.percent(50)) return true;
  }
  return false;
}

// Whether a rival is about to take the scarce pellet.
bool is_losing_the_pellet(const sim::WorldView& world, sim::Seat seat) {
  const sim::State& state = world.state;
  if (!sim::pellet_cell(state) || state.pellet_in.left > sim::kTicksPerSecond || state.fright.running()) return false;
  const auto steps = [&](sim::Seat runner) {
    return world.maze.distance(world.maze.cell_at(*sim::pellet_cell(state)),
                               world.maze.cell_under(state.players[runner].body.at));
  };
  for (const sim::Seat other : sim::seats_with(state, sim::Role::running) - sim::side_of(state, seat)) {
    if (steps(other) < steps(seat)) return true;
  }
  return false;
}

// The steps by which a cell is too near a rival who holds a pellet. Looking ahead cannot tell where that one will turn.
int steps_too_near_a_holder(const sim::WorldView& world, sim::Seat seat, Cell cell, int wariness) {
  const sim::State& state = world.state;
  if (state.players[seat].power.running()) return 0;
  if (world.setup.mode->traits().has_one_life && is_losing_the_pellet(world, seat)) {
    return std::max(0, wariness - world.maze.distance(world.maze.cell_at(*sim::pellet_cell(state)), cell));
  }
  if (!state.fright.running()) return 0;
  int too_near = 0;
  for (const sim::Seat other : state.seated - sim::side_of(state, seat)) {
    const sim::Player& rival = state.players[other];
    if (!rival.power.running()) continue;
    too_near = std::max(too_near, wariness - world.maze.distance(world.maze.cell_under(rival.body.at), cell));
  }
  return too_near;
}

}  // namespace

Direction Bot::press(const sim::State& state, const sim::Setup& setup, sim::Seat seat) {
  if (state.phase != sim::Phase::playing) return Direction::none;
  const sim::WorldView world(state, setup);
  if (state.players[seat].role == sim::Role::running) return run(world, seat);
  const auto ghost = sim::ghost_driven_by(state, seat);
  return ghost ? haunt(world, *ghost) : Direction::none;
}

Direction Bot::run(const sim::WorldView& world, sim::Seat seat) {
  const sim::Player& self = world.state.players[seat];
  if (!decides_next_tick(world, self)) return Direction::none;
  const Skill& skill = skill_of(strength_);
  const sim::Maze& maze = world.maze;
  const Cell cell = sim::cell_ahead(self.body, maze);

  // A change of taste now and then ends a stand-off over a guarded dot.
  if (dice_.percent(2)) taste_ = dice_.below(1 << 16);
  const Cell goal = choose_goal(world, seat, cell, taste_);
  const int luck = dice_.below(4);
  const bool food_here = world.state.food.has(maze.index(cell));
  const bool gives_way = is_tagging_along(world, seat, dice_);
  const Ways ways = ways_by_cost(maze.exits(cell), [&](Direction way) {
    const int turning_back = way != sim::opposite(self.body.heading) ? 0 : food_here ? 1000 : 1;
    const Cell next = maze.beside(cell, way);
    const int following = gives_way && way != sim::opposite(self.body.heading) ? 2000 : 0;
    const int danger = 4000 * steps_too_near_a_holder(world, seat, next, skill.wariness);
    return 4 * (maze.distance(goal, next) + turning_back + following + danger) + (static_cast<int>(way) + luck) % 4;
  });
  if (ways.count == 0) return Direction::none;

  const bool looks = !dice_.percent(skill.lapse_percent);
  const bool heeds_items = world.state.item_in.running() && dice_.percent(skill.dodge_percent);
  const Direction way = looks ? first_safe_way(world, seat, ways, {skill.foresight_ticks, heeds_items}) : ways.order[0];
  const bool happens_anyway = way == (self.queued == Direction::none ? self.body.heading : self.queued);
  return happens_anyway ? Direction::none : way;
}

Direction Bot::haunt(const sim::WorldView& world, int ghost) {
  const sim::Maze& maze = world.maze;
  const sim::Ghost& self = world.state.ghosts[ghost];
  const Cell cell = sim::cell_ahead(self.body, maze);
  if (planned_ == cell) return Direction::none;
  planned_ = cell;
  if (self.mode == sim::GhostMode::eaten) return Direction::none;
  const sim::Exits exits = maze.exits(cell).onward(self.body.heading);
  if (exits.size() < 2 || maze.is_pen(cell)) return Direction::none;

  const sim::State view = sim::hunters_view(world.state, world.setup);
  return hunter_.choose(sim::WorldView(view, world.setup), ghost, skill_of(strength_).hunting, dice_);
}

}  // namespace mazechase::bot
