#pragma once

#include "client/match/match_view.hpp"
#include "client/match/network_graph.hpp"
#include "client/screens/best_run.hpp"
#include "client/screens/last_replay.hpp"
#include "client/screens/lobby.hpp"
#include "client/screens/room_menu.hpp"
#include "client/screens/score_keeper.hpp"

namespace mazechase::view {

// Being in a room: its lobby, its match, its results, and what opens over them.
class Room {
 public:
  // With each pass, even while another screen covers this one. True if a match that the player is in has just begun.
  bool follow(Pass& pass, Stay& stay);
  void run(Pass& pass, const Stay& stay);

  NetworkGraph graph;
  ScoreKeeper scores;
  LastReplay last_replay;
  Talk talk;

 private:
  [[nodiscard]] bool is_between_matches() const { return wire::is_between_matches(stage_); }
  void enter_stage(Pass& pass, const Stay& stay);
  void follow_pads(Pass& pass, Stay& stay);
  void wear_favourite_colour(const Pass& pass, const Stay& stay);
  void take_keys(Pass& pass, const Stay& stay);
  bool run_overlay(Pass& pass, const Stay& stay);
  void run_lobby(Pass& pass, const Stay& stay);
  void run_results(Pass& pass, const Stay& stay);
  MatchView::Drawn run_match(Pass& pass, const Stay& stay, const client::Picture& picture);
  void run_controls(Pass& pass, const Stay& stay, Box corner);
  void fill_margins(Pass& pass, const Stay& stay, MatchView::Drawn margins) const;

  Lobby lobby_;
  RoomMenu menu_;
  MatchView match_;
  BestRun best_run_;
  wire::Stage stage_ = wire::Stage::lobby;
  wire::Time results_from_;
  Pads connected_pads_;
  int talker_ = 0;  // the place of whoever opened the wheel
  bool has_dealt_pads_ = false;
  bool shows_wheel_ = false;
  bool shows_graph_ = false;
  bool left_results_ = false;
  bool asked_to_start_ = false;
  bool asked_for_colour_ = false;
};

}  // namespace mazechase::view
