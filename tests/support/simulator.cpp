#include "tests/support/simulator.hpp"

#include <fmt/format.h>

#include <set>
#include <tuple>

#include "client/core/presenter.hpp"
#include "common/maze/built_in.hpp"
#include "common/protocol/setup_codec.hpp"
#include "common/replay/framing.hpp"
#include "common/replay/playback.hpp"
#include "common/replay/reader.hpp"
#include "common/sim/darkness.hpp"
#include "common/sim/step.hpp"
#include "tests/support/virtual_network.hpp"

namespace mazechase::test {
namespace {

using client::Status;

constexpr std::array kRooms{"main", "annex"};
constexpr std::size_t kMostPeers = 16;

void require(bool holds, std::string_view what) {
  if (!holds) throw std::runtime_error(std::string(what));
}

class Simulation {
 public:
  Simulation(std::uint64_t seed, Plant plant) : plant_(plant), dice_(~seed), network_({}, seed) {
    network_.on_server_send = [this](const wire::Path&, std::string_view) { note_truth(); };
  }

  void run() {
    for (int peers = dice_.percent(10) ? 14 : dice_.between(2, 6); peers > 0; --peers) add_peer();
    for (int events = dice_.between(10, 40); events > 0; --events) {
      network_.run_for(1ms * dice_.between(20, 1500));
      befall(network_.peers[dice_.below(static_cast<int>(network_.peers.size()))]);
    }
    heal();
    network_.core().shut_down(network_.now());
    check_replays();
  }

 private:
  using Fact = std::tuple<std::string, wire::Frame, wire::Stage, std::uint16_t, wire::SetupId, sim::Hash>;

  static Fact fact_of(const std::string& room, const wire::Scene& scene) {
    return {room, scene.frame, scene.stage, scene.stage_left.left, scene.setup_id, sim::hash_of(scene.state)};
  }

  void note_truth() {
    for (const char* name : kRooms) {
      const server::Room* const room = network_.core().find_room(name);
      if (room == nullptr) continue;
      wire::Scene scene = room->scene();
      // A room's first frame may follow the same frame of a namesake that has just closed.
      if (std::exchange(noted_[name], scene.frame) == scene.frame && scene.frame.count > wire::kBaselineInterval)
        continue;
      if (plant_ == Plant::wrong_state && scene.frame.count > 100) ++scene.state.players[sim::Seat{}].score;
      truth_.insert(fact_of(name, scene));
      scene.state = sim::hunters_view(scene.state, room->setup());
      truth_.insert(fact_of(name, scene));
    }
  }

  Line some_line() {
    const int worst = dice_.pick(std::array{0, 1, 1, 2, 2, 3});
    const wire::Duration delay = 1ms * dice_.between(0, std::array{1, 60, 200, 1000}[worst]);
    const wire::Duration jitter = std::min<wire::Duration>(delay * dice_.between(0, 100) / 100, 1s - delay);
    const int most = std::array{0, 5, 25, 25}[worst];
    return {delay,
            jitter,
            dice_.between(0, most),
            dice_.between(0, most),
            dice_.percent(25) ? 100ms : 0ms,
            dice_.percent(70) ? 1ms * dice_.between(60, 400) : 0ms};
  }

  wire::RoomSettings some_settings() {
    sim::HouseRules house;
    if (dice_.percent(40)) house.twists.insert(dice_.pick(sim::twist_names()));
    if (dice_.percent(30)) house.values["versus_round_ticks"] = dice_.between(100, 900);
    return {dice_.percent(30) ? "brawl" : dice_.pick(sim::rule_set_names()),
            dice_.pick(sim::mode_names()),
            dice_.percent(10) ? "today" : dice_.pick(maze::course_names()),
            dice_.pick(std::array{0, 0, 1, 7}),
            bot::Strength::easy,
            dice_.pick(sim::kLengths),
            dice_.pick(std::array{0, 0, 2, 4}),
            house};
  }

