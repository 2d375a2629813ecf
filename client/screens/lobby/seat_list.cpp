#include "client/screens/lobby/seat_list.hpp"

#include <fmt/format.h>
#include "client/art/figures.hpp"
#include "client/match/speech.hpp"

namespace mazechase::view {
namespace {

constexpr float kMarkSize = 15;

std::string note_on(const Pass& pass, const RoomModel& room, const wire::RosterEntry& entry) {
  if (!entry.yours) return entry.stand_in ? tr_in("of a player", "away") : room.cast.members[entry.seat].remark;
  const Steering steering = room.steering();
  const int place = room.place_of(entry.seat);
  if (steering.lacks_device(place, pass.display)) return tr("needs a controller");
  return dotted(
      {tr_in("marks the player's own row", "you"), steering.describe(place, pass.settings.keys, pass.display)});
}

Element occupant(Pass& pass, const RoomModel& room, const wire::RosterEntry& entry) {
  constexpr float kFigureSize = 30;
  Ui& ui = pass.ui;
  const Colour colour = colour_of(entry, pass.settings);
  const Element figure = drawing({kFigureSize + kTightGap, kFigureSize}, [&, colour](Box box) {
    const float size = entry.team == sim::Team::none ? kFigureSize : kFigureSize * 0.7F;
    draw_team_frame(pass.canvas, box.centre(), size, entry.team, colour);
    draw_runner(pass.canvas, {box.centre(), size}, entry.seat, colour);
    if (entry.team != sim::Team::none) pass.canvas.narrator().say(title_of(entry.team), box);
  });
  const Element speech = speech_of(pass, room, entry);
  const Element notes = row({ui.label(tally_of(entry), {kTinyText, kGold}),
                             when(entry.help > 0, ui.label(tr("help {level}", entry.help), {kTinyText, kBad})),
                             ui.text(note_on(pass, room, entry), {kTinyText, kDim})},
                            kTightGap);
  const Element words =
      column({ui.label(entry.name, {kNoteText, colour}), speech.is_empty() ? notes : row({speech})}, 0);
  const Element marks = column(
      {when(entry.owner && !room.is_solo(), ui.icon({shapes::crown}, kMarkSize, kGold, tr("the room's owner"))),
       when(entry.ready && !entry.house_bot, ui.icon({shapes::tick}, kMarkSize, kGood, tr_in("of a player", "ready")))},
      2);
  return padded(row({figure, flexible(centred(words, kAnyWidth)), centred(marks, kMarkSize)}, kTightGap),
                {kGap - 2, 4});
}

Element seat_row(Pass& pass, const RoomModel& room, const wire::RosterEntry& entry, Cover& cover) {
  Ui& ui = pass.ui;
  const auto outline = [&](Box box) {
    if (entry.yours) pass.canvas.panel(box.inset(3, 3), colour_of(entry, pass.settings), kRadius - 3, 1);
  };
  const Element content = at_least_high(on_top_of(outline, occupant(pass, room, entry)), kThumb + kTightGap);
  if (entry.house_bot && !room.is_owner()) return ui.spoken(ui.panel(content));
  const int number = sim::index(entry.seat);
  const bool may_remove = entry.yours ? room.place_of(entry.seat) > 0 : room.may_remove_others() && !entry.house_bot;
  const auto remove = [&] {
    if (entry.yours) return pass.ask(wire::GiveUpSeat{entry.seat});
    cover = RemovalDialog(entry);
  };
  return row({flexible(ui.tile({fmt::format("seat {}", number), [&] { cover = PlayerCard(entry); }}, content)),
              when(may_remove, ui.icon_button({fmt::format("remove {}", number), remove}, {shapes::cross},
                                              tr("Remove {name}", entry.name)))},
             2);
}

}  // namespace

std::string tally_of(const wire::RosterEntry& entry) {
  return entry.wins == 0 ? "" : tr_n("{count} match won", "{count} matches won", entry.wins);
}

Element speech_of(Pass& pass, const RoomModel& room, const wire::RosterEntry& entry) {
  constexpr float kHeight = kTinyText * kLineSpacing;  // that of the line that it replaces
  const std::optional<wire::Phrase> says = room.cast.members[entry.seat].says;
  if (!says) return {};
  return drawing({bubble_width(pass.canvas, *says, kHeight), kHeight}, [&, phrase = *says](Box box) {
    draw_bubble(pass.canvas, phrase, box.middle(box.w, kHeight), colour_of(entry, pass.settings));
  });
}

Element seat_list(Pass& pass, const RoomModel& room, Cover& cover, bool shows_free_seats) {
  constexpr float kNarrowestSeat = 230;
  Elements seats;
  for (const wire::RosterEntry& entry : room.roster.players) seats.push_back(seat_row(pass, room, entry, cover));
  const Element words =
      padded(pass.ui.label(tr("free seat"), {kTinyText + 1, kDim.faded(0.45F)}), {kThumb + kTightGap, 0});
  if (shows_free_seats)
    seats.resize(sim::kMaxSeats, pass.ui.panel(at_least_high(words, kThumb + kTightGap), kNight.mixed(kCard, 0.5F)));
  return grid(seats, kNarrowestSeat, kTightGap);
}

}  // namespace mazechase::view
