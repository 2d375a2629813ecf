#include "client/screens/room.hpp"

#include <fmt/format.h>

#include "client/screens/frames.hpp"
#include "client/screens/results.hpp"
#include "client/screens/screens.hpp"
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

bool has_no_keys(const Pass& pass) { return pass.display.is_touched() || !pass.canvas.is_wide(); }

std::optional<Steer> steer_in(const Pass& pass, const Stay& stay) {
  if (stay.places.empty()) return std::nullopt;
  return stay.steering().of(pass.event, pass.gesture, pass.settings.keys);
}

void press(const Stay& stay, const Steer& steer) {
  const sim::State& shown = stay.picture.value().shown;
  const sim::Seat seat = stay.places.at(steer.place);
  // A key that is held down speaks again only if its turn has been forgotten, as it is after a death.
  const sim::Actor* const actor = sim::steered_actor(shown, seat);
  const bool forgotten =
      actor != nullptr && actor->heading != steer.direction && shown.players[seat].queued == sim::Direction::none;
  if (steer.is_held && !forgotten) return;
  stay.driver->visit([&](client::Client& client, wire::Time now) { client.press(seat, steer.direction, now); });
}

}  // namespace

bool Room::follow(Pass& pass, Stay& stay) {
  talk.voice(stay.cast, pass.now);
  wear_favourite_colour(pass, stay);
  if (stay.destination.starts_at_once && !asked_to_start_) stay.request(wire::SetReady{});
  asked_to_start_ = true;
  const bool was_between_matches = is_between_matches();
  if (stay.picture.value().confirmed.stage != stage_) enter_stage(pass, stay);
  follow_pads(pass, stay);
  if (!stay.destination.trial) scores.follow(pass, stay);
  last_replay.follow(pass, stay, scores.needs_proof());
  return was_between_matches && !is_between_matches() && !stay.cast.own.empty();
}

void Room::enter_stage(Pass& pass, const Stay& stay) {
  const client::Picture& picture = stay.picture.value();
  // A newcomer has ended the pause, or the others have started, and the countdown must be seen.
  const bool begins = is_between_matches() && picture.confirmed.stage == Stage::countdown;
  if ((stage_ == Stage::paused || begins) && !stay.is_alone()) menu_.dismiss();
  stage_ = picture.confirmed.stage;
  shows_wheel_ = false;
  if (stage_ != Stage::lobby) lobby_.close_pages();
  if (stage_ == Stage::results) results_from_ = pass.now + kBeforeResults;
  if (stage_ != Stage::playing) return;
  left_results_ = false;
  const bool runs_alone = picture.confirmed.state.seated.size() == 1 && !stay.cast.own.empty();
  if (runs_alone && picture.setup->mode->traits().has_medals) {
    best_run_.choose(pass.platform, *picture.setup);
  } else {
    best_run_.clear();
  }
}

// A controller that drops out of a match keeps its runner, so that no other changes hands.
void Room::follow_pads(Pass& pass, Stay& stay) {
  const Pads connected = pass.display.pads();
  const bool is_one_lost = (std::exchange(connected_pads_, connected) & stay.pads & ~connected).any();
  if (is_between_matches() || !has_dealt_pads_) stay.pads = connected;
  has_dealt_pads_ = true;
  if (is_one_lost && stage_ == Stage::playing && !stay.cast.own.empty())
    pass.toast("A controller has dropped out. Connect it again, and it has its runner back.");
}

void Room::wear_favourite_colour(const Pass& pass, const Stay& stay) {
  const bool may_dress = !stay.has_old_server() && !stay.cast.own.empty() && stay.roster.replay.empty();
  if (!may_dress || std::exchange(asked_for_colour_, true) || pass.settings.colour == 0) return;
  const wire::Outfit favourite = wire::outfit_at(pass.settings.colour - 1);
  if (is_free(favourite, stay)) stay.request(wire::Dress{stay.places.front(), {}, favourite});
}

void Room::run(Pass& pass, const Stay& stay) {
  take_keys(pass, stay);
  if (stage_ == Stage::lobby || (stage_ == Stage::results && left_results_)) return run_lobby(pass, stay);
  const MatchView::Drawn drawn = run_match(pass, stay, stay.picture.value());
  if (run_overlay(pass, stay)) return;
  if (stage_ == Stage::results && pass.now >= results_from_) return run_results(pass, stay);
  run_controls(pass, stay, drawn.corner);
}

