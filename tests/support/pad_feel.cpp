#include "tests/support/pad_feel.hpp"

#include "common/sim/actors/movement.hpp"

namespace mazechase::test {
namespace {

class Thumb {
 public:
  Thumb(Peer& pad, std::uint64_t seed) : pad_(pad), dice_(seed) {}

  // With each of the screen's pictures. Returns the wait for a swipe that this one is the first to have.
  std::optional<wire::Duration> look(const client::Picture& picture, wire::Time now) {
    const sim::Player& self = picture.shown.players[pad_.seat()];
    if (picture.confirmed.stage != wire::Stage::playing || picture.shown.phase != sim::Phase::playing ||
        self.role != sim::Role::running) {
      swipe_.reset();
    } else if (!swipe_) {
      steer(picture, self, now);
    } else if (self.queued == swipe_->way || self.body.heading == swipe_->way) {
      return now - std::exchange(swipe_, std::nullopt).value().when;
    } else if (now - swipe_->when > 1s) {
      swipe_.reset();
      return 1s;
    }
    return std::nullopt;
  }

  // Just before each of the server's frames, and just after it.
  void compare(const sim::State& before, const server::Room& room, Share& landed) {
    const std::uint32_t applied = room.seating().session_at(pad_.seat())->presses.applied();
    const sim::Player& self = before.players[pad_.seat()];
    if (std::exchange(applied_, applied) == applied || self.role != sim::Role::running ||
        before.phase != sim::Phase::playing)
      return;
    // A turn waits for the first cell at which it is open.
    const sim::Maze& maze = *room.setup().maze_at(before.level);
    const sim::Cell ahead = sim::cell_ahead(self.body, maze);
    const bool waits_a_cell = !maze.exits(ahead).has(way_) && maze.beside(ahead, self.body.heading) == aimed_at_;
    landed.add(ahead == aimed_at_ || waits_a_cell);
  }

 private:
  struct Swipe {
    sim::Direction way;
    wire::Time when;
  };

  void steer(const client::Picture& picture, const sim::Player& self, wire::Time now) {
    const sim::Cell cell = sim::cell_ahead(self.body, picture.maze());
    const int speed = picture.setup->rules.level(picture.shown.level).runner_speed;
    if ((cell == considered_ && self.body.pace != 0) || sim::units_to_centre(self.body) > reaction_frames_ * speed)
      return;
    considered_ = cell;
    reaction_frames_ = dice_.between(2, 6);
    const sim::Direction way =
        sim::cheapest_exit(picture.maze().exits(cell).onward(self.body.heading), picture.setup->rules,
                           [&](sim::Direction /*exit*/) { return dice_.below(100); });
    if (way == self.body.heading || way == self.queued) return;
    pad_->press(pad_.seat(), way, now, client::Controls::Timing::at_once);
    swipe_ = {way, now};
    aimed_at_ = cell;
    way_ = way;
  }

  Peer& pad_;
  bot::Dice dice_;
  std::optional<Swipe> swipe_;
  sim::Cell considered_;
  sim::Cell aimed_at_;
  sim::Direction way_ = sim::Direction::none;
  int reaction_frames_ = 3;
  std::uint32_t applied_ = 0;
};

}  // namespace

PadFeel measure_pad_feel(const Line& line, int presses) {
  constexpr int kPads = 4;
  constexpr wire::Duration kPictureTime = wire::kTickLength + 37us;  // so that they fall on every phase of the tick
  VirtualNetwork network;
  client::ClientOptions options = spectator("den");
  options.join.intent = wire::Intent::screen;
  options.join.settings = {.mode = "versus"};
  Peer& screen = network.join(options, line);
  std::vector<Thumb> thumbs;
  thumbs.reserve(kPads);
  for (int pad = 0; pad < kPads; ++pad) thumbs.emplace_back(network.join(player("Pad", "den"), line), pad);

  PadFeel feel;
  network.on_server_send = [&, before = network.room("den").scene()](const wire::Path&, std::string_view) mutable {
    const server::Room& room = network.room("den");
    if (room.scene().frame == before.frame) return;
    for (Thumb& thumb : thumbs) thumb.compare(before.state, room, feel.landed_as_shown);
    before = room.scene();
  };
  client::Presenter presenter;
  wire::Duration total{};
  for (int seen = 0; seen < presses;) {
    network.run_for(kPictureTime);
    if (wire::is_between_matches(screen.scene().stage) && screen.scene().frame.count % 30 == 0)
      screen.request(wire::SetReady{});
    const client::Picture* const picture = presenter.present(*screen.client, network.now());
    for (Thumb& thumb : thumbs) {
      const auto wait = picture != nullptr ? thumb.look(*picture, network.now()) : std::nullopt;
      if (!wait) continue;
      ++seen;
      total += *wait;
      feel.longest_wait = std::max(feel.longest_wait, *wait);
    }
  }
  feel.mean_wait = total / presses;
  network.on_server_send = {};
  return feel;
}

}  // namespace mazechase::test
