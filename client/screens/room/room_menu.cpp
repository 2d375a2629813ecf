#include "client/screens/room/room_menu.hpp"

#include "client/screens/screens.hpp"

namespace mazechase::view {
namespace {

constexpr const char* kEndsForAll = "This match ends for everyone, with no winner. They stay in the room.";

void set_paused(const Pass& pass, const RoomModel& room, bool paused) {
  if (room.is_alone() && !room.is_watching()) pass.ask(wire::SetPaused{paused});
}

Question question_for(RoomMenu::Step step) {
  if (step == RoomMenu::Step::restart) return {"Restart the match?", kEndsForAll, "Restart", "Stay"};
  if (step == RoomMenu::Step::end) return {"End the match?", kEndsForAll, "End match", "Stay"};
  return {"Stop hosting?", "This computer is the server, so the game ends for everyone who has joined.", "Stop hosting",
          "Stay"};
}

}  // namespace

RoomMenu RoomMenu::open(const Pass& pass, const RoomModel& room) {
  set_paused(pass, room, true);
  return RoomMenu(Step::choices);
}

bool RoomMenu::has_guests(const RoomModel& room) {
  return room.is_hosting() && (!room.is_alone() || room.roster.spectators > 0);
}

void RoomMenu::resume(const Pass& pass, const RoomModel& room) {
  set_paused(pass, room, false);
  step_ = Step::closed;
}

bool RoomMenu::run(Pass& pass, const RoomModel& room) {
  if ((step_ == Step::restart || step_ == Step::end) && !room.may_end_match()) step_ = Step::choices;
  if (step_ == Step::choices) {
    run_choices(pass, room);
  } else if (const Answer answer = confirm_dialog(pass, question_for(step_)); answer == Answer::no) {
    resume(pass, room);
  } else if (answer == Answer::yes) {
    step_ == Step::stop_hosting ? pass.close() : stop_match(pass, step_, true);
  }
  return step_ != Step::closed;
}

void RoomMenu::stop_match(const Pass& pass, Step how, bool is_confirmed) {
  step_ = is_confirmed ? Step::closed : how;
  if (is_confirmed) pass.ask(wire::EndMatch{how == Step::restart});
}

void RoomMenu::run_choices(Pass& pass, const RoomModel& room) {
  Ui& ui = pass.ui;
  const auto change_role = [&] {
    if (room.is_watching()) pass.ask(wire::TakeSeat{room.name(pass.settings)});
    for (const sim::Seat seat : room.cast.own) pass.ask(wire::GiveUpSeat{seat});
    step_ = Step::closed;
  };
  const auto leave = [&] {
    if (!has_guests(room)) return pass.close();
    step_ = Step::stop_hosting;
  };
  const Elements choices{
      ui.button({"resume", [&] { resume(pass, room); }, Rank::primary}, room.is_between_matches() ? "Back" : "Resume"),
      when(room.is_watching() || !room.is_alone(),
           ui.button({"role", change_role}, room.is_watching() ? "Take a seat" : "Just watch")),
      when(room.may_end_match(),
           ui.button({"restart", [&] { stop_match(pass, Step::restart, room.is_alone()); }}, "Restart")),
      when(room.may_end_match(),
           ui.button({"end", [&] { stop_match(pass, Step::end, room.is_alone()); }}, "End match")),
      ui.button({"help", [&] { pass.open(help_screen(room.roster.settings.mode)); }}, "How to play"),
      ui.button({"settings", [&] { pass.open(settings_screen()); }}, "Settings"),
      ui.button({"leave", leave}, "Leave")};
  const bool goes_on = room.stage() == wire::Stage::playing && !room.is_alone();
  constexpr float kChoiceWidth = 280;
  show_dialog(
      pass,
      {.id = "menu",
       .heading = room.stage() == wire::Stage::paused && !room.is_watching() ? "Paused" : "Menu",
       .width = kChoiceWidth,
       .body = column({when(goes_on, ui.text("The match goes on meanwhile.", {kSmallText + 1, kDim, Align::centre})),
                       grid(choices, kChoiceWidth)})});
  if (pass.event.is_back() || pass.event.is_press_of("Pause")) resume(pass, room);
}

}  // namespace mazechase::view
