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

// A screen reader's press only steps up, so for it the loudest is followed by silence.
Element volume_choice(Pass& pass, const std::string& id, const std::string& name, int& volume) {
  const bool goes_round = pass.event.kind == Event::Kind::control_pressed;
  return pass.ui.choice(id, name, percentage(100 * volume / Settings::kLoudest), [&volume, goes_round](int step) {
    volume = goes_round && volume == Settings::kLoudest ? 0 : std::clamp(volume + step, 0, Settings::kLoudest);
  });
}

// It has the English word too, for whoever has come to a language that they cannot read.
Element language_button(Pass& pass) {
  const lang::LanguageName& present =
      *ranges::find(lang::languages(), lang::current().code(), &lang::LanguageName::code);
  const Message word = msg("Language");
  const std::string name = dotted({translated(word), translated(word) == word.english() ? "" : word.english()});
  return pass.ui.tile(
      {"language", [&pass] { pass.open(languages_screen()); }},
      padded(row({growing(pass.ui.label(name, kNote)), pass.ui.label(std::string(present.name))}), {kPadding, 4}));
}

Element text_size_choice(Ui& ui, Settings& settings) {
  return ui.choice(
      "text size", tr("Text size"), percentage(std::lround(100 * settings.text_zoom())), [&settings](int step) {
        settings.text_size = (settings.text_size + step + Settings::kLargestText + 1) % (Settings::kLargestText + 1);
      });
}

Element swipe_choice(Ui& ui, Settings& settings) {
  constexpr std::array<Term, Settings::kLongestSwipe + 1> kLengths{
      term_in("a swipe's length", "Short"), term_in("a swipe's length", "Usual"), term_in("a swipe's length", "Long"),
      term_in("a swipe's length", "Very long")};
  return ui.choice("swipe", tr("Swipe length"), translated(kLengths.at(settings.swipe_length)), [&settings](int step) {
    settings.swipe_length =
        (settings.swipe_length + step + Settings::kLongestSwipe + 1) % (Settings::kLongestSwipe + 1);
  });
}

Element motion_choice(Ui& ui, Settings& settings) {
  static constexpr std::array kMotions{Motion::as_the_system, Motion::full, Motion::reduced};
  constexpr std::array kTitles{term_in("as the system says", "Automatic"), term_in("animation", "Full"),
                               term_in("animation", "Reduced")};
  return ui.choice("motion", tr("Animation"), translated(kTitles[static_cast<std::size_t>(settings.motion)]),
                   [&settings](int step) { settings.motion = stepped(kMotions, settings.motion, step); });
}

Element export_and_import(Pass& pass) {
  Platform& platform = pass.platform;
  const auto export_all = [&pass, &platform] {
    platform.profile().save(pass.settings);
    const std::string name =
        platform.local_time(platform.seconds_since_1970(), "mazechase-%Y-%m-%d") + std::string(Bundle::kEnding);
    pass.toast(platform.hand_out(name, Bundle::of(platform.profile()).bytes()));
  };
  const auto import_all = [&pass, &platform] {
    platform.abilities().picks_files ? platform.pick_file() : pass.toast(tr("Drop the exported file on this window."));
  };
  return column(
      {spread(
           {pass.ui.button({"export", export_all}, tr("Export")), pass.ui.button({"import", import_all}, tr("Import"))},
           kTightGap),
       padded(pass.ui.text(
                  tr("Your scores, mazes, replays and settings in one file, to keep or to take to another browser."),
                  {kTinyText, kDim}),
              {kPadding, 0})},
      kTightGap);
}

class SettingsScreen final : public Screen {
  void run(Pass& pass) override {
    Ui& ui = pass.ui;
    Settings& settings = pass.settings;
    const Element general =
        column({ui.field({.id = "name", .rank = Rank::primary}, tr("Your name"), settings.name, {.is_a_name = true}),
                padded(ui.text(tr("It counts from the next room that you enter."), {kTinyText, kDim}), {kPadding, 0}),
                language_button(pass), volume_choice(pass, "sounds", tr("Sounds"), settings.volume),
                volume_choice(pass, "music", tr("Music"), settings.music_volume),
                ui.toggle("mute", tr_in("all sound", "Mute"), settings.muted),
                ui.toggle("full screen", tr("Full screen"), settings.fullscreen),
                ui.toggle("name tags", tr("Name tags"), settings.name_tags),
                ui.toggle("talk", tr("Show what others say"), settings.shows_talk)},
               kTightGap);
    const Element comfort = column(
        {text_size_choice(ui, settings), swipe_choice(ui, settings), motion_choice(ui, settings),
         ui.toggle("flashing", tr("Reduced flashing"), settings.reduced_flashing),
         ui.toggle("palette", tr("Colour-blind palette"), settings.colour_blind),
         drawing({kParadeHeight, kParadeHeight}, [&](Box box) { draw_parade(pass.canvas, box, settings.palette()); }),
         ui.button({"keys", [&] { pass.open(keys_screen()); }}, tr_in("of the keyboard", "Keys")),
         export_and_import(pass)},
        kTightGap);
    if (!show_page(pass,
                   {.id = "settings", .heading = tr("Settings"), .width = 940, .body = two_columns(general, comfort)}))
      pass.close();
    if (pass.event.kind == Event::Kind::file_dropped) pass.open(import_screen(pass.platform, pass.event.text));
  }
};

}  // namespace

std::unique_ptr<Screen> settings_screen() { return std::make_unique<SettingsScreen>(); }

}  // namespace mazechase::view