  void add_peer() {
    if (network_.peers.size() == kMostPeers) return;
    const char* const room = kRooms[dice_.percent(75) ? 0 : 1];
    client::ClientOptions options = dice_.percent(75) ? player("Sim", room) : spectator(room);
    options.join.settings = some_settings();
    options.predict = dice_.percent(80);
    options.join.waits = dice_.percent(80);
    if (options.join.intent == wire::Intent::watch && dice_.percent(50)) options.join.intent = wire::Intent::screen;
    if (options.join.intent == wire::Intent::play && dice_.percent(15)) options.join.names.emplace_back("Guest");
    if (room == kRooms[1]) options.join.password = "key";
    Peer& peer = network_.add_peer(some_line());
    if (dice_.percent(30)) peer.address.transport = wire::Transport::websocket;
    peer.refuses_lanes = dice_.percent(15);
    if (dice_.percent(30)) peer.address.host = network_.peers.front().address.host;
    peer.start(options);
    const auto style = dice_.percent(80) ? client::Autopilot::Style::random : client::Autopilot::Style::smart;
    peer.pilot.emplace(style, bot::Strength::easy, dice_.below(1 << 30));
    peer.on_receive = [this, &peer, draws = dice_.percent(30), presenter = client::Presenter(),
                       seen = wire::Frame{}]() mutable {
      if (std::exchange(seen, peer.scene().frame) == peer.scene().frame || seen == wire::Frame{}) return;
      require(truth_.contains(fact_of(peer->options().join.room, peer.scene())),
              fmt::format("a client accepted a wrong state for frame {}", seen.count));
      check_darkness(peer);
      require(peer->counters().hash_mismatches == 0, "a client met a hash mismatch");
      const client::Picture* const picture = draws ? presenter.present(*peer.client, network_.now()) : nullptr;
      if (picture != nullptr) check_drawn(*picture);
    };
  }

  void check_darkness(const Peer& peer) const {
    const sim::State& state = peer.scene().state;
    if (peer->scene() == nullptr) return;
    // Its roster may lag behind, but one that has only ever watched needs none.
    const bool is_dark = sim::is_dark(*peer->setup()) && !sim::is_over(state);
    const bool only_watches = peer->options().join.intent != wire::Intent::play && !changed_sides_.contains(&peer);
    require(!is_dark || !only_watches || state.veiled, "a spectator saw through the dark");
  }

  static void check_drawn(const client::Picture& picture) {
    const auto check = [&](sim::Point at) {
      const bool on_grid = at.x % sim::kCellUnits == 0 || at.y % sim::kCellUnits == 0;
      require(on_grid && picture.maze().is_open(picture.maze().cell_under(at)), "an actor was drawn in a wall");
    };
    for (const sim::Seat seat : sim::seats_with(picture.shown, sim::Role::running))
      check(picture.shown.players[seat].body.at);
    for (int ghost = 0; ghost < picture.shown.ghost_count; ++ghost) check(picture.shown.ghosts[ghost].body.at);
  }

  void befall(Peer& peer) {
    switch (dice_.below(19)) {
      case 0:
      case 1: return add_peer();
      case 2: return peer->leave(network_.now());
      case 3: return peer.start(peer->options());
      case 4: return peer.renew();
      case 5: peer.address.host.bytes[13] ^= 2; return;
      case 6: peer.line = kCut; return;
      case 7: peer.suspended = !peer.suspended; return;
      case 8: return network_.stall_server(1ms * dice_.between(20, 2000));
      case 9: return befall_server();
      case 10:
      case 11: return ask_something(peer);
      case 12: return close_connection(peer);
      case 13: return change_load();
      case 14:
        for (int burst = dice_.between(10, 60); burst > 0; --burst) ask_something(peer);
        return;
      default: peer.line = some_line();
    }
  }

  void close_connection(Peer& peer) {
    if (!peer.address.is_stream() || peer.suspended) return;
    if (auto& lane = peer.lanes[dice_.below(wire::kMostLanes)]) {
      if (network_.has_server()) network_.core().connection_closed(lane->connection);
      return lane.reset();
    }
    if (network_.has_server()) network_.core().connection_closed(peer.address.connection);
    peer->line_closed(msg("It broke."), network_.now());
  }

  void change_load() {
    using enum server::Load;
    if (network_.has_server()) network_.core().set_load(dice_.pick(std::array{calm, calm, crowded, overloaded}));
  }

  void befall_server() {
    if (!network_.has_server()) return network_.start_server();
    if (dice_.percent(50)) return;
    if (dice_.percent(50)) network_.core().shut_down(network_.now());
    network_.crash_server();
    noted_.clear();
    if (dice_.percent(70)) network_.start_server();
  }

