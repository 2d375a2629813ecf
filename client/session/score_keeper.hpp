#pragma once

#include "client/session/room_model.hpp"
#include "common/protocol/absence.hpp"

namespace mazechase::view {

// Puts what the player scored in each match into the profile, once, if the server says that it counts.
class ScoreKeeper {
 public:
  // With each frame in a room. These throw InputError.
  void follow(Platform& platform, const RoomModel& room);
  // For a player who leaves a match half-way.
  void keep(Profile& profile);
  // So that a crash or a reload loses nothing. It does not throw.
  void note_progress(Profile& profile);

  [[nodiscard]] bool is_new_best() const { return is_new_best_; }
  // Whether a score of the last match is listed in the profile, and so needs its replay.
  [[nodiscard]] bool needs_proof() const { return needs_proof_; }
  // The best so far, or the running score while that is higher and counts. Nothing in a game with no best scores.
  [[nodiscard]] std::optional<std::uint32_t> best_to_show(const Profile& profile, const RoomModel& room) const;

 private:
  // As it was last seen.
  struct Match {
    client::Picture picture;
    Cast cast;
    std::string replay;
    sim::SeatSet team;  // all who have played in it
    sim::SeatSet counting;
    wire::Company company;
    bool is_kept = false;
    std::int64_t began = 0;  // seconds since 1970
    std::string run;         // what its note in the profile is called
    std::vector<BestScore> noted;
    sim::Tick noted_at;
  };

  static void update(Match& match, const RoomModel& room);
  void enter_scores(const Match& match, Profile& profile);
  static std::vector<BestScore> scores_of(const Match& match);

  std::optional<Match> match_;
  bool is_new_best_ = false;
  bool needs_proof_ = false;
};

// Of the match that is on, or else of the one that would start now.
wire::Company company_in(const wire::Roster& roster);

// Null if there is none.
const BestScore* best_score(const Profile& profile, const sim::Setup& setup, const wire::Company& company);

}  // namespace mazechase::view
