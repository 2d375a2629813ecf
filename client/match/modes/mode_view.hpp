// All that the client says and draws of one mode. To add one, write its file and name it in mode_view.cpp.
#pragma once

#include <array>
#include <string>
#include <string_view>
#include "client/match/hud/readouts.hpp"
#include "client/match/modes/sketch.hpp"
#include "common/protocol/result.hpp"
#include "common/protocol/words/meanings.hpp"
#include "common/sim/mode.hpp"

namespace mazechase::view {

struct Tip {
  Term heading;
  Term text;
  void (*draw)(const Sketch& sketch);
};

struct ModeView {
  std::string_view mode;
  // Its card.
  Term sentence;
  void (*play)(const Corridor& corridor);
  std::array<Tip, 3> tips;
  Term on_other_rules;  // how they differ from the tips, if they do

  // The most needed first.
  std::vector<Readout> (*readouts)(const MatchFacts& match);
  // The heading of the results. `you` is the client's only player, if it has only one.
  std::string (*verdict)(const wire::Result& result, wire::PlayerId you);
  Term for_latecomers = term("You join at the next round");

  bool is_against_the_clock = false;  // so it is played without bots, and alone beside one's best run
  bool music_follows_gear = false;
};

// Null for a later server's.
const ModeView* find_view(std::string_view mode);
const ModeView& view_of(const sim::Mode& mode);

// For the modes' own files.
extern const ModeView kSurvivalView;
extern const ModeView kVersusView;
extern const ModeView kHuntView;
extern const ModeView kKnockoutView;
extern const ModeView kRushView;
std::string verdict_among_rivals(const wire::Result& result, wire::PlayerId you);

}  // namespace mazechase::view
