#include "client/screens/lobby/lobby.hpp"

#include <fmt/format.h>
#include "client/match/board/effects.hpp"
#include "client/match/modes/mode_view.hpp"
#include "client/screens/cup/cup_card.hpp"
#include "client/screens/lobby/seat_list.hpp"
#include "client/screens/screens.hpp"
#include "common/protocol/links/room_name.hpp"
#include "common/protocol/words/meanings.hpp"

namespace mazechase::view {
namespace {

constexpr Vec kLobbySize{1000, 760};

std::string heading_of(const RoomModel& room) {
  if (room.is_solo()) return tr_in("the heading of a lobby with no server", "Play");
  const bool only_watches = room.is_watching() && !room.is_in_line() && !room.is_a_screen();
  if (wire::is_private_room(room.roster.room)) return only_watches ? tr("Watching a private room") : tr("Private room");
  return only_watches ? tr("Watching room {room}", room.roster.room) : tr("Room {room}", room.roster.room);
}

// What others change while the player is somewhere else on the page.
void announce_lobby(Narrator& narrator, const RoomModel& room) {
  narrator.announce(tr("Next: {game}", wire::title_of_game(room.roster.settings.mode)));
  narrator.announce(tr_n("{count} player", "{count} players", room.roster.players.size()));
  for (const wire::RosterEntry& entry : room.roster.players) {
    if (entry.yours || entry.house_bot) continue;
    narrator.announce(tr("{name} is here", entry.name));
    if (entry.ready) narrator.announce(tr("{name} is ready", entry.name));
  }
}

Element lobby_header(Pass& pass, const RoomModel& room, Cover& cover) {
  constexpr float kLockSize = 22;
  Ui& ui = pass.ui;
  const bool is_locked = room.roster.locked || (room.is_hosting() && !room.destination.password.empty());
  const Element words = row({growing(ui.heading(heading_of(room), {title_size(pass.canvas)})),
                             ui.label(waiting_note(room), {pass.canvas.is_wide() ? kNoteText : kTinyText, kGold})},
                            0);
  const Element menu =
      ui.icon_button({"menu", [&] { cover = RoomMenu::open(pass, room); }}, {shapes::menu}, tr("Menu"));
  return row({when(is_locked, ui.icon({shapes::lock}, kLockSize, kGold, tr("Locked"))), flexible(words),
              centred(talk_button(pass, room, cover), kThumb), centred(menu, kThumb)});
}

Element match_options(Pass& pass, const RoomModel& room, Cover& cover) {
  Ui& ui = pass.ui;
  const sim::Setup& setup = *room.picture.value().setup;
  return column({length_and_bots(pass, room),
                 spread({ui.button({"twists", [&] { cover = HouseRulesPage(); }}, tr("Twists")),
                         ui.button({"rules", [&] { cover = RulesPage(); }}, tr("Rules")),
                         ui.button({"maze", [&] { cover = MazePage(); }}, tr("Maze"))},
                        kTightGap),
                 ui.text(wire::meaning_of_rules(setup.rules.name) + " · " + wire::meaning_of_course(setup.course.name),
                         {kTinyText, kDim, Align::centre}),
                 when(pass.canvas.is_wide(), maze_preview(pass, room))},
                kTightGap);
}

Element lobby_footer(Pass& pass, const RoomModel& room, Cover& cover) {
  Ui& ui = pass.ui;
  const auto add_player = [&] {
    const std::vector<std::string>& guests = pass.settings.guests;
    const std::size_t guest = room.places.size() - 1;
    pass.ask(wire::TakeSeat{guest < guests.size() ? guests[guest] : ""});
  };
  const auto help = [&] {
    pass.open(pass.settings.was_taught ? help_screen(room.roster.settings.mode) : lesson_screen());
  };
  const Element others =
      row({growing(when(room.may_add_player(), ui.button({"add player", add_player}, tr("Add player")))),
           growing(ui.button({"help", help}, pass.settings.was_taught ? tr("How to play") : tr("New? Try it"))),
           growing(ui.button({"leave", [&] { leave_room(pass, room, cover); }}, tr("Leave")))},
          kTightGap);
  return row({growing(ready_button(pass, room, room.is_alone() || room.is_watching() ? tr("Start") : tr("I am ready"),
                                   tr("Not ready")),
                      3),
              growing(others)},
             kTightGap);
}

}  // namespace

std::string waiting_note(const RoomModel& room) {
  const sim::Timer patience = room.stage_left();
  if (patience.running()) return tr("Starts in {seconds} s, or when all are ready", seconds_in(patience));
  if (room.roster.lights_on) return tr("No darkness: two players share a screen");
  return room.roster.spectators > 0 ? tr("{people} watching", room.roster.spectators) : "";
}

Element ready_button(Pass& pass, const RoomModel& room, const std::string& to_start, const std::string& to_wait) {
  constexpr Extent kWidth{180, 240};
  const float height = pass.canvas.form() == Form::flat ? kThumb : kMainButtonHeight;
  const auto main_button = [&](std::function<void()> on_press, const std::string& words) {
    return with_width(at_least_high(pass.ui.button({"ready", std::move(on_press), Rank::primary}, words), height),
                      kWidth);
  };
  if (room.is_a_screen() || room.is_in_line()) {
    if (room.is_owner() && !room.roster.players.empty())
      return main_button([&pass] { pass.ask(wire::SetReady{}); }, to_start);
    if (room.is_a_screen()) return {};
    return with_width(centred(pass.ui.label(place_in_line(room), {kNoteText, kGold, Align::centre}), kAnyWidth),
                      kWidth);
  }
  const bool is_ready = room.is_own(&wire::RosterEntry::ready);
  const auto press = [&pass, &room, is_ready] {
    if (room.is_watching()) return pass.ask(wire::TakeSeat{room.name(pass.settings)});
    if (is_ready || room.steering().has_enough_devices(pass.display)) return pass.ask(wire::SetReady{!is_ready});
    const Message limit =
        pass.display.is_touched() ? msg("Swipes steer only one player.") : msg("The keyboard steers only two players.");
    pass.toast(sentences(limit, msg("Connect a controller, or remove a player.")));
  };
  if (!room.is_watching()) return main_button(press, is_ready ? to_wait : to_start);
  return main_button(press, room.has_a_free_seat() ? tr("Take a seat") : tr("Get in line"));
}

Element talk_button(Pass& pass, const RoomModel& room, Cover& cover) {
  return when(room.may_talk(),
              pass.ui.icon_button({"talk", [&] { cover = talk_for(room); }}, {shapes::speech}, tr("Talk")));
}

Element line_button(Pass& pass, const RoomModel& room, Cover& cover) {
  if (!room.is_in_line()) return {};
  return pass.ui.button({"line", [&] { cover = LinePage(); }},
                        dotted({place_in_line(room), tr_in("for the next game", "Vote")}));
}

Lobby::Wish Lobby::run(Pass& pass, const RoomModel& room, Cover& cover) {
  Ui& ui = pass.ui;
  ui.enter("lobby");
  announce_lobby(pass.canvas.narrator(), room);
  Wish wish = room.is_a_screen() && pass.event.is_back() ? Wish::big_lobby : Wish::none;
  const Element invitation = when(!room.hides_code, invitation_.card(pass, room));
  const std::size_t removed = room.roster.removed.size();
  const Element people = column(
      {invitation, seat_list(pass, room, cover, pass.canvas.is_wide() && invitation.is_empty()), line_list(pass, room),
       when(room.finished_cup.has_value(), ui.button({"last cup", [&] { wish = Wish::last_cup; }}, tr("The last cup"))),
       when(removed > 0, ui.button({"removed", [&] { cover = RemovedPage(); }}, tr("Removed: {people}", removed)))},
      kTightGap);
  const Element games =
      pass.canvas.is_wide() ? games_.cards(pass, room) : chosen_game(pass, room, [&] { cover = GamesPage{&games_}; });
  const Element cup = cup_card(pass, room);
  const bool is_a_group = !room.is_alone() || room.places.size() > 1 || room.roster.settings.cup.value_or(0) > 0;
  const Element body =
      column({when(is_a_group, cup), games, ui.text(changes_in_words(room), {kSmallText, kGold, Align::centre}),
              two_columns(people, match_options(pass, room, cover)), when(!is_a_group, cup)});
  const Element footer = room.is_a_screen()
                             ? ui.button({"done", [&] { wish = Wish::big_lobby; }, Rank::primary}, tr("Done"))
                             : lobby_footer(pass, room, cover);
  // The main button stays where a thumb finds it.
  ui.show(column({lobby_header(pass, room, cover), growing(ui.scrolling("lobby", body)), footer}),
          page_area(pass.canvas, kLobbySize));
  return wish;
}

}  // namespace mazechase::view
