// Decides what a client shows at each moment: predicted for a player, from snapshots alone for everyone else.
#pragma once

#include <deque>

#include "client/core/client.hpp"
#include "client/core/picture.hpp"
#include "client/core/prediction.hpp"

namespace mazechase::client {

class Presenter {
 public:
  struct Tuning {
    // Far from your own actor, other people's are drawn this many frames past the snapshots; any more than none brings
    // wrong guesses to correct. Close by they are drawn in your own time, so that contact looks true.
    double lead_cap = 0;
    bool full_lead_nearby = true;
  };

  // How far, in units, a steered actor turned out to be from where it was expected.
  struct Correction {
    sim::Seat seat{};
    int units = 0;
  };

  Presenter() = default;
  explicit Presenter(Tuning tuning) : tuning_(tuning) {}

  // Null until there is something to show. While the client has nothing newer, the last picture stays.
  const Picture* present(const ClientView& client, wire::Time now);

  // Those of the last picture.
  [[nodiscard]] const std::vector<Correction>& corrections() const { return corrections_; }

 private:
  // The frames, with fractions, at which other people's actors are drawn.
  struct Times {
    sim::SeatSet own;
    double near = 0;  // beside one of the player's own actors
    double far = 0;
  };

  void play_back(const ClientView& client, wire::Time now, Picture& picture) const;
  // The last scene that came up to that frame, and the board on its way to the next.
  [[nodiscard]] std::pair<wire::Scene, sim::State> look_back(const sim::Setup& setup, double frame) const;
  void look_ahead(const ClientView& client, wire::Time now, Picture& picture);
  [[nodiscard]] sim::State in_their_time(const Picture& picture, const Times& times, sim::Seat seat,
                                         sim::Point predicted, std::span<const wire::Scene> trail) const;
  void ease(Picture& picture, double frames);

  Tuning tuning_;
  int generation_ = 0;
  std::deque<wire::Scene> recent_;
  std::vector<wire::Scene> trail_;
  std::optional<Picture> last_;
  sim::State last_target_;  // before easing
  wire::Time last_time_;
  std::vector<Correction> corrections_;
};

}  // namespace mazechase::client
