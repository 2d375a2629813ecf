// Solo play, moved by nothing but the calls that it gets.
#include "client/local/local_game.hpp"

#include "tests/scenario/scenario.hpp"

namespace mazechase::test {
namespace {

class Solo : public testing::Test {
 protected:
  Solo() {
    frames(5);
    game->visit([](client::Client& client, wire::Time time) { client.request(wire::SetReady{}, time); });
    frames(300);
  }

  void frames(int count) {
    for (int frame = 0; frame < count; ++frame) game->advance(now += wire::kTickLength);
  }

  sim::State state() {
    sim::State newest;
    game->visit([&](const client::Client& client, wire::Time) { newest = client.mirror().newest().state; });
    return newest;
  }

  MemoryArchive archive;
  wire::Time now;
  std::optional<local::LocalGame> game{std::in_place, server::CoreConfig{}, client::Destination{}, archive,
                                       wire::Entropy::from_seed(1)};
};

TEST_F(Solo, APressIsAppliedAndTheReplayEndsOnTheStateThatWasShown) {
  game->visit([](client::Client& client, wire::Time time) { client.press(sim::Seat{}, Direction::right, time); });
  frames(60);
  const sim::State shown = state();
  EXPECT_GT(shown.players[sim::Seat{}].score, 0);
  game.reset();

  const replay::Recording recording = replay::read_replay(archive.matches.at(0).bytes);
  EXPECT_EQ(recording.condition, replay::Condition::whole);
  EXPECT_EQ(recording.events.at(0).action, replay::Action::right);
  replay::Playback playback(recording);
  playback.play_to(shown.tick);
  EXPECT_EQ(playback.state(), shown);
}

TEST_F(Solo, ItGoesOnWhereItWasAfterAnHourWithoutAFrame) {
  const std::uint32_t before = state().tick.count;
  now += 1h;
  frames(60);
  EXPECT_THAT(state().tick.count - before, testing::AllOf(testing::Ge(59), testing::Le(80)));
}

}  // namespace
}  // namespace mazechase::test
