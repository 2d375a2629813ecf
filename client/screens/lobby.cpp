#include "client/screens/lobby.hpp"

#include <fmt/format.h>

#include "client/match/effects.hpp"
#include "client/match/hud.hpp"
#include "client/screens/frames.hpp"
#include "client/screens/screens.hpp"
#include "client/screens/seat_list.hpp"

namespace mazechase::view {
namespace {

constexpr Vec kLobbySize{984, 690};
constexpr float kSectionGap = 14;
constexpr float kNoteWidth = 400;
constexpr float kOptionsWidth = 250;
constexpr float kRemovedWidth = 150;
constexpr float kPhoneReadyWidth = 190;

void draw_heading(Pass& pass, const Stay& stay, Box bar) {
  constexpr float kLockSize = 22;
  const bool watches = stay.cast.own.empty();
  std::string room = (watches ? "Watching room " : "Room ") + stay.roster.room;
  if (wire::is_private_room(stay.roster.room)) room = watches ? "Watching a private room" : "Private room";
  const bool locked = stay.roster.locked || (stay.is_hosting() && !stay.destination.password.empty());
  if (locked) bar.cut_right(kLockSize, kGap);
  const float width = pass.canvas.text(stay.is_solo() ? "Play" : room, bar, {title_size(pass.canvas)});
  if (locked)
    pass.canvas.sprite({shapes::lock}, {bar.x + width + kGap + kLockSize / 2, bar.centre().y}, kLockSize, kGold);
}

Lobby::Choice corner_buttons(Pass& pass, const Stay& stay, Box& top) {
  using Choice = Lobby::Choice;
  Choice choice = Choice::none;
  if (pass.ui.icon_button("Menu", {shapes::menu}, top.cut_right(kThumb, kGap))) choice = Choice::menu;
  if (stay.may_talk() && pass.ui.icon_button("Talk", {shapes::speech}, top.cut_right(kThumb, kGap)))
    choice = Choice::talk;
  return choice;
}

void start_button(Pass& pass, const Stay& stay, Box box) {
  ready_button(pass, stay, box, stay.is_alone() ? "Start" : "I am ready", "Not ready");
}

void add_player(const Pass& pass, const Stay& stay) {
  const std::vector<std::string>& guests = pass.settings.guests;
  const auto guest = static_cast<std::size_t>(stay.cast.own.size() - 1);
  stay.request(wire::TakeSeat{guest < guests.size() ? guests[guest] : ""});
}

// True for Leave.
bool other_buttons(Pass& pass, const Stay& stay, Box row) {
  Ui& ui = pass.ui;
  const auto third = [&](int index) { return row.column(index, 3, kTightGap); };
  if (!stay.cast.own.empty() && ui.button("Add player", third(0))) add_player(pass, stay);
  const bool is_new_here = !pass.settings.was_taught;
  if (ui.button(is_new_here ? "New? Try it" : "How to play", third(1)))
    pass.open(is_new_here ? lesson_screen() : help_screen(stay.roster.settings.mode));
  return ui.button("Leave", third(2));
}

}  // namespace

std::string waiting_note(const Stay& stay) {
  const sim::Timer patience = stay.picture ? stay.picture->confirmed.stage_left : sim::Timer();
  if (patience.running()) return fmt::format("Starts in {} s, or when all are ready", seconds_in(patience));
  if (stay.roster.lights_on) return "No darkness: two players share a screen";
  if (stay.is_owner() && !outdated_party(stay).empty()) return outdated_party(stay) + " is too old for the party games";
  return stay.roster.spectators > 0 ? fmt::format("{} watching", stay.roster.spectators) : "";
}

void ready_button(Pass& pass, const Stay& stay, Box box, const std::string& to_start, const std::string& to_wait) {
  if (stay.cast.own.empty()) {
    if (pass.ui.button(kTakeASeat, box, Rank::primary)) stay.take_seat(pass.settings);
    return;
  }
  const bool ready = stay.is_own(&wire::RosterEntry::ready);
  if (!pass.ui.button(ready ? to_wait : to_start, box, Rank::primary)) return;
  if (!ready && !stay.steering().has_enough_devices(pass.display)) {
    const std::string limit =
        pass.display.is_touched() ? "Swipes steer only one player." : "The keyboard steers only two players.";
    return pass.toast(limit + " Connect a controller, or remove a player.");
  }
  stay.request(wire::SetReady{!ready});
}

Lobby::Choice Lobby::run(Pass& pass, const Stay& stay, Talk& talk) {
  if (has_page_open()) {
    const bool stays = card_            ? card_->run(pass, stay, talk)
                       : removal_       ? removal_->run(pass, stay)
                       : shows_removed_ ? run_removed_page(pass, stay)
                       : mazes_         ? mazes_->run(pass, stay)
                                        : run_rules_page(pass, stay);
    if (!stays) close_pages();
    return Choice::none;
  }
  draw_backdrop(pass.canvas);
  const Box area = page_area(pass.canvas, kLobbySize.x, kLobbySize.y);
  const Invitation invitation(stay, reach_);
  has_router_trouble_ = invitation.opening.state == wire::Opening::State::failed;
  if (has_router_trouble_) {
    run_router_trouble(pass, stay, invitation);
    return Choice::none;
  }
  return pass.canvas.is_wide() ? run_wide(pass, stay, invitation, area) : run_on_a_phone(pass, stay, invitation, area);
}

void Lobby::run_seats(Pass& pass, const Stay& stay, Box& area) {
  const std::optional<SeatPick> pick = run_seat_list(pass, stay, area);
  if (!pick) return;
  if (pick->part == SeatPick::Part::cross) {
    removal_.emplace(*stay.entry_of(pick->seat));
  } else {
    card_.emplace(*stay.entry_of(pick->seat));
  }
}

void Lobby::run_options(Pass& pass, const Stay& stay, Box& area) {
  choose_length_and_bots(pass, stay, area);
  const Box pages = area.cut_top(kThumb, kTightGap);
  shows_rules_ = pass.ui.button("Rules", pages.column(0, 2, kTightGap));
  if (pass.ui.button("Maze", pages.column(1, 2, kTightGap))) mazes_.emplace();
  const sim::Setup& setup = *stay.picture.value().setup;
  pass.canvas.text(title_of(setup.rules.name) + " · " + title_of(setup.course.name),
                   area.cut_top(kHeadingText, kTightGap), {kTinyText, kDim, Align::centre});
}

Lobby::Choice Lobby::run_wide(Pass& pass, const Stay& stay, const Invitation& invitation, Box area) {
  Box top = area.cut_top(kThumb, kSectionGap);
  const Choice choice = corner_buttons(pass, stay, top);
  if (!stay.roster.removed.empty()) shows_removed_ = removed_button(pass, stay, top.cut_right(kRemovedWidth, kGap));
  pass.canvas.text(waiting_note(stay), top.cut_right(kNoteWidth), {kNoteText, kGold, Align::right});
  draw_heading(pass, stay, top);
  if (!invitation.is_empty())
    draw_invitation_bar(pass, stay, invitation, reach_, area.cut_top(kInvitationBarHeight, kSectionGap));
  games_.run(pass, stay, area);
  area.cut_top(kSectionGap - kGap);

  const Box buttons = area.cut_bottom(kMainButtonHeight, kSectionGap);
  Box seats = area.column(0, 2, kSectionGap);
  run_seats(pass, stay, seats);
  Box right = area.column(1, 2, kSectionGap);
  Box options = right.cut_left(kOptionsWidth, kSectionGap);
  run_options(pass, stay, options);
  if (invitation.link.empty()) {
    draw_preview(pass, stay, right.cut_top(std::min(right.h, right.w * 1.2F)));
  } else {
    code_.draw(pass.canvas, invitation.link, right.cut_top(right.w));
    draw_preview(pass, stay, options);
  }

  start_button(pass, stay, buttons.column(0, 2, kSectionGap));
  return other_buttons(pass, stay, buttons.column(1, 2, kSectionGap)) ? Choice::leave : choice;
}

// The main button stays where a thumb finds it, and the rest scrolls.
Lobby::Choice Lobby::run_on_a_phone(Pass& pass, const Stay& stay, const Invitation& invitation, Box area) {
  Canvas& canvas = pass.canvas;
  Box top = area.cut_top(kThumb, kGap);
  Choice choice = corner_buttons(pass, stay, top);
  start_button(pass, stay,
               canvas.is_tall() ? area.cut_bottom(kMainButtonHeight, kGap) : top.cut_right(kPhoneReadyWidth, kGap));
  if (const std::string note = waiting_note(stay); !note.empty())
    canvas.text(note, top.cut_bottom(kPadding), {kTinyText, kGold});
  draw_heading(pass, stay, top);

  pass.ui.scrolling("lobby", area, [&](Box& content) {
    const int columns = columns_for(canvas);
    Box people = content.column(0, columns, kGap);
    // An owner's first business is to get friends in; everyone else's is the game.
    const bool game_comes_first = columns == 1 && (stay.is_solo() || !stay.is_owner());
    if (game_comes_first) games_.run(pass, stay, people);
    run_seats(pass, stay, people);
    if (!stay.roster.removed.empty()) shows_removed_ = removed_button(pass, stay, people.cut_top(kThumb, kTightGap));
    if (!invitation.is_empty())
      draw_invitation_card(pass, invitation, code_, people.cut_top(kInvitationCardHeight, kTightGap));
    if (stay.is_hosting()) outsiders_buttons(pass, stay, invitation, reach_, people.cut_top(kThumb, kTightGap));

    Box game = columns == 1 ? people : content.column(1, columns, kGap);
    if (!game_comes_first) games_.run(pass, stay, game);
    run_options(pass, stay, game);
    content.y = std::max(people.y, game.y);
    if (other_buttons(pass, stay, content.cut_top(kThumb, kGap))) choice = Choice::leave;
  });
  return choice;
}

}  // namespace mazechase::view
