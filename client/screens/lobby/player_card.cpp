#include "client/screens/lobby/player_card.hpp"

#include "client/art/figures.hpp"
#include "common/text/text.hpp"

namespace mazechase::view {

namespace {

Element team_choice(Pass& pass, const RoomModel& room, const wire::RosterEntry& entry) {
  if (entry.team == sim::Team::none) return {};
  const int teams = std::max(room.roster.settings.teams.value_or(0), 2);
  const auto change = [&pass, &entry, teams](int step) {
    const int next = (static_cast<int>(entry.team) - 1 + step + teams) % teams + 1;
    pass.ask(wire::Assign{entry.seat, static_cast<sim::Team>(next)});
  };
  if (!entry.yours && !room.is_owner()) return pass.ui.choice("team", tr("Team"), title_of(entry.team), nullptr);
  return pass.ui.choice("team", tr("Team"), title_of(entry.team), change);
}

Element help_choice(Pass& pass, const RoomModel& room, const wire::RosterEntry& entry) {
  constexpr std::array kLevels{term_in("how much help", "None"), term_in("how much help", "A little"),
                               term_in("how much help", "More"), term_in("how much help", "The most")};
  constexpr std::array kGains{
      term("Help evens out a game, and everyone sees it. A match with help sets no best score."),
      term("Ghosts are less keen on this player, whose shield lasts longer."),
      term("Ghosts are even less keen, and a fall is forgiven in each round, though not in Knockout."),
      term("Ghosts prefer others, and two falls are forgiven in each round, or one in Knockout.")};
  if (!room.is_owner() && entry.help == 0) return {};
  std::function<void(int)> change = [&pass, &entry](int step) {
    pass.ask(wire::Assign{.seat = entry.seat, .help = (entry.help + step + sim::kMostHelp + 1) % (sim::kMostHelp + 1)});
  };
  return column({pass.ui.choice("help", tr_in("a handicap for a weaker player", "Help"),
                                translated(kLevels.at(entry.help)), room.is_owner() ? change : nullptr),
                 pass.ui.text(translated(kGains.at(entry.help)), {kTinyText, kDim})},
                2);
}

}  // namespace

bool PlayerCard::run(Pass& pass, const RoomModel& room) {
  const wire::RosterEntry* const entry = room.entry_of(seat_);
  if (entry == nullptr || entry->id != player_) return false;
  Ui& ui = pass.ui;
  bool is_done = pass.event.is_back();
  const auto finish = [&] { is_done = true; };
  const Element own = column({ui.field({"name", finish, Rank::primary}, tr("Name"), name_, {.is_a_name = true}),
                              colours(pass, room, entry->outfit)},
                             kTightGap);
  const Element mute =
      ui.toggle("mute", tr_in("hide what a player says", "Mute"), room.muted.contains(player_), [&](bool muted) {
        pass.ask(Mute{player_, muted});
      });
  show_dialog(pass, {.id = "player",
                     .heading = entry->yours ? tr("Name and colour") : entry->name,
                     .body = column({entry->yours ? own : when(!entry->house_bot, mute),
                                     team_choice(pass, room, *entry), help_choice(pass, room, *entry)},
                                    kTightGap),
                     .buttons = ui.button({"done", finish}, tr("Done"))});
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
    const Control swatch{.id = "colour " + std::to_string(index + 1),
                         .on_press = wear,
                         .name = tr("Colour {number}", index + 1),
                         .is_chosen = outfit == worn};
    swatches.push_back(is_on_offer ? pass.ui.tile(swatch, figure) : figure);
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
    pass.settings.name = text::clean_name(typed, tr("Player"));
    answer = Answer::yes;
  };
  show_dialog(pass, {.id = "name",
                     .heading = tr("What is your name?"),
                     .colour = kGold,
                     .body = ui.field({"name", join, Rank::primary}, tr("Name"), typed, {.is_a_name = true}),
                     .buttons = spread({ui.button({"back", [&] { answer = Answer::no; }}, tr("Back")),
                                        ui.button({"join", join}, tr("Join"))})});
  return answer;
}

bool NameForASeat::run(Pass& pass, const RoomModel& room) {
  const Answer answer = ask_for_name(pass, typed_);
  if (answer == Answer::yes) pass.ask(wire::TakeSeat{room.name(pass.settings)});
  return answer == Answer::none;
}

}  // namespace mazechase::view
