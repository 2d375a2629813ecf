#include "client/screens/room/room.hpp"

#include <fmt/format.h>
#include "client/screens/room/results.hpp"
#include "common/base/overloaded.hpp"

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

std::optional<Steer> steer_in(const Pass& pass, const RoomModel& room) {
  if (room.places.empty()) return std::nullopt;
  return room.steering().of(pass.event, pass.gesture, pass.settings.keys);
}

void press(const Pass& pass, const RoomModel& room, const Steer& steer) {
  const sim::State& shown = room.picture.value().shown;
  const sim::Seat seat = room.places.at(steer.place);
  // A key that is held down speaks again only if its turn has been forgotten, as it is after a death.
  const sim::Actor* const actor = sim::steered_actor(shown, seat);
  const bool forgotten =
      actor != nullptr && actor->heading != steer.direction && shown.players[seat].queued == sim::Direction::none;
  if (steer.is_held && !forgotten) return;
  pass.ask(Press{seat, steer.direction});
}

bool offers_resume(const RoomModel& room) { return room.stage() == Stage::paused && !room.is_watching(); }

}  // namespace

bool RoomScreen::follow(const RoomModel& room, wire::Time now) {
  const Stage before = std::exchange(stage_, room.stage());
  if (stage_ == before) return false;
  const bool begins = wire::is_between_matches(before) && !room.is_between_matches();
  // A newcomer has ended the pause, or the others have started, and the countdown must be seen.
  const bool menu_stays = room.is_alone() || (!begins && before != Stage::paused);
  if (!(std::holds_alternative<RoomMenu>(cover_) && menu_stays) &&
      !(room.is_between_matches() && wire::is_between_matches(before)))
    cover_ = {};
  if (stage_ == Stage::results) results_from_ = now + kBeforeResults;
  left_results_ = false;
  return begins && !room.is_watching();
}

void RoomScreen::run(Pass& pass, const RoomModel& room) {
  pass.status.keeps_awake = !room.is_solo();
  run_stage(pass, room);
  // Whichever button asked for a seat, a watcher with no name is asked for that first.
  const auto lacks_a_name = [&](const RoomCommand& command) {
    const auto* const wish = std::get_if<wire::TakeSeat>(std::get_if<wire::Request>(&command));
    return wish != nullptr && wish->name.empty() && room.is_watching();
  };
  if (std::erase_if(pass.commands.room, lacks_a_name) > 0) cover_ = NameForASeat();
}

void RoomScreen::run_stage(Pass& pass, const RoomModel& room) {
  const bool has_ended = stage_ == Stage::results && pass.now >= results_from_;
  if (stage_ == Stage::lobby || (has_ended && (left_results_ || !room.roster.result))) {
    draw_backdrop(pass.canvas);
    if (is_covered()) return run_cover(pass, room);
    if (room.opening.state == wire::Opening::State::failed) return InvitationCard::run_router_trouble(pass, room);
    lobby_.run(pass, room, cover_);
  } else {
    const MatchView::Drawn drawn = draw_match(pass, room);
    if (is_covered() || has_ended) pass.status.room_for_toasts.reset();
    if (talks_in_play()) return talk_beside(pass, room, drawn);
    if (is_covered()) return run_cover(pass, room);
    if (has_ended) {
      left_results_ = !run_results(pass, room, room.roster.result.value(), cover_);
    } else {
      run_controls(pass, room, drawn);
    }
  }
  take_keys(pass, room);
}

// The match goes on: for the others at this computer, and for a thumb on the board.
void RoomScreen::talk_beside(Pass& pass, const RoomModel& room, const MatchView::Drawn& drawn) {
  const bool is_on_the_board = pass.gesture.swipe != Way::none && drawn.board.contains(pass.gesture.from);
  if (const auto steer = steer_in(pass, room);
      steer && (is_on_the_board || steer->place != std::get<TalkWheel>(cover_).place())) {
    press(pass, room, *steer);
    pass.ui.ignore_event();
  }
  if (!TalkWheel::run(pass, room, drawn.aside)) cover_ = {};
}

void RoomScreen::run_cover(Pass& pass, const RoomModel& room) {
  const bool stays = std::visit(
      Overloaded{[](std::monostate) { return false; }, [&](auto& cover) { return cover.run(pass, room); }}, cover_);
  if (!stays) cover_ = {};
}

void RoomScreen::take_keys(Pass& pass, const RoomModel& room) {
  const Event& event = pass.event;
  if (room.destination.trial && event.is_back()) return pass.close();
  const bool is_left_alone =
      event.kind == Event::Kind::focus_lost && room.is_alone() && !room.is_watching() && stage_ == Stage::playing;
  if (event.is_back() || event.is_press_of("Pause") || is_left_alone) cover_ = RoomMenu::open(pass, room);
  if (TalkWheel::take_keys(pass, room)) cover_ = TalkWheel(room.steering().place_behind(event));
}

