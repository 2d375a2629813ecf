#include "client/view/screens/room.hpp"

#include <fmt/format.h>

#include "client/view/hud.hpp"
#include "client/view/screens/screens.hpp"
#include "client/view/steering.hpp"

namespace mazechase::view {
namespace {

using namespace std::chrono_literals;
using wire::Stage;

// Time for the last death to play, and for hands to leave the keys.
constexpr wire::Duration kBeforeResults = 1300ms;

std::uint32_t best_of(const Platform& platform, const sim::Setup& setup) {
  const auto best = std::ranges::find(platform.best_scores(), table_of(setup), &BestScore::table);
  return best == platform.best_scores().end() ? 0 : best->points;
}

}  // namespace

void Room::keep_scores(Platform& platform, const Visit& visit) {
  if (!visit.picture || std::exchange(scores_kept_, true)) return;
  const sim::Setup& setup = *visit.picture->setup;
  for (const sim::Seat seat : visit.cast.own) {
    if (stand_in_ticks_[seat] > wire::kForgivenStandInTicks) continue;
    const std::uint32_t points = visit.picture->confirmed.state.players[seat].score;
    const std::uint32_t best = best_of(platform, setup);
    is_new_best_ = is_new_best_ || (best > 0 && points > best);
    if (points > 0) platform.add_score({table_of(setup), visit.cast.members[seat].name, points});
  }
}

void Room::follow_stage(Pass& pass, const Visit& visit, const wire::Scene& scene) {
  const Stage stage = scene.stage;
  const std::int64_t ticks = scene.state.tick - std::exchange(last_tick_, scene.state.tick);
  if (ticks < 0) stand_in_ticks_ = {};
  for (const sim::Seat seat : visit.cast.stood_in) stand_in_ticks_[seat] += std::max<std::int64_t>(ticks, 0);
  // A newcomer has ended the pause, and the countdown must be seen.
  if (stage_ == Stage::paused && stage != stage_ && !visit.is_alone()) menu_ = Menu::closed;
  if (visit.plan.starts_at_once && !std::exchange(started_, true)) visit.request(wire::SetReady{});
  if (std::exchange(stage_, stage) == stage) return;
  if (stage == Stage::playing) scores_kept_ = is_new_best_ = left_results_ = false;
  if (stage != Stage::results) return;
  results_from_ = pass.now + kBeforeResults;
  keep_scores(pass.platform, visit);
}

void Room::run(Pass& pass, const Visit& visit) {
  const client::Picture& picture = visit.picture.value();
  follow_stage(pass, visit, picture.confirmed);
  if (pass.event.is_back()) set_menu(visit, menu_ == Menu::closed);
  if (pass.event.kind == Event::Kind::focus_lost && visit.plan.kind == Plan::Kind::solo && stage_ == Stage::playing)
    set_menu(visit, true);

  const bool in_lobby = stage_ == Stage::lobby || (stage_ == Stage::results && left_results_);
  if (!in_lobby) run_match(pass, visit, picture);
  if (in_lobby && menu_ != Menu::closed) draw_backdrop(pass.canvas);
  if (menu_ != Menu::closed) return run_menu(pass, visit);
  if (in_lobby) {
    if (run_lobby(pass, visit)) leave(pass, visit);
  } else if (stage_ == Stage::results && pass.now >= results_from_) {
    const Results::Choice choice = Results::run(pass, visit, is_new_best_);
    left_results_ = choice == Results::Choice::lobby;
    if (choice == Results::Choice::leave) leave(pass, visit);
  } else {
    steer(pass, visit, picture.shown);
  }
}

void Room::run_match(Pass& pass, const Visit& visit, const client::Picture& picture) {
  Canvas& canvas = pass.canvas;
  const bool watching = visit.cast.own.empty();
  const bool moves = stage_ == Stage::results ? pass.now < results_from_ : stage_ != Stage::paused;
  if (moves) pass.wishes.pace = Pace::full;
  const double seconds = moves ? pass.seconds() : 0;
  const auto best = watching ? std::nullopt : std::optional(best_of(pass.platform, *picture.setup));

  auto [left, right] = match_.run(pass, canvas.whole(), picture, visit.cast,
                                  {.seconds = seconds, .may_show_targets = watching, .best = best});

  const auto hint = [&, &right = right](const std::string& key, const char* does) {
    canvas.text(fmt::format("{}  {}", key, does), right.cut_bottom(19), {12, kDim});
  };
  hint("Esc", "menu");
  watching ? hint(pass.key_label(Action::overlay), "ghosts' targets")
           : hint(pass.key_label(Action::find_me), "find me");
  if (visit.plan.kind != Plan::Kind::solo) hint(pass.key_label(Action::network_graph), "network");
  if (pass.pressed(Action::network_graph) || pass.event.button == PadButton::select) shows_graph_ = !shows_graph_;
  right.cut_bottom(8);
  if (shows_graph_) graph.draw(canvas, right.cut_bottom(104));
  if (watching) {
    const Box badge = left.cut_bottom(34);
    canvas.panel(badge, kSky, 17);
    canvas.text("You are watching", badge, {15, kNight, Align::centre});
  } else if (visit.roster.spectators > 0) {
    canvas.text(fmt::format("{} watching", visit.roster.spectators), left.cut_bottom(19), {12, kDim});
  }
}

void Room::steer(Pass& pass, const Visit& visit, const sim::State& shown) {
  const auto steer = Steering(visit.cast.own.size(), pass.display.pads()).of(pass.event, pass.settings.keys);
  if (!steer) return;
  int place = 0;
  for (const sim::Seat seat : visit.cast.own) {
    if (place++ != steer->place) continue;
    // A key that is held down speaks again only if its turn has been forgotten, as it is after a death.
    const sim::Actor* const actor = sim::steered_actor(shown, seat);
    const bool forgotten =
        actor != nullptr && actor->heading != steer->direction && shown.players[seat].queued == sim::Direction::none;
    if (pass.event.repeat && !forgotten) continue;
    visit.link->visit([&](client::Client& client, wire::Time now) { client.press(seat, steer->direction, now); });
  }
}

void Room::set_menu(const Visit& visit, bool open) {
  menu_ = open ? Menu::open : Menu::closed;
  if (visit.is_alone() && !visit.cast.own.empty()) visit.request(wire::SetPaused{open});
}

void Room::leave(Pass& pass, const Visit& visit) {
  const bool has_guests = visit.plan.kind == Plan::Kind::host && (!visit.is_alone() || visit.roster.spectators > 0);
  if (has_guests && std::exchange(menu_, Menu::confirming) != Menu::confirming) return;
  pass.wishes.close = true;
}

void Room::run_menu(Pass& pass, const Visit& visit) {
  Ui& ui = pass.ui;
  if (menu_ == Menu::confirming) {
    Box area = dialog(pass.canvas, "Stop hosting?", 420, 116);
    const Box buttons = area.cut_bottom(kRowHeight);
    pass.canvas.paragraph("This computer is the server, so the game ends for everyone who has joined.", area,
                          {17, kDim, Align::centre});
    if (ui.button("Stay", buttons.column(0, 2), Ui::Rank::primary)) set_menu(visit, false);
    if (ui.button("Stop hosting", buttons.column(1, 2))) leave(pass, visit);
    return;
  }
  const bool may_change_role = visit.cast.own.empty() || !visit.is_alone();
  const bool goes_on = stage_ == Stage::playing && !visit.is_alone();
  Box area = dialog(pass.canvas, stage_ == Stage::paused ? "Paused" : "Menu", 340,
                    (kRowHeight + kGap) * (may_change_role ? 5.F : 4.F) - kGap + (goes_on ? 32 : 0));
  if (goes_on) pass.canvas.text("The match goes on meanwhile.", area.cut_top(20, 12), {15, kDim, Align::centre});
  const auto row = [&] { return area.cut_top(kRowHeight, kGap); };
  if (ui.button(stage_ == Stage::lobby || stage_ == Stage::results ? "Back" : "Resume", row(), Ui::Rank::primary))
    set_menu(visit, false);
  if (may_change_role && ui.button(visit.cast.own.empty() ? kTakeASeat : "Just watch", row())) {
    keep_scores(pass.platform, visit);
    if (visit.cast.own.empty()) visit.take_seat(pass.settings);
    for (const sim::Seat seat : visit.cast.own) visit.request(wire::GiveUpSeat{seat});
    scores_kept_ = stage_ != Stage::playing;
    menu_ = Menu::closed;
  }
  if (ui.button("How to play", row())) pass.open(help_screen(visit.roster.settings.mode));
  if (ui.button("Settings", row())) pass.open(settings_screen());
  if (ui.button("Leave##menu", row())) leave(pass, visit);
}

}  // namespace mazechase::view
