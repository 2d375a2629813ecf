// A match that a test has arranged, as the window draws it.
#pragma once

#include "client/match/match_view.hpp"
#include "tests/screens/harness/desk.hpp"
#include "tests/support/game.hpp"

namespace mazechase::test {

// What the test wants to see drawn.
struct Exhibit {
  client::Picture picture;
  view::Cast cast;
  view::MatchView::Options options;
};

class Gallery final : public view::Screen {
 public:
  explicit Gallery(const Exhibit& exhibit) : exhibit_(exhibit) {}

  void run(view::Pass& pass) override {
    const view::MatchView::Drawn drawn =
        match_.draw(pass.canvas, pass.canvas.whole(), exhibit_.picture, exhibit_.cast, pass.settings, exhibit_.options);
    pass.commands.cues = drawn.cues;
    pass.status.music = drawn.music;
    pass.status.siren = drawn.siren;
    pass.status.board = drawn.board;
  }

 private:
  const Exhibit& exhibit_;
  view::MatchView match_;
};

class Exhibition : public Desk {
 protected:
  // From the eyes of that seat. The first players are Ann, Ben and Cat.
  void exhibit(const Game& game, int own_seat) {
    shown.picture.setup = std::make_shared<sim::Setup>(game.setup);
    shown.cast.own = sim::SeatSet::only(sim::seat_at(own_seat));
    shown.cast.members[sim::seat_at(0)].name = "Ann";
    shown.cast.members[sim::seat_at(1)].name = "Ben";
    shown.cast.members[sim::seat_at(2)].name = "Cat";
    shown.cast.head_count = game.state.seated.size();
    set_state(game.state);
    open(std::make_unique<Gallery>(shown));
  }

  void show(const sim::State& state, const sim::Events& events = {}) {
    set_state(state);
    shown.picture.events = events;
    frame();
  }

  // Runners on the board, which are larger than those in the HUD.
  std::vector<view::Sprite> runners() const {
    std::vector<view::Sprite> all = sprites(shapes::runner);
    std::erase_if(all, [](const view::Sprite& sprite) { return sprite.diameter <= 28; });
    return all;
  }

  Exhibit shown;

 private:
  void set_state(const sim::State& state) {
    shown.picture.confirmed = {.stage = wire::Stage::playing, .state = state};
    shown.picture.shown = state;
    shown.options.seconds = state.tick.count / 60.0;
  }
};

}  // namespace mazechase::test
