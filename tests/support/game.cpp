#include "tests/support/game.hpp"

#include <stdexcept>

#include "common/maze/built_in.hpp"
#include "common/sim/actors/movement.hpp"

namespace mazechase::test {
namespace {

sim::Setup setup_for(std::string_view rules, std::string_view mode, std::string_view maze) {
  if (maze.find('#') == std::string_view::npos) return maze::built_in_setup(rules, mode, maze);
  return {sim::rule_set_named(rules).rules, &sim::mode_named(mode), {"test", {maze::read_maze_or_throw("test", maze)}}};
}

}  // namespace

Game::Game(std::string_view rules, std::string_view mode, int players, std::string_view maze)
    : Game(setup_for(rules, mode, maze), players) {}

Game::Game(sim::Setup setup, int players)
    : setup(std::move(setup)), state(sim::opening(this->setup, sim::SeatSet::first(players))) {}

void Game::run(int ticks, const sim::Inputs& inputs) {
  for (int tick = 0; tick < ticks; ++tick) sim::step(state, setup, inputs, &events);
}

int Game::run_until(const std::function<bool()>& done, int limit) {
  for (int ticks = 0; ticks <= limit; ++ticks, run(1)) {
    if (done()) return ticks;
  }
  throw std::logic_error("it did not happen in " + std::to_string(limit) + " ticks");
}

void Game::press(Direction direction, int seat) {
  sim::Inputs inputs;
  inputs.presses[sim::seat_at(seat)] = direction;
  run(1, inputs);
}

void Game::collide(int index, int seat) {
  const sim::Actor before = std::exchange(ghost(index).body, player(seat).body);
  run(1);
  // After a catch that reset nothing it goes back, so that it takes no part in what follows.
  if (player(seat).role != Role::running) ghost(index).body = before;
}

void Game::slow_ghosts() {
  for (sim::Level& level : setup.rules.levels) {
    level.ghost_speed = level.ghost_speed_frightened = level.ghost_speed_tunnel = 1;
    level.rage1_speed = level.rage2_speed = 1;
  }
}

void Game::leave_only(std::initializer_list<Cell> food) {
  state.food = {};
  for (const Cell cell : food) state.food.flip(maze().index(cell));
}

void Game::eat(Cell cell, int seat) {
  player(seat).body = sim::placed_at(cell, Direction::left, maze(), setup.rules);
  player(seat).rest = {};
  run(1);
}

std::vector<std::pair<std::string, std::string>> rules_and_modes() {
  std::vector<std::pair<std::string, std::string>> all;
  for (const std::string& rules : sim::rule_set_names()) {
    for (const std::string& mode : sim::mode_names()) all.emplace_back(rules, mode);
  }
  return all;
}

}  // namespace mazechase::test
