// Every screen. To add one, write its file and declare it here.
#pragma once

#include "client/view/screen.hpp"
#include "common/replay/recording.hpp"

namespace mazechase::view {

std::unique_ptr<Screen> title_screen();
std::unique_ptr<Screen> host_screen();
std::unique_ptr<Screen> join_screen();
// A server's rooms, or one room from its lobby to its results.
std::unique_ptr<Screen> server_screen(Plan plan);
std::unique_ptr<Screen> help_screen(std::string mode);
std::unique_ptr<Screen> scores_screen();
std::unique_ptr<Screen> replays_screen();
// With `at`, it opens paused there.
std::unique_ptr<Screen> replay_screen(replay::Recording recording, std::optional<sim::Tick> at = {});
std::unique_ptr<Screen> settings_screen();
std::unique_ptr<Screen> keys_screen();

// What they share.

// A faint maze.
void draw_backdrop(Canvas& canvas);
// Draws the backdrop, the heading and the way back. Returns the column below them.
Box page(Pass& pass, const std::string& heading, float width);
// A card in the middle, over whatever is drawn. Returns its inside, below the heading.
Box dialog(Canvas& canvas, const std::string& heading, float width, float height, Colour colour = kInk);
// With a capital letter and a full stop.
std::string as_sentence(std::string_view message);

}  // namespace mazechase::view
