#include "client/screens/honours.hpp"

#include "client/match/readouts.hpp"
#include "common/text/times.hpp"

namespace mazechase::view {
namespace {

struct Citation {
  const char* title;
  std::string deed;
};

Citation citation_for(const replay::Award& award) {
  const auto count = [&](const char* one, const char* many) { return counted(award.count, one, many); };
  switch (award.honour) {
    case replay::Honour::most_catches: return {"Menace", count("catch", "catches")};
    case replay::Honour::most_rescues: return {"Guardian", count("rescue", "rescues")};
    case replay::Honour::most_ghosts: return {"Ghost eater", "ate " + count("ghost", "ghosts")};
    case replay::Honour::longest_life: return {"Survivor", "lasted " + text::minutes_and_seconds(award.count)};
    case replay::Honour::most_close_shaves: return {"Daredevil", count("close shave", "close shaves")};
    case replay::Honour::most_pellets: return {"Quick off the mark", count("pellet", "pellets")};
    case replay::Honour::most_fruit: return {"Sweet tooth", count("fruit", "fruits")};
    case replay::Honour::most_falls: break;
  }
  return {"Good sport", "fell " + count("time", "times")};
}

}  // namespace

void draw_podium(Canvas& canvas, const sim::Standings& standings, const Cast& cast, const Palette& palette, Box box) {
  constexpr std::array kColumnOf{1, 0, 2};
  constexpr std::array kMetalOf{maze::Medal::gold, maze::Medal::silver, maze::Medal::bronze};
  const float figure_size = box.h * 0.27F;
  for (std::size_t place = 0; place < std::min(standings.players.size(), kColumnOf.size()); ++place) {
    const sim::Standing& standing = standings.players[place];
    const Colour metal = colour_of(kMetalOf[standing.rank - 1]);
    Box column = box.middle(300, box.h).column(kColumnOf[place], kColumnOf.size(), kTightGap);
    canvas.text(cast.members[standing.seat].name, column.cut_bottom(kHeadingText),
                {kTinyText + 1, palette.of(standing.seat), Align::centre});
    const Box block = column.cut_bottom(box.h * (0.5F - 0.11F * static_cast<float>(standing.rank)));
    canvas.panel(block, kCard.mixed(metal, 0.3F), kTightGap);
    canvas.text(std::to_string(standing.rank), block, {kNoteText, metal, Align::centre});
    const Placing figure{column.cut_bottom(figure_size * 1.04F).centre(), figure_size, sim::Direction::down};
    draw_runner(canvas, figure, standing.seat, palette.of(standing.seat));
    if (standing.rank == 1) draw_crown(canvas, figure);
  }
}

void draw_awards(Canvas& canvas, const replay::Story& story, const Cast& cast, const Palette& palette, Box& area) {
  constexpr float kMedalSize = 26;
  for (const replay::Award& award : story.awards()) {
    const Citation citation = citation_for(award);
    Box row = area.cut_top(kAwardHeight).inset(0, 3);
    draw_medal(canvas, row.cut_left(kThumb).centre(), kMedalSize, palette.of(award.seat));
    canvas.text(citation.title, row.cut_top(row.h / 2), {kSmallText, kGold});
    canvas.text(cast.short_name(award.seat) + " · " + citation.deed, row, {kTinyText, kDim});
  }
}

}  // namespace mazechase::view
