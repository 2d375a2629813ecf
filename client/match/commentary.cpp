#include "client/match/commentary.hpp"

#include <fmt/format.h>

#include "common/sim/names.hpp"

namespace mazechase::view {
namespace {

constexpr std::size_t kFeedLength = 4;
constexpr double kFeedSeconds = 6;
constexpr double kFallSeconds = 2.5;
constexpr double kRoleSeconds = 4;

std::string ghost_name(sim::GhostKind kind) { return capitalised(sim::name_of(kind)); }

std::string own_fall_in_words(const sim::Fall& fall, const Cast& cast) {
  const std::string victim = cast.own.size() == 1 ? "you" : cast.short_name(fall.victim);
  if (fall.by) return fmt::format("{} {} {}", cast.short_name(*fall.by), fall.ghost ? "caught" : "ate", victim);
  return fmt::format("The {} caught {}", ghost_name(fall.ghost.value()), victim);
}

std::string names_of(sim::SeatSet seats, const Cast& cast) {
  if (seats.size() > 2 || seats.empty()) return "the runners";
  std::string names;
  for (const sim::Seat seat : seats) names += (names.empty() ? "" : " and ") + cast.short_name(seat);
  return names;
}

std::string role_in_words(const sim::State& state, const sim::Setup& setup, const Cast& cast, sim::Seat seat) {
  const sim::Player& player = state.players[seat];
  const std::string you_are = cast.own.size() == 1 ? "You are" : cast.short_name(seat) + " is";
  if (player.run.running())
    return fmt::format("{} the runner. Last {} seconds!", you_are, setup.rules.run_ticks / sim::kTicksPerSecond);
  if (player.role != sim::Role::hunting) return {};
  const auto ghost = sim::ghost_driven_by(state, seat);
  if (!ghost) return you_are + " out until the next round";
  const sim::SeatSet prey = state.seated - sim::seats_with(state, sim::Role::hunting);
  if (state.ghosts[*ghost].mode == sim::GhostMode::frightened) return "A pellet! Keep away from its holder";
  return fmt::format("{} a ghost. Catch {}!", you_are, names_of(prey, cast));
}

}  // namespace

void Commentary::observe(const client::Picture& picture, const Cast& cast, double seconds) {
  const sim::State& state = picture.confirmed.state;
  const std::int64_t ticks = state.tick - last_.tick;
  if (setup_ != picture.setup || ticks < 0 || ticks > sim::kTicksPerSecond || seconds < now_) {
    *this = {};
    setup_ = picture.setup;
    last_ = state;
  }
  now_ = seconds;
  for (const sim::Fall& fall : sim::falls_between(*setup_, last_, state)) {
    feed_.push_front({fall, seconds});
    if (cast.own.has(fall.victim)) own_fall_ = {own_fall_in_words(fall, cast), seconds};
  }
  while (feed_.size() > kFeedLength || (!feed_.empty() && seconds - feed_.back().when > kFeedSeconds)) feed_.pop_back();
  for (const sim::Seat seat : sim::kAllSeats) {
    const bool is_told = (cast.own & state.seated).has(seat) && !sim::is_over(state);
    const std::string words = is_told ? role_in_words(state, *setup_, cast, seat) : "";
    if (words != roles_[seat].text || state.tick == sim::Tick{}) roles_[seat] = {words, seconds};
  }
  last_ = state;
}

std::vector<std::string> Commentary::news_for_player() const {
  std::vector<std::string> news;
  if (!own_fall_.text.empty() && now_ - own_fall_.since < kFallSeconds) news.push_back(own_fall_.text);
  for (const Remark& role : roles_) {
    if (!role.text.empty() && now_ - role.since < kRoleSeconds) news.push_back(role.text);
  }
  return news;
}

bool Commentary::draw_feed(Canvas& canvas, Box& area, const Cast& cast, const Palette& palette) const {
  constexpr float kLineHeight = 18;
  bool has_drawn = false;
  for (const auto& [fall, when] : feed_) {
    const std::string culprit = fall.by ? cast.short_name(*fall.by) : ghost_name(fall.ghost.value());
    const std::string verb = fall.ghost ? " caught " : " ate ";
    const std::string victim = cast.short_name(fall.victim);
    const float width = canvas.width_of(fmt::format("{}{}{}", culprit, verb, victim), kTinyText) + 2;
    const bool wraps = width > area.w;
    if (area.h < (wraps ? 2 : 1) * kLineHeight) break;
    has_drawn = true;

    Box line = area.cut_top(kLineHeight);
    if (canvas.is_tall()) line = line.middle(width, line.h);
    const Colour colour = fall.by ? palette.of(*fall.by) : palette.of(*fall.ghost).mixed(kInk, 0.3F);
    line.cut_left(canvas.text(culprit, line, {kTinyText, colour}));
    if (wraps) line = area.cut_top(kLineHeight, 2);
    line.cut_left(canvas.text(verb, line, {kTinyText, kDim}));
    canvas.text(victim, line, {kTinyText, palette.of(fall.victim)});
  }
  return has_drawn || feed_.empty();
}

}  // namespace mazechase::view
