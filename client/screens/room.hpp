#pragma once

#include "client/match/match_view.hpp"
#include "client/match/network_graph.hpp"
#include "client/screens/best_run.hpp"
#include "client/screens/lobby.hpp"
#include "client/screens/score_keeper.hpp"

namespace mazechase::view {

// Being in a room: its lobby, its match, its results, and the menu over them.
class Room {
 public:
  void run(Pass& pass, const Stay& stay);

  NetworkGraph graph;
  ScoreKeeper scores;

 private:
  enum class Menu : std::uint8_t { closed, open, confirming };

  void follow_stage(Pass& pass, const Stay& stay, const wire::Scene& scene);
  MatchView::Drawn run_match(Pass& pass, const Stay& stay, const client::Picture& picture);
  void fill_margins(Pass& pass, const Stay& stay, MatchView::Drawn margins) const;
  void run_menu(Pass& pass, const Stay& stay);
  void confirm_leaving(Pass& pass, const Stay& stay);
  void change_role(Pass& pass, const Stay& stay);
  void set_menu(const Stay& stay, Menu menu);
  void leave(Pass& pass, const Stay& stay);

  Lobby lobby_;
  MatchView match_;
  BestRun best_run_;
  wire::Stage stage_ = wire::Stage::lobby;
  wire::Time results_from_;
  Menu menu_ = Menu::closed;
  bool shows_graph_ = false;
  bool left_results_ = false;
  bool asked_to_start_ = false;
};

}  // namespace mazechase::view
