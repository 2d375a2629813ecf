// Fits a setup that many rooms share to one of them: its house rules, teams and help, and a change of mazes.
#pragma once

#include "common/link/crypto.hpp"
#include "server/core/mazes/setup_shelf.hpp"

namespace mazechase::server {

class Tailor {
 public:
  struct Measures {
    sim::PerSeat<sim::SeatTerms> seats{};
    bool shares_a_screen = false;  // which cannot show both sides of a dark match
    bool has_big_screen = false;   // which needs time between rounds for its slow motion
  };

  Tailor(SetupShelf& shelf, wire::Entropy& entropy) : shelf_(shelf), entropy_(entropy) {}

  // The same one as last time, or `base` itself, wherever that would do. Throws InputError for a bad house rule.
  std::shared_ptr<const PreparedSetup> fit(std::shared_ptr<const PreparedSetup> base,
                                           const wire::RoomSettings& settings, const Measures& measures);
  // Whether the last would have been dark, but for a shared screen.
  [[nodiscard]] bool turned_lights_on() const { return turned_lights_on_; }

  void note_played(const sim::Maze& maze);

 private:
  SetupShelf& shelf_;
  wire::Entropy& entropy_;
  std::optional<std::uint64_t> seed_;  // of the next match
  std::vector<std::string> played_;    // the latest last
  std::shared_ptr<const PreparedSetup> last_;
  bool turned_lights_on_ = false;
};

}  // namespace mazechase::server
