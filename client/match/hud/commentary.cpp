#include "client/match/hud/commentary.hpp"

#include <fmt/format.h>

#include "client/art/item_art.hpp"
#include "common/sim/items/items.hpp"
#include "common/sim/mode.hpp"

namespace mazechase::view {
namespace {

constexpr std::size_t kFeedLength = 4;
constexpr double kFeedSeconds = 6;
constexpr double kFallSeconds = 2.5;
constexpr double kRoleSeconds = 4;

sim::GhostKind kind_in(const sim::Event& fall, const sim::Rules& rules) {
  return sim::kind_of_ghost(rules, fall.ghost.value_or(0));
}

// With a name of the caller's choosing for each of the two.
Message fall_between(const sim::Event& fall, const std::string& culprit, const std::string& victim) {
  if (fall.kind == sim::EventKind::hit) return {art_of(fall.item).on_a_rival, {culprit, victim}};
  if (fall.kind == sim::EventKind::eaten) return msg("{culprit} ate {victim}", culprit, victim);
  return msg("{culprit} caught {victim}", culprit, victim);
}

std::string culprit_of(const sim::Event& fall, const sim::Rules& rules, const Cast& cast) {
  return fall.by ? cast.short_name(*fall.by) : translated(art_of(kind_in(fall, rules)).title);
}

// In the colours of the two, wherever the language puts them.
struct Span {
  std::string text;
  Colour colour;
};

std::vector<Span> spans_of(const sim::Event& fall, const Span& culprit, const Span& victim) {
  const std::string line = translated(fall_between(fall, "\1", "\2"));
  std::vector<Span> spans;
  for (std::size_t start = 0; start < line.size();) {
    const std::size_t name = std::min(line.find_first_of("\1\2", start), line.size());
    if (name > start) spans.push_back({line.substr(start, name - start), kDim});
    if (name < line.size()) spans.push_back(line[name] == '\1' ? culprit : victim);
    start = name + 1;
  }
  return spans;
}

std::string alarm_for(sim::SeatSet own, const sim::State& state, const sim::Setup& setup) {
  if (state.phase != sim::Phase::playing) return {};
  for (const sim::Seat user : state.seated) {
    if (!(sim::endangered_by(sim::WorldView(state, setup), user) & own).empty())
      return translated(art_of(state.players[user].item).warning);
  }
  const int factor = sim::is_finale(state, setup) ? setup.rules.versus.finale_factor : 1;
  if (factor == 1) return {};
  return factor == 2 ? tr("Double points!")
                     : tr_n("All points count {count} time!", "All points count {count} times!", factor);
}

std::string fall_in_words(const sim::Event& fall, const sim::Rules& rules, const Cast& cast) {
  const std::string culprit = culprit_of(fall, rules, cast);
  const std::string victim = cast.short_name(*fall.seat);
  const bool is_own = cast.own == sim::SeatSet::of(fall.seat);
  if (!fall.by)
    return is_own ? tr("The {ghost} caught you", culprit) : tr("The {ghost} caught {victim}", culprit, victim);
  if (!is_own) return translated(fall_between(fall, culprit, victim));
  if (fall.kind == sim::EventKind::hit) return translated(Message(art_of(fall.item).on_you, {culprit}));
  return fall.kind == sim::EventKind::eaten ? tr("{culprit} ate you", culprit) : tr("{culprit} caught you", culprit);
}

Message order_to_catch(sim::SeatSet prey, const Cast& cast) {
  if (prey.size() > 2 || prey.empty()) return msg("Catch the runners!");
  const std::string first = cast.short_name(*prey.begin());
  if (prey.size() == 1) return msg("Catch {name}!", first);
  return msg("Catch {name} and {other}!", first, cast.short_name(*(prey - sim::SeatSet::only(*prey.begin())).begin()));
}

std::string role_in_words(const sim::State& state, const sim::Setup& setup, const Cast& cast, sim::Seat seat) {
  const sim::Player& player = state.players[seat];
  const bool is_you = cast.own.size() == 1;
  const std::string name = cast.short_name(seat);
  if (player.run.running()) {
    const int seconds = setup.rules.hunt.run_ticks / sim::kTicksPerSecond;
    return translated(sentences(is_you ? msg("You are the runner.") : msg("{name} is the runner.", name),
                                msg_n("Last {count} second!", "Last {count} seconds!", seconds)));
  }
  if (player.role != sim::Role::hunting) return {};
  const auto ghost = sim::ghost_driven_by(state, seat);
  if (!ghost) return is_you ? tr("You are out until the next round") : tr("{name} is out until the next round", name);
  const sim::SeatSet prey = state.seated - sim::seats_with(state, sim::Role::hunting) - sim::side_of(state, seat);
  if (state.ghosts[*ghost].mode == sim::GhostMode::frightened) return tr("A pellet! Keep away from its holder");
  const bool may_come_back =
      setup.mode->traits().has_one_life && setup.rules.knockout.second_chances != 0 && !player.came_back;
  return translated(sentences(is_you ? msg("You are a ghost.") : msg("{name} is a ghost.", name),
                              may_come_back ? msg("A catch brings you back!") : order_to_catch(prey, cast)));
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
    const Colour colour = fall.by ? palette.of(*fall.by) : palette.of(kind_in(fall, setup_->rules)).mixed(kInk, 0.3F);
    const std::vector<Span> spans = spans_of(fall, {culprit_of(fall, setup_->rules, cast), colour},
                                             {cast.short_name(*fall.seat), palette.of(*fall.seat)});
    const auto width_of = [&](const Span& span) { return canvas.width_of(span.text, kTinyText); };
    // Each line takes the spans that fit.
    std::vector<float> lines{0};
    std::vector<std::size_t> line_of_span;
    for (const Span& span : spans) {
      if (lines.back() > 0 && lines.back() + width_of(span) > area.w) lines.push_back(0);
      lines.back() += width_of(span);
      line_of_span.push_back(lines.size() - 1);
    }
    if (area.h < static_cast<float>(lines.size()) * kLineHeight) break;

    std::vector<Box> boxes;
    for (const float width : lines) {
      const Box line = area.cut_top(kLineHeight);
      boxes.push_back(canvas.is_tall() ? line.middle(width, line.h) : line);
    }
    canvas.narrator().say(fall_in_words(fall, setup_->rules, cast), boxes.front());
    canvas.narrator().silently([&] {
      for (std::size_t index = 0; index < spans.size(); ++index) {
        Box& line = boxes[line_of_span[index]];
        line.cut_left(canvas.text(spans[index].text, line, {kTinyText, spans[index].colour, Align::left, true}));
      }
    });
  }
}

}  // namespace mazechase::view
