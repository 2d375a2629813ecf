#include "client/view/figures.hpp"
#include "client/view/screens/screens.hpp"

namespace mazechase::view {
namespace {

class SettingsScreen final : public Screen {
  void run(Pass& pass) override {
    Ui& ui = pass.ui;
    Settings& settings = pass.settings;
    Box area = page(pass, "Settings", 560);
    const auto row = [&] { return area.cut_top(kRowHeight + 4, kGap); };
    ui.field("Your name", settings.name, area.cut_top(kRowHeight + 4), {}, Ui::Rank::primary);
    pass.canvas.text("A new name counts from the next room that you enter.", area.cut_top(22, 6).inset(16, 0),
                     {12, kDim});
    const int step = ui.choice("Volume", std::to_string(100 * settings.volume / Settings::kLoudest) + "%", row());
    settings.volume = std::clamp(settings.volume + step, 0, Settings::kLoudest);
    ui.toggle("Mute", settings.muted, row());
    ui.toggle("Full screen", settings.fullscreen, row());
    ui.toggle("Name tags", settings.name_tags, row());
    ui.toggle("Reduced flashing", settings.reduced_flashing, row());
    ui.toggle("Colour-blind palette", settings.colour_blind, row());
    if (ui.button("Keys", row())) pass.open(keys_screen());

    constexpr int kFigures = sim::kMaxSeats + sim::kGhostKinds;
    const Box parade = area.cut_top(80);
    const auto place = [&](int index) { return Placing{parade.column(index, kFigures, 0).centre(), 34}; };
    for (const sim::Seat seat : sim::kAllSeats)
      draw_runner(pass.canvas, place(sim::index(seat)), seat, settings.palette().of(seat));
    for (int ghost = 0; ghost < sim::kGhostKinds; ++ghost) {
      const auto kind = static_cast<sim::GhostKind>(ghost);
      draw_ghost(pass.canvas, place(sim::kMaxSeats + ghost), kind, settings.palette().of(kind));
    }
  }
};

}  // namespace

std::unique_ptr<Screen> settings_screen() { return std::make_unique<SettingsScreen>(); }

}  // namespace mazechase::view
