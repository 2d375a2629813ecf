#include "client/match/hud/hud.hpp"

#include <fmt/format.h>

#include "client/match/speech.hpp"
#include "common/protocol/words/meanings.hpp"

#include "common/base/sorting.hpp"
#include "common/sim/teams.hpp"

namespace mazechase::view {
namespace {

constexpr TextStyle kCaption{13, kDim};
constexpr float kCaptionHeight = 20;
constexpr float kLargeFigure = 36;
constexpr float kScoreRowHeight = 50;
constexpr float kGhostRowHeight = 40;
constexpr float kChipGap = 4;
constexpr float kSmallFigure = 22;
constexpr float kWinSize = 9;

const std::string& label_that_fits(Canvas& canvas, const Readout& readout, float width, float size) {
  const bool fits = canvas.width_of(readout.label, size) <= width;
  return fits || readout.brief_label.empty() ? readout.label : readout.brief_label;
}

}  // namespace

std::string describe(const BestScore::Table& table) {
  return dotted(
      {wire::title_of_game(table.mode), wire::meaning_of_rules(table.rules), wire::meaning_of_course(table.maze)});
}

BestScore::Table table_of(const sim::Setup& setup) {
  return {setup.rules.name, std::string(setup.mode->traits().name), setup.course.name};
}

Hud::Hud(Canvas& canvas, const client::Picture& picture, const Cast& cast, const Palette& palette,
         const std::optional<Shadow>& shadow)
    : canvas_(canvas),
      setup_(*picture.setup),
      state_(picture.confirmed.state),
      standings_(setup_.mode->standings(state_)),
      cast_(cast),
      palette_(palette),
      shadow_(shadow) {}

std::vector<sim::Seat> Hud::seats() const {
  std::vector<sim::Seat> seats;
  seats.reserve(sim::kMaxSeats);
  for (const sim::Standing& standing : standings_.players) {
    if (standing.seat == *sim::side_of(state_, standing.seat).begin()) seats.push_back(standing.seat);
  }
  sort_stably(seats, std::greater<>(), [&](sim::Seat seat) { return figure_of(seat); });
  for (const sim::Seat seat : cast_.waiting - state_.seated) seats.push_back(seat);
  return seats;
}

std::optional<Readout> Hud::team_score() const {
  if (!standings_.team) return std::nullopt;
  return Readout{state_.seated.size() > 1 ? tr("TEAM SCORE") : tr("SCORE"), amount(standings_.team->points), kGold,
                 tr("SCORE")};
}

std::uint32_t Hud::figure_of(sim::Seat seat) const {
  if (setup_.mode->traits().has_one_life)
    return (sim::side_of(state_, seat) - sim::seats_with(state_, sim::Role::hunting)).size();
  return sim::goes_by_rounds(state_) ? sim::side_round_points(state_, seat) : sim::side_score(state_, seat);
}

std::string Hud::points_of(sim::Seat seat) const {
  const std::uint32_t figure = figure_of(seat);
  if (!setup_.mode->traits().has_one_life) return amount(figure);
  if (figure == 0) return tr_in("of a player in a knockout", "out");
  return state_.players[seat].team == sim::Team::none ? tr_in("of a player in a knockout", "in")
                                                      : tr_in("of a team in a knockout", "{players} in", figure);
}

std::string Hud::name_of(sim::Seat seat) const {
  const sim::Team team = state_.players[seat].team;
  return team == sim::Team::none ? cast_.members[seat].name : title_of(team);
}

std::string Hud::remark_on(sim::Seat seat) const {
  if (!state_.seated.has(seat)) return tr("joins soon");
  const sim::Player& player = state_.players[seat];
  if (player.team != sim::Team::none) return fmt::format("×{}", sim::side_of(state_, seat).size());
  return player.help > 0 ? tr("help {level}", player.help) : cast_.members[seat].remark;
}

std::optional<wire::Phrase> Hud::said_by(sim::Seat seat) const {
  for (const sim::Seat ally : sim::side_of(state_, seat)) {
    if (const auto says = cast_.members[ally].says) return says;
  }
  return std::nullopt;
}

void Hud::draw_readout(Box& area, const Readout& readout, float size) const {
  constexpr int kMostFigures = 5;
  canvas_.text(label_that_fits(canvas_, readout, area.w, kCaption.size), area.cut_top(kCaptionHeight), kCaption);
  const Box row = area.cut_top(size * 1.25F, kRadius);
  if (readout.figures > 0 && readout.figures <= kMostFigures) {
    canvas_.narrator().say(readout.value, row);
    return draw_figures(row, readout.figures);
  }
  canvas_.text(readout.value, row, {size, readout.colour});
}

Box Hud::draw_plate_and_figure(Box row, sim::Seat seat, float figure_size) const {
  const Colour colour = palette_.of(seat);
  const float radius = std::min(kRadius, row.h / 3);
  canvas_.panel(row, kCard, radius);
  if (!(cast_.own & sim::side_of(state_, seat)).empty()) canvas_.panel(row, colour, radius, 1.5F);
  const Placing figure{row.cut_left(figure_size * 1.64F).centre(), figure_size};
  if (const sim::Team team = state_.players[seat].team; team != sim::Team::none) {
    draw_team_frame(canvas_, figure.centre, figure_size * 0.6F, team, colour);
  } else if (const auto ghost = sim::ghost_driven_by(state_, seat)) {
    draw_ghost(canvas_, figure, sim::kind_of_ghost(setup_.rules, *ghost), colour);
  } else {
    draw_runner(canvas_, figure, seat, colour.faded(state_.players[seat].role == sim::Role::running ? 1 : 0.4F));
  }
  for (const sim::Seat ally : sim::side_of(state_, seat)) {
    if (state_.players[ally].help == 0) continue;
    Box corner = Box::around(figure.centre + Vec{0.5F, -0.45F} * figure_size, figure_size / 2, figure_size / 2);
    draw_hearts(canvas_, corner, figure_size / 2, 1);
  }
  return row;
}

void Hud::draw_score_row(Box row, sim::Seat seat) const {
  constexpr float kFigureSize = 28;
  constexpr float kSymbolSize = 11;
  constexpr float kRemarkText = 11;
  const Colour colour = palette_.of(seat);
  const bool waiting = !state_.seated.has(seat);
  row = draw_plate_and_figure(row, seat, kFigureSize).inset(0, kTightGap);
  row.cut_right(kGap);
  Box top = row.cut_top(row.h / 2);
  if (state_.players[seat].team == sim::Team::none)
    canvas_.sprite({shapes::symbol, sim::index(seat)}, top.cut_right(kSymbolSize + 1, 2).centre(), kSymbolSize, colour);
  draw_wins(canvas_, top, kWinSize, state_.players[seat].wins, state_.wins_needed);
  canvas_.text(name_of(seat), top, {kSmallText, colour});
  row.cut_left(canvas_.text(waiting ? "" : points_of(seat), row, {16, kInk, Align::left, true}), kTightGap);
  if (const auto says = said_by(seat))
    return draw_bubble(canvas_, *says, row.cut_right(std::min(row.w, bubble_width(canvas_, *says, row.h))), colour);
  std::string remark = remark_on(seat);
  if (cast_.stood_in.has(seat) && canvas_.width_of(remark, kRemarkText - 1) > row.w) remark = tr("bot");
  canvas_.text(remark, row, {kRemarkText, kDim, Align::right});
}

void Hud::draw_scores(Box& area, std::optional<std::uint32_t> best) const {
  if (const auto score = team_score()) draw_readout(area, *score, kLargeFigure);
  if (best) draw_readout(area, {tr("YOUR BEST"), amount(*best)}, kHeadingText);
  if (shadow_) draw_readout(area, lead_over(*shadow_, state_), kHeadingText);
  for (const sim::Seat seat : seats()) {
    const Box row = area.cut_top(kScoreRowHeight, kTightGap);
    canvas_.narrator().group({.box = row}, [&] { draw_score_row(row, seat); });
  }
}

void Hud::draw_figures(Box row, int count) const {
  constexpr float kFigureSize = 24;
  constexpr float kFigurePitch = 32;
  const sim::Seat seat = cast_.own.empty() ? sim::Seat{} : *cast_.own.begin();
  for (int figure = 0; figure < count; ++figure)
    draw_runner(canvas_, {row.cut_left(kFigurePitch).centre(), kFigureSize}, seat, palette_.of(seat));
}

void Hud::draw_progress(Box& area) const {
  canvas_.paragraph(wire::title_of_maze(setup_.maze_at(state_.level)->name()),
                    area.cut_top(kHeadingText * kLineSpacing), kSubheading);
  canvas_.text(wire::title_of_game(setup_.mode->traits().name), area.cut_top(kCaptionHeight, kPadding), kCaption);
  float size = kLargeFigure;
  for (const Readout& readout : readouts()) draw_readout(area, readout, std::exchange(size, kSmallFigure));
}

void Hud::draw_ghost_list(Box& area) const {
  constexpr float kFigureSize = 26;
  for (int index = 0; index < state_.ghost_count && area.h > kGhostRowHeight; ++index) {
    const sim::Ghost& ghost = state_.ghosts[index];
    const sim::GhostKind kind = sim::kind_of_ghost(setup_.rules, index);
    const GhostLook look = look_of(state_, setup_, index, cast_.own);
    const sim::GhostMode mode = look.is_harmless ? ghost.mode : look.mode;
    Box row = area.cut_top(kGhostRowHeight, kChipGap);
    draw_ghost(canvas_, {row.cut_left(kFigureSize + kChipGap, kGap).centre(), kFigureSize}, kind,
               ghost_colour(state_, setup_.rules, index, palette_), look);
    const std::string name = ghost.driver ? cast_.members[*ghost.driver].name : translated(art_of(kind).title);
    canvas_.text(name, row.cut_top(kSmallText * 1.5F), {kSmallText});

    const bool is_abroad = mode == sim::GhostMode::chase || mode == sim::GhostMode::scatter;
    if (ghost.driver && is_abroad) {
      canvas_.text(tr_in("what a ghost is doing", "hunting"), row, {kTinyText, kDim});
    } else if (mode == sim::GhostMode::chase && ghost.quarry) {
      constexpr std::size_t kLongestName = 7;
      const std::string quarry = text::clean_line(cast_.members[*ghost.quarry].name, kLongestName, text::kMaxNameBytes);
      canvas_.text(tr_in("what a ghost is doing", "after {name}", quarry), row,
                   {kTinyText, palette_.of(*ghost.quarry)});
    } else if (is_abroad && !ghost.quarry && sim::is_dark(setup_)) {
      canvas_.text(tr_in("what a ghost is doing", "searching"), row, {kTinyText, kDim});
    } else {
      canvas_.text(doing_of(mode), row, {kTinyText, kDim});
    }
  }
}

void Hud::draw_readouts(Box& area, int columns, std::size_t first) const {
  std::vector<Readout> readouts = this->readouts();
  if (const auto score = team_score()) readouts.insert(readouts.begin(), *score);
  if (shadow_) readouts.push_back(lead_over(*shadow_, state_));
  const auto rows = static_cast<std::size_t>(std::max(0.F, area.h + kChipGap + 1) / (kReadoutHeight + kChipGap));
  readouts.resize(std::min(readouts.size(), first + rows * columns));
  if (first >= readouts.size()) return;

  constexpr TextStyle kLabel{kTinyText - 1, kDim};
  Grid grid(area, columns, kReadoutHeight, kChipGap);
  for (const Readout& readout : std::span(readouts).subspan(first)) {
    Box cell = grid.next();
    cell.cut_right(kChipGap);
    canvas_.text(label_that_fits(canvas_, readout, cell.w, kLabel.size), cell.cut_top(kTinyText * 1.5F), kLabel);
    canvas_.text(readout.value, cell, {kHeadingText, readout.colour});
  }
}

void Hud::draw_chips(Box& area, int columns, float height) const {
  constexpr float kFigureSize = 17;
  constexpr float kHeightForTwoLines = 21;
  Grid grid(area, columns, height - kChipGap, kChipGap);
  for (const sim::Seat seat : seats()) {
    Box chip = draw_plate_and_figure(grid.next(), seat, kFigureSize).inset(0, 2);
    chip.cut_right(kTightGap);
    if (const auto says = said_by(seat)) {
      draw_bubble(canvas_, *says, chip.middle(chip.w, kSmallFigure), palette_.of(seat));
      continue;
    }
    const std::string points = state_.seated.has(seat) ? points_of(seat) : tr_in("short for: joins soon", "soon");
    Box line = chip.h >= kHeightForTwoLines ? chip.cut_bottom(chip.h / 2) : Box{};
    Box& figures = line.h > 0 ? line : chip;
    draw_wins(canvas_, figures, kWinSize - 2, state_.players[seat].wins, state_.wins_needed);
    figures.cut_right(
        canvas_.text(points, figures, {kSmallText - 1, kInk, line.h > 0 ? Align::left : Align::right, true}), kChipGap);
    canvas_.text(name_of(seat), chip, {kTinyText, palette_.of(seat)});
  }
}

}  // namespace mazechase::view
