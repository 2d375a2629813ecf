#include "client/view/hud.hpp"

#include <functional>

#include <fmt/format.h>

#include "client/view/effects.hpp"
#include "client/view/figures.hpp"
#include "common/sim/mode.hpp"
#include "common/sim/names.hpp"
#include "common/text/times.hpp"

namespace mazechase::view {
namespace {

void draw_figure(Canvas& canvas, Box& area, const std::string& label, const std::string& value, float size,
                 Colour colour) {
  canvas.text(label, area.cut_top(20), {13, kDim});
  canvas.text(value, area.cut_top(size * 1.25F, 12), {size, colour});
}

void draw_score_row(Canvas& canvas, Box row, const client::Picture& picture, sim::Seat seat, const Cast& cast,
                    const Palette& palette) {
  const sim::State& state = picture.confirmed.state;
  const Colour colour = palette.of(seat);
  const bool waiting = !state.seated.has(seat);
  canvas.panel(row, kCard, 12);
  if (cast.own.has(seat)) canvas.panel(row, colour, 12, 1.5F);
  const Placing icon{row.cut_left(46).centre(), 28};
  if (const auto ghost = sim::ghost_driven_by(state, seat)) {
    draw_ghost(canvas, icon, sim::kind_of_ghost(picture.setup->rules, *ghost), colour);
  } else {
    draw_runner(canvas, icon, seat, colour.faded(state.players[seat].role == sim::Role::running ? 1 : 0.4F));
  }
  row = row.inset(0, 6);
  row.cut_right(10);
  Box top = row.cut_top(row.h / 2);
  canvas.sprite({Shape::symbol, sim::index(seat)}, top.cut_right(12, 2).centre(), 11, colour);
  canvas.text(cast.members[seat].name, top, {14, colour});
  row.cut_left(canvas.text(waiting ? "" : with_commas(state.players[seat].score), row, {16}), 6);
  canvas.text(waiting ? "joins soon" : cast.members[seat].remark, row, {11, kDim, Align::right});
}

}  // namespace

std::vector<sim::Seat> by_score(const sim::State& state) {
  std::vector<sim::Seat> seats;
  for (const sim::Seat seat : state.seated) seats.push_back(seat);
  std::ranges::stable_sort(seats, std::greater(), [&](sim::Seat seat) { return state.players[seat].score; });
  return seats;
}

std::string describe(const BestScore::Table& table) {
  return fmt::format("{} · {} · {}", capitalised(table.mode), capitalised(table.rules), capitalised(table.maze));
}

BestScore::Table table_of(const sim::Setup& setup) {
  return {setup.rules.name, std::string(setup.mode->traits().name), setup.course.name};
}

void draw_scores(Canvas& canvas, Box& area, const client::Picture& picture, const Cast& cast, const Palette& palette,
                 std::optional<std::uint32_t> best) {
  const sim::State& state = picture.confirmed.state;
  if (picture.setup->mode->traits().one_team)
    draw_figure(canvas, area, state.seated.size() > 1 ? "TEAM SCORE" : "SCORE", with_commas(sim::team_score(state)), 36,
                kGold);
  if (best) {
    for (const sim::Seat seat : cast.own) best = std::max(*best, state.players[seat].score);
    draw_figure(canvas, area, "YOUR BEST", with_commas(*best), 20, kInk);
  }
  std::vector<sim::Seat> seats = by_score(state);
  for (const sim::Seat seat : cast.waiting - state.seated) seats.push_back(seat);
  for (const sim::Seat seat : seats) draw_score_row(canvas, area.cut_top(50, 6), picture, seat, cast, palette);
}

void draw_progress(Canvas& canvas, Box& area, const client::Picture& picture, const Cast& cast,
                   const Palette& palette) {
  constexpr int kMostIcons = 5;
  const sim::State& state = picture.confirmed.state;
  const sim::Setup& setup = *picture.setup;
  canvas.text(capitalised(setup.maze_at(state.level)->name()), area.cut_top(26), {20, kSky});
  canvas.text(capitalised(setup.mode->traits().name) + " · " + capitalised(setup.rules.name), area.cut_top(20, 16),
              {13, kDim});
  if (setup.mode->traits().one_team) {
    draw_figure(canvas, area, "LEVEL", std::to_string(state.level), 28, kInk);
    canvas.text("LIVES", area.cut_top(20, 4), {13, kDim});
    Box row = area.cut_top(30, 16);
    const sim::Seat seat = cast.own.empty() ? sim::Seat{} : *cast.own.begin();
    for (int life = 0; life < (state.lives > kMostIcons ? 1 : state.lives); ++life)
      draw_runner(canvas, {row.cut_left(32).centre(), 24}, seat, palette.of(seat));
    if (state.lives > kMostIcons || state.lives == 0) canvas.text(fmt::format("× {}", state.lives), row, {20});
    return;
  }
  const int left = seconds_in(state.time_left);
  const int rounds = setup.mode->rounds(setup.rules);
  draw_figure(canvas, area, rounds > 1 ? fmt::format("ROUND {} OF {}", state.round, rounds) : "TIME LEFT",
              text::minutes_and_seconds(left), 36, left <= 10 ? kBad : kInk);
  for (const sim::Seat seat : state.seated) {
    const sim::Timer run = state.players[seat].run;
    if (run.running())
      draw_figure(canvas, area, cast.members[seat].name + " must last", fmt::format("{} s", seconds_in(run)), 22,
                  palette.of(seat));
  }
}

void draw_ghost_list(Canvas& canvas, Box& area, const client::Picture& picture, const Cast& cast,
                     const Palette& palette) {
  const sim::State& state = picture.confirmed.state;
  const sim::Rules& rules = picture.setup->rules;
  for (int index = 0; index < state.ghost_count && area.h > 40; ++index) {
    const sim::Ghost& ghost = state.ghosts[index];
    Box row = area.cut_top(40, 4);
    const sim::GhostKind kind = sim::kind_of_ghost(rules, index);
    draw_ghost(canvas, {row.cut_left(30, 10).centre(), 26}, kind, ghost_colour(state, rules, index, palette),
               {ghost.mode});
    canvas.text(ghost.driver ? cast.members[*ghost.driver].name : capitalised(sim::name_of(kind)), row.cut_top(21),
                {14});
    if (ghost.mode == sim::GhostMode::chase && ghost.quarry && !ghost.driver) {
      canvas.text("after " + cast.members[*ghost.quarry].name, row, {12, palette.of(*ghost.quarry)});
    } else {
      const bool steered =
          ghost.driver && (ghost.mode == sim::GhostMode::chase || ghost.mode == sim::GhostMode::scatter);
      const std::string_view doing =
          sim::pick_name(ghost.mode, "waiting", "chasing", "scattering", "frightened", "going home");
      canvas.text(std::string(steered ? "hunting" : doing), row, {12, kDim});
    }
  }
}

}  // namespace mazechase::view
