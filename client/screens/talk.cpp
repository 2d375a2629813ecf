#include "client/screens/talk.hpp"

#include "client/match/speech.hpp"

namespace mazechase::view {
namespace {

using wire::Phrase;

constexpr std::chrono::seconds kShownFor{3};

// Clockwise from the top, as the digits from 1 count them.
using Wheel = std::array<wire::Phrase, 8>;
constexpr Wheel kInTheLobby{Phrase::hello,  Phrase::ready, Phrase::lets_go,    Phrase::yes,
                            Phrase::thanks, Phrase::no,    Phrase::one_moment, Phrase::another_game};
constexpr Wheel kInAMatch{Phrase::help,   Phrase::look_out, Phrase::follow_me, Phrase::nice_one,
                          Phrase::thanks, Phrase::sorry,    Phrase::oops,      Phrase::got_you};
constexpr Wheel kAfterwards{Phrase::good_game, Phrase::well_played, Phrase::again,    Phrase::yes,
                            Phrase::bye,       Phrase::no,          Phrase::so_close, Phrase::another_game};
constexpr std::array kEmotes{Phrase::smile, Phrase::tears, Phrase::surprise, Phrase::heart};

const Wheel& wheel_for(const Stay& stay) {
  const wire::Stage stage = stay.picture.value().confirmed.stage;
  if (stage == wire::Stage::lobby) return kInTheLobby;
  return stage == wire::Stage::results ? kAfterwards : kInAMatch;
}

void say(const Pass& pass, const Stay& stay, wire::Phrase phrase) {
  if (stay.places.empty()) return;
  stay.request(wire::Talk{stay.places.at(stay.steering().place_behind(pass.event)), phrase});
}

std::optional<std::size_t> digit_of(const Event& event) {
  for (std::size_t index = 0; index < Wheel().size(); ++index) {
    if (event.is_press_of(std::to_string(index + 1))) return index;
  }
  return std::nullopt;
}

}  // namespace

void Talk::hear(Pass& pass, const Stay& stay, const wire::Talk& talk) {
  const bool is_own = stay.cast.own.has(talk.seat);
  if (!is_own && (!pass.settings.shows_talk || is_muted(stay.cast.members[talk.seat].name))) return;
  sayings_[talk.seat] = {talk.phrase, pass.now + kShownFor};
  pass.wishes.cues.push_back(Cue::talk);
}

void Talk::voice(Cast& cast, wire::Time now) const {
  for (const sim::Seat seat : sim::kAllSeats) {
    const std::optional<Saying>& saying = sayings_[seat];
    cast.members[seat].says = saying && now < saying->until ? std::optional(saying->phrase) : std::nullopt;
  }
}

void Talk::set_muted(const std::string& name, bool muted) {
  muted_.erase(name);
  if (muted) muted_.insert(name);
}

bool Talk::take_keys(Pass& pass, const Stay& stay) {
  if (!stay.may_talk()) return false;
  const bool is_bound = pass.settings.keys.action_of(pass.event.key).has_value();
  if (const auto digit = digit_of(pass.event); digit && !is_bound) say(pass, stay, wheel_for(stay)[*digit]);
  return pass.pressed(Action::talk) || pass.event.button == PadButton::left_shoulder;
}

bool Talk::run_wheel(Pass& pass, const Stay& stay) {
  constexpr Vec kSpoke{112, kThumb};
  constexpr std::array<Vec, 8> kSpokes{
      {{0, -126}, {104, -72}, {116, 0}, {104, 72}, {0, 126}, {-104, 72}, {-116, 0}, {-104, -72}}};
  Canvas& canvas = pass.canvas;
  const Vec centre = canvas.whole().centre();
  canvas.sprite({}, centre, 300, kNight.faded(0.7F));

  std::optional<wire::Phrase> chosen;
  for (std::size_t index = 0; index < kSpokes.size(); ++index) {
    const wire::Phrase phrase = wheel_for(stay)[index];
    const Box box = Box::around(centre + kSpokes[index], kSpoke.x, kSpoke.y);
    if (pass.ui.button(words_of(phrase), box)) chosen = phrase;
    if (!pass.display.is_touched()) canvas.caption(std::to_string(index + 1), {box.x + 4, box.y + 4}, kSmallText, kSky);
  }
  Box hub = Box::around(centre, 2 * kThumb + kTightGap, 2 * kThumb + kTightGap);
  Grid emotes(hub, 2, kThumb, kTightGap);
  for (const wire::Phrase emote : kEmotes) {
    const Box box = emotes.next();
    if (pass.ui.row(words_of(emote), box, Rank::primary)) chosen = emote;
    draw_emote(canvas, emote, box.centre(), kThumb * 0.66F, emote == Phrase::heart ? kBad : kGold);
  }
  if (chosen) say(pass, stay, *chosen);
  return stay.may_talk() && !chosen && !digit_of(pass.event) && pass.gesture.kind != Gesture::Kind::click;
}

}  // namespace mazechase::view
