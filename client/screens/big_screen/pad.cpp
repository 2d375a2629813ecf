#include "client/screens/big_screen/pad.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "client/art/item_art.hpp"
#include "client/match/board/effects.hpp"
#include "common/sim/names.hpp"

namespace mazechase::view {
namespace {

using namespace std::chrono_literals;

constexpr std::chrono::milliseconds kBuzzForBadNews = 300ms;
constexpr std::chrono::milliseconds kBuzzForGoodNews = 60ms;

struct PadNews {
  std::string word;
  std::chrono::milliseconds buzz = kBuzzForGoodNews;
};

std::optional<PadNews> news_for(sim::Seat own, const sim::Event& event) {
  using Kind = sim::EventKind;
  if (event.by == own && (sim::is_fall(event) || event.kind == Kind::hit)) return PadNews{tr("Got one!")};
  if (event.seat != own) return std::nullopt;
  switch (event.kind) {
    case Kind::caught: return PadNews{tr("Caught!"), kBuzzForBadNews};
    case Kind::eaten: return PadNews{tr("Eaten!"), kBuzzForBadNews};
    case Kind::hit: return PadNews{tr("Ouch!"), kBuzzForBadNews};
    case Kind::item: return PadNews{tr_in("on taking an item", "{item}!", art_of(event.item).title)};
    case Kind::pellet: return PadNews{tr("Pellet!")};
    case Kind::ate_ghost: return PadNews{tr("Got one!")};
    case Kind::guarded: return PadNews{tr("Phew!")};
    case Kind::rescued: return PadNews{tr("Saved!")};
    case Kind::came_back: return PadNews{tr("You are back!")};
    case Kind::round_over: return PadNews{tr("Your round!")};
    default: return std::nullopt;
  }
}

std::string steady_word(const wire::Scene& scene, const Cast& cast) {
  if (scene.stage == wire::Stage::countdown) return std::to_string(seconds_in(scene.stage_left));
  if (scene.stage == wire::Stage::paused) return tr("Paused");
  if (!cast.waiting.empty() && !(cast.own & cast.waiting).empty()) return tr("You join soon");
  return (cast.own & cast.stood_in).empty() ? "" : tr("Swipe to take over");
}

}  // namespace

void Pad::tell(const Pass& pass, std::string word, std::chrono::milliseconds buzz) {
  constexpr wire::Duration kShownFor = 1500ms;
  word_ = std::move(word);
  word_until_ = pass.now + kShownFor;
  pass.display.buzz(buzz);
}

void Pad::listen(const Pass& pass, const RoomModel& room) {
  const client::Picture& picture = room.picture.value();
  const sim::Tick tick = picture.confirmed.state.tick;
  commentary_.observe(picture, room.cast, pass.seconds());
  if (std::exchange(stage_, room.stage()) == wire::Stage::countdown && stage_ == wire::Stage::playing)
    tell(pass, tr("Go!"), kBuzzForGoodNews);
  for (const sim::Event& event : picture.events) {
    if (event.tick <= heard_until_) continue;
    if (auto news = news_for(room.places.front(), event)) tell(pass, std::move(news->word), news->buzz);
  }
  heard_until_ = tick;
}

Box Pad::draw(Pass& pass, const RoomModel& room) {
  constexpr float kWordText = 52;
  listen(pass, room);
  Canvas& canvas = pass.canvas;
  const client::Picture& picture = room.picture.value();
  const sim::State& state = picture.confirmed.state;
  const sim::Seat seat = room.places.front();
  const Colour colour = room.cast.palette(pass.settings, state).of(seat);
  const bool has_news = pass.now < word_until_;
  pass.status.pace = Pace::gentle;
  pass.status.tick_shown = state.tick;
  canvas.panel(canvas.whole(), colour);

  Box area = canvas.usable().inset(kGap, kTightGap);
  Box bar = area.cut_top(kThumb);
  const Box corner = bar.cut_right(kThumb, kThumb + kGap);
  canvas.paragraph(room.cast.members[seat].name, bar, {kHeadingText, kNight});
  canvas.text(tr("Swipe to steer · Tap to find me"), area.cut_bottom(kThumb), {kSmallText, kNight, Align::centre});
  pass.status.board = area;

  const Box half = canvas.is_tall() ? area.cut_top(area.h * 0.55F) : area.cut_left(area.w * 0.4F);
  const float side = std::min(half.w, half.h) * 0.9F;
  canvas.panel(Box::around(half.centre(), side, side), kNight, side / 2);
  const sim::Player& player = state.players[seat];
  const sim::Actor* const actor = sim::steered_actor(picture.shown, seat);
  const Placing figure{half.centre(), side * 0.45F, actor != nullptr ? actor->heading : sim::Direction::down};
  draw_team_frame(canvas, figure.centre, figure.size, player.team, colour);
  if (const auto ghost = sim::ghost_driven_by(state, seat)) {
    draw_ghost(canvas, figure, sim::kind_of_ghost(picture.setup->rules, *ghost), colour);
  } else {
    draw_runner(canvas, figure, seat, colour.faded(actor != nullptr ? 1 : 0.35F));
  }
  const std::string word = has_news ? word_ : steady_word(picture.confirmed, room.cast);
  canvas.narrator().announce(word);
  canvas.paragraph(word, area.cut_top(area.h * 0.6F), {kWordText, kNight, Align::centre});
  canvas.paragraph(fmt::format("{}", fmt::join(commentary_.news_for_player(), " · ")), area,
                   {kHeadingText, kNight, Align::centre});
  return corner;
}

}  // namespace mazechase::view
