// A match for a test to arrange and to play.
#pragma once

#include <functional>
#include <string_view>

#include "common/maze/reader.hpp"
#include "common/sim/mode.hpp"
#include "common/sim/rules/catalog.hpp"
#include "common/sim/step.hpp"

namespace mazechase::test {

using sim::Cell;
using sim::Direction;
using sim::GhostMode;
using sim::Phase;
using sim::Role;

struct Game {
  // `maze` is a built-in name, or a grid.
  explicit Game(std::string_view rules, std::string_view mode = "coop", int players = 1, std::string_view maze = {});
  Game(sim::Setup setup, int players);

  void run(int ticks, const sim::Inputs& inputs = {});
  // Returns the ticks that it took. Throws if it takes more than `limit`.
  int run_until(const std::function<bool()>& done, int limit = 20'000);
  // Plays the tick that applies it.
  void press(Direction direction, int seat = 0);

  sim::Player& player(int seat = 0) { return state.players[sim::seat_at(seat)]; }
  sim::Ghost& ghost(int index) { return state.ghosts.at(index); }
  [[nodiscard]] const sim::Maze& maze() const { return *setup.maze_at(state.level); }
  [[nodiscard]] Cell cell(const sim::Actor& actor) const { return maze().cell_under(actor.at); }

  void put_runner(int seat, Cell cell, Direction heading) { player(seat).body = {sim::centre_of(cell), heading}; }
  void put_ghost(int index, Cell cell, Direction heading) { ghost(index).body = {sim::centre_of(cell), heading}; }
  // Plays a tick that begins with the ghost on top of the runner.
  void collide(int index, int seat = 0);
  // From now on ghosts only creep, which keeps them out of a test's way.
  void slow_ghosts();
  // Its power, without its effect on the ghosts.
  void give_pellet(int seat) {
    player(seat).power.start(100);
    state.fright.start(100);
  }
  void leave_only(std::initializer_list<Cell> food);
  // Plays the tick in which the runner eats what lies on that cell.
  void eat(Cell cell, int seat = 0);

  sim::Setup setup;
  sim::State state;
  sim::Events events;  // all so far
};

// Every rule set in every mode.
std::vector<std::pair<std::string, std::string>> rules_and_modes();

}  // namespace mazechase::test
