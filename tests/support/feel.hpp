// How the game feels over a given line, measured on what the real presenter would draw at 60 pictures a second.
#pragma once

#include "client/core/presenter.hpp"
#include "tests/support/virtual_network.hpp"

namespace mazechase::test {

struct Share {
  int hits = 0;
  int total = 0;

  void add(bool hit) { hits += hit ? 1 : 0, ++total; }
  [[nodiscard]] double percent() const { return total == 0 ? 0 : 100.0 * hits / total; }
};

struct Feel {
  Share shown_next_picture;  // of presses
  Share applied_as_seen;     // of presses
  Share predicted_exactly;   // of ticks, as first predicted: the whole state
  Share own_actor_predicted;
  Share turns_missed;
  double snapshot_bytes = 0;  // on average, as a sealed datagram
};

// Players follow a seeded route, by default through arcade coop, pressing one to five frames before they see their
// runner or ghost reach each turn.
Feel measure_feel(const Line& line, int players, bool predict, int presses, const wire::RoomSettings& settings = {});

struct Chase {
  double corrections_per_minute = 0;  // of each other person's actor
  double mean_correction_cells = 0;
  // Hunt: how far apart runner and catcher were drawn at the moment of a catch. Contact is at 0.5.
  double mean_catch_gap_cells = 0;
  double worst_tenth_catch_gap_cells = 0;
};

// Four bots play as clients. They press at the last moment, which is the hardest to predict.
Chase measure_chase(const Line& line, const std::string& mode, client::Presenter::Tuning tuning,
                    wire::Duration duration);

}  // namespace mazechase::test
