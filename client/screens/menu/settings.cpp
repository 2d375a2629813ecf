#include "client/art/figures.hpp"
#include "client/profile/bundle.hpp"
#include "client/screens/screens.hpp"
#include "client/shell/frames.hpp"

namespace mazechase::view {
namespace {

constexpr float kParadeHeight = 48;
constexpr float kLargestFigure = 34;

// Every runner and ghost, to judge the palette by.
void draw_parade(Canvas& canvas, Box row, const Palette& palette) {
  constexpr int kFigures = sim::kMaxSeats + sim::kGhostKinds;
  const float size = std::min(kLargestFigure, 0.78F * row.w / kFigures);
  const auto place = [&](int index) { return Placing{row.column(index, kFigures, 0).centre(), size}; };
  for (const sim::Seat seat : sim::kAllSeats) draw_runner(canvas, place(sim::index(seat)), seat, palette.of(seat));
  for (int ghost = 0; ghost < sim::kGhostKinds; ++ghost) {
    const auto kind = static_cast<sim::GhostKind>(ghost);
    draw_ghost(canvas, place(sim::kMaxSeats + ghost), kind, palette.of(kind));
  }
}

Element volume_choice(Ui& ui, const std::string& id, const std::string& name, int& volume) {
  return ui.choice(id, name, std::to_string(100 * volume / Settings::kLoudest) + "%",
                   [&volume](int step) { volume = std::clamp(volume + step, 0, Settings::kLoudest); });
}

Element export_and_import(Pass& pass) {
  Platform& platform = pass.platform;
  const auto export_all = [&pass, &platform] {
    platform.profile().save(pass.settings);
    const std::string name =
        platform.local_time(platform.seconds_since_1970(), "mazechase-%Y-%m-%d") + std::string(Bundle::kEnding);
    pass.toast(platform.hand_out(name, Bundle::of(platform.profile()).bytes()) + '.');
  };
  const auto import_all = [&pass, &platform] {
    platform.abilities().picks_files ? platform.pick_file() : pass.toast("Drop the exported file on this window.");
  };
  return column(
      {spread({pass.ui.button({"export", export_all}, "Export"), pass.ui.button({"import", import_all}, "Import")},
              kTightGap),
       padded(
           pass.ui.text("Your scores, mazes, replays and settings in one file, to keep or to take to another browser.",
                        {kTinyText, kDim}),
           {kPadding, 0})},
      kTightGap);
}

class SettingsScreen final : public Screen {
  void run(Pass& pass) override {
    Ui& ui = pass.ui;
    Settings& settings = pass.settings;
    const Element body = column(
        {ui.field({.id = "name", .rank = Rank::primary}, "Your name", settings.name),
         padded(ui.text("It counts from the next room that you enter.", {kTinyText, kDim}), {kPadding, 0}),
         volume_choice(ui, "sounds", "Sounds", settings.volume),
         volume_choice(ui, "music", "Music", settings.music_volume), ui.toggle("mute", "Mute", settings.muted),
         ui.toggle("full screen", "Full screen", settings.fullscreen),
         ui.toggle("name tags", "Name tags", settings.name_tags),
         ui.toggle("talk", "Show what others say", settings.shows_talk),
         ui.toggle("flashing", "Reduced flashing", settings.reduced_flashing),
         ui.toggle("palette", "Colour-blind palette", settings.colour_blind),
         drawing({kParadeHeight, kParadeHeight}, [&](Box box) { draw_parade(pass.canvas, box, settings.palette()); }),
         ui.button({"keys", [&] { pass.open(keys_screen()); }}, "Keys"), export_and_import(pass)},
        kTightGap);
    if (!show_page(pass, {.id = "settings", .heading = "Settings", .body = body})) pass.close();
    if (pass.event.kind == Event::Kind::file_dropped) pass.open(import_screen(pass.platform, pass.event.text));
  }
};

}  // namespace

std::unique_ptr<Screen> settings_screen() { return std::make_unique<SettingsScreen>(); }

}  // namespace mazechase::view
