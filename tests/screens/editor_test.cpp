// Drawing mazes, and playing them.
#include "client/art/walls.hpp"
#include "client/desktop/edited_file.hpp"
#include "client/match/board/board.hpp"
#include "client/profile/my_mazes.hpp"
#include "common/maze/reader.hpp"
#include "tests/screens/harness/desk.hpp"
#include "tests/support/mazes.hpp"

namespace mazechase::test {
namespace {

using view::Event;

class Editor : public Desk {
 protected:
  void edit(const std::string& file) {
    mazes.add("Ring", file);
    choose("Maze editor");
    choose("Ring");
  }
  void press(const Event& event) {
    shell.handle(event, network.now());
    frame();
  }
  std::string row(int y) { return view::Draft::from_file(mazes.read("Ring"), "m").rows()[y]; }

  std::vector<view::Mosaic> parts() {
    std::vector<view::Mosaic> all;
    for (const auto& item : output.picture.items) {
      if (const auto* const part = std::get_if<view::Mosaic>(&item)) all.push_back(*part);
    }
    return all;
  }
  view::Vec centre_of(float x, float y) {
    return parts().at(0).corner + view::Vec{x + 0.5F, y + 0.5F} * parts().at(0).cell;
  }

  view::MyMazes mazes{profile};
};

TEST_F(Editor, MouseKeysFingerAndControllerAllDrawAndEachChangeIsOnDiskAtOnce) {
  edit(view::Draft::blank(11, 9).to_file());
  press({.kind = Event::Kind::pointer_down, .at = centre_of(2, 1)});
  press({.kind = Event::Kind::pointer_move, .at = centre_of(4, 1)});
  EXPECT_EQ(row(1), "#_###_###_#") << "before the button is even let go";
  press({.kind = Event::Kind::pointer_up});

  keys({SDL_SCANCODE_2, SDL_SCANCODE_DOWN, SDL_SCANCODE_SPACE, SDL_SCANCODE_DOWN});
  press({.kind = Event::Kind::key, .key = "Left", .shift = true});
  EXPECT_EQ(row(2) + row(3), "#___._.___##__.._..__#");

  choose("Tunnel");
  touch({centre_of(1, 5), centre_of(2, 5), centre_of(3, 5)});
  EXPECT_EQ(row(5), "#===___===#");

  press({.kind = Event::Kind::pad, .button = view::PadButton::right_shoulder});
  press({.kind = Event::Kind::pad, .way = view::Way::down});
  press({.kind = Event::Kind::pad, .button = view::PadButton::a});
  EXPECT_EQ(row(6), "#__-___-__#");
  press({.kind = Event::Kind::key, .key = "Z", .control = true});
  EXPECT_EQ(row(6), "#_________#");
}

TEST_F(Editor, TheFirstDotInAClosedBoxIsAnErrorAndMovesNobody) {
  edit("###########\n#_###_____#\n#_#_#_____#\n#_###_____#\n#_________#\n#_________#\n###########\n");
  use("mirror");
  use("mirror");
  choose("Dot");
  const view::Vec runner = sprites(shapes::runner).back().centre;
  click(centre_of(3, 2));
  wait_for("Column 4, row 3: this dot cannot be reached from the runner's start.");
  EXPECT_EQ(sprites(shapes::runner).back().centre, runner);
  press({.kind = Event::Kind::key, .key = "Z", .control = true});
  EXPECT_THAT(mazes.read("Ring"), Not(HasSubstr("P")));
}

TEST_F(Editor, AFirstTapOnAWarningReadsItAndTheSecondDraws) {
  edit("#######\n#P....#\n#.###.#\n#.....#\n###.###\n#######\n");
  touch({centre_of(3, 4)});
  wait_for("Column 4, row 5:");
  EXPECT_EQ(row(4), "###.###");
  touch({centre_of(3, 4)});
  EXPECT_EQ(row(4), "#######");
}

TEST_F(Editor, TwoFingersZoomAndLeaveNoMark) {
  const std::string blank = view::Draft::blank(41, 41).to_file();
  edit(blank);
  const float cell = parts().at(0).cell;
  const view::Vec middle = centre_of(20, 20);
  const auto finger = [&](Event::Kind kind, int number, float offset) {
    press({.kind = kind, .pointer = number, .touch = true, .at = middle + view::Vec{offset, 0}});
  };
  finger(Event::Kind::pointer_down, 1, -40);
  finger(Event::Kind::pointer_move, 1, -60);
  finger(Event::Kind::pointer_down, 2, 40);
  finger(Event::Kind::pointer_move, 2, 120);
  finger(Event::Kind::pointer_up, 2, 120);
  finger(Event::Kind::pointer_move, 1, -140);
  finger(Event::Kind::pointer_up, 1, -140);
  EXPECT_GT(parts().at(0).cell, 1.5F * cell);
  EXPECT_EQ(mazes.read("Ring"), blank);
}

TEST_F(Editor, TheRoomTakesWhatIsChangedInItsMazeFromTheLobby) {
  mazes.add("Ring", view::Draft::blank(11, 9).to_file());
  open(view::server_screen({}));
  for (const char* id : {"maze", "mine Ring", "maze", "draw", "mine Ring"}) use(id);
  click(centre_of(3, 3));
  keys({SDL_SCANCODE_ESCAPE, SDL_SCANCODE_ESCAPE});
  wait_for("The room has your changes");
  wait(1s);
  EXPECT_EQ((*desktop.peer)->setup()->maze_at(1)->mark({3, 3}), '#');
}

TEST_F(Editor, AStrokeByKeysStartsWhereTheMouseHasLeftTheCursor) {
  edit(view::Draft::blank(11, 9).to_file());
  press({.kind = Event::Kind::pointer_move, .at = centre_of(1, 1)});
  key(SDL_SCANCODE_SPACE);
  press({.kind = Event::Kind::pointer_move, .at = centre_of(2, 6)});
  press({.kind = Event::Kind::key, .key = "Right", .shift = true});
  EXPECT_EQ(row(1) + row(3) + row(6),
            "##_______##"
            "#_________#"
            "#_##___##_#");
}

TEST_F(Editor, AnErrorShowsOnItsCellAndStopsPlayButNotDrawing) {
  edit(kRingMaze);
  wait_for("Ready to play.");
  key(SDL_SCANCODE_2);
  click(centre_of(7, 3));
  wait_for("Column 8, row 4: this dot cannot be reached from the runner's start.");
  key(SDL_SCANCODE_P);
  wait_for("It cannot be played yet");
  click(centre_of(7, 3));
  EXPECT_EQ(row(3), "#.#_AFD_#.#");
}

TEST_F(Editor, OnePressPlaysAndOneComesBackAndNothingIsKeptOfIt) {
  desktop.plays_solo_for_real = true;
  edit(kRingMaze);
  choose("Bots");
  key(SDL_SCANCODE_P);
  wait(5s);
  EXPECT_EQ(sprites(shapes::runner).empty(), false);
  EXPECT_THAT(texts(), Contains(HasSubstr("bot")));
  EXPECT_GT(output.tick_shown.value(), sim::Tick{});
  key(SDL_SCANCODE_ESCAPE);
  EXPECT_THAT(texts(), Contains("Fill with dots"));
  EXPECT_THAT(profile.scores(), testing::IsEmpty());
  EXPECT_THAT(profile.storage().list("replays/"), testing::IsEmpty());
}

TEST_F(Editor, AStrokeOnTheLargestMazeRepaintsOnlyThePartsThatItTouches) {
  edit(open_field(64));
  const std::vector<view::Mosaic> before = parts();
  ASSERT_EQ(before.size(), 64);
  click(centre_of(3, 3));
  EXPECT_EQ(std::ranges::count_if(parts(), [&](const auto& part) { return std::ranges::count(before, part) == 0; }), 2);
  EXPECT_LT(output.picture.items.size(), 500);
}

TEST_F(Editor, MazesAreImportedExportedRenamedAndDeleted) {
  choose("Maze editor");
  press({.kind = Event::Kind::file_dropped,
         .text = folder.write("Dropped.txt", as_people_save_it(kRingMaze).at("CRLF"))});
  choose("Rename");
  press({.kind = Event::Kind::field_text, .text = "Loop"});
  key(SDL_SCANCODE_RETURN);
  choose("Export");
  choose("Export");
  EXPECT_EQ(contents(folder / "Loop.maze") + contents(folder / "Loop (2).maze"), kRingMaze + kRingMaze);
  key(SDL_SCANCODE_ESCAPE);
  type(open_field(9));
  EXPECT_THAT(mazes.names(), testing::ElementsAre("Loop", "Pasted maze"));
  choose("Delete");
  choose("Delete");
  EXPECT_THAT(mazes.names(), testing::ElementsAre("Loop"));
  EXPECT_THAT(texts(), Not(Contains("Pasted maze")));
}

TEST_F(Editor, ADrawingThatCannotBeSavedSaysSoAndIsNotLeftByAccident) {
  folder.write("mazes", "a file in the folder's place");
  choose("Maze editor");
  choose("Blank");
  key(SDL_SCANCODE_SPACE);
  wait_for("Not saved");
  key(SDL_SCANCODE_ESCAPE);
  choose("Stay");
  close_window();
  choose("Stay");
  EXPECT_FALSE(shell.has_quit());
  std::filesystem::remove(folder / "mazes");
  key(SDL_SCANCODE_SPACE);
  EXPECT_THAT(mazes.names(), testing::ElementsAre("My maze"));
}

TEST_F(Editor, WhatAnotherTabHasSavedIsNeitherDrawnOverNorDeleted) {
  edit(kRingMaze);
  mazes.save("Ring", open_field(9));
  choose("Delete");
  choose("Delete");
  wait_for("so it is not deleted");
  click(centre_of(3, 1));
  wait_for("Your drawing is now Ring 2.");
  press({.kind = Event::Kind::pointer_up});
  click(centre_of(4, 5));
  EXPECT_THAT(mazes.names(), testing::ElementsAre("Ring", "Ring 2"));
  EXPECT_EQ(mazes.read("Ring"), open_field(9));
  EXPECT_THAT(mazes.read("Ring 2"), HasSubstr("#...#P#...#"));
}

TEST_F(Editor, AFileThatAnotherProgramWroteOrThatHoldsMoreIsLeftAsItIs) {
  desktop::EditedFile plain(folder.write("mine.maze", kRingMaze));
  plain.open();
  EXPECT_EQ(plain.save(open_field(7), false), "");
  folder.write("mine.maze", open_field(9));
  EXPECT_THAT(plain.save(open_field(8), false), HasSubstr("mine (2).maze"));
  EXPECT_EQ(plain.save(open_field(6), true), "");
  EXPECT_EQ(contents(folder / "mine.maze") + contents(folder / "mine (2).maze"), open_field(9) + open_field(6));

  const std::string program = "LEVEL = '''\n" + kRingMaze + "'''\n";
  desktop::EditedFile code(folder.write("game.py", program));
  code.save(code.open().to_file(), true);
  EXPECT_EQ(contents(folder / "game.py") + contents(folder / "game.maze"), program + kRingMaze);
}

TEST_F(Editor, APasteWithOtherWallsOpensToBeMendedAndOneWithNoMazeSaysSo) {
  choose("Maze editor");
  type("just some words");
  wait_for("no maze here");
  type(replaced(kRingMaze, "#", "%"));
  wait_for("unknown mark '%'");
  choose("Make walls of every %");
  wait_for("Ready to play");
  EXPECT_EQ(mazes.read("Pasted maze"), kRingMaze);
}

TEST_F(Editor, TheLobbyBringsOneOfMyMazesOrASurprise) {
  mazes.add("Ring", "; private\n" + kRingMaze);
  choose("Play");
  choose("Maze");
  choose("Ring");
  wait_for("Faster each level · Ring");
  EXPECT_EQ(network.room().setup().maze_at(1)->text(), kRingMaze);
  choose("Maze");
  choose("Surprise me");
  wait_for("Faster each level · Surprise");
}

TEST_F(Editor, AGuestKeepsTheMazeThatWasBrought) {
  Peer& owner = network.join(player("Ben"));
  owner.request(wire::pieces_of_maze("Ring", kRingMaze).front());
  open(view::server_screen({.kind = Kind::join, .address = "server"}));
  choose("Maze");
  choose("Keep this maze");
  choose("Keep this maze");
  EXPECT_THAT(mazes.names(), testing::ElementsAre("Ring"));
  EXPECT_EQ(mazes.read("Ring"), kRingMaze);
}

TEST(DrawnMazes, BareRowsAndColumnsDoNotPushOneOffCentre) {
  const auto padded = maze::read_maze_or_throw("m", replaced(kRingMaze, "\n", "___\n") + "___\n___\n");
  const view::BoardPlace place(*padded, {0, 0, 440, 280}, 1);
  EXPECT_EQ(place.at(sim::Cell{5, 3}), (view::Vec{220, 140}));
  EXPECT_EQ(place.cell, 40);
}

TEST(DrawnMazes, ADoorLiesAlongItsWall) {
  const view::Mosaic::Rows rows{"#---#", "#___-", "#___-", "#___-", "#####"};
  for (const int along : {1, 2, 3}) {
    EXPECT_TRUE(view::lies_across(rows, {along, 0}));
    EXPECT_FALSE(view::lies_across(rows, {4, along}));
  }
}

}  // namespace
}  // namespace mazechase::test
