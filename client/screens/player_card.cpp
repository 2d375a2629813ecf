#include "client/screens/player_card.hpp"

#include "client/art/figures.hpp"
#include "client/screens/frames.hpp"

namespace mazechase::view {
namespace {

constexpr float kPlayerCardWidth = 420;
constexpr int kSwatchesAcross = 4;
constexpr float kSwatchHeight = 52;

}  // namespace

bool is_free(wire::Outfit outfit, const Stay& stay) {
  return ranges::none_of(stay.roster.players, [&](const wire::RosterEntry& other) {
    return other.outfit == outfit && !other.yours && !other.house_bot;
  });
}

bool PlayerCard::run(Pass& pass, const Stay& stay, Talk& talk) {
  const wire::RosterEntry* const entry = stay.entry_of(seat_);
  if (entry == nullptr) return false;
  draw_backdrop(pass.canvas);
  if (entry->yours) return run_own(pass, stay, *entry);
  Box area = dialog(pass.canvas, entry->name, {kPlayerCardWidth, 2 * kRowHeight + kGap});
  bool is_muted = talk.is_muted(entry->name);
  pass.ui.toggle("Mute", is_muted, area.cut_top(kRowHeight, kGap));
  talk.set_muted(entry->name, is_muted);
  return !pass.ui.button("Done", area) && !pass.event.is_back();
}

bool PlayerCard::run_own(Pass& pass, const Stay& stay, const wire::RosterEntry& entry) {
  Box area =
      dialog(pass.canvas, "Name and colour", {kPlayerCardWidth, 2 * (kRowHeight + kSwatchHeight + kTightGap) + kGap});
  const bool is_entered = pass.ui.field("Name", name_, area.cut_top(kRowHeight, kTightGap), {}, Rank::primary);
  choose_colour(pass, stay, entry, area);
  const bool is_done = pass.ui.button("Done", area.cut_bottom(kRowHeight)) || is_entered || pass.event.is_back();
  if (is_done && text::clean_name(name_) != entry.name) rename(pass, stay);
  return !is_done;
}

void PlayerCard::choose_colour(Pass& pass, const Stay& stay, const wire::RosterEntry& entry, Box& area) const {
  constexpr float kFigureSize = 32;
  Grid swatches(area, kSwatchesAcross, kSwatchHeight, kTightGap);
  for (int index = 0; index < wire::kOutfits; ++index) {
    const wire::Outfit outfit = wire::outfit_at(index);
    const Colour colour = Colour::hex(pass.settings.palette().seats[index]);
    const Box box = swatches.next();
    const bool is_on_offer = is_free(outfit, stay);
    if (is_on_offer && pass.ui.row("colour " + std::to_string(index + 1), box)) {
      stay.request(wire::Dress{seat_, {}, outfit});
      if (stay.place_of(seat_) == 0) pass.settings.colour = index + 1;
    }
    draw_runner(pass.canvas, {box.centre(), kFigureSize}, seat_, colour.faded(is_on_offer ? 1 : 0.2F));
    if (outfit == entry.outfit)
      pass.canvas.sprite({shapes::tick}, {box.right() - kSmallText, box.y + kSmallText}, kSmallText, kGood);
  }
}

void PlayerCard::rename(Pass& pass, const Stay& stay) const {
  const std::string name = text::clean_name(name_);
  if (name.empty()) return;
  stay.request(wire::Dress{seat_, name});
  const auto place = static_cast<std::size_t>(stay.place_of(seat_));
  if (place == 0) {
    pass.settings.name = name;
    return;
  }
  std::vector<std::string>& guests = pass.settings.guests;
  while (guests.size() < place) guests.push_back(stay.cast.members[stay.places[guests.size() + 1]].name);
  guests[place - 1] = name;
}

}  // namespace mazechase::view
