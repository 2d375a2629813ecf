#pragma once

#include "client/screens/invitation.hpp"
#include "client/screens/match_choice.hpp"
#include "client/screens/maze_choice.hpp"
#include "client/screens/player_card.hpp"
#include "client/screens/removal.hpp"

namespace mazechase::view {

// Who is here, what will be played, and the way in for friends.
class Lobby {
 public:
  enum class Choice : std::uint8_t { none, menu, talk, leave };

  Choice run(Pass& pass, const Stay& stay, Talk& talk);

  // A page or a dialog is open in it, which has the keys.
  [[nodiscard]] bool is_busy() const { return has_page_open() || has_router_trouble_; }
  void close_pages() {
    shows_rules_ = false;
    has_router_trouble_ = false;
    card_.reset();
    removal_.reset();
    shows_removed_ = false;
    mazes_.reset();
  }

 private:
  [[nodiscard]] bool has_page_open() const { return shows_rules_ || shows_removed_ || card_ || removal_ || mazes_; }
  Choice run_wide(Pass& pass, const Stay& stay, const Invitation& invitation, Box area);
  Choice run_on_a_phone(Pass& pass, const Stay& stay, const Invitation& invitation, Box area);
  void run_seats(Pass& pass, const Stay& stay, Box& area);
  void run_options(Pass& pass, const Stay& stay, Box& area);

  QrCode code_;
  GameChoice games_;
  bool shows_rules_ = false;
  bool has_router_trouble_ = false;
  std::optional<PlayerCard> card_;
  std::optional<RemovalDialog> removal_;
  bool shows_removed_ = false;
  Invitation::Reach reach_ = Invitation::Reach::widest;
  std::optional<MazeChoice> mazes_;
};

// What the lobby and the results say while they wait for players to be ready.
std::string waiting_note(const Stay& stay);
// Their main button, which offers a spectator a seat.
void ready_button(Pass& pass, const Stay& stay, Box box, const std::string& to_start, const std::string& to_wait);

}  // namespace mazechase::view
