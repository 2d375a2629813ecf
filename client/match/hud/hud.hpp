// The scores and the progress of a match: as panels beside the board, or squeezed around it on a phone.
#pragma once

#include "client/match/hud/readouts.hpp"
#include "client/match/modes/mode_view.hpp"
#include "common/sim/mode.hpp"

namespace mazechase::view {

// "Versus · With items · Plaza"
std::string describe(const BestScore::Table& table);
BestScore::Table table_of(const sim::Setup& setup);

// Those that take an area cut what they use from its top.
class Hud {
 public:
  Hud(Canvas& canvas, const client::Picture& picture, const Cast& cast, const Palette& palette,
      const std::optional<Shadow>& shadow = {});

  void draw_scores(Box& area, std::optional<std::uint32_t> best) const;
  void draw_progress(Box& area) const;
  void draw_ghost_list(Box& area) const;

  // The short forms: the few figures that matter, and a chip for each player.
  static constexpr float kReadoutHeight = 44;
  // Those from the `first` on, as many as fit.
  void draw_readouts(Box& area, int columns, std::size_t first = 0) const;
  void draw_chips(Box& area, int columns, float height) const;
  [[nodiscard]] int chips() const { return static_cast<int>(seats().size()); }

 private:
  // One of each side, best first, and then those who wait to join.
  [[nodiscard]] std::vector<sim::Seat> seats() const;
  [[nodiscard]] std::vector<Readout> readouts() const {
    return view_of(*setup_.mode).readouts({state_, setup_, cast_, palette_});
  }
  [[nodiscard]] std::optional<Readout> team_score() const;
  // These are of a seat's whole side. The figure is what decides the round.
  [[nodiscard]] std::uint32_t figure_of(sim::Seat seat) const;
  [[nodiscard]] std::string points_of(sim::Seat seat) const;
  [[nodiscard]] std::string name_of(sim::Seat seat) const;
  [[nodiscard]] std::string remark_on(sim::Seat seat) const;
  [[nodiscard]] std::optional<wire::Phrase> said_by(sim::Seat seat) const;
  void draw_readout(Box& area, const Readout& readout, float size) const;
  void draw_figures(Box row, int count) const;
  // Returns the rest of the row.
  [[nodiscard]] Box draw_plate_and_figure(Box row, sim::Seat seat, float figure_size) const;
  void draw_score_row(Box row, sim::Seat seat) const;

  Canvas& canvas_;
  const sim::Setup& setup_;
  const sim::State& state_;
  sim::Standings standings_;
  const Cast& cast_;
  const Palette& palette_;
  std::optional<Shadow> shadow_;
};

}  // namespace mazechase::view
