#include "client/match/round_ending.hpp"

#include <fmt/format.h>

#include "common/sim/mode.hpp"
#include "common/sim/teams.hpp"

namespace mazechase::view {
namespace {

std::string who_won(const sim::State& end, const Cast& cast) {
  if (!sim::goes_by_rounds(end)) return tr("Time!");
  if (end.seated.size() == 1) return tr("Round over");
  if (!end.round_winner) return tr("A drawn round");
  const sim::Seat winner = *end.round_winner;
  const bool is_ours = !cast.own.empty() && (cast.own - sim::side_of(end, winner)).empty();
  if (const sim::Team team = end.players[winner].team; team != sim::Team::none)
    return is_ours ? tr("Your team wins the round!") : tr("The {team} win the round", title_of(team));
  return is_ours ? tr("You win the round!") : tr("{name} wins the round", cast.members[winner].name);
}

std::string why(const sim::State& end, const sim::Mode& mode) {
  if (!sim::goes_by_rounds(end)) return tr("The points of all rounds add up");
  if (!end.round_winner) return end.seated.size() > 1 ? tr("The best were level on points") : "";
  const std::uint32_t points = sim::side_round_points(end, *end.round_winner);
  if (mode.traits().has_one_life) {
    const int standing = sim::count_sides(end, end.seated - sim::seats_with(end, sim::Role::hunting));
    if (standing == 1) return tr("The last one standing");
    return standing == 0 ? tr("The last fell together, so points decided") : tr("Time ran out, so points decided");
  }
  std::uint32_t second = 0;
  for (const sim::Seat seat : end.seated - sim::side_of(end, end.round_winner))
    second = std::max(second, sim::side_round_points(end, seat));
  return tr("The most points: {points}, which is {lead} ahead", points, points - second);
}

}  // namespace

client::Picture at_the_whistle(client::Picture last, const client::Picture& next) {
  sim::State& end = last.confirmed.state;
  const sim::State& after = next.confirmed.state;
  const sim::Tick whistle = after.tick - (next.setup->rules.versus_interlude_ticks - after.interlude_left);
  for (const sim::Event& event : next.events) {
    if (!sim::is_fall(event) || event.tick <= end.tick || !next.setup->mode->traits().has_one_life) continue;
    end.players[*event.seat].role = last.shown.players[*event.seat].role = sim::Role::hunting;
  }
  end.seated = end.seated & after.seated;
  for (const sim::Seat seat : end.seated) {
    end.players[seat].score = after.players[seat].score;
    end.players[seat].wins = after.players[seat].wins;
  }
  end.time_left.start(static_cast<int>(std::max<std::int64_t>(0, end.time_left.left - (whistle - end.tick))));
  end.round_winner = after.round_winner;
  return last;
}

void draw_round_card(Canvas& canvas, Box board, const client::Picture& end, const Cast& cast, const Palette& palette) {
  constexpr float kWinSize = 14;
  const sim::State& state = end.confirmed.state;
  const float zoom = canvas.is_wide() ? 1.4F : 1;
  const sim::SeatSet winners = sim::side_of(state, state.round_winner) & state.seated;
  const Colour colour = winners.empty() ? kGold : palette.of(*winners.begin());
  Box card = Box::around(board.centre(), std::min(340 * zoom, std::max(board.w - kGap, 280.F)),
                         (winners.empty() ? 96.F : 186.F) * zoom);
  canvas.panel(card, kNight.faded(0.94F), 2 * kRadius);
  canvas.panel(card, colour, 2 * kRadius, 2);
  card = card.inset(kGap, kGap * zoom);
  if (!winners.empty()) {
    const float size = std::min(48 * zoom, card.w / static_cast<float>(winners.size()) / 1.3F);
    Box row = card.cut_top(66 * zoom).middle(size * 1.3F * static_cast<float>(winners.size()), 66 * zoom);
    for (const sim::Seat seat : winners)
      draw_runner(canvas, {row.cut_left(size * 1.3F).centre(), size, sim::Direction::down}, seat, colour);
    Box wins = card.cut_bottom(24 * zoom).middle(width_of_wins(kWinSize * zoom, state.wins_needed), kWinSize);
    draw_wins(canvas, wins, kWinSize * zoom, state.players[*winners.begin()].wins, state.wins_needed);
  }
  canvas.narrator().announce(who_won(state, cast));
  canvas.text(who_won(state, cast), card.cut_top(40 * zoom), {24 * zoom, colour, Align::centre});
  canvas.paragraph(why(state, *end.setup->mode), card, {kSmallText * zoom, kInk, Align::centre});
}

}  // namespace mazechase::view
