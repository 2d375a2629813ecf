#include "client/screens/room/room_menu.hpp"

#include "client/screens/screens.hpp"
#include "client/session/invitation.hpp"

namespace mazechase::view {
namespace {

constexpr Term kEndsForAll = term("This match ends for everyone, with no winner. They stay in the room.");

void set_paused(const Pass& pass, const RoomModel& room, bool paused) {
  if (room.may_pause()) pass.ask(wire::SetPaused{paused});
}

Question question_for(RoomMenu::Step step) {
  if (step == RoomMenu::Step::restart)
    return {tr("Restart the match?"), translated(kEndsForAll), tr("Restart"), tr("Stay")};
  if (step == RoomMenu::Step::end) return {tr("End the match?"), translated(kEndsForAll), tr("End match"), tr("Stay")};
  if (step == RoomMenu::Step::end_cup)
    return {tr("End the cup?"), tr("Whoever leads now is its champion."), tr("End cup"), tr("Stay")};
  return RoomMenu::question_for_a_host();
}

// It steps through everyone who is here, and nobody.
Element remote_choice(Pass& pass, const RoomModel& room) {
  constexpr std::size_t kLongestName = 8;
  std::vector<wire::PlayerId> holders(1);
  const wire::PlayerId remote = room.roster.screen.value_or(wire::ScreenReport()).remote;
  std::string holder = tr("Nobody");
  const auto add = [&](wire::PlayerId id, const std::string& name) {
    holders.push_back(id);
    if (id == remote) holder = text::clean_line(name, kLongestName, text::kMaxNameBytes);
  };
  for (const wire::RosterEntry& entry : room.roster.players) {
    if (!entry.house_bot && !entry.stand_in) add(entry.id, entry.name);
  }
  for (const wire::Waiting& waiter : room.roster.line) add(waiter.id, waiter.name);
  return pass.ui.choice(
      "remote", tr_in("who may control the big screen from a phone", "Remote"), holder,
      [&pass, holders, remote](int step) { pass.ask(wire::HandRemote{stepped(holders, remote, step)}); });
}

Elements screen_choices(Pass& pass, const RoomModel& room) {
  Ui& ui = pass.ui;
  if (room.is_a_screen()) {
    return {
        when(room.is_owner(), remote_choice(pass, room)),
        ui.toggle("hide code", tr("Hide the code"), room.hides_code, [&](bool hidden) { pass.ask(HideCode{hidden}); })};
  }
  const std::string link = Invitation(room).screen_link;
  const auto copy_link = [&pass, link] { pass.copy(link, tr("The link is copied. Open it on the television.")); };
  const bool may_hand_over = room.may_remove_others() && room.roster.screen && !room.roster.screen->owns;
  return {when(room.may_be_a_pad(),
               ui.toggle("pad", tr("Be a pad"), room.is_a_pad(), [&](bool wanted) { pass.ask(BePad{wanted}); })),
          when(may_hand_over,
               ui.button({"hand over", [&] { pass.ask(wire::HandRemote{}); }}, tr("Let the big screen host"))),
          when(room.is_between_matches() && !room.is_a_daily_run() && !room.roster.screen && !link.empty(),
               ui.button({"screen link", copy_link}, tr("Link for a big screen")))};
}

}  // namespace

RoomMenu RoomMenu::open(const Pass& pass, const RoomModel& room) {
  set_paused(pass, room, true);
  return RoomMenu(Step::choices);
}

bool RoomMenu::has_guests(const RoomModel& room) {
  return room.is_hosting() && (!room.is_alone() || room.roster.spectators > 0);
}

Question RoomMenu::question_for_a_host() {
  return {tr("Stop hosting?"), tr("This computer is the server, so the game ends for everyone who has joined."),
          tr("Stop hosting"), tr("Stay")};
}

void RoomMenu::resume(const Pass& pass, const RoomModel& room) {
  set_paused(pass, room, false);
  step_ = Step::closed;
}

bool RoomMenu::run(Pass& pass, const RoomModel& room) {
  if ((step_ == Step::restart || step_ == Step::end) && !room.may_end_match()) step_ = Step::choices;
  if (step_ == Step::end_cup && !room.may_run_cup()) step_ = Step::choices;
  if (step_ == Step::choices) {
    run_choices(pass, room);
  } else if (const Answer answer = confirm_dialog(pass, question_for(step_)); answer == Answer::no) {
    resume(pass, room);
  } else if (answer == Answer::yes && step_ == Step::end_cup) {
    pass.ask(wire::RunCup{wire::RunCup::Action::end});
    step_ = Step::closed;
  } else if (answer == Answer::yes) {
    step_ == Step::stop_hosting ? pass.close() : stop_match(pass, step_, true);
  }
  return step_ != Step::closed;
}

void RoomMenu::stop_match(const Pass& pass, Step how, bool is_confirmed) {
  step_ = is_confirmed ? Step::closed : how;
  if (is_confirmed) pass.ask(wire::EndMatch{how == Step::restart});
}

Elements RoomMenu::cup_choices(Pass& pass, const RoomModel& room) {
  using Action = wire::RunCup::Action;
  if (!room.may_run_cup()) return {};
  const auto button = [&](const char* id, Action action, const std::string& words) {
    const auto press = [this, &pass, action] {
      pass.ask(wire::RunCup{action});
      step_ = Step::closed;
    };
    return pass.ui.button({id, press}, words);
  };
  return {room.is_cup_paused() ? button("pause cup", Action::resume, tr("Go on with the cup"))
                               : button("pause cup", Action::pause, tr("Pause the cup")),
          button("skip", Action::skip, tr("On to the next game")),
          pass.ui.button({"end cup", [this] { step_ = Step::end_cup; }}, tr("End the cup"))};
}

void RoomMenu::run_choices(Pass& pass, const RoomModel& room) {
  Ui& ui = pass.ui;
  const bool only_watches = room.is_watching() && !room.is_in_line();
  const auto change_role = [&] {
    if (only_watches) pass.ask(wire::TakeSeat{room.name(pass.settings)});
    if (room.is_in_line()) pass.ask(wire::GiveUpSeat{});
    for (const sim::Seat seat : room.cast.own) pass.ask(wire::GiveUpSeat{seat});
    step_ = Step::closed;
  };
  const auto leave = [&] {
    if (!has_guests(room)) return pass.close();
    step_ = Step::stop_hosting;
  };
  Elements choices{ui.button({"resume", [&] { resume(pass, room); }, Rank::primary},
                             room.is_between_matches() || room.is_cup_paused() ? tr("Back") : tr("Resume"))};
  const Elements usual{
      when(!room.is_a_screen() && !room.is_a_daily_run() && (room.is_watching() || !room.is_alone()),
           ui.button({"role", change_role}, only_watches ? tr("Take a seat") : tr("Just watch"))),
      when(room.may_end_match(),
           ui.button({"restart", [&] { stop_match(pass, Step::restart, room.is_alone()); }}, tr("Restart"))),
      when(room.may_end_match(),
           ui.button({"end", [&] { stop_match(pass, Step::end, room.is_alone()); }}, tr("End match"))),
      ui.button({"help", [&] { pass.open(help_screen(room.roster.settings.mode)); }}, tr("How to play")),
      ui.button({"settings", [&] { pass.open(settings_screen()); }}, tr("Settings")),
      ui.button({"leave", leave}, tr("Leave"))};
  for (const Elements& more : {cup_choices(pass, room), screen_choices(pass, room), usual})
    choices.insert(choices.end(), more.begin(), more.end());
  const bool goes_on = room.stage() == wire::Stage::playing && !room.may_pause();
  constexpr float kChoiceWidth = 280;
  show_dialog(pass, {.id = "menu",
                     .heading = room.stage() == wire::Stage::paused && !room.is_watching() ? tr("Paused") : tr("Menu"),
                     .width = kChoiceWidth,
                     .body = column({when(goes_on, ui.text(tr("The match goes on meanwhile."),
                                                           {kSmallText + 1, kDim, Align::centre})),
                                     grid(choices, kChoiceWidth)})});
  if (pass.event.is_back() || pass.event.is_press_of("Pause")) resume(pass, room);
}

}  // namespace mazechase::view
