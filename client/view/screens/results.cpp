#include <fmt/format.h>

#include "client/view/figures.hpp"
#include "client/view/hud.hpp"
#include "client/view/screens/screens.hpp"
#include "client/view/screens/visit.hpp"
#include "common/sim/board.hpp"
#include "common/sim/mode.hpp"

namespace mazechase::view {
namespace {

constexpr float kRow = 44;

std::string verdict(const client::Picture& picture, const Cast& cast) {
  const sim::State& state = picture.confirmed.state;
  if (picture.setup->mode->traits().one_team) return state.phase == sim::Phase::won ? "Maze cleared!" : "Game over";
  const sim::MaybeSeat winner = sim::sole_leader(state);
  if (!winner) return "A tie";
  return cast.own == sim::SeatSet::only(*winner) ? "You win!" : cast.members[*winner].name + " wins";
}

void draw_standing(Pass& pass, const Visit& visit, const sim::State& state, sim::Seat seat, Box row) {
  Canvas& canvas = pass.canvas;
  const Colour colour = pass.settings.palette().of(seat);
  const sim::Player& player = state.players[seat];
  int rank = 1;
  for (const sim::Seat other : state.seated) rank += state.players[other].score > player.score ? 1 : 0;
  canvas.panel(row, kNight.faded(0.6F), 10);
  if (visit.cast.own.has(seat)) canvas.panel(row, colour, 10, 1.5F);
  row = row.inset(14, 0);
  canvas.text(std::to_string(rank), row.cut_left(20), {17, rank == 1 ? kGold : kDim});
  draw_runner(canvas, {row.cut_left(34, 8).centre(), 26}, seat, colour);
  canvas.text(with_commas(player.score), row.cut_right(110), {20, kInk, Align::right});
  canvas.text(player.falls == 0 ? "never caught" : fmt::format("caught {}×", player.falls), row.cut_right(110),
              {13, kDim, Align::right});
  const auto entry = std::ranges::find(visit.roster.players, seat, &wire::RosterEntry::seat);
  if (entry != visit.roster.players.end() && entry->ready && !entry->house_bot)
    canvas.sprite({Shape::tick}, row.cut_right(24).centre(), 16, kGood);
  const bool gone = visit.cast.gone.has(seat);
  canvas.text(visit.cast.members[seat].name + (gone ? " (left)" : ""), row, {18, gone ? kDim : colour});
}

}  // namespace

Results::Choice Results::run(Pass& pass, const Visit& visit, bool is_new_best) {
  Ui& ui = pass.ui;
  const client::Picture& picture = visit.picture.value();
  const sim::State& state = picture.confirmed.state;
  Box area = dialog(pass.canvas, verdict(picture, visit.cast), 560,
                    kRow * static_cast<float>(state.seated.size()) + 190, kGold);
  std::string summary = describe(table_of(*picture.setup));
  if (picture.setup->mode->traits().one_team)
    summary = fmt::format("{} points, on level {}", with_commas(sim::team_score(state)), state.level);
  area = {area.x, area.y - 12, area.w, area.h + 12};
  pass.canvas.text(summary + (is_new_best ? " · your best yet!" : ""), area.cut_top(24, 16),
                   {17, is_new_best ? kGood : kDim, Align::centre});
  for (const sim::Seat seat : by_score(state)) draw_standing(pass, visit, state, seat, area.cut_top(kRow - 4, 4));

  const Box others = area.cut_bottom(kRowHeight, kGap);
  const Box first = area.cut_bottom(56);
  pass.canvas.text(waiting_note(visit), area, {15, kGold, Align::centre});
  ready_button(pass, visit, first, "Play again", "Waiting for the others");
  if (ui.button(visit.is_own(&wire::RosterEntry::owner) ? "Change game" : "Lobby", others.column(0, 3)))
    return Choice::lobby;
  if (ui.button("Save replay", others.column(1, 3))) visit.request(wire::FetchReplay{});
  return ui.button("Leave", others.column(2, 3)) ? Choice::leave : Choice::none;
}

}  // namespace mazechase::view
