#pragma once

#include "client/screens/stay.hpp"
#include "common/protocol/absence.hpp"

namespace mazechase::view {

// Puts what the player scored in each match into the profile, once, unless a bot earned it.
class ScoreKeeper {
 public:
  // With each pass in a room.
  void follow(const Stay& stay, const wire::Scene& scene);
  void begin_match();
  // Also for a match that is left half-way. Throws InputError.
  void keep(Platform& platform, const Stay& stay);

  [[nodiscard]] bool is_new_best() const { return is_new_best_; }

 private:
  sim::Tick last_tick_;
  sim::PerSeat<wire::StandInTime> stood_in_{};
  bool is_kept_ = true;
  bool is_new_best_ = false;
};

// 0 if there is none.
std::uint32_t best_score(const Profile& profile, const sim::Setup& setup);

}  // namespace mazechase::view
