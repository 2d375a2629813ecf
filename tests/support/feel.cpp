#include "tests/support/feel.hpp"

#include <numeric>

#include "client/core/corridor.hpp"
#include "client/core/prediction.hpp"
#include "common/sim/actors/movement.hpp"
#include "common/sim/darkness.hpp"
#include "common/sim/step.hpp"

namespace mazechase::test {
namespace {

using sim::Direction;

// A little off the tick, so that pictures fall on every phase of it.
constexpr wire::Duration kPictureInterval = wire::kTickLength + 37us;

std::optional<sim::Actor> place_of(const sim::State& state, sim::Seat seat) {
  const sim::Actor* const actor = sim::steered_actor(state, seat);
  return actor != nullptr ? std::optional(*actor) : std::nullopt;
}

class Driver {
 public:
  Driver(VirtualNetwork& network, Peer& peer, Feel& feel, std::uint64_t seed)
      : network_(network), peer_(peer), feel_(feel), dice_(seed) {}

  void draw() {
    const client::Picture* const picture = presenter_.present(*peer_.client, network_.now());
    const wire::Scene& scene = peer_.scene();
    if (wire::is_between_matches(scene.stage)) {
      if (scene.frame.count % 30 == 0) peer_.request(wire::SetReady{true});
    }
    if (picture == nullptr || peer_->scene() == nullptr) return;
    const sim::Player& self = picture->shown.players[peer_.seat()];
    const sim::Actor* const actor = sim::steered_actor(picture->shown, peer_.seat());
    const bool runs =
        scene.stage == wire::Stage::playing && picture->shown.phase == sim::Phase::playing && actor != nullptr;
    if (const Direction pressed = std::exchange(just_pressed_, Direction::none); runs && pressed != Direction::none) {
      feel_.shown_next_picture.add(self.queued == pressed || actor->heading == pressed);
    }
    note_prediction();
    if (runs) steer(*picture, self, *actor);
  }

  // After each of the server's frames.
  void compare(const wire::Scene& before, const wire::Scene& after, const server::Session& session,
               const sim::Setup& setup) {
    const sim::Seat seat = peer_.seat();
    if (const auto guess = predicted_.extract(after.frame); !guess.empty() && before.stage == wire::Stage::playing) {
      feel_.predicted_exactly.add(sim::runners_view(guess.mapped()) == sim::runners_view(after.state));
      feel_.own_actor_predicted.add(place_of(guess.mapped(), seat) == place_of(after.state, seat));
    }
    for (; applied_ < session.presses.applied(); ++applied_, turns_.pop_front()) {
      const Turn& turn = turns_.front();
      feel_.applied_as_seen.add(turn.frame == after.frame);
      const sim::Player& self = before.state.players[seat];
      if (self.role != sim::Role::running || self.falls != turn.falls || before.state.phase != sim::Phase::playing)
        continue;
      feel_.turns_missed.add(sim::cell_ahead(self.body, *setup.maze_at(before.state.level)) != turn.cell);
    }
  }

 private:
  struct Turn {
    wire::Frame frame;
    sim::Cell cell;
    std::uint32_t falls = 0;
  };

  void note_prediction() {
    const wire::Frame present{static_cast<std::uint32_t>(peer_->controls().present(peer_.scene(), network_.now()))};
    client::predict(*peer_.client, present, trail_);
    for (const wire::Scene& scene : trail_) {
      if (scene.frame > newest_predicted_ && scene.frame > network_.room().scene().frame)
        predicted_.emplace(scene.frame, scene.state);
    }
    newest_predicted_ = std::max(newest_predicted_, present);
  }

  void steer(const client::Picture& picture, const sim::Player& self, const sim::Actor& body) {
    const sim::Cell cell = sim::cell_ahead(body, picture.maze());
    const int speed = picture.setup->rules.level(picture.shown.level).runner_speed;
    const bool stuck = body.pace == 0 && self.queued == Direction::none && dice_.percent(5);
    if ((cell == planned_ && !stuck) || sim::units_to_centre(body) > reaction_frames_ * speed) return;
    planned_ = cell;
    reaction_frames_ = dice_.between(2, 6);
    const Direction way =
        sim::cheapest_exit(picture.maze().exits(cell).onward(body.heading), picture.setup->rules,
                           [&](Direction exit) { return dice_.below(100) + (exit == body.heading ? 40 : 0); });
    const std::size_t before = peer_->controls().pending().size();
    if (way != body.heading) peer_.press(way);
    if (peer_->controls().pending().size() == before) return;
    just_pressed_ = way;
    turns_.push_back({peer_->controls().pending().back().frame, cell, self.falls});
  }

