#include "client/screens/room/talk.hpp"

#include "client/match/speech.hpp"

namespace mazechase::view {
namespace {

using wire::Phrase;

// Clockwise from the top, as the digits from 1 count them.
using Wheel = std::array<wire::Phrase, 8>;
constexpr Wheel kInTheLobby{Phrase::hello,  Phrase::ready, Phrase::lets_go,    Phrase::yes,
                            Phrase::thanks, Phrase::no,    Phrase::one_moment, Phrase::another_game};
constexpr Wheel kInAMatch{Phrase::help,   Phrase::look_out, Phrase::follow_me, Phrase::nice_one,
                          Phrase::thanks, Phrase::sorry,    Phrase::oops,      Phrase::got_you};
constexpr Wheel kAfterwards{Phrase::good_game, Phrase::well_played, Phrase::again,    Phrase::yes,
                            Phrase::bye,       Phrase::no,          Phrase::so_close, Phrase::another_game};
constexpr std::array kEmotes{Phrase::smile, Phrase::tears, Phrase::surprise, Phrase::heart};

const Wheel& wheel_for(const RoomModel& room) {
  const wire::Stage stage = room.stage();
  if (stage == wire::Stage::lobby) return kInTheLobby;
  return stage == wire::Stage::results ? kAfterwards : kInAMatch;
}

void say(const Pass& pass, const RoomModel& room, wire::Phrase phrase) {
  if (room.places.empty()) return;
  pass.ask(wire::Talk{room.places.at(room.steering().place_behind(pass.event)), phrase});
}

std::optional<std::size_t> digit_of(const Event& event) {
  for (std::size_t index = 0; index < Wheel().size(); ++index) {
    if (event.is_press_of(std::to_string(index + 1))) return index;
  }
  return std::nullopt;
}

}  // namespace

bool TalkWheel::take_keys(const Pass& pass, const RoomModel& room) {
  if (!room.may_talk()) return false;
  const bool is_bound = pass.settings.keys.action_of(pass.event.key).has_value();
  if (const auto digit = digit_of(pass.event); digit && !is_bound) say(pass, room, wheel_for(room)[*digit]);
  return pass.pressed(Action::talk) || pass.event.button == PadButton::left_shoulder;
}

bool TalkWheel::run(Pass& pass, const RoomModel& room, std::optional<Box> aside) {
  constexpr float kWheelWidth = 400;
  Ui& ui = pass.ui;
  bool has_spoken = false;
  const bool has_digits = !pass.display.is_touched() && (!aside || pass.canvas.is_wide());
  const auto saying = [&](Phrase phrase, Rank rank) {
    const auto speak = [&, phrase] {
      say(pass, room, phrase);
      has_spoken = true;
    };
    return Control{"say " + std::to_string(static_cast<int>(phrase)), speak, rank};
  };
  const auto spoke = [&](std::size_t index) {
    const Phrase phrase = wheel_for(room)[index];
    const Element digit = ui.label(std::to_string(index + 1), {kTinyText, kSky, Align::centre});
    const Element words = ui.label(words_of(phrase), {aside ? kTinyText : kNoteText, kInk, Align::centre});
    return ui.tile(saying(phrase, Rank::plain),
                   centred(padded(column({words, when(has_digits, digit)}, 0), {aside ? 1.F : 4.F, 2}), kWheelWidth));
  };
  Elements emotes;
  for (const Phrase emote : kEmotes) {
    emotes.push_back(ui.tile(saying(emote, Rank::primary), drawing({kThumb, kThumb}, [&, emote](Box box) {
                               draw_emote(pass.canvas, emote, box.centre(), kThumb * 0.66F,
                                          emote == Phrase::heart ? kBad : kGold);
                             })));
  }
  ui.enter("talk");
  if (aside) {
    for (std::size_t index = 0; index < Wheel().size(); ++index) emotes.push_back(spoke(index));
    ui.show(column({ui.scrolling("phrases", table(emotes, pass.canvas.is_tall() ? 4 : 2, 2))}), *aside);
  } else {
    pass.canvas.veil(0.35F);
    const Element hub = table(emotes, 2, kTightGap);
    const Element wheel =
        table({spoke(7), spoke(0), spoke(1), spoke(6), hub, spoke(2), spoke(5), spoke(4), spoke(3)}, 3, kTightGap);
    ui.show(centred(wheel, kWheelWidth), page_area(pass.canvas, {kWheelWidth, kWheelWidth}));
  }
  const bool is_dismissed = take_keys(pass, room) || pass.event.is_back() || pass.gesture.kind == Gesture::Kind::click;
  return room.may_talk() && !has_spoken && !digit_of(pass.event) && !is_dismissed;
}

}  // namespace mazechase::view
