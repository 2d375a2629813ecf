// A board that can be read on a phone.
#include "common/bot/table.hpp"
#include "tests/screens/harness/exhibition.hpp"

namespace mazechase::test {
namespace {

using view::Event;

class PhoneBoard : public Exhibition {
 protected:
  PhoneBoard() { resize(390, 700); }

  // The board's walls come first, and then the small map's.
  [[nodiscard]] std::vector<float> cells_in_pixels() const {
    std::vector<float> cells;
    for (const auto& item : output.picture.items) {
      if (const auto* const walls = std::get_if<view::Mosaic>(&item))
        cells.push_back(walls->cell * output.picture.scale);
    }
    return cells;
  }

  void finger(Event::Kind kind, int number, view::Vec at) {
    shell.handle({.kind = kind, .pointer = number, .touch = true, .at = at}, network.now());
    frame();
  }

  void pinch(float from, float to) {
    for (const int side : {-1, 1})
      finger(Event::Kind::pointer_down, side, {195 + from * static_cast<float>(side), 300});
    for (const int side : {-1, 1}) finger(Event::Kind::pointer_move, side, {195 + to * static_cast<float>(side), 300});
    for (const int side : {-1, 1}) finger(Event::Kind::pointer_up, side, {});
  }
};

TEST_F(PhoneBoard, AmongEightACellIsSixteenPixelsAndTheRunnerIsAlwaysInSight) {
  const Game game("party", "versus", 8, "bazaar");
  bot::Table table(game.setup, 8, bot::Strength::normal, 1);
  exhibit(game, 0);
  for (int look = 0; look < 40; ++look) {
    for (int tick = 0; tick < 20; ++tick) table.play();
    show(table.state());
    ASSERT_EQ(cells_in_pixels().size(), 2);
    EXPECT_GE(cells_in_pixels().front(), 15.99F);
    const view::Box board = output.board.value();
    EXPECT_GT(board.w * board.h * output.picture.scale * output.picture.scale, 0.62F * 390 * 700);
    for (const view::Box tag : name_tags()) EXPECT_LE(tag.w * output.picture.scale, 3 * cells_in_pixels().front() + 1);
    if (table.state().players[sim::seat_at(0)].role != Role::running) continue;
    const view::Colour own = view::kBrightPalette.of(sim::seat_at(0));
    EXPECT_TRUE(std::ranges::any_of(sprites(shapes::runner), [&](const view::Sprite& each) {
      return each.colour.r == own.r && each.colour.g == own.g && board.contains(each.centre);
    })) << look;
  }
}

TEST_F(PhoneBoard, APinchZoomsItAndAllTheWayOutNeedsNoMap) {
  play({.mode = "versus", .maze = "bazaar"});
  pinch(40, 80);
  EXPECT_GT(cells_in_pixels().front(), 24);
  pinch(160, 20);
  EXPECT_THAT(cells_in_pixels(), testing::ElementsAre(testing::Lt(12)));
}

TEST_F(PhoneBoard, AThumbThatRestsNeitherZoomsNorKeepsTheOtherFromSteering) {
  play({.mode = "versus", .maze = "bazaar"});
  const float cell = cells_in_pixels().front();
  finger(Event::Kind::pointer_down, 1, {100, 300});
  finger(Event::Kind::pointer_down, 2, {160, 300});
  finger(Event::Kind::pointer_move, 2, {330, 300});
  EXPECT_EQ(cells_in_pixels().front(), cell);
  EXPECT_EQ((*desktop.peer)->controls().pending().back().direction, Direction::right);
}

TEST_F(PhoneBoard, ThePhrasesAreBesideItAndASwipeStillSteers) {
  open(view::server_screen({.kind = Kind::join, .address = "example.org", .settings = {.mode = "versus", .bots = 7}}));
  use("ready");
  wait(4s, 10);
  for (const auto& [width, height] : {std::pair(700, 390), std::pair(1024, 720), std::pair(390, 700)}) {
    resize(width, height);
    if (output.controls.size() < 12) key(SDL_SCANCODE_T);
    ASSERT_EQ(output.controls.size(), 12);
    for (const view::FocusTarget& phrase : output.controls) EXPECT_FALSE(phrase.box.overlaps(output.board.value()));
  }
  touch({{200, 250}, {200, 200}});
  EXPECT_EQ((*desktop.peer)->controls().pending().back().direction, Direction::up);
}

TEST_F(PhoneBoard, AFullLobbyShowsTheChosenGameAtOnceAndTheOwnerCanChangeIt) {
  open(view::server_screen({.kind = Kind::join, .address = "example.org", .settings = {.mode = "hunt", .bots = 7}}));
  EXPECT_LT(place_of("Hunt").y, 200);
  use("games");
  use("game rush");
  EXPECT_LT(place_of("Rush").y, 200);
  EXPECT_NE(control("ready"), nullptr);
}

}  // namespace
}  // namespace mazechase::test
