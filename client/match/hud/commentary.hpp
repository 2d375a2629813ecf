// A match in words: a short feed of who fell to whom, and what the player needs to be told.
#pragma once

#include <deque>

#include "client/match/board/board.hpp"
#include "common/sim/events.hpp"

namespace mazechase::view {

class Commentary {
 public:
  // With each picture. `seconds` is any clock that runs with the match; a jump in the match clears everything.
  void observe(const client::Picture& picture, const Cast& cast, double seconds);

  // Why the player has just fallen, and what it is to do now.
  [[nodiscard]] std::vector<std::string> news_for_player() const;

  // The newest first, for as many as fit, cut from the top of `area`.
  void draw_feed(Canvas& canvas, Box& area, const Cast& cast, const Palette& palette) const;
  // For a screen with no room for the feed. Empty if nobody has just fallen.
  [[nodiscard]] std::string latest_fall(const Cast& cast) const;

 private:
  struct Entry {
    sim::Event fall;
    double when;
  };

  struct Remark {
    std::string text;
    double since = 0;
  };

  std::shared_ptr<const sim::Setup> setup_;
  sim::Tick last_tick_;
  double now_ = 0;
  std::deque<Entry> feed_;
  Remark own_fall_;
  std::string alarm_;  // of what is about to happen
  sim::PerSeat<Remark> roles_;
};

}  // namespace mazechase::view
