#include "client/art/team_art.hpp"

#include "client/art/shapes.hpp"

namespace mazechase::view {
namespace {

struct TeamArt {
  Term title;
  int symbol;
  int colour;  // these four are the furthest apart in every palette
  float frame;
};

constexpr std::array<TeamArt, sim::kMaxTeams> kTeamArt{{{term_in("a team", "Squares"), 2, 0, 1.55F},
                                                        {term_in("a team", "Diamonds"), 4, 1, 1.8F},
                                                        {term_in("a team", "Triangles"), 1, 3, 1.8F},
                                                        {term_in("a team", "Stars"), 0, 2, 1.9F}}};

const TeamArt& art_of(sim::Team team) { return kTeamArt.at(static_cast<std::size_t>(team) - 1); }

}  // namespace

std::string title_of(sim::Team team) { return translated(art_of(team).title); }

std::uint32_t rgb_of(sim::Team team, const Palette& palette) { return palette.seats[art_of(team).colour]; }

void draw_team_frame(Canvas& canvas, Vec centre, float size, sim::Team team, Colour colour) {
  if (team == sim::Team::none) return;
  const TeamArt& art = art_of(team);
  canvas.sprite({shapes::symbol, art.symbol}, centre, size * art.frame, colour.faded(0.3F));
  canvas.sprite({shapes::symbol, art.symbol, Finish::outline}, centre, size * art.frame, colour);
}

void draw_hearts(Canvas& canvas, Box& row, float size, int count) {
  constexpr int kHeartSymbol = 3;
  for (int heart = 0; heart < count; ++heart)
    canvas.sprite({shapes::symbol, kHeartSymbol}, row.cut_right(size * 1.15F).centre(), size, kBad);
}

}  // namespace mazechase::view
