// The editor's model, without a screen.
#include <gmock/gmock.h>

#include "client/desktop/folder_storage.hpp"
#include "client/editor/pen.hpp"
#include "client/editor/review.hpp"
#include "client/profile/my_mazes.hpp"
#include "common/bot/dice.hpp"
#include "common/maze/reader.hpp"
#include "common/sim/rules/catalog.hpp"
#include "tests/support/mazes.hpp"
#include "tests/support/scratch.hpp"

namespace mazechase::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using view::Draft;
using view::Tool;

void stroke(Draft& draft, Tool tool, sim::Cell from, sim::Cell to, view::Mirroring mirroring = view::Mirroring::off) {
  view::Pen pen;
  pen.tool = tool;
  pen.mirroring = mirroring;
  pen.put_down(draft, from);
  pen.move_to(draft, to);
}

TEST(Drafts, AStrokeLeavesNoGapIsMirroredAndIsUndoneAsOne) {
  Draft draft = Draft::blank(9, 7);
  stroke(draft, Tool::wall, {1, 1}, {3, 2}, view::Mirroring::both_ways);
  EXPECT_THAT(draft.rows(),
              ElementsAre("#########", "###___###", "#_##_##_#", "#_______#", "#_##_##_#", "###___###", "#########"));
  const Draft::Rows drawn = draft.rows();
  stroke(draft, Tool::wall, {2, 2}, {6, 2});
  EXPECT_EQ(draft.rows()[2], "#_______#") << "it began on a wall, and so erases";
  draft.undo();
  EXPECT_EQ(draft.rows(), drawn);
  draft.undo();
  EXPECT_EQ(draft.rows(), Draft::blank(9, 7).rows());
  EXPECT_FALSE(draft.can_undo());
  draft.redo();
  EXPECT_EQ(draft.rows(), drawn);
  stroke(draft, Tool::dot, {4, 3}, {4, 3});
  EXPECT_FALSE(draft.can_redo());
}

TEST(Drafts, EachStartIsPlacedOnce) {
  Draft draft = Draft::blank(9, 5);
  for (const int x : {1, 2, 3}) stroke(draft, Tool::ghost, {x, 1}, {x, 3}, view::Mirroring::across);
  stroke(draft, Tool::runner, {2, 3}, {2, 3}, view::Mirroring::across);
  for (const int x : {3, 4}) stroke(draft, Tool::fruit, {x, 2}, {x, 2}, view::Mirroring::across);
  EXPECT_THAT(draft.rows(), ElementsAre("#########", "#CFD___A#", "#___*___#", "#_P___2_#", "#########"));
}

TEST(Drafts, ResizingMovesTheBorderAndFillingSparesThePen) {
  Draft draft = Draft::from_file(replaced(kRingMaze, ".", "_"), "m");
  EXPECT_EQ(draft.fill_with_dots(), 21);
  EXPECT_EQ(draft.grid(), kRingMaze);
  draft.resize(12, 8);
  EXPECT_EQ(draft.rows()[5] + draft.rows()[6] + draft.rows()[7], "#....P...._##__________#############");
  draft.resize(11, 7);
  EXPECT_EQ(draft.grid(), kRingMaze);
  draft.resize(1, 1000);
  EXPECT_EQ(std::pair(draft.width(), draft.height()), std::pair(5, 64));
}

TEST(Drafts, AFileKeepsItsTitleAndCommentsHoweverItWasSaved) {
  for (const auto& [form, bytes] : as_people_save_it("By me\n" + kRingMaze + "; the end\n")) {
    const Draft draft = Draft::from_file(bytes, "m");
    EXPECT_EQ(draft.grid(), kRingMaze) << form;
    EXPECT_THAT(draft.to_file(), testing::AllOf(HasSubstr("By me"), HasSubstr("; the end"))) << form;
  }
  const view::Review mistyped(Draft::from_file(replaced(kRingMaze, "P", "x"), "m"));
  EXPECT_THAT(mistyped.note_on({5, 5})->cause.english(), HasSubstr("unknown mark 'x'"));
  EXPECT_THAT(complaint([] { Draft::from_file("", "m"); }), HasSubstr("no maze here"));
}

TEST(Drafts, WhateverIsDrawnOpensAgainAsItWasAndIsReviewedAsItsFileIsChecked) {
  bot::Dice dice(1);
  int playable = 0;
  for (int drawing = 0; drawing < 300; ++drawing) {
    Draft draft = Draft::blank(5 + dice.below(8), 5 + dice.below(8));
    const auto anywhere = [&] { return sim::Cell{dice.below(draft.width()), dice.below(draft.height())}; };
    // Without a top wall, and without any.
    for (int row = 0; row < (drawing % 10 == 0 ? 1 : drawing == 1 ? draft.height() : 0); ++row)
      stroke(draft, Tool::floor, {0, row}, {draft.width() - 1, row});
    for (int strokes = drawing == 1 ? 0 : dice.below(6); strokes > 0; --strokes)
      stroke(draft, static_cast<Tool>(dice.below(view::kTools.size())), anywhere(), anywhere(),
             static_cast<view::Mirroring>(dice.below(3)));
    ASSERT_EQ(Draft::from_file(draft.to_file(), "m").rows(), draft.rows());

    if (draft.rows().front().find('#') == std::string::npos) continue;
    const view::Review review(draft);
    const maze::MazeReading reading = maze::read_maze("m", draft.to_file(), &sim::rule_set_named("arcade").rules);
    ASSERT_EQ(review.is_playable(), reading.maze != nullptr) << draft.grid();
    if (reading.maze) ASSERT_EQ(review.completed, reading.maze->rows());
    playable += reading.maze ? 1 : 0;
  }
  EXPECT_GT(playable, 50);
  EXPECT_LT(playable, 250);
}

TEST(MyMazes, AnyNameStaysInTheFolderAndReplacesNothing) {
  const Scratch folder;
  view::Profile profile = desktop::open_profile(folder.path());
  view::MyMazes mazes(profile);
  for (const char* wish : {"../../up", "Ring", "ring", "", "nul", "迷路"}) mazes.add(wish, wish);
  EXPECT_THAT(mazes.names(), ElementsAre("-..-up", "_nul", "My maze", "Ring", "ring 2", "迷路"));
  EXPECT_EQ(mazes.keep("Other", "Ring"), "Ring");
  EXPECT_EQ(mazes.rename("迷路", "RING"), "RING 3");
  EXPECT_EQ(contents(folder / "mazes/RING 3.maze"), "迷路");
}

}  // namespace
}  // namespace mazechase::test
