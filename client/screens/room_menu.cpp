#include "client/screens/room_menu.hpp"

#include "client/screens/frames.hpp"
#include "client/screens/screens.hpp"

namespace mazechase::view {
namespace {

using wire::Stage;

constexpr float kColumnWidth = 280;
constexpr float kNoteHeight = 19;
constexpr const char* kEndsForAll = "This match ends for everyone, with no winner. They stay in the room.";

}  // namespace

void RoomMenu::set_open(const Stay& stay, bool open) {
  page_ = open ? Page::choices : Page::closed;
  if (stay.is_alone() && !stay.cast.own.empty()) stay.request(wire::SetPaused{open});
}

void RoomMenu::leave(Pass& pass, const Stay& stay) {
  const bool has_guests = stay.is_hosting() && (!stay.is_alone() || stay.roster.spectators > 0);
  if (has_guests) {
    page_ = Page::stop_hosting;
  } else {
    pass.wishes.close = true;
  }
}

void RoomMenu::run(Pass& pass, const Stay& stay) {
  if (page_ == Page::choices) return run_choices(pass, stay);
  if (page_ == Page::stop_hosting) {
    pass.wishes.close =
        confirm(pass, stay, "Stop hosting?",
                "This computer is the server, so the game ends for everyone who has joined.", "Stop hosting");
  } else if (page_ == Page::restart ? confirm(pass, stay, "Restart the match?", kEndsForAll, "Restart")
                                    : confirm(pass, stay, "End the match?", kEndsForAll, "End match")) {
    stop_match(stay, page_, true);
  }
}

bool RoomMenu::confirm(Pass& pass, const Stay& stay, const std::string& question, const char* warning,
                       const char* deed) {
  const Answer answer = confirm_dialog(pass, {question, warning, deed, "Stay"});
  if (answer == Answer::no) set_open(stay, false);
  return answer == Answer::yes;
}

void RoomMenu::stop_match(const Stay& stay, Page how, bool is_confirmed) {
  page_ = how;
  if (!is_confirmed && !stay.is_alone()) return;
  stay.request(wire::EndMatch{how == Page::restart});
  dismiss();
}

void RoomMenu::run_choices(Pass& pass, const Stay& stay) {
  Ui& ui = pass.ui;
  const Stage stage = stay.picture.value().confirmed.stage;
  const bool between_matches = wire::is_between_matches(stage);
  const bool may_change_role = stay.cast.own.empty() || !stay.is_alone();
  const bool may_stop = !between_matches && stay.is_owner() && !stay.has_old_server();
  const bool goes_on = stage == Stage::playing && !stay.is_alone();
  const int columns = pass.canvas.form() == Form::flat ? 2 : 1;
  const int rows = (4 + (may_change_role ? 1 : 0) + (may_stop ? 2 : 0) + columns - 1) / columns;
  Box area = dialog(pass.canvas, stage == Stage::paused ? "Paused" : "Menu",
                    {kColumnWidth * static_cast<float>(columns),
                     (kRowHeight + kGap) * static_cast<float>(rows) - kGap + (goes_on ? kNoteHeight + kGap : 0)});
  if (goes_on)
    pass.canvas.text("The match goes on meanwhile.", area.cut_top(kNoteHeight, kGap),
                     {kSmallText + 1, kDim, Align::centre});

  Grid grid(area, columns, kRowHeight, kGap);
  if (ui.button(between_matches ? "Back" : "Resume", grid.next(), Rank::primary)) set_open(stay, false);
  if (may_change_role && ui.button(stay.cast.own.empty() ? kTakeASeat : "Just watch", grid.next())) {
    if (stay.cast.own.empty()) stay.take_seat(pass.settings);
    for (const sim::Seat seat : stay.cast.own) stay.request(wire::GiveUpSeat{seat});
    dismiss();
  }
  if (may_stop && ui.button("Restart", grid.next())) stop_match(stay, Page::restart, false);
  if (may_stop && ui.button("End match", grid.next())) stop_match(stay, Page::end, false);
  if (ui.button("How to play##menu", grid.next())) pass.open(help_screen(stay.roster.settings.mode));
  if (ui.button("Settings", grid.next())) pass.open(settings_screen());
  if (ui.button("Leave##menu", grid.next())) leave(pass, stay);
}

}  // namespace mazechase::view
