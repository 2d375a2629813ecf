#pragma once

#include "client/view/match_view.hpp"
#include "client/view/network_graph.hpp"
#include "client/view/screens/visit.hpp"

namespace mazechase::view {

// Being in a room: its lobby, its match, its results, and the menu over them.
class Room {
 public:
  void run(Pass& pass, const Visit& visit);
  // Keeps the scores of the match on show, once. Also for one that is left half-way.
  void keep_scores(Platform& platform, const Visit& visit);

  NetworkGraph graph;

 private:
  enum class Menu : std::uint8_t { closed, open, confirming };

  void follow_stage(Pass& pass, const Visit& visit, const wire::Scene& scene);
  void run_match(Pass& pass, const Visit& visit, const client::Picture& picture);
  void steer(Pass& pass, const Visit& visit, const sim::State& shown);
  void run_menu(Pass& pass, const Visit& visit);
  void set_menu(const Visit& visit, bool open);
  void leave(Pass& pass, const Visit& visit);

  MatchView match_;
  wire::Stage stage_ = wire::Stage::lobby;
  wire::Time results_from_;
  sim::Tick last_tick_;
  sim::PerSeat<std::int64_t> stand_in_ticks_{};  // in this match
  Menu menu_ = Menu::closed;
  bool shows_graph_ = false;
  bool left_results_ = false;
  bool scores_kept_ = true;
  bool is_new_best_ = false;
  bool started_ = false;
};

}  // namespace mazechase::view