  void ask_something(Peer& peer) {
    if (peer.suspended) return;
    const sim::Seat seat = sim::seat_at(dice_.below(sim::kMaxSeats));
    const std::array<wire::Request, 23> requests{
        wire::RunCup{wire::RunCup::Action::start, wire::kShortestCupMinutes},
        wire::RunCup{static_cast<wire::RunCup::Action>(dice_.between(1, 4))},
        wire::HandRemote{wire::PlayerId(dice_.below(4))},
        wire::Vote{dice_.pick(sim::mode_names())},
        wire::Wave{seat},
        wire::Talk{seat, wire::Phrase::heart},
        some_settings(),
        wire::Assign{seat, static_cast<sim::Team>(dice_.below(sim::kMaxTeams + 1))},
        wire::Assign{.seat = seat, .help = dice_.below(sim::kMostHelp + 1)},
        wire::TakeSeat{"Late"},
        wire::GiveUpSeat{seat},
        wire::SetPaused{true},
        wire::SetPaused{false},
        wire::RemovePlayer{seat, dice_.percent(50)},
        wire::Readmit{wire::RemovalId{1}},
        wire::FetchReplay{},
        wire::ListRooms{},
        wire::SetReady{false},
        wire::EndMatch{false},
        wire::EndMatch{true},
        wire::pieces_of_maze("own", maze::first_grid_of(dice_.below(2) == 0 ? "kiln" : "garden")).front(),
        wire::Talk{seat, wire::Phrase::oops},
        wire::Dress{seat, "Other", wire::outfit_at(dice_.below(wire::kOutfits))}};
    const wire::Request request = dice_.pick(requests);
    if (std::holds_alternative<wire::TakeSeat>(request) || std::holds_alternative<wire::GiveUpSeat>(request))
      changed_sides_.insert(&peer);
    peer.request(request);
  }

  void heal() {
    if (!network_.has_server()) network_.start_server();
    network_.stall_server(0s);
    network_.core().set_load(server::Load::calm);
    for (Peer& peer : network_.peers) {
      peer.line = plant_ == Plant::line_never_heals ? kCut : Line{};
      peer.suspended = false;
    }
    network_.run_for(2s);
    // Those who had given up by then are started again, as their owners would.
    for (Peer& peer : network_.peers) {
      if (peer->status() == Status::ended && !peer->was_admitted()) peer.start(peer->options());
    }
    network_.run_for(4s);
    std::string laggard;
    network_.run_until([&] { return (laggard = find_laggard()).empty(); }, 15s);
    require(laggard.empty(), laggard);
  }

  std::string find_laggard() {
    for (Peer& peer : network_.peers) {
      const client::Trouble& trouble = peer->trouble();
      const bool sent_away = trouble.reason == wire::Reason::room_full || trouble.reason == wire::Reason::removed;
      if (peer->status() == Status::ended && (sent_away || trouble.message.english() == "You have left.")) continue;
      const server::Room* const room = network_.core().find_room(peer->options().join.room);
      if (room == nullptr && peer->status() == Status::listing) continue;
      if (room == nullptr || peer->status() != Status::in_room)
        return "after healing, a client is not back in: " + trouble.message.english();
      if (peer->scene() == nullptr || room->scene().frame - peer.scene().frame > 1)
        return "after healing, a client lags behind";
      const auto same = [](const wire::RosterEntry& a, const server::ClientStatus& b) {
        return a.seat == b.seat && a.name == b.name;
      };
      if (!std::ranges::equal(peer->roster().players, room->status().players, same))
        return "after healing, a client has a stale roster";
    }
    return {};
  }

  void check_replays() {
    for (MemoryArchive::Match& match : network_.archive.matches) {
      if (plant_ == Plant::lost_replay_record) {
        const std::size_t first = replay::record_at(match.bytes, replay::kMagic.size()).end;
        match.bytes.erase(first, replay::record_at(match.bytes, first).end - first);
      }
      const replay::Recording recording = replay::read_replay(match.bytes);
      require(recording.condition == (match.outcome ? replay::Condition::whole : replay::Condition::unfinished),
              "a replay is " + recording.flaw.english());
      require(!replay::verify(recording).diverges_at, "a replay diverges");
    }
  }

  Plant plant_;
  bot::Dice dice_;
  std::set<Fact> truth_;
  std::set<const Peer*> changed_sides_;
  std::map<std::string, wire::Frame> noted_;
  VirtualNetwork network_;
};

}  // namespace

std::optional<std::string> simulate(std::uint64_t seed, Plant plant) try {
  Simulation(seed, plant).run();
  return std::nullopt;
} catch (const std::exception& error) {
  return fmt::format("seed {}: {}", seed, error.what());
}

}  // namespace mazechase::test
