// Every screen. To add one, write its file and declare it here.
#pragma once

#include "client/screens/screen.hpp"

namespace mazechase::view {

std::unique_ptr<Screen> title_screen();
std::unique_ptr<Screen> host_screen();
std::unique_ptr<Screen> join_screen();
// A server's rooms, or one room from its lobby to its results.
std::unique_ptr<Screen> server_screen(Destination destination);
std::unique_ptr<Screen> help_screen(std::string mode);
std::unique_ptr<Screen> scores_screen();
std::unique_ptr<Screen> replays_screen();
// With `at`, it opens paused there.
std::unique_ptr<Screen> replay_screen(replay::Recording recording, std::optional<sim::Tick> at = {});
// Fetches a replay, and gives way to its viewer.
std::unique_ptr<Screen> download_screen(wire::ReplayLink link);
std::unique_ptr<Screen> settings_screen();
std::unique_ptr<Screen> keys_screen();
// For typing with a controller.
std::unique_ptr<Screen> keyboard_screen(TextEntry entry);
// Teaches by playing, and gives way to `next`, if there is one.
std::unique_ptr<Screen> lesson_screen(std::unique_ptr<Screen> next = nullptr);

}  // namespace mazechase::view
