// The panels on each side of the board.
#pragma once

#include "client/view/board.hpp"

namespace mazechase::view {

// Best first.
std::vector<sim::Seat> by_score(const sim::State& state);
// "Arcade · Versus · Plaza"
std::string describe(const BestScore::Table& table);
BestScore::Table table_of(const sim::Setup& setup);

// Each cuts what it uses from the top of `area`.
void draw_scores(Canvas& canvas, Box& area, const client::Picture& picture, const Cast& cast, const Palette& palette,
                 std::optional<std::uint32_t> best);
void draw_progress(Canvas& canvas, Box& area, const client::Picture& picture, const Cast& cast, const Palette& palette);
void draw_ghost_list(Canvas& canvas, Box& area, const client::Picture& picture, const Cast& cast,
                     const Palette& palette);

}  // namespace mazechase::view
