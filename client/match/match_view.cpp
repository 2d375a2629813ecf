#include "client/match/match_view.hpp"

#include <fmt/format.h>

#include <fmt/ranges.h>
#include "client/match/arrangement.hpp"
#include "client/match/board/small_map.hpp"
#include "client/match/hud/hud.hpp"
#include "client/match/round_ending.hpp"
#include "common/base/ranges.hpp"

namespace mazechase::view {
namespace {

constexpr float kSideNoticeHeight = 84;
constexpr int kReadoutsAcross = 3;

void draw_banner(Canvas& canvas, Vec centre, const std::string& text, float size, Colour colour) {
  constexpr float kHeightToText = 1.6F;
  const auto width = [&] { return std::max(canvas.width_of(text, size) + size * 1.2F, size * kHeightToText); };
  while (size > kTinyText && width() > canvas.whole().w - kGap) --size;
  const Box box = Box::around(centre, width(), size * kHeightToText);
  canvas.panel(box, kNight.faded(0.88F), box.h / 2);
  canvas.panel(box, colour, box.h / 2, 2);
  canvas.text(text, box, {size, colour, Align::centre, true});
}

std::string headline(const wire::Scene& scene, bool lingering) {
  const sim::State& state = scene.state;
  if (scene.stage == wire::Stage::paused) return tr("Paused");
  if (state.phase != sim::Phase::interlude) return {};
  if (state.interlude == sim::Interlude::level) return lingering ? tr("Cleared!") : tr("Level {level}", state.level);
  if (state.interlude == sim::Interlude::round) return lingering ? "" : tr("Round {round}", state.round);
  return lingering ? "" : tr_in("get ready: play is about to go on", "Ready");
}

std::string advice(const sim::State& state, const sim::Mode& mode, const Cast& cast) {
  if (!(cast.own & cast.stood_in).empty() && state.phase == sim::Phase::playing)
    return tr("A bot is playing for you. Steer to take over.");
  if (cast.own.size() != 1 || state.phase != sim::Phase::playing) return {};
  if (!(cast.own & cast.waiting).empty()) return translated(view_of(mode).for_latecomers);
  const sim::Player& player = state.players[*cast.own.begin()];
  if (!player.comeback.running() || state.lives + state.time_left.left == 0) return {};
  const int seconds = seconds_in(player.comeback);
  return player.run.running() ? tr("You run in {seconds}", seconds) : tr("Back in {seconds}", seconds);
}

std::vector<Vec> places_of_own(const BoardPlace& place, const sim::State& state, const Cast& cast) {
  std::vector<Vec> places;
  for (const sim::Seat seat : cast.own.empty() ? state.seated : cast.own) {
    if (const sim::Actor* const actor = sim::steered_actor(state, seat)) places.push_back(place.at(actor->at));
  }
  return places;
}

// Of those heights, the first at which a banner is well clear of the player's own actors, or else the clearest.
float clear_height(std::initializer_list<float> heights, const std::vector<Vec>& own, float well_clear) {
  const auto clearance = [&](float y) {
    float least = well_clear;
    for (const Vec at : own) least = std::min(least, std::abs(at.y - y));
    return least;
  };
  return *ranges::max_element(heights, std::less<>(), clearance);
}

void announce(Canvas& canvas, const BoardPlace& place, const client::Picture& picture, const Cast& cast,
              bool lingering) {
  constexpr float kCountText = 64;
  constexpr float kHeadlineText = 30;
  const wire::Scene& scene = picture.confirmed;
  const bool counts = scene.stage == wire::Stage::countdown;
  const std::string text = counts ? std::to_string(seconds_in(scene.stage_left)) : headline(scene, lingering);
  if (text.empty()) return;
  canvas.narrator().announce(text);
  const float size = (counts ? kCountText : kHeadlineText) * (canvas.is_wide() ? 1 : 0.7F);
  const Vec centre = place.box.centre();
  const float y = clear_height({centre.y - place.box.h / 6, centre.y + place.box.h / 6, centre.y,
                                centre.y - place.box.h / 3, centre.y + place.box.h / 3},
                               places_of_own(place, picture.shown, cast), size + place.actor_size());
  draw_banner(canvas, {centre.x, y}, text, size, kGold);
}

// Beside the board, so that it hides no corridor.
void tell_player(Canvas& canvas, Box box, const std::vector<std::string>& news) {
  const std::string words = fmt::format("{}", fmt::join(news, " · "));
  canvas.paragraph(words, box.inset(kGap, 0), {canvas.is_wide() ? kHeadingText : kSmallText + 1, kGold, Align::centre});
}

// A phone follows its one player closely enough to be read. Several at one screen, and watchers, see the whole maze.
Camera::Wish wish_for(const Canvas& canvas, Box area, const client::Picture& picture, const Cast& cast,
                      const MatchView::Options& options) {
  constexpr float kCloseUp = 1.5F;
  Camera::Wish wish{.seconds = options.seconds};
  if (cast.own.size() != 1 || options.framing == MatchView::Framing::whole) return wish;
  const sim::Seat seat = *cast.own.begin();
  if (const sim::Actor* const actor = sim::steered_actor(picture.shown, seat)) wish.subject = actor->at;
  if (!canvas.is_wide()) wish.least_cell = kReadableCell * canvas.density() / canvas.scale();
  if (options.framing == MatchView::Framing::close_up)
    wish.least_cell = kCloseUp * BoardPlace(picture.maze(), area, canvas.scale()).cell;
  return wish;
}

}  // namespace

MatchView::Drawn MatchView::draw(Canvas& canvas, Box area, const client::Picture& picture, const Cast& cast,
                                 const Settings& settings, const Options& options) {
  const Palette palette = cast.palette(settings, picture.confirmed.state);
  Drawn drawn{.music = music_for(picture), .siren = has_siren(picture, cast.own)};
  commentary_.observe(picture, cast, options.seconds);
  effects_.observe(picture, cast, options.seconds, drawn.cues);

  BoardOptions board{.seconds = options.seconds, .targets = targets_ && options.may_show_targets};
  if (options.shadow) board.shadow = options.shadow->body;
  const client::Picture* const lingering = effects_.lingering(options.seconds, settings, board);
  const client::Picture& shown = lingering != nullptr ? *lingering : picture;
  const sim::State& now = picture.confirmed.state;
  const bool shows_round_card = lingering != nullptr && now.interlude == sim::Interlude::round;
  const Hud hud(canvas, shows_round_card ? *lingering : picture, cast, palette, options.shadow);
  Arrangement layout =
      arrange(canvas, area, {shown.maze(), wish_for(canvas, area, shown, cast, options), hud.chips(), options.may_talk},
              camera_);

  canvas.clipped(layout.board.is_cropped() ? layout.board.box : canvas.whole(), [&] {
    draw_board(canvas, layout.board, shown, cast, settings, board);
    const bool shows_names = settings.name_tags && now.seated.size() > 1;
    const auto names = shows_names ? NameTags::Names::shown : NameTags::Names::hidden;
    if (lingering == nullptr)
      canvas.narrator().silently([&] { name_tags_.draw(canvas, layout.board, shown, cast, palette, names); });
    effects_.draw(canvas, layout.board, palette, options.seconds, settings.is_calm());
    if (lingering == nullptr)
      point_out_own(canvas, layout.board, picture, cast, palette, options.seconds, settings.is_calm());
  });
  if (shows_round_card && !options.offers_resume && picture.confirmed.stage == wire::Stage::playing)
    draw_round_card(canvas, layout.board.box, *lingering, cast, palette);
  if (!options.offers_resume) announce(canvas, layout.board, picture, cast, lingering != nullptr);
  std::vector<std::string> news = commentary_.news_for_player();
  if (std::string heard = effects_.news(); !heard.empty()) news.push_back(std::move(heard));
  for (const std::string& each : news) canvas.narrator().announce(each);
  if (std::string hint = advice(now, *picture.setup->mode, cast); !hint.empty()) news.push_back(std::move(hint));
  drawn.kept = layout.progress.cut_bottom(options.kept_height);
  if (layout.notice.h == 0 && !news.empty())
    layout.notice = layout.progress.cut_bottom(kSideNoticeHeight).inset(-kGap, 0);

  drawn.board = layout.board.box;
  drawn.corner = layout.corner;
  drawn.aside = layout.aside;
  if (options.is_backdrop) return drawn;
  if (canvas.is_wide()) {
    hud.draw_progress(layout.progress);
    hud.draw_ghost_list(layout.progress);
  } else {
    hud.draw_readouts(layout.progress, canvas.is_tall() ? kReadoutsAcross : 1);
  }
  if (options.lends_aside && canvas.is_tall()) return drawn;
  if (layout.map.h > 0) draw_small_map(canvas, layout.map, layout.board, shown, cast, palette);
  if (options.lends_aside) return drawn;

  if (canvas.is_wide()) {
    hud.draw_scores(layout.scores, options.best);
  } else {
    hud.draw_chips(layout.scores, layout.chip_columns, layout.chip_height);
    if (canvas.is_tall()) hud.draw_readouts(layout.scores, kReadoutsAcross, kReadoutsAcross);
  }
  Box& feed = canvas.form() == Form::flat ? layout.progress : layout.scores;
  const float room_for_feed = feed.h;
  commentary_.draw_feed(canvas, feed, cast, palette);
  if (news.empty() && feed.h == room_for_feed) news.push_back(commentary_.latest_fall(cast));
  if (layout.notice.h > 0) tell_player(canvas, layout.notice, news);

  drawn.badge = canvas.form() == Form::flat ? layout.progress : layout.scores;
  drawn.below_scores = layout.scores;
  drawn.spare = canvas.is_tall() ? layout.scores : layout.progress;
  return drawn;
}

void MatchView::take(const Gesture& gesture, bool may_pan) {
  camera_.zoom(gesture.zoom);
  if (may_pan && gesture.kind == Gesture::Kind::drag) camera_.pan(gesture.moved * (gesture.has_company ? 0.5F : 1));
}

// When asked, in the countdown, and whenever the player has been put somewhere new.
void MatchView::point_out_own(Canvas& canvas, const BoardPlace& place, const client::Picture& picture, const Cast& cast,
                              const Palette& palette, double seconds, bool is_calm) {
  constexpr double kFindingSeconds = 1.4;
  constexpr double kRingsPerSecond = 1.2;
  constexpr double kRingSizes = 32;  // each size is painted once and kept
  const sim::State& state = picture.shown;
  for (const sim::Seat seat : cast.own) {
    if (state.players[seat].role != roles_[seat] && state.seated.size() > 1) find_own();
    roles_[seat] = state.players[seat].role;
  }
  if (std::exchange(asked_to_find_, false)) point_out(cast.own);
  for (const sim::Seat seat : std::exchange(asked_for_, {})) pointed_until_[seat] = seconds + kFindingSeconds;

  const bool about_to_start =
      picture.confirmed.stage == wire::Stage::countdown || state.interlude == sim::Interlude::round;
  for (const sim::Seat seat : state.seated) {
    const double left = pointed_until_[seat] - seconds;
    const bool starts = about_to_start && cast.own.has(seat);
    const sim::Actor* const actor = sim::steered_actor(state, seat);
    const bool is_asked_for = left > 0 && left < 2 * kFindingSeconds;
    if (actor == nullptr || (!starts && !is_asked_for)) continue;
    for (const double lag : {0.0, 0.5}) {
      const double phase = std::fmod((is_calm ? 0.4 : seconds * kRingsPerSecond) + lag, 1);
      const auto closed = static_cast<float>(std::floor(phase * kRingSizes) / kRingSizes);
      draw_dial(canvas, place.at(actor->at), place.cell * (7 - 5 * closed), 1, palette.of(seat).faded(closed * 0.9F));
    }
    if (!starts || cast.own.size() > 1) continue;
    constexpr float kHalfWidth = 70;
    const Vec at = place.at(actor->at);
    const Vec label{std::max(place.box.x + kHalfWidth, std::min(at.x, place.box.right() - kHalfWidth)),
                    at.y + place.cell * (at.y > place.box.centre().y ? -3.2F : 3.2F)};
    canvas.caption(tr("You start here"), label, kNoteText, palette.of(seat));
  }
}

}  // namespace mazechase::view
