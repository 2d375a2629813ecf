// A series of short games with one winner. It knows no room and no clock: it is told of each frame and each result.
#pragma once

#include "server/core/cup/dealer.hpp"
#include "server/core/cup/table.hpp"

namespace mazechase::server {

class Cup {
 public:
  using Phase = wire::CupReport::Phase;

  // All that has to outlast a restart.
  struct Progress {
    int frames_left = 0;
    std::uint32_t seed = 0;
    bool is_paused = false;
    bool is_over = false;
    std::vector<Dealt> dealt;
    CupTable table;
  };

  // Its first game is due at once.
  Cup(int minutes, std::uint32_t seed);
  // It goes on from the standings, and leaves everyone time to come back.
  explicit Cup(Progress progress);

  // One frame. The cup's time stands still while it is paused, or overdue because the room cannot go on.
  void tick();
  // Whether the standings, the preview or the ceremony has been shown for long enough.
  [[nodiscard]] bool is_due() const { return phase_ != Phase::playing && !wait_.running() && !is_paused(); }

  void meet(const std::vector<Entrant>& present);
  // From the standings to the preview.
  wire::RoomSettings deal(const Party& party);
  void begin_game() { phase_ = Phase::playing; }
  // A game that was stopped, or had only one player, counts for nothing.
  void end_game(const wire::Result& result, const std::set<wire::PlayerId>& away,
                const std::set<wire::PlayerId>& waiting);

  void set_paused(bool paused) { progress_.is_paused = paused; }
  // Whatever is showing or running. The next deal is due at once.
  void skip();
  // With the standings as they are.
  void finish();

  [[nodiscard]] Phase phase() const { return phase_; }
  [[nodiscard]] bool is_paused() const { return progress_.is_paused; }
  [[nodiscard]] bool has_results() const { return progress_.table.games > 0; }
  [[nodiscard]] sim::Timer wait() const { return is_paused() ? sim::Timer() : wait_; }
  [[nodiscard]] const Progress& progress() const { return progress_; }
  [[nodiscard]] wire::CupReport report() const;

 private:
  void enter(Phase phase, int seconds);

  Progress progress_;
  Phase phase_ = Phase::standings;
  sim::Timer wait_;
  bool is_last_ = false;
};

}  // namespace mazechase::server
