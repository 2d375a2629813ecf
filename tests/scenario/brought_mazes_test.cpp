// A room's owner brings a maze.
#include "tests/scenario/scenario.hpp"
#include "tests/support/mazes.hpp"
#include "tests/support/messages.hpp"
#include "tests/support/scratch.hpp"

namespace mazechase::test {
namespace {

std::string bring(VirtualNetwork& network, Peer& peer, const std::string& name, const std::string& file) {
  for (const wire::MazePiece& piece : wire::pieces_of_maze(name, file)) peer.request(piece);
  network.run_for(file.size() > 10'000 ? 3s : 500ms);
  const std::vector<std::string> remarks = in_english(peer->take_remarks());
  EXPECT_LE(remarks.size(), 1);
  return remarks.empty() ? "" : remarks.back();
}

class SlowWorkshop final : public server::Workshop {
 public:
  bool take(std::weak_ptr<server::MazeOrder> order) override {
    waiting = std::move(order);
    return true;
  }

  std::weak_ptr<server::MazeOrder> waiting;
};

TEST(BroughtMazes, OneReachesEveryoneAndTravelsInTheReplayButSetsNoScore) {
  VirtualNetwork network;
  Peer& ann = network.join(player("Ann"));
  Peer& ben = network.join(player("Ben"));
  ben.request(wire::SetReady{});
  ASSERT_EQ(bring(network, ann, "ring", as_people_save_it(kRingMaze).at("UTF-16 LE")), "");
  EXPECT_EQ(ben->setup()->maze_at(1)->text(), kRingMaze);
  EXPECT_EQ(ben->roster().settings.maze, "ring");
  EXPECT_FALSE(entry(ben, "Ben").ready);

  ask(network, ann, wire::RoomSettings{.maze = "kiln"});
  EXPECT_EQ(ask(network, ann, wire::RoomSettings{.rules = "classic", .maze = "ring"}), "");
  network.start_match();
  play_to_the_end(network);
  const MemoryArchive::Match& match = network.archive.matches.at(0);
  const replay::Recording recording = replay::read_replay(match.bytes);
  EXPECT_EQ(recording.setup.maze_at(1)->text(), kRingMaze);
  EXPECT_EQ(replay::verify(recording).diverges_at, std::nullopt);
  EXPECT_GT(sim::team_score(network.state()), 0);
  EXPECT_THAT(match.outcome.value().scores, testing::IsEmpty());

  Peer& cy = network.join(player("Cy", "other"));
  EXPECT_THAT(ask(network, cy, wire::RoomSettings{.maze = "ring"}), HasSubstr("cannot be played"));
}

TEST(BroughtMazes, ANewVersionUnderTheSameNameReplacesTheOldAndNonePassesForABuiltInOne) {
  VirtualNetwork network;
  Peer& ann = network.join(player("Ann"));
  bring(network, ann, "lantern", kRingMaze);
  EXPECT_EQ(ann->roster().settings.maze, "lantern.maze");
  Peer& ben = network.join(player("Ben"));
  ask(network, ben, wire::SetReady{});
  ASSERT_TRUE(entry(ben, "Ben").ready);
  bring(network, ann, "lantern", replaced(kRingMaze, "o", "."));
  EXPECT_EQ(ann->setup()->maze_at(1)->text(), replaced(kRingMaze, "o", "."));
  EXPECT_FALSE(entry(ben, "Ben").ready) << "he agreed to another maze";
}

TEST(BroughtMazes, EachFaultIsDeniedByItsCauseAndChangesNothing) {
  VirtualNetwork network;
  Peer& ann = network.join(with(player("Ann"), {.rules = "classic"}));
  Peer& ben = network.join(player("Ben"));
  EXPECT_THAT(bring(network, ben, "m", open_field(64)), HasSubstr("owner"));
  EXPECT_THAT(bring(network, ann, "m", replaced(kRingMaze, "P", "x")), HasSubstr("line 6, column 6, unknown mark"));
  EXPECT_THAT(bring(network, ann, "m", open_field(65)), HasSubstr("at most 64"));
  EXPECT_THAT(ask(network, ann, wire::MazePiece{"m", 65'537, 0, "#"}), HasSubstr("64 KiB"));
  EXPECT_THAT(bring(network, ann, "m", kTrapForClassicGhosts), HasSubstr("never leaves the pen"));
  ask(network, ann, wire::MazePiece{"m", 10, 0, "#"});
  EXPECT_THAT(ask(network, ann, wire::MazePiece{"m", 10, 5, "#"}), HasSubstr("do not fit"));
  EXPECT_EQ(network.room().lobby().settings().maze, "default");
  network.start_match();
  EXPECT_THAT(bring(network, ann, "m", kRingMaze), HasSubstr("until the match is over"));
}

TEST(BroughtMazes, NobodyElseCanAddToOneAndAMatchThatStartsMeanwhileKeepsItsMaze) {
  VirtualNetwork network;
  Peer& ann = network.join(player("Ann"));
  Peer& ben = network.join(player("Ben"));
  const auto size = static_cast<std::uint32_t>(kRingMaze.size());
  const wire::MazePiece rest{"ring", size, 1, kRingMaze.substr(1)};
  ask(network, ann, wire::MazePiece{"ring", size, 0, kRingMaze.substr(0, 1)});
  ask(network, ben, rest);
  EXPECT_EQ(network.room().lobby().settings().maze, "default");
  network.start_match();
  EXPECT_THAT(ask(network, ann, rest), HasSubstr("The match had started"));
  EXPECT_EQ(network.room().lobby().settings().maze, "default");
}

TEST(BroughtMazes, AFileOfTheLargestSizeGetsThrough) {
  VirtualNetwork network;
  Peer& ann = network.join(player("Ann"));
  EXPECT_EQ(bring(network, ann, "m", std::string(65'535 - kRingMaze.size(), ';') + '\n' + kRingMaze), "");
  EXPECT_EQ(network.room().lobby().settings().maze, "m");
}

TEST(BroughtMazes, AnAddressSendsAFewAMinuteAndAHostCanTurnThemOff) {
  VirtualNetwork network;
  Peer& ann = network.join(player("Ann"));
  for (int maze = 0; maze < 4; ++maze) EXPECT_EQ(bring(network, ann, "m", kRingMaze), "");
  EXPECT_THAT(bring(network, ann, "m", kRingMaze), HasSubstr("too many"));
  network.run_for(10s);
  EXPECT_EQ(bring(network, ann, "m", kRingMaze), "");

  VirtualNetwork strict({.takes_mazes = false});
  Peer& ben = strict.join(player("Ben"));
  EXPECT_FALSE(ben->roster().takes_mazes);
  EXPECT_THAT(bring(strict, ben, "m", kRingMaze), HasSubstr("turned players' own mazes off"));
}

TEST(BroughtMazes, WhileOneIsPreparedItsRoomWaitsAndTheOthersPlayOn) {
  SlowWorkshop workshop;
  VirtualNetwork network(versus());
  network.core().set_workshop(workshop);
  network.join(player("Ben", "other"));
  network.start_match("other");
  Peer& ann = network.join(player("Ann"));
  bring(network, ann, "ring", kRingMaze);
  EXPECT_THAT(bring(network, ann, "next", kRingMaze), HasSubstr("still being prepared"));
  ann.request(wire::SetReady{});
  const sim::Tick before = network.state("other").tick;
  network.run_for(5s);
  EXPECT_EQ(network.state("other").tick - before, 300);
  EXPECT_EQ(network.room().scene().stage, Stage::lobby);
  EXPECT_EQ(network.room().lobby().settings().maze, "default");

  workshop.waiting.lock()->carry_out();
  network.run_for(100ms);
  EXPECT_EQ(ann->roster().settings.maze, "ring");
}

TEST(BroughtMazes, LargeOnesHaveABoundThatLeavesRoomForSmallOnes) {
  wire::Entropy entropy = wire::Entropy::from_seed(1);
  server::MazeBudget budget(entropy);
  const auto host = [](int number) { return wire::Host::v4(10, 0, 0, number); };
  std::vector held{budget.reserve(host(1), sim::kMaxCells), budget.reserve(host(1), sim::kMaxCells)};
  EXPECT_THAT(held, testing::Each(testing::NotNull()));
  EXPECT_EQ(budget.reserve(host(1), 1000), nullptr);
  held.push_back(budget.reserve(host(2), 3900));
  EXPECT_NE(held.back(), nullptr);
  EXPECT_EQ(budget.reserve(host(3), 2000), nullptr);
  EXPECT_NE(budget.reserve(host(3), 1000), nullptr);
  held.pop_back();
  EXPECT_NE(budget.reserve(host(3), 2000), nullptr);
}

}  // namespace
}  // namespace mazechase::test
