#include "client/screens/room/room.hpp"

#include <fmt/format.h>
#include "client/match/speech.hpp"
#include "client/screens/big_screen/screen_lobby.hpp"
#include "client/screens/cup/cup_pages.hpp"
#include "client/screens/daily/run_parts.hpp"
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

bool offers_resume(const RoomModel& room) {
  if (room.stage() != Stage::paused || room.is_a_screen()) return false;
  return room.is_cup_paused() ? room.may_run_cup() : !room.is_watching();
}

}  // namespace

bool RoomScreen::follow(const RoomModel& room, wire::Time now) {
  if (room.is_a_screen()) {
    slow_motion_.observe(room.picture.value(), std::chrono::duration<double>(now.time_since_epoch()).count());
    match_.point_out(room.waves);
  }
  if (room.is_in_a_cup()) left_ceremony_ = false;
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
  if (begins) {
    left_ceremony_ = true;
    recalls_ceremony_ = shows_details_ = false;
  }
  return begins && !room.is_watching();
}

void RoomScreen::run(Pass& pass, const RoomModel& room) {
  pass.status.keeps_awake = !room.is_solo();
  pass.status.is_silent = room.is_a_pad();
  for (const wire::RosterEntry& entry : room.roster.players) {
    if (const auto says = room.cast.members[entry.seat].says)
      pass.canvas.narrator().announce(tr("{name} says: {phrase}", entry.name, words_of(*says)));
  }
  const bool is_beside_a_page = is_covered() || has_ended(pass) || stage_ == Stage::lobby;
  const bool has_strip =
      room.is_a_screen() && is_beside_a_page && (is_covered() || shows_board(pass, room) || !shows_big_lobby(room));
  const Box strip = has_strip ? pass.canvas.reserve_right(Noticeboard::kStripWidth) : Box();
  run_stage(pass, room);
  if (has_strip) noticeboard_.draw_strip(pass.canvas, strip, room);
  // Whichever button asked for a seat, a watcher with no name is asked for that first.
  const auto lacks_a_name = [&](const RoomCommand& command) {
    const auto* const wish = std::get_if<wire::TakeSeat>(std::get_if<wire::Request>(&command));
    return wish != nullptr && wish->name.empty() && room.is_watching();
  };
  if (std::erase_if(pass.commands.room, lacks_a_name) > 0) cover_ = NameForASeat();
}

bool RoomScreen::has_ended(const Pass& pass) const {
  return stage_ == Stage::results && pass.now >= results_from_ && !slow_motion_.is_pending(pass.seconds());
}

// A big screen moves on once the next game is chosen. A phone waits for its player, who may want the picture.
bool RoomScreen::shows_ceremony(const RoomModel& room) const {
  return room.finished_cup && (recalls_ceremony_ || (!left_ceremony_ && (room.roster.cup || !room.is_a_screen())));
}

bool RoomScreen::shows_board(const Pass& pass, const RoomModel& room) const {
  const bool shows_results = room.roster.result && !left_results_ && !room.roster.cup;
  return stage_ != Stage::lobby && (!has_ended(pass) || shows_results);
}

bool RoomScreen::shows_big_lobby(const RoomModel& room) const {
  return room.is_a_screen() && !room.is_in_a_cup() && !shows_ceremony(room) && !shows_details_;
}

void RoomScreen::run_stage(Pass& pass, const RoomModel& room) {
  const bool is_a_waiting_pad = room.is_a_pad() && room.is_in_line() && !has_ended(pass);
  if (!shows_board(pass, room) || is_a_waiting_pad) {
    draw_backdrop(pass.canvas);
    if (is_covered()) return run_cover(pass, room);
    if (lobby_.invitation().has_trouble(room)) return lobby_.invitation().run_trouble(pass, room);
    const bool goes_back = (shows_ceremony(room) || shows_details_ || room.is_a_set_run()) && pass.event.is_back();
    shows_board(pass, room) ? run_line_on_a_pad(pass, room) : run_between_matches(pass, room);
    if (goes_back) return;
  } else {
    const MatchView::Drawn drawn = draw_match(pass, room);
    if (is_covered() || has_ended(pass)) pass.status.room_for_toasts.reset();
    if (talks_in_play()) return talk_beside(pass, room, drawn);
    if (is_covered()) return run_cover(pass, room);
    if (has_ended(pass)) {
      left_results_ = !run_results(pass, room, room.roster.result.value(), cover_);
    } else {
      run_controls(pass, room, drawn);
    }
  }
  take_keys(pass, room);
}

