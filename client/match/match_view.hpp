// A match on the screen. Playing, watching and replaying all draw through this.
#pragma once

#include "client/match/commentary.hpp"
#include "client/match/effects.hpp"
#include "client/match/name_tags.hpp"

namespace mazechase::view {

class MatchView {
 public:
  struct Options {
    double seconds = 0;  // any clock that runs with the match
    bool may_show_targets = false;
    bool may_talk = false;  // then there is room for a second button, to the left of the corner
    std::optional<std::uint32_t> best;
    std::optional<Shadow> shadow;  // on the same maze
    sim::MaybeSeat close_up;       // the board then moves with that player
    bool offers_resume = false;    // the caller puts a button where the pause would be announced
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
  };

  Drawn draw(Canvas& canvas, Box area, const client::Picture& picture, const Cast& cast, const Settings& settings,
             const Options& options);

  void toggle_targets() { targets_ = !targets_; }
  // Rings close in on the player's own actors for a moment.
  void find_own() { asked_to_find_ = true; }

 private:
  void point_out_own(Canvas& canvas, const BoardPlace& place, const client::Picture& picture, const Cast& cast,
                     const Palette& palette, double seconds);

  Effects effects_;
  Commentary commentary_;
  NameTags name_tags_;
  sim::Point camera_;  // it stays while the player is off the board
  bool targets_ = false;
  bool asked_to_find_ = false;
  double found_at_ = -1e9;
  sim::PerSeat<sim::Role> roles_{};
};

}  // namespace mazechase::view
