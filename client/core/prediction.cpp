#include "client/core/prediction.hpp"

#include "common/sim/actors/movement.hpp"

namespace mazechase::client {
namespace {

void follow_bends(const sim::State& state, const sim::Setup& setup, sim::SeatSet others, sim::Inputs& inputs) {
  const sim::Maze& maze = *setup.maze_at(state.level);
  for (const sim::Seat seat : others& sim::seats_with(state, sim::Role::running)) {
    const sim::Player& player = state.players[seat];
    const sim::Exits exits = maze.exits(sim::cell_ahead(player.body, maze)).onward(player.body.heading);
    const bool about_to_stop = sim::units_to_centre(player.body) < player.body.pace && !exits.has(player.body.heading);
    if (!about_to_stop || player.queued != sim::Direction::none || exits.size() != 1) continue;
    inputs.presses[seat] = sim::cheapest_exit(exits, setup.rules, [](sim::Direction) { return 0; });
  }
}

}  // namespace

ClientView::ClientView(const Client& client)
    : setup(client.setup()),
      events(client.mirror().events()),
      seats(client.seats()),
      controls(client.controls()),
      arrivals(client.mirror().arrivals()),
      predicts(client.options().predict),
      generation(client.generation()),
      is_a_screen(client.options().join.intent == wire::Intent::screen) {
  if (const wire::Scene* const newest = client.scene()) scene = *newest;
}

void predict(const ClientView& client, wire::Frame until, std::vector<wire::Scene>& trail) {
  const sim::Setup& setup = *client.setup;
  std::span<const wire::Press> pending = client.controls.pending();
  trail.assign(1, client.scene.value());
  while (trail.back().frame < until) {
    wire::Scene scene = trail.back();
    sim::Inputs inputs;
    pending = pending.subspan(wire::take_due(pending, scene.frame + 1, client.seats, inputs));
    if (!client.is_a_screen) follow_bends(scene.state, setup, scene.state.seated - client.seats, inputs);
    wire::advance(scene, setup, inputs);
    trail.push_back(scene);
  }
}

}  // namespace mazechase::client
