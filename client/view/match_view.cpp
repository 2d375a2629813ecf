#include "client/view/match_view.hpp"

#include <fmt/format.h>

#include "client/view/figures.hpp"
#include "client/view/hud.hpp"

namespace mazechase::view {
namespace {

constexpr float kPanelWidth = 176;

void draw_banner(Canvas& canvas, Vec centre, const std::string& text, float size, Colour colour) {
  const Box box = Box::around(centre, std::max(canvas.width_of(text, size) + size * 1.2F, size * 1.6F), size * 1.6F);
  canvas.panel(box, kNight.faded(0.88F), box.h / 2);
  canvas.panel(box, colour, box.h / 2, 2);
  canvas.text(text, box, {size, colour, Align::centre});
}

std::string headline(const wire::Scene& scene, bool lingering) {
  const sim::State& state = scene.state;
  if (scene.stage == wire::Stage::paused) return "Paused";
  if (state.phase != sim::Phase::interlude) return {};
  if (state.interlude == sim::Interlude::level) return lingering ? "Cleared!" : fmt::format("Level {}", state.level);
  if (state.interlude == sim::Interlude::round) return lingering ? "Time!" : fmt::format("Round {}", state.round);
  return lingering ? "" : "Ready";
}

std::string advice(const sim::State& state, const Cast& cast) {
  if (!(cast.own & cast.stood_in).empty() && state.phase == sim::Phase::playing)
    return "A bot is playing for you. Steer to take over.";
  if (cast.own.size() != 1 || state.phase != sim::Phase::playing) return {};
  if (!(cast.own & cast.waiting).empty()) return "You join at the next round";
  const sim::Player& player = state.players[*cast.own.begin()];
  if (!player.comeback.running() || state.lives + state.time_left.left == 0) return {};
  return fmt::format("{} in {}", player.run.running() ? "You run" : "Back", seconds_in(player.comeback));
}

}  // namespace

MatchView::Margins MatchView::run(Pass& pass, Box area, const client::Picture& picture, const Cast& cast,
                                  const Options& options) {
  Canvas& canvas = pass.canvas;
  const Palette& palette = pass.settings.palette();
  const wire::Scene& scene = picture.confirmed;
  std::vector<Cue> unheard;
  effects_.observe(picture, cast.own, options.seconds, options.audible ? pass.wishes.cues : unheard);
  if (options.audible) pass.wishes.siren = siren_for(picture);
  pass.wishes.tick_shown = scene.state.tick;
  if (options.may_show_targets && (pass.pressed(Action::overlay) || pass.event.button == PadButton::x))
    toggle_targets();

  BoardOptions board{options.seconds, pass.settings.name_tags && scene.state.seated.size() > 1,
                     targets_ && options.may_show_targets};
  const client::Picture* const lingering = effects_.lingering(options.seconds, pass.settings, board);
  const client::Picture& shown = lingering != nullptr ? *lingering : picture;
  const BoardPlace place(shown.maze(), area.inset(kPanelWidth + 34, 12), canvas.scale());
  draw_board(canvas, place, shown, cast, pass.settings, board);
  effects_.draw(canvas, place, palette, options.seconds);
  point_out_own(pass, place, picture, cast);

  const Vec middle = place.box.centre() - Vec{0, place.box.h / 6};
  if (scene.stage == wire::Stage::countdown) {
    draw_banner(canvas, middle, std::to_string(seconds_in(scene.stage_left)), 64, kGold);
  } else if (const std::string text = headline(scene, lingering != nullptr); !text.empty()) {
    draw_banner(canvas, middle, text, 30, kGold);
  } else if (const std::string hint = advice(scene.state, cast); !hint.empty()) {
    // Above the maze if there is space, so that it hides no corridor.
    draw_banner(canvas, {middle.x, std::max(area.y + 18, place.box.y - 18)}, hint, 20, kInk);
  }

  const Box rows = area.inset(0, 22);
  const float gap = std::min(40.F, place.box.x - area.x - kPanelWidth - 16);
  Margins margins{{place.box.x - gap - kPanelWidth, rows.y, kPanelWidth, rows.h},
                  {place.box.x + place.box.w + gap, rows.y, kPanelWidth, rows.h}};
  draw_scores(canvas, margins.left, picture, cast, palette, options.best);
  draw_progress(canvas, margins.right, picture, cast, palette);
  draw_ghost_list(canvas, margins.right, picture, cast, palette);
  return margins;
}

// On the key, in the countdown, and whenever the player has been put somewhere new.
void MatchView::point_out_own(Pass& pass, const BoardPlace& place, const client::Picture& picture, const Cast& cast) {
  const sim::State& state = picture.shown;
  bool asked = pass.pressed(Action::find_me) || pass.event.button == PadButton::y;
  for (const sim::Seat seat : cast.own)
    asked = (std::exchange(roles_[seat], state.players[seat].role) != state.players[seat].role &&
             state.seated.size() > 1) ||
            asked;
  if (asked) finding_until_ = pass.seconds() + 1.4;
  const bool about_to_start =
      picture.confirmed.stage == wire::Stage::countdown || state.interlude == sim::Interlude::round;
  if (pass.seconds() > finding_until_ && !about_to_start) return;
  for (const sim::Seat seat : cast.own) {
    const sim::Actor* const actor = sim::steered_actor(state, seat);
    for (int ring = 0; actor != nullptr && ring < 2; ++ring) {
      // In steps, because each size is painted once and kept.
      const auto closed = static_cast<float>(std::floor(std::fmod(pass.seconds() * 1.2 + ring * 0.5, 1) * 32) / 32);
      draw_dial(pass.canvas, place.at(actor->at), place.cell * (7 - 5 * closed), 1,
                pass.settings.palette().of(seat).faded(closed * 0.9F));
    }
  }
}

}  // namespace mazechase::view
