#include "client/screens/room/player_card.hpp"

#include "client/art/figures.hpp"
#include "common/text/text.hpp"

namespace mazechase::view {

bool PlayerCard::run(Pass& pass, const RoomModel& room) {
  const wire::RosterEntry* const entry = room.entry_of(seat_);
  if (entry == nullptr || entry->id != player_) return false;
  Ui& ui = pass.ui;
  bool is_done = pass.event.is_back();
  const auto finish = [&] { is_done = true; };
  const Element own =
      column({ui.field({"name", finish, Rank::primary}, "Name", name_), colours(pass, room, entry->outfit)}, kTightGap);
  const Element mute = ui.toggle("mute", "Mute", room.muted.contains(player_), [&](bool muted) {
    pass.ask(Mute{player_, muted});
  });
  show_dialog(pass, {.id = "player",
                     .heading = entry->yours ? "Name and colour" : entry->name,
                     .body = entry->yours ? own : mute,
                     .buttons = ui.button({"done", finish}, "Done")});
  if (is_done && entry->yours && text::clean_name(name_) != entry->name) rename(pass, room);
  return !is_done;
}

Element PlayerCard::colours(Pass& pass, const RoomModel& room, wire::Outfit worn) const {
  constexpr float kFigureSize = 32;
  constexpr int kAcross = 4;
  Elements swatches;
  for (int index = 0; index < wire::kOutfits; ++index) {
    const wire::Outfit outfit = wire::outfit_at(index);
    const bool is_on_offer = room.is_free(outfit);
    const Element figure = drawing({kThumb, kThumb + kTightGap}, [=, this, &pass](Box box) {
      const Colour colour = Colour::hex(pass.settings.palette().seats[index]);
      draw_runner(pass.canvas, {box.centre(), kFigureSize}, seat_, colour.faded(is_on_offer ? 1 : 0.2F));
      if (outfit == worn)
        pass.canvas.sprite({shapes::tick}, {box.right() - kSmallText, box.y + kSmallText}, kSmallText, kGood);
    });
    const auto wear = [=, this, &pass, &room] {
      pass.ask(wire::Dress{seat_, {}, outfit});
      if (room.place_of(seat_) == 0) pass.settings.colour = index + 1;
    };
    swatches.push_back(is_on_offer ? pass.ui.tile({"colour " + std::to_string(index + 1), wear}, figure) : figure);
  }
  return table(swatches, kAcross, kTightGap);
}

void PlayerCard::rename(Pass& pass, const RoomModel& room) const {
  const std::string name = text::clean_name(name_);
  if (name.empty()) return;
  pass.ask(wire::Dress{seat_, name});
  const auto place = static_cast<std::size_t>(room.place_of(seat_));
  if (place == 0) {
    pass.settings.name = name;
    return;
  }
  std::vector<std::string>& guests = pass.settings.guests;
  while (guests.size() < place) guests.push_back(room.entry_of(room.places[guests.size() + 1])->name);
  guests[place - 1] = name;
}

Answer ask_for_name(Pass& pass, std::string& typed) {
  Ui& ui = pass.ui;
  Answer answer = pass.event.is_back() ? Answer::no : Answer::none;
  const auto join = [&] {
    pass.settings.name = text::clean_name(typed, "Player");
    answer = Answer::yes;
  };
  show_dialog(pass, {.id = "name",
                     .heading = "What is your name?",
                     .colour = kGold,
                     .body = ui.field({"name", join, Rank::primary}, "Name", typed),
                     .buttons = spread({ui.button({"back", [&] { answer = Answer::no; }}, "Back"),
                                        ui.button({"join", join}, "Join")})});
  return answer;
}

bool NameForASeat::run(Pass& pass, const RoomModel& room) {
  const Answer answer = ask_for_name(pass, typed_);
  if (answer == Answer::yes) pass.ask(wire::TakeSeat{room.name(pass.settings)});
  return answer == Answer::none;
}

}  // namespace mazechase::view