void RoomScreen::run_controls(Pass& pass, const RoomModel& room, const MatchView::Drawn& drawn) {
  Ui& ui = pass.ui;
  ui.enter("match");
  if (room.destination.trial) {
    ui.show(ui.corner_button({shapes::cross}, [&] { pass.close(); }), drawn.corner);
  } else if (has_no_keys(pass)) {
    ui.show(ui.corner_button({shapes::menu}, [&] { cover_ = RoomMenu::open(pass, room); }), drawn.corner);
    Box beside = drawn.corner;
    beside.x -= kThumb + kTightGap;
    ui.show(when(room.may_talk(), ui.corner_button({shapes::speech}, [&] { cover_ = TalkWheel(); })), beside);
  }
  // After a reload the match is paused with no menu open.
  if (offers_resume(room)) {
    const Element resume = ui.button({"resume", [&] { pass.ask(wire::SetPaused{false}); }, Rank::primary}, "Resume");
    ui.show(centred(resume, resume.width.natural + kThumb), drawn.board);
  }
  if (ui.was_used()) return;
  match_.take(pass.gesture, room.is_watching());
  if (pass.gesture.kind == Gesture::Kind::click && pass.gesture.touch) {
    match_.find_own();
    if (room.is_watching()) match_.toggle_targets();
  }
  if (const auto steer = steer_in(pass, room)) press(pass, room, *steer);
}

MatchView::Drawn RoomScreen::draw_match(Pass& pass, const RoomModel& room) {
  const client::Picture& picture = room.picture.value();
  const bool moves = stage_ == Stage::results ? pass.now < results_from_ : stage_ != Stage::paused;
  if (moves) pass.status.pace = Pace::full;
  if (room.is_watching() && (pass.pressed(Action::overlay) || pass.event.button == PadButton::x))
    match_.toggle_targets();
  if (pass.pressed(Action::find_me) || pass.event.button == PadButton::y) match_.find_own();
  if (pass.pressed(Action::network_graph) || pass.event.button == PadButton::select) shows_graph_ = !shows_graph_;

  const MatchView::Options options{.seconds = moves ? pass.seconds() : 0,
                                   .may_show_targets = room.is_watching(),
                                   .may_talk = room.may_talk() && has_no_keys(pass),
                                   .best = room.best,
                                   .shadow = room.shadow,
                                   .lends_aside = talks_in_play(),
                                   .offers_resume = offers_resume(room)};
  MatchView::Drawn drawn = match_.draw(pass.canvas, pass.canvas.usable(), picture, room.cast, pass.settings, options);
  pass.commands.cues.insert(pass.commands.cues.end(), drawn.cues.begin(), drawn.cues.end());
  pass.status.music = stage_ == Stage::results && !moves ? Music{Theme::menu} : drawn.music;
  pass.status.siren = drawn.siren;
  pass.status.tick_shown = picture.confirmed.state.tick;
  pass.status.board = drawn.board;
  if (!talks_in_play()) fill_margins(pass, room, drawn);
  return drawn;
}

void RoomScreen::fill_margins(Pass& pass, const RoomModel& room, MatchView::Drawn margins) const {
  Canvas& canvas = pass.canvas;
  const bool watching = room.is_watching();
  Box& badge = canvas.is_wide() ? margins.badge : margins.spare;
  if (canvas.is_tall()) badge.cut_bottom(kTightGap);
  if (watching && badge.h >= kBadgeHeight) {
    const Box pill = badge.cut_bottom(kBadgeHeight, kTightGap);
    canvas.panel(pill, kSky, kBadgeHeight / 2);
    canvas.text(canvas.form() == Form::flat ? "Watching" : "You are watching", pill,
                {kSmallText + 1, kNight, Align::centre});
  } else if (room.roster.spectators > 0 && badge.h >= kHintHeight) {
    canvas.text(fmt::format("{} watching", room.roster.spectators), badge.cut_bottom(kHintHeight), {kTinyText, kDim});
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
    hint("Esc", room.destination.trial ? "back to the editor" : "menu");
    hint(pass.key_label(watching ? Action::overlay : Action::find_me), watching ? "targets" : "find me");
    if (room.may_talk()) hint(pass.key_label(Action::talk), "talk");
    if (!room.is_solo()) hint(pass.key_label(Action::network_graph), "network");
  }
  margins.spare.cut_bottom(kTightGap);
  if (shows_graph_ && margins.spare.h >= kGraphHeight) room.graph.draw(canvas, margins.spare.cut_bottom(kGraphHeight));
  pass.status.room_for_toasts = canvas.is_wide() ? margins.badge : margins.spare;
}

}  // namespace mazechase::view