void Room::take_keys(Pass& pass, const Stay& stay) {
  if (lobby_.is_busy()) return;
  if (stay.destination.trial && pass.event.is_back() && !menu_.is_open()) {
    pass.wishes.close = true;
    return;
  }
  const bool asks_for_menu = pass.event.is_back() || pass.event.is_press_of("Pause");
  if (asks_for_menu && !std::exchange(shows_wheel_, false)) menu_.set_open(stay, !menu_.is_open());
  if (pass.event.kind == Event::Kind::focus_lost && stay.is_solo() && stage_ == Stage::playing)
    menu_.set_open(stay, true);
  if (!shows_wheel_) talker_ = stay.steering().place_behind(pass.event);
  if (!menu_.is_open() && Talk::take_keys(pass, stay)) shows_wheel_ = !shows_wheel_;
}

// The menu or the wheel. False if neither is open.
bool Room::run_overlay(Pass& pass, const Stay& stay) {
  if (menu_.is_open()) {
    menu_.run(pass, stay);
    return true;
  }
  if (!shows_wheel_) return false;
  // The match goes on for the others at this computer.
  if (const auto steer = steer_in(pass, stay); steer && steer->place != talker_ && !is_between_matches()) {
    press(stay, *steer);
    pass.ui.ignore_event();
  }
  shows_wheel_ = Talk::run_wheel(pass, stay);
  return true;
}

void Room::run_lobby(Pass& pass, const Stay& stay) {
  if (menu_.is_open() || shows_wheel_) draw_backdrop(pass.canvas);
  if (run_overlay(pass, stay)) return;
  const Lobby::Choice choice = lobby_.run(pass, stay, talk);
  if (choice == Lobby::Choice::menu) menu_.set_open(stay, true);
  if (choice == Lobby::Choice::leave) menu_.leave(pass, stay);
  shows_wheel_ = choice == Lobby::Choice::talk;
}

void Room::run_results(Pass& pass, const Stay& stay) {
  const AfterResults choice = view::run_results(pass, stay, scores.is_new_best(), last_replay.story());
  left_results_ = choice == AfterResults::lobby;
  shows_wheel_ = choice == AfterResults::talk;
  if (choice == AfterResults::save) last_replay.save(pass, stay);
  if (choice == AfterResults::leave) menu_.leave(pass, stay);
}

void Room::run_controls(Pass& pass, const Stay& stay, Box corner) {
  if (stay.destination.trial) {
    if (pass.ui.corner_button({shapes::cross}, corner)) pass.wishes.close = true;
  } else if (has_no_keys(pass)) {
    if (pass.ui.corner_button({shapes::menu}, corner)) return menu_.set_open(stay, true);
    Box beside = corner;
    beside.x -= kThumb + kTightGap;
    shows_wheel_ = stay.may_talk() && pass.ui.corner_button({shapes::speech}, beside);
    if (shows_wheel_) return;
  }
  if (pass.gesture.kind == Gesture::Kind::click && pass.gesture.touch) {
    match_.find_own();
    if (stay.cast.own.empty()) match_.toggle_targets();
  }
  if (const auto steer = steer_in(pass, stay)) press(stay, *steer);
}

MatchView::Drawn Room::run_match(Pass& pass, const Stay& stay, const client::Picture& picture) {
  const bool watching = stay.cast.own.empty();
  const bool moves = stage_ == Stage::results ? pass.now < results_from_ : stage_ != Stage::paused;
  if (moves) pass.wishes.pace = Pace::full;
  if (watching && (pass.pressed(Action::overlay) || pass.event.button == PadButton::x)) match_.toggle_targets();
  if (pass.pressed(Action::find_me) || pass.event.button == PadButton::y) match_.find_own();
  if (pass.pressed(Action::network_graph) || pass.event.button == PadButton::select) shows_graph_ = !shows_graph_;

  MatchView::Options options{.seconds = moves ? pass.seconds() : 0,
                             .may_show_targets = watching,
                             .may_talk = stay.may_talk() && has_no_keys(pass)};
  if (!watching && !stay.destination.trial) {
    options.best = scores.best_to_show(pass.platform.profile(), stay);
    options.shadow = best_run_.shadow_at(picture.shown.tick);
  }
  MatchView::Drawn drawn = match_.draw(pass.canvas, pass.canvas.whole(), picture, stay.cast, pass.settings, options);
  pass.wishes.cues.insert(pass.wishes.cues.end(), drawn.cues.begin(), drawn.cues.end());
  pass.wishes.music = stage_ == Stage::results && !moves ? Music{Theme::menu} : drawn.music;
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
    hint("Esc", stay.destination.trial ? "back to the editor" : "menu");
    hint(pass.key_label(watching ? Action::overlay : Action::find_me), watching ? "targets" : "find me");
    if (stay.may_talk()) hint(pass.key_label(Action::talk), "talk");
    if (!stay.is_solo()) hint(pass.key_label(Action::network_graph), "network");
  }
  margins.spare.cut_bottom(kTightGap);
  if (shows_graph_) graph.draw(canvas, margins.spare.cut_bottom(kGraphHeight));
}

}  // namespace mazechase::view
