// What step() reports, and the awards that follow from it.
#include <gmock/gmock.h>
#include <map>
#include "common/bot/table.hpp"
#include "common/sim/darkness.hpp"
#include "common/sim/mode.hpp"
#include "common/sim/names.hpp"
#include "server/core/room/match/story.hpp"
#include "tests/support/game.hpp"

namespace mazechase::test {
namespace {

using server::Story;
using sim::EventKind;
using sim::seat_at;
using testing::ElementsAre;
using wire::Honour;

// A game whose every tick is told to a story.
struct Told : Game {
  using Game::Game;

  // Returns its falls.
  sim::Events tick(sim::SeatSet stood_in = {}) {
    events.clear();
    run(1);
    story.follow(state, events, stood_in);
    std::erase_if(events, std::not_fn(sim::is_fall));
    return events;
  }

  void let_eat(int holder, int victim) {
    give_pellet(holder);
    player(victim).body = player(holder).body;
  }

  Story story;
};

auto is_event(EventKind kind, sim::MaybeSeat seat, sim::MaybeSeat by, std::optional<std::uint8_t> ghost) {
  return testing::Truly([=](const sim::Event& event) {
    return std::tie(event.kind, event.seat, event.by, event.ghost) == std::tie(kind, seat, by, ghost);
  });
}

TEST(Events, TheGhostThatTouchedIsNamedAndNotItsNeighbour) {
  for (int ghost = 0; ghost < sim::kFewestGhosts; ++ghost) {
    Told game("arcade", "versus", 2);
    game.slow_ghosts();
    game.ghost(ghost).body = game.player(1).body;
    game.put_ghost((ghost + 1) % sim::kFewestGhosts, game.cell(game.player(1).body) + Cell{1, 0}, Direction::right);
    game.put_runner(0, {1, 1}, Direction::up);
    EXPECT_THAT(game.tick(), ElementsAre(is_event(EventKind::caught, seat_at(1), {}, ghost)));
  }
}

TEST(Events, AHolderIsNamedAndHonouredForEatingARival) {
  Told game("party", "versus", 2);
  game.let_eat(0, 1);
  EXPECT_THAT(game.tick(), ElementsAre(is_event(EventKind::eaten, seat_at(1), seat_at(0), {})));
  EXPECT_EQ(game.story.catches_of(seat_at(0))[seat_at(1)], 1);
  EXPECT_THAT(game.story.awards(game.state.seated), ElementsAre(Story::Award{Honour::most_catches, seat_at(0), 1},
                                                                Story::Award{Honour::most_falls, seat_at(1), 1}));
}

TEST(Events, InEveryGameEachFallIsReportedOnceAndListeningChangesNothing) {
  std::map<std::string_view, int> kinds;
  for (const auto& [rules, mode] : rules_and_modes()) {
    bot::Table table(Game(rules, mode).setup, 4, bot::Strength::normal, 1);
    sim::PerSeat<std::uint32_t> falls{};
    while (!sim::is_over(table.state()) && table.state().tick.count < (rules == "party" ? 9000 : 1500)) {
      sim::State unheard = table.state();
      sim::Events events;
      sim::step(unheard, table.setup(), table.play(&events));
      ASSERT_EQ(unheard, table.state());
      for (const sim::Event& event : events) {
        ++kinds[sim::name_of(event.kind)];
        if (sim::is_fall(event)) ++falls[*event.seat];
        if (mode == "hunt" && event.by && table.setup().rules.hunt.runs_in_turn == 0)
          EXPECT_NE(unheard.players[*event.by].role, Role::hunting) << "the catcher runs next";
      }
      for (const sim::Seat seat : unheard.seated)
        ASSERT_EQ(falls[seat], unheard.players[seat].falls) << rules << ' ' << mode;
    }
  }
  for (const char* kind : {"caught", "eaten", "ate_ghost", "pellet", "fruit", "prize", "round_over", "cleared",
                           "gear_up", "reversal", "pellet_ripe", "prize_shown"})
    EXPECT_GT(kinds[kind], 0) << kind;
}

TEST(Events, HuntersLearnNothingOfAHiddenRunner) {
  // Without a fright, a pellet leaves its eater unseen.
  sim::Setup setup = Game("party", "hunt").setup;
  setup.rules.hunt.pellet_clock_ticks = 0;
  for (sim::Level& level : setup.rules.levels) level.fright_ticks = 0;
  bot::Table table(setup, 6, bot::Strength::normal, 1);
  int told = 0;
  int withheld = 0;
  while (table.state().tick.count < 9000) {
    sim::Events events;
    table.play(&events);
    const sim::State view = sim::hunters_view(table.state(), setup);
    for (const sim::Event& event : events) {
      const bool is_told = sim::hunters_may_know(event, table.state());
      ++(is_told ? told : withheld);
      for (const sim::MaybeSeat seat : {event.seat, event.by})
        EXPECT_FALSE(is_told && seat && view.players[*seat].role == Role::hidden);
    }
  }
  EXPECT_GT(told, 0);
  EXPECT_GT(withheld, 0);
}

TEST(Leaders, TheyAreWhoeverWinsTheRoundIfItEndsNow) {
  for (const char* mode : {"versus", "knockout"}) {
    bot::Table table(Game("party", mode).setup, 4, bot::Strength::normal, 3);
    int compared = 0;
    for (; !sim::is_over(table.state()); table.play()) {
      if (table.state().phase != Phase::playing || table.state().tick.count % 100 != 0) continue;
      // A tick in which nobody moves, and the clock runs out.
      sim::State ended = table.state();
      ended.time_left.start(1);
      for (sim::Player& player : ended.players) player.rest = player.shield = {2};
      sim::step(ended, table.setup(), {});
      EXPECT_EQ(table.setup().mode->leaders(table.state()), sim::SeatSet::of(ended.round_winner)) << mode;
      ++compared;
    }
    EXPECT_GT(compared, 20);
  }
}

TEST(Awards, ATieEarnsNoneAndALeaversDeedsGoWithThem) {
  Told game("party", "versus", 3);
  for (int tick = 0; tick < sim::kTicksPerSecond; ++tick) game.tick();
  EXPECT_THAT(game.story.awards(game.state.seated), testing::IsEmpty());
  game.let_eat(2, 1);
  game.tick();
  ASSERT_EQ(game.story.catches_of(seat_at(2))[seat_at(1)], 1);
  game.story.forget(seat_at(2));
  EXPECT_EQ(game.story.catches_of(seat_at(2))[seat_at(1)], 0);
  EXPECT_EQ(game.story.count_of(Honour::longest_life, seat_at(2)), 0);
}

TEST(Awards, AStandInEarnsNone) {
  Told game("party", "versus", 2);
  game.let_eat(0, 1);
  game.tick(sim::SeatSet::only(seat_at(0)));
  EXPECT_THAT(game.story.awards(game.state.seated), ElementsAre(Story::Award{Honour::most_falls, seat_at(1), 1}));
}

TEST(Awards, AWholeMatchHonoursThreeAndAccountsForEveryFall) {
  bot::Table table(Game("party", "versus", 4).setup, 4, bot::Strength::easy, 2);
  Story story;
  while (!sim::is_over(table.state())) {
    sim::Events events;
    table.play(&events);
    story.follow(table.state(), events);
  }
  EXPECT_EQ(story.awards(table.state().seated).size(), 3);
  for (const sim::Seat seat : table.state().seated)
    EXPECT_EQ(story.count_of(Honour::most_falls, seat), table.state().players[seat].falls);
}

}  // namespace
}  // namespace mazechase::test
