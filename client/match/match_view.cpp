#include "client/match/match_view.hpp"

#include <fmt/format.h>

#include "client/match/hud.hpp"

namespace mazechase::view {
namespace {

// Where the parts go. The board gets all that the others can spare.
struct Layout {
  BoardPlace board;
  Box scores;
  Box progress;
  Box corner;
};

constexpr float kChipHeight = 30;
constexpr float kTwoLineChipHeight = 39;
constexpr float kWidestBoardGap = 40;

int chip_columns(Box area) {
  constexpr float kNarrowestChip = 140;
  return std::clamp(static_cast<int>(area.w / kNarrowestChip), 2, 4);
}

// A panel on each side of the board, as close to it as looks right.
Layout side_by_side(const Canvas& canvas, Box area, const sim::Maze& maze) {
  const float panel = canvas.is_wide() ? 176 : 104;
  const float edge = canvas.is_wide() ? 16 : kTightGap;
  const Vec board_margin = canvas.is_wide() ? Vec{panel + 34, 12} : Vec{panel + 2 * edge, 2};
  const BoardPlace board(maze, area.inset(board_margin.x, board_margin.y), canvas.scale());

  const Box rows = area.inset(0, canvas.is_wide() ? 22 : kTightGap);
  const float gap = std::min(kWidestBoardGap, board.box.x - area.x - panel - edge);
  Layout layout{board,
                {board.box.x - gap - panel, rows.y, panel, rows.h},
                {board.box.right() + gap, rows.y, panel, rows.h},
                {area.right() - kThumb - edge, rows.y, kThumb, kThumb}};
  if (!canvas.is_wide() && layout.corner.overlaps(layout.progress)) layout.progress.cut_top(kThumb, kTightGap);
  return layout;
}

// A bar above the board, and the players below it. What is left at the bottom is where a thumb would be.
Layout stacked(const Canvas& canvas, Box area, const sim::Maze& maze, int chips) {
  Box bar = area.cut_top(Hud::kReadoutHeight + 2 * kTightGap).inset(kGap, kTightGap);
  const Box corner = bar.cut_right(kThumb, kTightGap);
  const int chip_rows = (chips + chip_columns(area) - 1) / chip_columns(area);
  const float most_for_board = area.h - static_cast<float>(chip_rows) * kChipHeight - kGap;
  const float full_width_board = area.w * static_cast<float>(maze.height()) / static_cast<float>(maze.width());
  const BoardPlace board(maze, area.cut_top(std::min(most_for_board, full_width_board), kTightGap), canvas.scale());
  return {board, area.inset(kGap, 0), bar, corner};
}

void draw_banner(Canvas& canvas, Vec centre, const std::string& text, float size, Colour colour) {
  constexpr float kHeightToText = 1.6F;
  const auto width = [&] { return std::max(canvas.width_of(text, size) + size * 1.2F, size * kHeightToText); };
  while (size > kTinyText && width() > canvas.whole().w - kGap) --size;
  const Box box = Box::around(centre, width(), size * kHeightToText);
  canvas.panel(box, kNight.faded(0.88F), box.h / 2);
  canvas.panel(box, colour, box.h / 2, 2);
  canvas.text(text, box, {size, colour, Align::centre});
}

std::string round_verdict(const sim::State& state, const Cast& cast) {
  if (state.wins_needed == 0) return "Time!";
  if (!state.round_winner) return "A drawn round";
  if (cast.own == sim::SeatSet::only(*state.round_winner)) return "You win the round!";
  return cast.members[*state.round_winner].name + " wins the round";
}

std::string headline(const wire::Scene& scene, const Cast& cast, bool lingering) {
  const sim::State& state = scene.state;
  if (scene.stage == wire::Stage::paused) return "Paused";
  if (state.phase != sim::Phase::interlude) return {};
  if (state.interlude == sim::Interlude::level) return lingering ? "Cleared!" : fmt::format("Level {}", state.level);
  if (state.interlude == sim::Interlude::round)
    return lingering ? round_verdict(state, cast) : fmt::format("Round {}", state.round);
  return lingering ? "" : "Ready";
}

std::string advice(const sim::State& state, const Cast& cast) {
  if (!(cast.own & cast.stood_in).empty() && state.phase == sim::Phase::playing)
    return "A bot is playing for you. Steer to take over.";
  if (cast.own.size() != 1 || state.phase != sim::Phase::playing) return {};
  if (!(cast.own & cast.waiting).empty()) return "You join at the next round";
  const sim::Player& player = state.players[*cast.own.begin()];
  if (state.wins_needed != 0 && player.role == sim::Role::hunting) return "You are out. Steer your ghost!";
  if (!player.comeback.running() || state.lives + state.time_left.left == 0) return {};
  return fmt::format("{} in {}", player.run.running() ? "You run" : "Back", seconds_in(player.comeback));
}

void announce(Canvas& canvas, Box area, Box board, const wire::Scene& scene, const Cast& cast, bool lingering) {
  constexpr float kCountText = 64;
  constexpr float kHeadlineText = 30;
  const float shrink = canvas.is_wide() ? 1 : 0.7F;
  const Vec middle = board.centre() - Vec{0, board.h / 6};
  if (scene.stage == wire::Stage::countdown) {
    draw_banner(canvas, middle, std::to_string(seconds_in(scene.stage_left)), kCountText * shrink, kGold);
  } else if (const std::string text = headline(scene, cast, lingering); !text.empty()) {
    draw_banner(canvas, middle, text, kHeadlineText * shrink, kGold);
  } else if (const std::string hint = advice(scene.state, cast); !hint.empty()) {
    // Above the maze if there is space, so that it hides no corridor.
    const float half_height = 18 * shrink;
    const float y = canvas.is_tall() ? board.y : std::max(area.y + half_height, board.y - half_height);
    draw_banner(canvas, {middle.x, y}, hint, kHeadingText * shrink, kInk);
  }
}

// While the last round's board lingers its points stay up too, beside the win that they earned.
client::Picture with_wins_of(const sim::State& now, client::Picture earlier) {
  for (const sim::Seat seat : now.seated) earlier.confirmed.state.players[seat].wins = now.players[seat].wins;
  return earlier;
}

}  // namespace

MatchView::Drawn MatchView::draw(Canvas& canvas, Box area, const client::Picture& picture, const Cast& cast,
                                 const Settings& settings, const Options& options) {
  const Palette& palette = settings.palette();
  Drawn drawn{.siren = siren_for(picture)};
  effects_.observe(picture, cast.own, options.seconds, drawn.cues);

  BoardOptions board{.seconds = options.seconds,
                     .name_tags = settings.name_tags && picture.confirmed.state.seated.size() > 1,
                     .targets = targets_ && options.may_show_targets};
  if (options.shadow) board.shadow = options.shadow->body;
  const client::Picture* const lingering = effects_.lingering(options.seconds, settings, board);
  const client::Picture& shown = lingering != nullptr ? *lingering : picture;
  const sim::State& now = picture.confirmed.state;
  const client::Picture scored = lingering != nullptr && now.wins_needed != 0 ? with_wins_of(now, *lingering) : picture;
  const Hud hud(canvas, scored, cast, palette, options.shadow);
  Layout layout =
      canvas.is_tall() ? stacked(canvas, area, shown.maze(), hud.chips()) : side_by_side(canvas, area, shown.maze());

  draw_board(canvas, layout.board, shown, cast, settings, board);
  effects_.draw(canvas, layout.board, palette, options.seconds);
  // The lingering board may be another maze than the one that everyone now stands in.
  if (&shown.maze() == &picture.maze()) point_out_own(canvas, layout.board, picture, cast, palette, options.seconds);
  announce(canvas, area, layout.board.box, picture.confirmed, cast, lingering != nullptr);

  if (canvas.is_wide()) {
    hud.draw_scores(layout.scores, options.best);
    hud.draw_progress(layout.progress);
    hud.draw_ghost_list(layout.progress);
  } else if (canvas.is_tall()) {
    constexpr int kAcross = 3;
    hud.draw_readouts(layout.progress, kAcross);
    hud.draw_chips(layout.scores, chip_columns(area), kChipHeight);
    hud.draw_readouts(layout.scores, kAcross, kAcross);
  } else {
    hud.draw_readouts(layout.progress, 1);
    hud.draw_chips(layout.scores, 1,
                   std::min(kTwoLineChipHeight, layout.scores.h / static_cast<float>(std::max(hud.chips(), 1))));
  }
  drawn.corner = layout.corner;
  drawn.badge = canvas.form() == Form::flat ? layout.progress : layout.scores;
  drawn.spare = canvas.is_tall() ? layout.scores : layout.progress;
  return drawn;
}

// When asked, in the countdown, and whenever the player has been put somewhere new.
void MatchView::point_out_own(Canvas& canvas, const BoardPlace& place, const client::Picture& picture, const Cast& cast,
                              const Palette& palette, double seconds) {
  constexpr double kFindingSeconds = 1.4;
  constexpr double kRingsPerSecond = 1.2;
  constexpr double kRingSizes = 32;  // each size is painted once and kept
  const sim::State& state = picture.shown;
  for (const sim::Seat seat : cast.own) {
    if (state.players[seat].role != roles_[seat] && state.seated.size() > 1) find_own();
    roles_[seat] = state.players[seat].role;
  }
  if (asked_to_find_) found_at_ = seconds;
  asked_to_find_ = false;

  const bool is_finding = seconds >= found_at_ && seconds <= found_at_ + kFindingSeconds;
  const bool about_to_start =
      picture.confirmed.stage == wire::Stage::countdown || state.interlude == sim::Interlude::round;
  if (!is_finding && !about_to_start) return;
  for (const sim::Seat seat : cast.own) {
    const sim::Actor* const actor = sim::steered_actor(state, seat);
    if (actor == nullptr) continue;
    for (const double lag : {0.0, 0.5}) {
      const auto closed =
          static_cast<float>(std::floor(std::fmod(seconds * kRingsPerSecond + lag, 1) * kRingSizes) / kRingSizes);
      draw_dial(canvas, place.at(actor->at), place.cell * (7 - 5 * closed), 1, palette.of(seat).faded(closed * 0.9F));
    }
  }
}

}  // namespace mazechase::view
