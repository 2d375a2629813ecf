#pragma once

#include "client/screens/stay.hpp"
#include "common/protocol/absence.hpp"

namespace mazechase::view {

// Puts what the player scored in each match into the profile, once, if the server says that it counts.
class ScoreKeeper {
 public:
  // With each pass in a room. These throw InputError.
  void follow(const Pass& pass, const Stay& stay);
  // For a player who leaves a match half-way.
  void keep(Platform& platform);

  [[nodiscard]] bool is_new_best() const { return is_new_best_; }
  // Whether a score of the last match is listed in the profile, and so needs its replay.
  [[nodiscard]] bool needs_proof() const { return needs_proof_; }
  // The best so far, or the running score while that is higher and counts. Nothing in a game with no best scores.
  [[nodiscard]] std::optional<std::uint32_t> best_to_show(const Profile& profile, const Stay& stay) const;

 private:
  // As it was last seen.
  struct Match {
    client::Picture picture;
    Cast cast;
    std::string replay;
    sim::SeatSet team;  // all who have played in it
    sim::SeatSet counting;
    sim::PerSeat<wire::StandInTime> stood_in{};  // for a server that does not say what counts
    bool is_kept = false;
    std::int64_t began = 0;  // seconds since 1970
    std::string run;         // what its note in the profile is called
    std::vector<BestScore> noted;
    sim::Tick noted_at;
  };

  static void update(Match& match, const Stay& stay);
  static void note_progress(Match& match, const Pass& pass);
  static std::vector<BestScore> scores_of(const Match& match);

  std::optional<Match> match_;
  bool is_new_best_ = false;
  bool needs_proof_ = false;
};

// Of that many players on that setup. Null if there is none.
const BestScore* best_score(const Profile& profile, const sim::Setup& setup, int players);

}  // namespace mazechase::view
