#include "client/art/figures.hpp"
#include "client/screens/frames.hpp"
#include "client/screens/screens.hpp"

namespace mazechase::view {
namespace {

constexpr float kSettingsWidth = 560;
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

void choose_volume(Ui& ui, const std::string& label, int& volume, Box box) {
  const int step = ui.choice(label, std::to_string(100 * volume / Settings::kLoudest) + "%", box);
  volume = std::clamp(volume + step, 0, Settings::kLoudest);
}

class SettingsScreen final : public Screen {
  void run(Pass& pass) override {
    Ui& ui = pass.ui;
    Settings& settings = pass.settings;
    ui.scrolling("settings", page(pass, "Settings", kSettingsWidth), [&](Box& area) {
      ui.field("Your name", settings.name, area.cut_top(kRowHeight), {}, Rank::primary);
      pass.canvas.text("It counts from the next room that you enter.",
                       area.cut_top(2 * kTinyText, kTightGap).inset(kPadding, 0), {kTinyText, kDim});
      Grid rows(area, 1, kThumb, kTightGap);
      choose_volume(ui, "Sounds", settings.volume, rows.next());
      choose_volume(ui, "Music", settings.music_volume, rows.next());
      ui.toggle("Mute", settings.muted, rows.next());
      ui.toggle("Full screen", settings.fullscreen, rows.next());
      ui.toggle("Name tags", settings.name_tags, rows.next());
      ui.toggle("Show what others say", settings.shows_talk, rows.next());
      ui.toggle("Reduced flashing", settings.reduced_flashing, rows.next());
      ui.toggle("Colour-blind palette", settings.colour_blind, rows.next());
      draw_parade(pass.canvas, area.cut_top(kParadeHeight, kTightGap), settings.palette());
      if (ui.button("Keys", rows.next())) pass.open(keys_screen());
    });
  }
};

}  // namespace

std::unique_ptr<Screen> settings_screen() { return std::make_unique<SettingsScreen>(); }

}  // namespace mazechase::view
