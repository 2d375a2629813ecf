#pragma once

#include "client/screens/stay.hpp"
#include "common/protocol/absence.hpp"

namespace mazechase::view {

// Puts what the player scored in each match into the profile, once, unless a bot earned it.
class ScoreKeeper {
 public:
  // With each pass in a room.
  void follow(const Stay& stay, const wire::Scene& scene);
  void begin_match(const Stay& stay);
  // Also for a match that is left half-way. Throws InputError.
  void keep(Platform& platform, const Stay& stay);

  [[nodiscard]] bool is_new_best() const { return is_new_best_; }
  // True, once, for the replay that was fetched only to prove a score.
  bool take_as_proof(const std::string& replay) { return std::exchange(proof_, {}) == replay; }

 private:
  [[nodiscard]] std::vector<BestScore> own_scores(const Stay& stay) const;
  [[nodiscard]] std::vector<BestScore> team_score(const Stay& stay) const;

  sim::Tick last_tick_;
  sim::PerSeat<wire::StandInTime> stood_in_{};
  sim::SeatSet team_;  // those who began the match; nobody once a bot or a latecomer has played in it
  std::string replay_;
  std::string proof_;
  bool is_kept_ = true;
  bool is_new_best_ = false;
};

// Of that many players on that setup. Null if there is none.
const BestScore* best_score(const Profile& profile, const sim::Setup& setup, int players);

}  // namespace mazechase::view
