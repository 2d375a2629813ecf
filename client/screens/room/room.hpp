// Being in a room: its lobby, its match, its results, and what covers them.
#pragma once

#include "client/match/match_view.hpp"
#include "client/match/slow_motion.hpp"
#include "client/screens/big_screen/noticeboard.hpp"
#include "client/screens/big_screen/pad.hpp"
#include "client/screens/lobby/lobby.hpp"

namespace mazechase::view {

class RoomScreen {
 public:
  // With each frame, even while another screen covers this one. True if a match that the player is in has just begun.
  bool follow(const RoomModel& room, wire::Time now);
  void run(Pass& pass, const RoomModel& room);

 private:
  [[nodiscard]] bool is_covered() const { return !std::holds_alternative<std::monostate>(cover_); }
  [[nodiscard]] bool talks_in_play() const {
    return std::holds_alternative<TalkWheel>(cover_) && !wire::is_between_matches(stage_);
  }
  void talk_beside(Pass& pass, const RoomModel& room, const MatchView::Drawn& drawn);
  void run_stage(Pass& pass, const RoomModel& room);
  void run_between_matches(Pass& pass, const RoomModel& room);
  void run_line_on_a_pad(Pass& pass, const RoomModel& room);
  [[nodiscard]] bool has_ended(const Pass& pass) const;
  [[nodiscard]] bool shows_ceremony(const RoomModel& room) const;
  [[nodiscard]] bool shows_board(const Pass& pass, const RoomModel& room) const;
  [[nodiscard]] bool shows_big_lobby(const RoomModel& room) const;
  MatchView::Drawn draw_on_big_screen(Pass& pass, const RoomModel& room);
  void run_cover(Pass& pass, const RoomModel& room);
  void take_keys(Pass& pass, const RoomModel& room);
  MatchView::Drawn draw_match(Pass& pass, const RoomModel& room);
  void run_controls(Pass& pass, const RoomModel& room, const MatchView::Drawn& drawn);
  void fill_margins(Pass& pass, const RoomModel& room, MatchView::Drawn margins) const;

  Lobby lobby_;
  MatchView match_;
  Pad pad_;
  Noticeboard noticeboard_;
  SlowMotion slow_motion_;
  MatchView slow_match_;
  Cover cover_;
  wire::Stage stage_ = wire::Stage::lobby;
  wire::Time results_from_;
  bool left_results_ = false;
  bool left_ceremony_ = false;
  bool recalls_ceremony_ = false;
  bool shows_details_ = false;  // a big screen has the usual lobby up
  bool shows_graph_ = false;
};

}  // namespace mazechase::view
