#include "client/match/commentary.hpp"

#include <fmt/format.h>

#include "client/art/item_art.hpp"
#include "common/sim/items/items.hpp"
#include "common/sim/mode.hpp"
#include "common/sim/names.hpp"

namespace mazechase::view {
namespace {

constexpr std::size_t kFeedLength = 4;
constexpr double kFeedSeconds = 6;
constexpr double kFallSeconds = 2.5;
constexpr double kRoleSeconds = 4;

sim::GhostKind kind_in(const sim::Event& fall, const sim::Rules& rules) {
  return sim::kind_of_ghost(rules, fall.ghost.value_or(0));
}

std::string culprit_of(const sim::Event& fall, const sim::Rules& rules, const Cast& cast) {
  return fall.by ? cast.short_name(*fall.by) : capitalised(sim::name_of(kind_in(fall, rules)));
}

std::string verb_of(const sim::Event& fall) {
  if (fall.kind == sim::EventKind::hit) return fmt::format(" {} ", art_of(fall.item).verb);
  return fall.kind == sim::EventKind::eaten ? " ate " : " caught ";
}

std::string alarm_for(sim::SeatSet own, const sim::State& state, const sim::Setup& setup) {
  if (state.phase != sim::Phase::playing) return {};
  for (const sim::Seat user : state.seated) {
    if (!(sim::endangered_by(sim::WorldView(state, setup), user) & own).empty())
      return std::string(art_of(state.players[user].item).warning);
  }
  const int factor = sim::is_finale(state, setup) ? setup.rules.versus.finale_factor : 1;
  if (factor == 1) return {};
  return factor == 2 ? "Double points!" : fmt::format("All points count {} times!", factor);
}

std::string fall_in_words(const sim::Event& fall, const sim::Rules& rules, const Cast& cast) {
  const std::string victim = cast.own == sim::SeatSet::of(fall.seat) ? "you" : cast.short_name(*fall.seat);
  return fmt::format("{}{}{}{}", fall.by ? "" : "The ", culprit_of(fall, rules, cast), verb_of(fall), victim);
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
    return fmt::format("{} the runner. Last {} seconds!", you_are, setup.rules.hunt.run_ticks / sim::kTicksPerSecond);
  if (player.role != sim::Role::hunting) return {};
  const auto ghost = sim::ghost_driven_by(state, seat);
  if (!ghost) return you_are + " out until the next round";
  const sim::SeatSet prey = state.seated - sim::seats_with(state, sim::Role::hunting) - sim::side_of(state, seat);
  if (state.ghosts[*ghost].mode == sim::GhostMode::frightened) return "A pellet! Keep away from its holder";
  if (setup.mode->traits().has_one_life && setup.rules.knockout.second_chances != 0 && !player.came_back)
    return you_are + " a ghost. A catch brings you back!";
  return fmt::format("{} a ghost. Catch {}!", you_are, names_of(prey, cast));
}

}  // namespace

void Commentary::observe(const client::Picture& picture, const Cast& cast, double seconds) {
  const sim::State& state = picture.confirmed.state;
  const std::int64_t ticks = state.tick - last_tick_;
  if (setup_ != picture.setup || ticks < 0 || ticks > 2 * sim::kTicksPerSecond || seconds < now_) {
    *this = {};
    setup_ = picture.setup;
    last_tick_ = state.tick;
  }
  now_ = seconds;
  for (const sim::Event& event : picture.events) {
    if (event.tick <= last_tick_ || (!sim::is_fall(event) && event.kind != sim::EventKind::hit)) continue;
    feed_.push_front({event, seconds});
    if (cast.own.has(*event.seat)) own_fall_ = {fall_in_words(event, setup_->rules, cast), seconds};
  }
  while (feed_.size() > kFeedLength || (!feed_.empty() && seconds - feed_.back().when > kFeedSeconds)) feed_.pop_back();
  for (const sim::Seat seat : sim::kAllSeats) {
    const bool is_told = (cast.own & state.seated).has(seat) && !sim::is_over(state);
    const std::string words = is_told ? role_in_words(state, *setup_, cast, seat) : "";
    if (words != roles_[seat].text || state.tick == sim::Tick{}) roles_[seat] = {words, seconds};
  }
  alarm_ = alarm_for(cast.own, picture.shown, *setup_);
  last_tick_ = state.tick;
}

std::vector<std::string> Commentary::news_for_player() const {
  std::vector<std::string> news;
  if (!alarm_.empty()) news.push_back(alarm_);
  if (!own_fall_.text.empty() && now_ - own_fall_.since < kFallSeconds) news.push_back(own_fall_.text);
  for (const Remark& role : roles_) {
    if (!role.text.empty() && now_ - role.since < kRoleSeconds) news.push_back(role.text);
  }
  return news;
}

std::string Commentary::latest_fall(const Cast& cast) const {
  return feed_.empty() ? "" : fall_in_words(feed_.front().fall, setup_->rules, cast);
}

void Commentary::draw_feed(Canvas& canvas, Box& area, const Cast& cast, const Palette& palette) const {
  constexpr float kLineHeight = 18;
  for (const auto& [fall, when] : feed_) {
    const std::string culprit = culprit_of(fall, setup_->rules, cast);
    const std::string victim = cast.short_name(*fall.seat);
    const auto width_of = [&](const std::string& words) { return canvas.width_of(words, kTinyText); };
    const float width = width_of(culprit) + width_of(verb_of(fall)) + width_of(victim);
    const bool wraps = width > area.w;
    const bool wraps_twice = width - width_of(culprit) > area.w;
    if (area.h < (wraps_twice ? 3.F : wraps ? 2.F : 1.F) * kLineHeight) break;
    Box line = area.cut_top(kLineHeight);
    if (canvas.is_tall()) line = line.middle(width, line.h);
    const Colour colour = fall.by ? palette.of(*fall.by) : palette.of(kind_in(fall, setup_->rules)).mixed(kInk, 0.3F);
    line.cut_left(canvas.text(culprit, line, {kTinyText, colour}));
    if (wraps) line = area.cut_top(kLineHeight);
    line.cut_left(canvas.text(verb_of(fall), line, {kTinyText, kDim}));
    if (wraps_twice) line = area.cut_top(kLineHeight);
    canvas.text(victim, line, {kTinyText, palette.of(*fall.seat)});
  }
}

}  // namespace mazechase::view
