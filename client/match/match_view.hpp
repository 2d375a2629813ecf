// A match on the screen. Playing, watching and replaying all draw through this.
#pragma once

#include "client/match/board/camera.hpp"
#include "client/match/board/effects.hpp"
#include "client/match/board/name_tags.hpp"
#include "client/match/hud/commentary.hpp"
#include "client/ui/gestures.hpp"

namespace mazechase::view {

class MatchView {
 public:
  enum class Framing : std::uint8_t { readable, whole, close_up };

  struct Options {
    double seconds = 0;  // any clock that runs with the match
    bool may_show_targets = false;
    bool may_talk = false;  // then there is room for a second button, to the left of the corner
    std::optional<std::uint32_t> best;
    std::optional<Shadow> shadow;  // on the same maze
    Framing framing = Framing::readable;
    bool lends_aside = false;    // then the scores are not drawn
    bool is_backdrop = false;    // then only the board is drawn, in its usual place
    bool offers_resume = false;  // the caller puts a button where the pause would be announced
    float kept_height = 0;       // of a side panel, for Drawn::kept
  };

  struct Drawn {
    std::vector<Cue> cues;
    Music music;
    bool siren = false;
    Box board;
    // What is left free around the board, for the caller.
    Box corner;  // for one button
    Box badge;   // for a line about the audience, at its bottom
    Box spare;
    Box aside;  // where the scores are
    Box below_scores;
    Box kept;
  };

  Drawn draw(Canvas& canvas, Box area, const client::Picture& picture, const Cast& cast, const Settings& settings,
             const Options& options);

  // A pinch or the wheel zooms the board, and a drag may move it.
  void take(const Gesture& gesture, bool may_pan);
  void toggle_targets() { targets_ = !targets_; }
  // Rings close in on the player's own actors for a moment.
  void find_own() { asked_to_find_ = true; }
  // The same for others, at their wish.
  void point_out(sim::SeatSet seats) { asked_for_ = asked_for_ | seats; }

 private:
  void point_out_own(Canvas& canvas, const BoardPlace& place, const client::Picture& picture, const Cast& cast,
                     const Palette& palette, double seconds, bool is_calm);

  Effects effects_;
  Commentary commentary_;
  NameTags name_tags_;
  Camera camera_;
  bool targets_ = false;
  bool asked_to_find_ = false;
  sim::SeatSet asked_for_;
  sim::PerSeat<double> pointed_until_{};
  sim::PerSeat<sim::Role> roles_{};
};

}  // namespace mazechase::view
