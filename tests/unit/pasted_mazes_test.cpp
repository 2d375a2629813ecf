// Mazes as they come out of chats and programs.
#include <fmt/format.h>
#include <gmock/gmock.h>

#include "common/maze/grid.hpp"
#include "common/text/text.hpp"
#include "tests/support/mazes.hpp"
#include "tests/support/scratch.hpp"

namespace mazechase::test {
namespace {

using testing::AllOf;
using testing::HasSubstr;

std::string each_row(const std::string& form, const std::string& grid = kRingMaze) {
  std::string text;
  for (const std::string& row : text::split(grid, "\n")) text += replaced(form, "ROW", row);
  return text;
}

std::string verdict_on(const std::string& text) {
  const maze::MazeReading reading = maze::read_maze("m", text);
  return reading.maze ? reading.maze->text() : maze::describe(reading.problems.front(), "m").english();
}

TEST(PastedMazes, WhatSurroundsOneDoesNoHarm) {
  const std::string tight = kRingMaze.substr(0, kRingMaze.size() - 1);
  for (const std::string& text : {
           "```\n" + kRingMaze + "```\n",
           "Try this:\n```text\n" + kRingMaze + "```\nIt's hard!\n",
           "```" + tight + "```",
           kRingMaze + "```\n",
           "~~~\n" + kRingMaze + "~~~\n",
           each_row("> ROW\n"),
           each_row("`ROW`\n"),
           "# My game's level\nLEVEL = [\n" + each_row("    \"ROW\",\n") + "]\nprint(\"hello\")\n",
           "```js\nconst level = [\n" + each_row("  'ROW', // a row\n") + "];\n```\n",
           "const char* level =\n" + each_row("  \"ROW\\n\"\n") + ";\n",
           "[" + each_row("\"ROW\", ") + "]",
           "\"" + each_row("ROW\\n") + "\"",
           "\"\"\"A game.\n\nBy me.\n\"\"\"\nLEVEL = \"\"\"\\\n" + kRingMaze + "\"\"\"\n",
           "const level = `\n" + kRingMaze + "`;\n",
           "auto level = R\"(\n" + kRingMaze + ")\";\n",
           each_row("“ROW”,\n"),
       }) {
    EXPECT_EQ(verdict_on(text), kRingMaze) << text;
    EXPECT_EQ(maze::find_drawing(text).rows, maze::find_grid(kRingMaze).rows) << text;
    EXPECT_TRUE(maze::find_drawing(text).is_an_excerpt) << text;
  }
}

TEST(PastedMazes, AMistakeInsideQuotesIsPlacedInTheFileAndNoRowOrMazeIsPassedOver) {
  const std::string program = "L = [\n" + each_row("  \"ROW\",\n") + "]\n";
  EXPECT_THAT(verdict_on(replaced(program, "P", "x")), HasSubstr("m:7:9: error: unknown mark 'x'"));
  EXPECT_THAT(verdict_on(replaced(program, "\"#o.", "#o.")), HasSubstr("m:3:"));
  const std::string fenced = "```\n" + kRingMaze + "```\n";
  EXPECT_THAT(verdict_on(fenced + fenced), HasSubstr("error"));
}

TEST(PastedMazes, OtherWallsAreNamed) {
  for (const char* wall : {"%", "X", "█"}) {
    const std::string grid = replaced(kRingMaze, "#", wall);
    for (const std::string& text : {grid, "A title\n" + grid, each_row("\"ROW\",\n", grid), "```\n" + grid + "```\n"}) {
      EXPECT_THAT(verdict_on(text), HasSubstr(fmt::format("the walls here are '{}', and must be '#'", wall))) << text;
      EXPECT_EQ(maze::find_drawing(text).rows.size(), 7) << text;
    }
  }
}

TEST(PastedMazes, NoRowIsSilentlyTakenForATitle) {
  for (const char* top : {"##x#####x##", "###x##x#####", "#..x...x..#", "..........."})
    EXPECT_THAT(verdict_on(top + ('\n' + kRingMaze)), AllOf(HasSubstr("m:1:"), HasSubstr("error"))) << top;
  for (const char* unclear : {"===========", "%%%%%%%%%%%", "## MAZE ###"}) {
    const maze::MazeReading reading = maze::read_maze("m", unclear + ('\n' + kRingMaze));
    ASSERT_TRUE(reading.maze) << unclear;
    EXPECT_THAT(reading.problems.at(0).cause.english(), HasSubstr("taken for a title"));
  }
  for (const char* title : {"My own ring", "# Ring", "Level 1...", "====="}) {
    EXPECT_THAT(maze::read_maze("m", title + ('\n' + kRingMaze)).problems, testing::IsEmpty()) << title;
    EXPECT_EQ(maze::find_drawing(title + ('\n' + kRingMaze)).first_line, 2) << title;
  }
}

TEST(PastedMazes, TheEditorTakesAnyGridButNoProse) {
  for (const std::string& text : {each_row("ROW\n\n"), kRingMaze + "\nHave fun!\n", replaced(kRingMaze, ".", "·")})
    EXPECT_EQ(maze::find_drawing(text).rows.size(), 7) << text;
  EXPECT_THAT(maze::find_drawing("# A\nSome notes of mine.\nThey go on.\nAnd on, and on, and on.\n").rows,
              testing::IsEmpty());
}

}  // namespace
}  // namespace mazechase::test
