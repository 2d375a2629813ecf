// Every screen. To add one, write its file and declare it here.
#pragma once

#include "client/clip/clip_maker.hpp"
#include "client/editor/draft.hpp"
#include "client/shell/screen.hpp"

namespace mazechase::view {

std::unique_ptr<Screen> title_screen();
std::unique_ptr<Screen> host_screen();
std::unique_ptr<Screen> big_screen_host_screen();
std::unique_ptr<Screen> join_screen();
// A server's rooms, or one room from its lobby to its results.
std::unique_ptr<Screen> server_screen(Destination destination);
std::unique_ptr<Screen> help_screen(std::string mode);
std::unique_ptr<Screen> scores_screen();
std::unique_ptr<Screen> calendar_screen();
std::unique_ptr<Screen> replays_screen();
// With `at`, it opens paused there. `link` is where it came from, or where others can find it.
std::unique_ptr<Screen> replay_screen(replay::Recording recording, std::optional<sim::Tick> at = {},
                                      std::optional<wire::ReplayLink> link = {});
// Of one of MyReplays. Throws InputError.
std::unique_ptr<Screen> my_replay_screen(Platform& platform, const std::string& name);
// Makes a clip, and hands it out under that name.
std::unique_ptr<Screen> clip_screen(std::unique_ptr<ClipMaker> maker, std::string name);
// The mazes to start drawing from.
std::unique_ptr<Screen> mazes_screen();

// Where the editor saves a drawing, as it changes.
struct DraftHome {
  std::string name;
  bool is_one_of_mine = false;  // or else it joins them, under that name or the nearest, when it first changes
  std::string last_seen;        // the file of one of mine, to tell whether another tab or program has written it since
  // In place of My mazes. It returns a sentence for the player, or nothing.
  std::function<std::string(const std::string& file, bool must_last)> save_elsewhere;
};
std::unique_ptr<Screen> editor_screen(Draft draft, DraftHome home);
// What a replay's link gave. Throws InputError unless that is a replay.
replay::Recording recording_in(const Download::Answer& answer);
// Fetches a replay, and gives way to its viewer.
std::unique_ptr<Screen> download_screen(wire::ReplayLink link);
std::unique_ptr<Screen> settings_screen();
std::unique_ptr<Screen> keys_screen();
std::unique_ptr<Screen> languages_screen();
// Asks, and then adds what that export holds. Throws InputError for a file that is none.
std::unique_ptr<Screen> import_screen(Platform& platform, const std::string& path);
// Teaches by playing, and gives way to `next`, if there is one.
std::unique_ptr<Screen> lesson_screen(std::unique_ptr<Screen> next = nullptr);

// A maze to play, a replay to watch, or an export to import.
void open_file(Pass& pass, const std::string& path);

}  // namespace mazechase::view
