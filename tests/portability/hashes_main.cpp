// Prints the hash of every tick of a plain input log on standard input. It uses only the simulation and the standard
// library, so that any compiler can build it for any machine.
#include <iostream>
#include <map>
#include <sstream>

#include "common/maze/built_in.hpp"
#include "common/sim/hash.hpp"
#include "common/sim/names.hpp"
#include "common/sim/step.hpp"

int main() {
  using namespace mazechase::sim;
  std::map<std::string, std::string> settings;
  std::map<std::uint32_t, Inputs> inputs;
  for (std::string line; std::getline(std::cin, line);) {
    std::string first;
    std::string second;
    std::string action;
    std::istringstream(line) >> first >> second >> action;
    settings[first] = second;
    if (first == ";" || action.empty()) continue;
    Inputs& tick = inputs[std::stoul(first)];
    const Seat seat = seat_at(std::stoi(second));
    if (action == "join") tick.joins.add(seat);
    if (action == "leave") tick.leaves.add(seat);
    for (const Direction way : kDirections) {
      if (action == name_of(way)) tick.presses[seat] = way;
    }
  }
  const Setup setup = mazechase::maze::built_in_setup(settings["rules"], settings["mode"], settings["maze"]);
  State state = opening(setup, SeatSet::first(std::stoi(settings["players"])));
  std::cout << to_string(hash_of(state)) << '\n';
  while (state.tick.count < std::stoul(settings["ticks"]) && !is_over(state)) {
    step(state, setup, inputs[state.tick.count + 1]);
    std::cout << to_string(hash_of(state)) << '\n';
  }
}