void RoomScreen::run_between_matches(Pass& pass, const RoomModel& room) {
  if (room.is_a_set_run()) return run_starting_line(pass, room);
  if (room.is_in_a_cup()) return run_cup_break(pass, room, room.roster.cup.value(), cover_);
  if (shows_ceremony(room)) {
    if (run_ceremony(pass, room, room.finished_cup.value())) return;
    left_ceremony_ = true;
    recalls_ceremony_ = false;
  } else if (shows_big_lobby(room)) {
    shows_details_ = run_screen_lobby(pass, room, noticeboard_, cover_);
  } else {
    const Lobby::Wish wish = lobby_.run(pass, room, cover_);
    recalls_ceremony_ = wish == Lobby::Wish::last_cup;
    if (wish == Lobby::Wish::big_lobby) shows_details_ = false;
  }
}

// Its player watches on the big screen.
void RoomScreen::run_line_on_a_pad(Pass& pass, const RoomModel& room) {
  if (!show_page(pass, {.id = "line", .heading = place_in_line(room), .body = LinePage::choices(pass, room)}))
    cover_ = RoomMenu::open(pass, room);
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
  const bool is_left_alone = event.kind == Event::Kind::focus_lost && room.may_pause() && stage_ == Stage::playing;
  // A big screen has no button for it during a cup or a match.
  const bool is_poked = room.is_a_screen() && (room.is_in_a_cup() || !room.is_between_matches()) &&
                        pass.gesture.kind == Gesture::Kind::click;
  if (event.is_back() || event.is_press_of("Pause") || is_left_alone || is_poked) cover_ = RoomMenu::open(pass, room);
  if (TalkWheel::take_keys(pass, room)) cover_ = talk_for(room, room.steering().place_behind(event));
}

void RoomScreen::run_controls(Pass& pass, const RoomModel& room, const MatchView::Drawn& drawn) {
  Ui& ui = pass.ui;
  ui.enter("match");
  if (room.is_a_screen()) return;
  if (room.destination.trial) {
    ui.show(ui.corner_button({"close", [&] { pass.close(); }}, {shapes::cross}, tr("Close")), drawn.corner);
  } else if (has_no_keys(pass) || room.steers_by_the_screen()) {
    ui.show(ui.corner_button({"menu", [&] { cover_ = RoomMenu::open(pass, room); }}, {shapes::menu}, tr("Menu")),
            drawn.corner);
    Box beside = drawn.corner;
    beside.x -= kThumb + kTightGap;
    ui.show(when(room.may_talk(),
                 ui.corner_button({"talk", [&] { cover_ = talk_for(room); }}, {shapes::speech}, tr("Talk"))),
            beside);
  }
  // After a reload the match is paused with no menu open.
  if (offers_resume(room)) {
    const wire::Request go_on =
        room.is_cup_paused() ? wire::Request(wire::RunCup{wire::RunCup::Action::resume}) : wire::SetPaused{false};
    const Element resume = ui.button({"resume", [&] { pass.ask(go_on); }, Rank::primary}, tr("Resume"));
    ui.show(centred(resume, resume.width.natural + kThumb), drawn.board);
  }
  if (ui.was_used()) return;
  match_.take(pass.gesture, room.is_watching());
  if (room.steers_by_the_screen()) {
    if (pass.gesture.kind == Gesture::Kind::click || pass.pressed(Action::find_me))
      pass.ask(wire::Wave{room.places.front()});
  } else if (pass.gesture.kind == Gesture::Kind::click && pass.gesture.touch) {
    match_.find_own();
    if (room.is_watching()) match_.toggle_targets();
  }
  if (const auto steer = steer_in(pass, room)) press(pass, room, *steer);
}