  VirtualNetwork& network_;
  Peer& peer_;
  Feel& feel_;
  bot::Dice dice_;
  client::Presenter presenter_;
  sim::Cell planned_;
  int reaction_frames_ = 3;
  Direction just_pressed_ = Direction::none;
  std::deque<Turn> turns_;
  std::uint32_t applied_ = 0;
  std::vector<wire::Scene> trail_;
  std::map<wire::Frame, sim::State> predicted_;
  wire::Frame newest_predicted_;
};

// Calls `visit(before, after)` for each of the room's frames.
template <class Visit>
void follow_server(VirtualNetwork& network, Visit visit) {
  network.on_server_send = [&network, visit, before = network.room().scene()](const wire::Path&,
                                                                              std::string_view) mutable {
    const wire::Scene& after = network.room().scene();
    if (after.frame != before.frame) visit(std::exchange(before, after), after);
  };
}

}  // namespace

Feel measure_feel(const Line& line, int players, bool predict, int presses, const wire::RoomSettings& settings) {
  VirtualNetwork network;
  Feel feel;
  std::deque<Driver> drivers;
  for (int index = 0; index < players; ++index) {
    client::ClientOptions options = player("Driver");
    options.predict = predict;
    options.join.settings = settings;
    drivers.emplace_back(network, network.join(options, line), feel, index);
  }
  network.start_match();
  follow_server(network, [&](const wire::Scene& before, const wire::Scene& after) {
    for (std::size_t i = 0; i < drivers.size(); ++i)
      drivers[i].compare(before, after, *network.room().audience().at(i).session, network.room().setup());
  });
  const auto drive_until = [&](int count) {
    while (feel.applied_as_seen.total < count) {
      network.run_for(kPictureInterval);
      for (Driver& driver : drivers) driver.draw();
    }
  };
  drive_until(10 * players);
  feel = {};
  drive_until(presses);
  const client::ClientCounters& counted = network.peers.front()->counters();
  feel.snapshot_bytes = static_cast<double>(counted.snapshot_bytes) / static_cast<double>(counted.snapshots);
  return feel;
}

Chase measure_chase(const Line& line, const std::string& mode, client::Presenter::Tuning tuning,
                    wire::Duration duration) {
  constexpr std::size_t kPlayers = 4;
  VirtualNetwork network;
  std::vector<client::Presenter> presenters(kPlayers, client::Presenter(tuning));
  std::array<std::map<wire::Frame, sim::State>, kPlayers> drawn;  // by the frame that the player took it for
  for (std::size_t index = 0; index < kPlayers; ++index) {
    client::ClientOptions options = player("Chaser");
    options.join.settings = {.mode = mode, .maze = "lantern"};
    network.join(options, line).pilot.emplace(client::Autopilot::Style::smart, bot::Strength::normal, index);
  }
  network.start_match();

  std::vector<double> gaps;
  follow_server(network, [&](const wire::Scene& before, const wire::Scene& after) {
    for (const sim::Seat runner : sim::seats_with(before.state, sim::Role::running)) {
      if (after.state.players[runner].falls <= before.state.players[runner].falls) continue;
      const sim::Maze& maze = *network.room().setup().maze_at(before.state.level);
      const auto gap_in = [&](const sim::State& state, int ghost) {
        return client::corridor_distance(maze, state.ghosts[ghost].body.at, state.players[runner].body.at);
      };
      // Not whoever scored, since hunters nearby share the points.
      int catcher = 0;
      for (int ghost = 1; ghost < before.state.ghost_count; ++ghost) {
        if (gap_in(before.state, ghost) < gap_in(before.state, catcher)) catcher = ghost;
      }
      const sim::MaybeSeat hunter = before.state.ghosts[catcher].driver;
      if (!hunter) continue;
      for (const sim::Seat viewer : {runner, *hunter}) {
        const auto& seen = drawn[sim::index(viewer)];
        const auto picture = seen.lower_bound(after.frame);
        // A runner whom the dark still hid was drawn nowhere.
        if (picture == seen.end() || picture->second.players[runner].role == sim::Role::hidden) continue;
        gaps.push_back(gap_in(picture->second, catcher) / double{sim::kCellUnits});
      }
    }
  });

  int corrections = 0;
  double corrected_cells = 0;
  for (const wire::Time end = network.now() + duration; network.now() < end;) {
    network.run_for(kPictureInterval);
    for (std::size_t index = 0; index < kPlayers; ++index) {
      Peer& peer = network.peers[index];
      const client::Picture* const picture = presenters[index].present(*peer.client, network.now());
      drawn[index][{static_cast<std::uint32_t>(peer->controls().present(peer.scene(), network.now()))}] =
          picture->shown;
      if (drawn[index].size() > 60) drawn[index].erase(drawn[index].begin());
      for (const client::Presenter::Correction& correction : presenters[index].corrections()) {
        if (correction.seat == peer.seat()) continue;
        ++corrections;
        corrected_cells += correction.units / double{sim::kCellUnits};
      }
    }
  }
  Chase chase{
      corrections / std::chrono::duration<double, std::ratio<60>>(duration).count() / (kPlayers * (kPlayers - 1)),
      corrected_cells / std::max(corrections, 1)};
  if (gaps.empty()) return chase;
  std::ranges::sort(gaps);
  chase.mean_catch_gap_cells = std::accumulate(gaps.begin(), gaps.end(), 0.0) / static_cast<double>(gaps.size());
  chase.worst_tenth_catch_gap_cells = gaps[gaps.size() * 9 / 10];
  return chase;
}

}  // namespace mazechase::test
