#include "client/screens/seat_list.hpp"

#include <fmt/format.h>

#include "client/match/speech.hpp"
#include "client/screens/steering.hpp"

namespace mazechase::view {
namespace {

constexpr float kMarkSize = 15;

std::string remark_on(const Pass& pass, const Stay& stay, const wire::RosterEntry& entry) {
  if (!entry.yours) return entry.stand_in ? "away" : stay.cast.members[entry.seat].remark;
  const Steering steering = stay.steering();
  const int place = stay.place_of(entry.seat);
  if (steering.lacks_device(place, pass.display)) return "needs a controller";
  return "you · " + steering.describe(place, pass.settings.keys, pass.display);
}

void draw_occupant(Pass& pass, const Stay& stay, const wire::RosterEntry& entry, Box row) {
  constexpr float kFigureSize = 30;
  constexpr float kBubbleHeight = 28;
  Canvas& canvas = pass.canvas;
  const Colour colour = stay.cast.palette(pass.settings).of(entry.seat);
  const Placing figure{row.cut_left(kThumb + kTightGap).centre(), kFigureSize};
  draw_runner(canvas, figure, entry.seat, colour);
  row.cut_right(kTightGap);
  if (entry.ready && !entry.house_bot)
    canvas.sprite({shapes::tick}, row.cut_right(kMarkSize + kGap).centre(), kMarkSize, kGood);

  const std::string remark = remark_on(pass, stay, entry);
  const std::string tally = tally_of(entry);
  const auto says = stay.cast.members[entry.seat].says;
  row = row.middle(row.w, kThumb);
  Box top = row.cut_top(remark.empty() && tally.empty() && !says ? row.h : row.h / 2);
  const bool is_crowned = entry.owner && !stay.is_solo();
  if (is_crowned) top.cut_right(kMarkSize + kTightGap);
  const float width = canvas.text(entry.name, top, {kNoteText, colour});
  if (is_crowned) canvas.sprite({shapes::crown}, {top.x + width + kRadius, top.centre().y}, kMarkSize, kGold);
  if (says)
    return draw_bubble(canvas, *says,
                       row.cut_left(std::min(row.w, bubble_width(canvas, *says, std::min(row.h, kBubbleHeight)))),
                       colour);
  if (!tally.empty()) row.cut_left(canvas.text(tally, row, {kTinyText, kGold}), kTightGap);
  canvas.text(remark, row, {kTinyText, kDim});
}

std::optional<SeatPick> run_seat(Pass& pass, const Stay& stay, const wire::RosterEntry& entry, Box row) {
  const int number = sim::index(entry.seat);
  const bool may_remove = entry.yours ? stay.place_of(entry.seat) > 0 : stay.is_owner() && !entry.house_bot;
  const Box button = may_remove ? row.cut_right(kThumb, 2) : Box{};
  const bool may_pick = !entry.house_bot && !stay.has_old_server();
  const bool is_picked = may_pick && pass.ui.row(fmt::format("seat {}", number), row);
  if (!may_pick) pass.canvas.panel(row, kCard, kRadius);
  if (entry.yours) pass.canvas.panel(row.inset(3, 3), stay.cast.palette(pass.settings).of(entry.seat), kRadius - 3, 1);
  draw_occupant(pass, stay, entry, row);
  // The second click of two would hit whoever moved up into this row.
  const bool is_crossed = may_remove &&
                          pass.ui.icon_button(fmt::format("remove {}", number), {shapes::cross}, button) &&
                          !pass.event.repeat;
  if (is_crossed && entry.yours) stay.request(wire::GiveUpSeat{entry.seat});
  if (is_crossed && !entry.yours) return SeatPick{entry.seat, SeatPick::Part::cross};
  return is_picked ? std::optional(SeatPick{entry.seat, SeatPick::Part::row}) : std::nullopt;
}

}  // namespace

std::string tally_of(const wire::RosterEntry& entry) {
  return entry.wins == 0 ? "" : counted(entry.wins, "win", "wins");
}

std::optional<SeatPick> run_seat_list(Pass& pass, const Stay& stay, Box& area) {
  constexpr float kPhoneHeight = 50;
  constexpr float kTallest = 68;
  const bool is_wide = pass.canvas.is_wide();
  const float fitted = std::min(kTallest, (area.h + kTightGap) * 2 / sim::kMaxSeats - kTightGap);
  Grid rows(area, is_wide ? 2 : 1, is_wide ? fitted : kPhoneHeight, kTightGap);
  std::optional<SeatPick> picked;
  for (const wire::RosterEntry& entry : stay.roster.players) {
    if (const auto pick = run_seat(pass, stay, entry, rows.next())) picked = pick;
  }
  for (std::size_t seat = stay.roster.players.size(); is_wide && seat < sim::kMaxSeats; ++seat) {
    const Box row = rows.next();
    pass.canvas.panel(row, kNight.mixed(kCard, 0.5F), kRadius);
    pass.canvas.text("free seat", row.inset(kThumb + kTightGap, 0), {kTinyText + 1, kDim.faded(0.45F)});
  }
  return picked;
}

}  // namespace mazechase::view
