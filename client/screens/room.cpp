#include "client/screens/room.hpp"

#include <fmt/format.h>

#include "client/screens/frames.hpp"
#include "client/screens/results.hpp"
#include "client/screens/screens.hpp"
#include "client/screens/steering.hpp"
#include "common/sim/mode.hpp"

namespace mazechase::view {
namespace {

using namespace std::chrono_literals;
using wire::Stage;

// Time for the last death to play, and for hands to leave the keys.
constexpr wire::Duration kBeforeResults = 1300ms;

constexpr float kHintHeight = 19;
constexpr float kBadgeHeight = 30;
constexpr float kGraphHeight = 104;
constexpr float kMenuColumnWidth = 280;

void steer(Pass& pass, const Stay& stay, const sim::State& shown) {
  const auto steer =
      Steering(stay.cast.own.size(), pass.display.pads()).of(pass.event, pass.gesture, pass.settings.keys);
  if (!steer) return;
  int place = 0;
  for (const sim::Seat seat : stay.cast.own) {
    if (place++ != steer->place) continue;
    // A key that is held down speaks again only if its turn has been forgotten, as it is after a death.
    const sim::Actor* const actor = sim::steered_actor(shown, seat);
    const bool forgotten =
        actor != nullptr && actor->heading != steer->direction && shown.players[seat].queued == sim::Direction::none;
    if (steer->is_held && !forgotten) continue;
    stay.driver->visit([&](client::Client& client, wire::Time now) { client.press(seat, steer->direction, now); });
  }
}

}  // namespace

void Room::run(Pass& pass, const Stay& stay) {
  const client::Picture& picture = stay.picture.value();
  follow_stage(pass, stay, picture.confirmed);
  if (pass.event.is_back()) set_menu(stay, menu_ == Menu::closed ? Menu::open : Menu::closed);
  if (pass.event.kind == Event::Kind::focus_lost && stay.is_solo() && stage_ == Stage::playing)
    set_menu(stay, Menu::open);

  const bool in_lobby = stage_ == Stage::lobby || (stage_ == Stage::results && left_results_);
  if (in_lobby && menu_ == Menu::closed) {
    const Lobby::Choice choice = lobby_.run(pass, stay);
    if (choice == Lobby::Choice::menu) set_menu(stay, Menu::open);
    if (choice == Lobby::Choice::leave) leave(pass, stay);
    return;
  }
  if (in_lobby) {
    draw_backdrop(pass.canvas);
    return run_menu(pass, stay);
  }

  const MatchView::Drawn drawn = run_match(pass, stay, picture);
  if (menu_ != Menu::closed) return run_menu(pass, stay);
  if (stage_ == Stage::results && pass.now >= results_from_) {
    const AfterResults choice = run_results(pass, stay, scores.is_new_best());
    left_results_ = choice == AfterResults::lobby;
    if (choice == AfterResults::leave) leave(pass, stay);
    return;
  }
  const bool has_no_esc_key = pass.display.is_touched() || !pass.canvas.is_wide();
  if (has_no_esc_key && pass.ui.corner_button({shapes::menu}, drawn.corner)) return set_menu(stay, Menu::open);
  if (pass.gesture.kind == Gesture::Kind::click && pass.gesture.touch) {
    match_.find_own();
    if (stay.cast.own.empty()) match_.toggle_targets();
  }
  steer(pass, stay, picture.shown);
}

void Room::follow_stage(Pass& pass, const Stay& stay, const wire::Scene& scene) {
  scores.follow(stay, scene);
  if (stay.destination.starts_at_once && !asked_to_start_) stay.request(wire::SetReady{});
  asked_to_start_ = true;
  if (scene.stage == stage_) return;

  // A newcomer has ended the pause, and the countdown must be seen.
  if (stage_ == Stage::paused && !stay.is_alone()) menu_ = Menu::closed;
  stage_ = scene.stage;
  if (stage_ == Stage::playing) {
    scores.begin_match(stay);
    const sim::Setup& setup = *stay.picture.value().setup;
    if (setup.mode->traits().has_medals && scene.state.seated.size() == 1 && !stay.cast.own.empty()) {
      best_run_.choose(pass.platform, setup);
    } else {
      best_run_.clear();
    }
    left_results_ = false;
  } else if (stage_ == Stage::results) {
    results_from_ = pass.now + kBeforeResults;
    scores.keep(pass.platform, stay);
  }
}

MatchView::Drawn Room::run_match(Pass& pass, const Stay& stay, const client::Picture& picture) {
  const bool watching = stay.cast.own.empty();
  const bool moves = stage_ == Stage::results ? pass.now < results_from_ : stage_ != Stage::paused;
  if (moves) pass.wishes.pace = Pace::full;
  if (watching && (pass.pressed(Action::overlay) || pass.event.button == PadButton::x)) match_.toggle_targets();
  if (pass.pressed(Action::find_me) || pass.event.button == PadButton::y) match_.find_own();
  if (pass.pressed(Action::network_graph) || pass.event.button == PadButton::select) shows_graph_ = !shows_graph_;

  MatchView::Options options{.seconds = moves ? pass.seconds() : 0, .may_show_targets = watching};
  if (!watching) {
    const BestScore* const best =
        best_score(pass.platform.profile(), *picture.setup, picture.confirmed.state.seated.size());
    options.best = best != nullptr ? best->points : 0;
    options.shadow = best_run_.shadow_at(picture.shown.tick);
  }
  MatchView::Drawn drawn = match_.draw(pass.canvas, pass.canvas.whole(), picture, stay.cast, pass.settings, options);
  pass.wishes.cues = drawn.cues;
  pass.wishes.siren = drawn.siren;
  pass.wishes.tick_shown = picture.confirmed.state.tick;
  fill_margins(pass, stay, drawn);
  return drawn;
}

void Room::fill_margins(Pass& pass, const Stay& stay, MatchView::Drawn margins) const {
  Canvas& canvas = pass.canvas;
  const bool watching = stay.cast.own.empty();
  Box& badge = canvas.is_wide() ? margins.badge : margins.spare;
  if (canvas.is_tall()) badge.cut_bottom(kTightGap);
  if (watching && badge.h >= kBadgeHeight) {
    const Box pill = badge.cut_bottom(kBadgeHeight, kTightGap);
    canvas.panel(pill, kSky, kBadgeHeight / 2);
    canvas.text(canvas.form() == Form::flat ? "Watching" : "You are watching", pill,
                {kSmallText + 1, kNight, Align::centre});
  } else if (stay.roster.spectators > 0 && badge.h >= kHintHeight) {
    canvas.text(fmt::format("{} watching", stay.roster.spectators), badge.cut_bottom(kHintHeight), {kTinyText, kDim});
  }

  const auto hint = [&](const std::string& how, const char* does) {
    const TextStyle style{kTinyText, kDim, canvas.is_tall() ? Align::centre : Align::left};
    if (margins.spare.h >= kHintHeight)
      canvas.text(fmt::format("{}  {}", how, does), margins.spare.cut_bottom(kHintHeight), style);
  };
  if (pass.display.is_touched()) {
    hint("Tap:", watching ? "targets" : "find me");
    if (!watching) hint("Swipe:", "steer");
  } else {
    hint("Esc", "menu");
    hint(pass.key_label(watching ? Action::overlay : Action::find_me), watching ? "ghosts' targets" : "find me");
    if (!stay.is_solo()) hint(pass.key_label(Action::network_graph), "network");
  }
  margins.spare.cut_bottom(kTightGap);
  if (shows_graph_) graph.draw(canvas, margins.spare.cut_bottom(kGraphHeight));
}

void Room::set_menu(const Stay& stay, Menu menu) {
  menu_ = menu;
  if (stay.is_alone() && !stay.cast.own.empty()) stay.request(wire::SetPaused{menu != Menu::closed});
}

void Room::leave(Pass& pass, const Stay& stay) {
  const bool has_guests = stay.is_hosting() && (!stay.is_alone() || stay.roster.spectators > 0);
  if (has_guests) {
    menu_ = Menu::confirming;
  } else {
    pass.wishes.close = true;
  }
}

void Room::confirm_leaving(Pass& pass, const Stay& stay) {
  constexpr const char* kWarning = "This computer is the server, so the game ends for everyone who has joined.";
  const float width = dialog_width(pass.canvas, 420);
  Box area = dialog(pass.canvas, "Stop hosting?",
                    {width, pass.canvas.height_of(kWarning, width, kNoteText) + kPadding + kRowHeight});
  const Box buttons = area.cut_bottom(kRowHeight);
  pass.canvas.paragraph(kWarning, area, kCentredNote);
  if (pass.ui.button("Stay", buttons.column(0, 2), Rank::primary)) set_menu(stay, Menu::closed);
  if (pass.ui.button("Stop hosting", buttons.column(1, 2))) pass.wishes.close = true;
}

// From playing to watching, or back.
void Room::change_role(Pass& pass, const Stay& stay) {
  scores.keep(pass.platform, stay);
  if (stay.cast.own.empty()) stay.take_seat(pass.settings);
  for (const sim::Seat seat : stay.cast.own) stay.request(wire::GiveUpSeat{seat});
  if (stage_ == Stage::playing) scores.begin_match(stay);
  menu_ = Menu::closed;
}

void Room::run_menu(Pass& pass, const Stay& stay) {
  if (menu_ == Menu::confirming) return confirm_leaving(pass, stay);
  Ui& ui = pass.ui;
  const bool may_change_role = stay.cast.own.empty() || !stay.is_alone();
  const bool goes_on = stage_ == Stage::playing && !stay.is_alone();
  const int columns = pass.canvas.form() == Form::flat ? 2 : 1;
  const int rows = ((may_change_role ? 5 : 4) + columns - 1) / columns;
  const float note_height = goes_on ? kHintHeight + kGap : 0;
  Box area = dialog(pass.canvas, stage_ == Stage::paused ? "Paused" : "Menu",
                    {kMenuColumnWidth * static_cast<float>(columns),
                     (kRowHeight + kGap) * static_cast<float>(rows) - kGap + note_height});
  if (goes_on)
    pass.canvas.text("The match goes on meanwhile.", area.cut_top(kHintHeight, kGap),
                     {kSmallText + 1, kDim, Align::centre});

  Grid grid(area, columns, kRowHeight, kGap);
  const bool between_matches = stage_ == Stage::lobby || stage_ == Stage::results;
  if (ui.button(between_matches ? "Back" : "Resume", grid.next(), Rank::primary)) set_menu(stay, Menu::closed);
  if (may_change_role && ui.button(stay.cast.own.empty() ? kTakeASeat : "Just watch", grid.next()))
    change_role(pass, stay);
  if (ui.button("How to play", grid.next())) pass.open(help_screen(stay.roster.settings.mode));
  if (ui.button("Settings", grid.next())) pass.open(settings_screen());
  if (ui.button("Leave##menu", grid.next())) leave(pass, stay);
}

}  // namespace mazechase::view
