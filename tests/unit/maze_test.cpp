#include <gmock/gmock.h>

#include "common/files/maze_file.hpp"
#include "common/maze/built_in.hpp"
#include "common/maze/generator.hpp"
#include "common/text/text.hpp"
#include "tests/support/game.hpp"
#include "tests/support/mazes.hpp"
#include "tests/support/scratch.hpp"

namespace mazechase::test {
namespace {

using testing::HasSubstr;

const std::string kSmall =
    "###########\n"
    "#o.......o#\n"
    "#.###-###.#\n"
    " .#CAFD_#. \n"
    "#.#######.#\n"
    "#....P....#\n"
    "###########\n";

std::string first_problem(const std::string& text, std::string_view rules = "arcade") {
  const maze::MazeReading reading = maze::read_maze("m", text, &sim::rule_set_named(rules).rules);
  return reading.problems.empty() ? "" : maze::describe(reading.problems.front(), "m").english();
}

bool is_mirrored(const sim::Maze& maze) {
  const auto kind = [&](Cell cell) { return maze.mark(cell) == '#' ? 0 : maze.is_pellet(cell) ? 1 : 2; };
  for (int index = 0; index < maze.width() * maze.height(); ++index) {
    const Cell cell = maze.cell_at(index);
    if (kind(cell) != kind({maze.width() - 1 - cell.x, cell.y})) return false;
  }
  return true;
}

TEST(BuiltInMazes, EachIsSoundUnderEveryRuleSet) {
  ASSERT_GE(maze::course_names().size(), 7);
  for (const std::string& name : maze::course_names()) {
    for (const std::string& rules : sim::rule_set_names()) {
      Game game(rules, "coop", 8, name);
      const sim::Maze& maze = game.maze();
      // The reader refuses food and ghosts out of reach, and warns of dead ends.
      EXPECT_EQ(first_problem(maze.text(), rules), "") << name;
      EXPECT_TRUE(is_mirrored(maze)) << name;
      for (int seat = 0; seat < 8; ++seat) {
        const sim::Actor& runner = game.player(seat).body;
        EXPECT_TRUE(maze.exits(game.cell(runner)).has(runner.heading)) << name;
      }
      for (const sim::Ghost& ghost : game.state.ghosts) {
        EXPECT_TRUE(maze.exits(game.cell(ghost.body)).has(ghost.body.heading)) << name;
        EXPECT_EQ(maze.is_pen(game.cell(ghost.body)), maze.find('-').has_value()) << name;
      }
    }
  }
}

TEST(BuiltInMazes, TheFirstHasItsFixedPoints) {
  const sim::Maze& maze = *maze::course_named("lantern").mazes.front();
  EXPECT_EQ((Cell{maze.width(), maze.height()}), (Cell{28, 31}));
  EXPECT_EQ(maze.first_door(), (Cell{13, 12}));
  EXPECT_EQ(maze.ghost_start(3), (Cell{14, 14}));
  EXPECT_EQ(maze.pads()[0], (Cell{13, 23}));
  EXPECT_EQ(maze.distance({0, 14}, {27, 14}), 1);
  EXPECT_EQ(Game("scatter").maze().height(), 17);
}

TEST(BuiltInMazes, TheLargeOnesGiveEveryPadAMirrorImage) {
  for (const char* name : {"plaza", "citadel"}) {
    const sim::Maze& maze = *maze::course_named(name).mazes.front();
    EXPECT_GT(maze.width() * maze.height(), 28 * 31);
    for (const Cell pad : maze.pads())
      EXPECT_THAT(maze.pads(), testing::Contains(Cell{maze.width() - 1 - pad.x, pad.y}));
  }
}

TEST(MazeFiles, TheyReadTheSameHoweverTheyWereSaved) {
  const Scratch folder;
  auto forms = as_people_save_it(kSmall);
  forms["titled"] = "My maze #1, by me\n\n" + kSmall;
  forms["commented"] = replaced(kSmall, "#\n#.#####", "#\n; the middle\n#.#####") + "; the end\n";
  forms["lower case"] = text::lower_case(kSmall);
  forms["upper case"] = replaced(kSmall, "o", "O");
  forms["trimmed"] = replaced(kSmall, " \n", "\n");
  const std::string clean = maze::read_maze_or_throw("m", kSmall)->text();
  for (const auto& [form, bytes] : forms) {
    const maze::MazeReading reading = files::read_maze_file(folder.write("m.maze", bytes), nullptr);
    ASSERT_TRUE(reading.maze) << form;
    EXPECT_EQ(reading.maze->text(), clean) << form;
  }
}

TEST(MazeFiles, ErrorsNameLineColumnAndCause) {
  const auto with = [](std::string_view from, std::string_view to) {
    return first_problem(replaced(kSmall, from, to));
  };
  EXPECT_EQ(first_problem(kSmall), "");
  EXPECT_THAT(with("..P", ".xP"), HasSubstr("m:6:5: error: unknown mark 'x'"));
  EXPECT_THAT(with("#########", "####X####"), HasSubstr("m:1:5: error: unknown mark 'X'"));
  EXPECT_THAT(with("..P", ".PP"), HasSubstr("m:6:6: error: the runner's start P is doubled"));
  EXPECT_THAT(with("F", "_"), HasSubstr("m:4:6: warning: the flanker's start F is missing, so it is put here"));
  EXPECT_THAT(with("D_", "D."), HasSubstr("m:4:8: error: this dot cannot be reached from P"));
  EXPECT_THAT(with("D_", "D2"), HasSubstr("m:4:8: error: pad 2 cannot be reached from P"));
  EXPECT_THAT(with("-", "#"), HasSubstr("m:4:4: error: a ghost cannot reach P"));
  EXPECT_THAT(with(". \n", ".#\n"), HasSubstr("m:4:1: error: this opening in the border has none opposite"));
  EXPECT_THAT(with("#\n#....P", "#\n\n#....P"), HasSubstr("m:6:1: error: a blank line inside the grid"));
  EXPECT_THAT(first_problem(replaced(replaced(kSmall, ".", "_"), "o", "_")), HasSubstr("warning: there is no food"));
  EXPECT_THAT(first_problem("#######\n#PCAFD#\n#######\n"), HasSubstr("error: there is no food, and no bare floor"));
  EXPECT_THAT(first_problem("####\n#..#\n####\n"),
              HasSubstr("error: the ambusher's start A is missing, and there is no floor"));
  EXPECT_THAT(first_problem("hello\n"), HasSubstr("no maze here"));
  EXPECT_THAT(first_problem(std::string(65, '#')), HasSubstr("m:1:65: error: there are 65 columns"));
}

TEST(MazeFiles, PlacesCountFromTheFileAsItWasSaved) {
  EXPECT_THAT(first_problem("Title\n\n  " + replaced(replaced(kSmall, "..P", ".xP"), "\n", "\n  ")),
              HasSubstr("m:8:7: error"));
}

TEST(MazeFiles, ADeadEndIsOnlyAWarning) {
  const std::string text = replaced(kSmall, "..P", ".#P");
  EXPECT_THAT(first_problem(text), HasSubstr("warning: a dead end"));
  EXPECT_TRUE(maze::read_maze("m", text).maze);
}

TEST(MazeFiles, APenThatTrapsClassicGhostsIsRefusedOnlyForThem) {
  EXPECT_THAT(first_problem(kTrapForClassicGhosts, "classic"),
              testing::ContainsRegex("error: .* never leaves the pen"));
  EXPECT_THAT(first_problem(kTrapForClassicGhosts, "arcade"), HasSubstr("warning: under the classic rules"));
}

TEST(MazeFiles, AGhostThatCirclesInAHouseWithNoDoorIsNoticedAndTheMazeStillPlays) {
  const std::string house =
      "###############\n"
      "#.............#\n"
      "#.####___####.#\n"
      "#.#C_A___F_D#.#\n"
      "#.###########.#\n"
      "#......P......#\n"
      "###############\n";
  EXPECT_THAT(first_problem(house, "classic"),
              HasSubstr("m:4:4: warning: under the classic rules the chaser never gets about"));
  EXPECT_TRUE(maze::read_maze("m", house, &sim::rule_set_named("classic").rules).maze);
  const std::string with_food = replaced(replaced(house, "_A___F_", ".A...F."), "___", "...");
  EXPECT_THAT(first_problem(with_food, "classic"), HasSubstr("never gets about"));
  EXPECT_THAT(first_problem(replaced(house, "#___#", "#---#"), "classic"), testing::Not(HasSubstr("gets about")));
}

TEST(MazeFiles, MissingMarksAreSuppliedAndWrittenIntoTheMazeThatIsSent) {
  const std::string bare = replaced(replaced(replaced(replaced(kSmall, "CAFD", "____"), "P", "_"), ".", "_"), "o", "_");
  const auto maze = maze::read_maze_or_throw("m", bare);
  EXPECT_EQ(maze->pads()[0], (Cell{5, 5}));
  for (int ghost = 0; ghost < sim::kFewestGhosts; ++ghost) EXPECT_TRUE(maze->is_pen(maze->ghost_start(ghost)));
  EXPECT_EQ(maze->food().count(), 25);
  EXPECT_THAT(maze::read_maze("m", maze->text()).problems, testing::IsEmpty());

  const auto no_pen = maze::read_maze_or_throw("m", "#########\n#P......#\n#.#####.#\n#.......#\n#########\n");
  for (int ghost = 0; ghost < sim::kFewestGhosts; ++ghost)
    EXPECT_GE(no_pen->distance({1, 1}, no_pen->ghost_start(ghost)), 6);
}

TEST(MazeFiles, PadsThatAreLeftOutAreChosenApartOnTheFloor) {
  const auto maze = maze::read_maze_or_throw("m", kSmall);
  std::set<int> pads;
  for (const Cell pad : maze->pads()) {
    EXPECT_TRUE(maze->is_open(pad) && !maze->is_pen(pad));
    pads.insert(maze->index(pad));
  }
  EXPECT_EQ(pads.size(), 8);
}

TEST(MazeFiles, AMissingOrHugeFileIsNamed) {
  const Scratch folder;
  const auto load = [&](const std::string& path) { return complaint([&] { files::load_course(path, {}); }); };
  EXPECT_THAT(load(folder / "gone.maze"), testing::AllOf(HasSubstr("gone.maze"), HasSubstr("lantern")));
  EXPECT_THAT(load(folder.write("huge.maze", std::string(65'537, ' '))), HasSubstr("limit of 64 KiB"));
}

class GeneratedMazes : public testing::TestWithParam<int> {};

TEST_P(GeneratedMazes, AreValidMirroredDistinctAndWithoutDeadEnds) {
  std::set<std::string> seen;
  for (int seed = GetParam(); seed < GetParam() + 250; ++seed) {
    const bool other_size = seed % 10 == 0;
    const int width = other_size ? maze::kMinGeneratedWidth + seed / 10 % 47 : 28;
    const int height = other_size ? maze::kMinGeneratedHeight + seed / 10 * 7 % 50 : 31;
    const std::string text = maze::generate_maze(seed, width, height);
    const maze::MazeReading reading = maze::read_maze("m", text, &sim::rule_set_named("classic").rules);
    ASSERT_TRUE(reading.problems.empty()) << "seed " << seed << ": " << reading.problems.front().cause.english() << '\n'
                                          << text;
    ASSERT_EQ((Cell{reading.maze->width(), reading.maze->height()}), (Cell{width, height}));
    ASSERT_TRUE(is_mirrored(*reading.maze)) << text;
    seen.insert(text);
  }
  EXPECT_EQ(seen.size(), 250);
}

INSTANTIATE_TEST_SUITE_P(Seeds, GeneratedMazes, testing::Values(0, 250, 500, 750));

}  // namespace
}  // namespace mazechase::test