MatchView::Drawn RoomScreen::draw_on_big_screen(Pass& pass, const RoomModel& room) {
  constexpr float kCodeSide = 124;
  Canvas& canvas = pass.canvas;
  const bool moves = stage_ != Stage::paused && !has_ended(pass);
  if (moves) pass.status.pace = Pace::full;
  const bool has_the_margins = !is_covered() && !has_ended(pass);
  MatchView::Options options{.seconds = moves ? pass.seconds() : 0,
                             .is_backdrop = !has_the_margins,
                             .kept_height = Noticeboard::has_code(room) ? kCodeSide : 0};
  const std::optional<SlowMotion::Still> again = slow_motion_.at(pass.seconds());
  if (again) options.seconds = again->seconds;
  const Box area = has_the_margins ? canvas.usable() : canvas.whole();
  MatchView::Drawn drawn =
      (again ? slow_match_ : match_)
          .draw(canvas, area, again ? again->picture : room.picture.value(), room.cast, pass.settings, options);
  if (!again) pass.commands.cues.insert(pass.commands.cues.end(), drawn.cues.begin(), drawn.cues.end());
  pass.status.music = has_ended(pass) ? Music{Theme::menu} : again ? Music() : drawn.music;
  pass.status.tick_shown = room.picture.value().confirmed.state.tick;
  pass.status.board = drawn.board;
  if (!has_the_margins) return drawn;
  if (again)
    canvas.caption(tr("Slow motion"), {drawn.board.centre().x, drawn.board.y + kHeadingText}, kHeadingText, kGold);
  noticeboard_.draw_code(canvas, drawn.kept, room);
  draw_line_up(canvas, drawn.below_scores, room);
  pass.status.room_for_toasts = drawn.spare;
  return drawn;
}

MatchView::Drawn RoomScreen::draw_match(Pass& pass, const RoomModel& room) {
  if (room.is_a_screen()) return draw_on_big_screen(pass, room);
  if (room.steers_by_the_screen() && !has_ended(pass)) {
    const Box corner = pad_.draw(pass, room);
    Box board = pass.status.board.value();
    const Box aside = pass.canvas.is_tall() ? board.cut_bottom(board.h * 0.45F) : board.cut_right(board.w * 0.6F);
    if (talks_in_play()) pass.canvas.panel(aside, kNight, kRadius);
    return {.board = board, .corner = corner, .aside = aside};
  }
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
  if (room.is_in_line() && badge.h >= kBadgeHeight) {
    const float height = canvas.is_tall() ? kBadgeHeight : std::min(badge.h, 2 * kBadgeHeight);
    const Box pill = badge.cut_bottom(height, kTightGap);
    canvas.panel(pill, kGold, kBadgeHeight / 2);
    canvas.paragraph(place_in_line(room), pill.inset(kTightGap, 0), {kSmallText + 1, kNight, Align::centre});
  } else if (watching && badge.h >= kBadgeHeight) {
    const Box pill = badge.cut_bottom(kBadgeHeight, kTightGap);
    canvas.panel(pill, kSky, kBadgeHeight / 2);
    canvas.text(canvas.form() == Form::flat ? tr_in("short for: You are watching", "Watching") : tr("You are watching"),
                pill, {kSmallText + 1, kNight, Align::centre});
  } else if (room.roster.spectators > 0 && badge.h >= kHintHeight) {
    canvas.text(tr("{people} watching", room.roster.spectators), badge.cut_bottom(kHintHeight), {kTinyText, kDim});
  }

  draw_cheers(canvas, badge, room);

  const auto hint = [&](const std::string& words) {
    const TextStyle style{kTinyText, kDim, canvas.is_tall() ? Align::centre : Align::left};
    if (margins.spare.h >= kHintHeight) canvas.text(words, margins.spare.cut_bottom(kHintHeight), style);
  };
  if (pass.display.is_touched()) {
    hint(watching ? tr("Tap:  targets") : tr("Tap:  find me"));
    if (!watching) hint(tr("Swipe:  steer"));
  } else {
    const std::string escape = title_of_key("Esc");
    hint(room.destination.trial ? tr("{key}  back to the editor", escape) : tr("{key}  menu", escape));
    hint(watching ? tr("{key}  targets", pass.key_label(Action::overlay))
                  : tr("{key}  find me", pass.key_label(Action::find_me)));
    if (room.may_talk()) hint(tr("{key}  talk", pass.key_label(Action::talk)));
    if (!room.is_solo()) hint(tr("{key}  network", pass.key_label(Action::network_graph)));
  }
  margins.spare.cut_bottom(kTightGap);
  if (shows_graph_ && margins.spare.h >= kGraphHeight) room.graph.draw(canvas, margins.spare.cut_bottom(kGraphHeight));
  pass.status.room_for_toasts = canvas.is_wide() ? margins.badge : margins.spare;
}

}  // namespace mazechase::view
