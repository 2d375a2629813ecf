#include "client/screens/cup/standings.hpp"

#include <fmt/format.h>

#include "client/art/figures.hpp"
#include "common/protocol/score_tables.hpp"

namespace mazechase::view {
namespace {

using CupStanding = wire::CupReport::Standing;

constexpr Extent kStandingHeight{28, 42};
constexpr float kNarrowestStanding = 290;

Colour colour_in_cup(const CupStanding& standing, const Palette& palette) {
  return Colour::hex(palette.seats[wire::index(standing.outfit)]);
}

void draw_move(Canvas& canvas, Box box, const CupStanding& standing) {
  const int risen = standing.place_before == 0 ? 0 : standing.place_before - standing.place;
  if (risen == 0) return;
  const Colour colour = risen > 0 ? kGood : kBad;
  canvas.sprite(pointing(shapes::arrow, risen > 0 ? Way::up : Way::down), box.cut_left(kTinyText).centre(), kTinyText,
                colour);
  canvas.text(std::to_string(std::abs(risen)), box, {kTinyText, colour});
}

// `is_running` adds what the last game has changed.
void draw_standing(Canvas& canvas, Box box, const CupStanding& standing, Colour colour, bool is_running) {
  const float size = std::min(kHeadingText, box.h * 0.6F);
  canvas.panel(box, kCard, kTightGap);
  canvas.text(std::to_string(standing.place), box.cut_left(size * 1.5F),
              {size, standing.place == 1 ? kGold : kDim, Align::centre});
  if (is_running) draw_move(canvas, box.cut_left(size * 1.4F), standing);
  draw_runner(canvas, {box.cut_left(size * 1.4F, 2).centre(), size * 1.15F}, standing.seat, colour);
  box.cut_right(kTightGap);
  canvas.text(std::to_string(standing.points), box.cut_right(size * 1.8F), {size, kInk, Align::right});
  if (is_running && standing.gained > 0)
    canvas.text(fmt::format("+{}", standing.gained), box.cut_right(size * 1.5F), {kSmallText, kGood, Align::right});
  canvas.paragraph(standing.name, box, {size - 1, colour});
}

int columns_for(std::size_t players, float width) { return players > 6 && width >= 2 * kNarrowestStanding ? 2 : 1; }

float rows_for(std::size_t players, float width) {
  const std::size_t columns = columns_for(players, width);
  const std::size_t rows = (players + columns - 1) / columns;
  return static_cast<float>(rows);
}

// Down the first column, and then down the second.
std::vector<Box> places_in_table(std::size_t players, Box box) {
  constexpr float kSpacing = 2;
  const auto rows = static_cast<std::size_t>(rows_for(players, box.w));
  const float height = std::min(kStandingHeight.natural, box.h / rows_for(players, box.w));
  std::vector<Box> places;
  for (std::size_t index = 0; index < players; ++index) {
    const Box column = box.column(static_cast<int>(index / rows), columns_for(players, box.w), kTightGap);
    places.push_back({column.x, column.y + height * static_cast<float>(index % rows), column.w, height - kSpacing});
  }
  return places;
}

}  // namespace

Element cup_table(Pass& pass, const RoomModel& room, const wire::CupReport& cup) {
  // A big screen cannot scroll. Any beyond these have left, and the phones and the picture have them.
  constexpr std::size_t kMostOnAScreen = sim::kMaxSeats + wire::kMaxWaiting;
  const std::size_t players =
      room.is_a_screen() ? std::min(cup.standings.size(), kMostOnAScreen) : cup.standings.size();
  const auto height = [players, shrinks = room.is_a_screen()](float width) {
    const float rows = rows_for(players, width);
    return Extent{rows * (shrinks ? kStandingHeight.least : kStandingHeight.natural), rows * kStandingHeight.natural};
  };
  const auto place = [&pass, &room, &cup, players](Box box) {
    const std::vector<Box> places = places_in_table(players, box);
    for (std::size_t index = 0; index < players; ++index) {
      const CupStanding& standing = cup.standings[index];
      const Colour colour = colour_in_cup(standing, pass.settings.palette());
      const std::string words =
          tr_n("Place {place}: {name}, with {count} point", "Place {place}: {name}, with {count} points",
               standing.points, standing.place, standing.name);
      pass.canvas.narrator().group({.name = words, .box = places[index]}, [&] {
        draw_standing(pass.canvas, places[index], standing, colour, cup.phase != wire::CupReport::Phase::over);
      });
      if (room.is_own(standing.id)) pass.canvas.panel(places[index], colour, kTightGap, 1.5F);
    }
  };
  return {{kNarrowestStanding, 2 * kNarrowestStanding}, height, place};
}

std::string champions_in_words(const wire::CupReport& cup) {
  const std::vector<std::string> champions = cup.champions();
  const std::string names = wire::team_name(champions);
  return champions.size() == 1 ? tr("{name} wins the cup!", names) : tr("{names} share the cup!", names);
}

void draw_champions(Canvas& canvas, Box box, const wire::CupReport& cup, const Palette& palette, double seconds) {
  constexpr int kSparkles = 7;
  const auto count = static_cast<int>(cup.champions().size());
  const float size = std::min(box.h * 0.62F, box.w / static_cast<float>(count + 1));
  const Box row = box.middle(size * 1.5F * static_cast<float>(count), box.h);
  for (int sparkle = 0; sparkle < kSparkles; ++sparkle) {
    const Vec way = towards(static_cast<float>(sparkle) / kSparkles + static_cast<float>(std::fmod(seconds / 9, 1)));
    canvas.sprite({shapes::star}, row.centre() + Vec{way.x * row.w * 0.66F, way.y * box.h * 0.4F}, size * 0.22F, kGold);
  }
  for (int index = 0; index < count; ++index) {
    const Vec centre = row.column(index, count, 0).centre() + Vec{0, size * (0.2F - 0.08F * std::abs(wave(seconds)))};
    const Placing figure{centre, size, sim::Direction::down};
    draw_runner(canvas, figure, cup.standings[index].seat, colour_in_cup(cup.standings[index], palette));
    draw_crown(canvas, figure);
  }
}

std::string picture_of_cup(const Frame& frame, const wire::CupReport& cup) {
  constexpr float kWidth = 640;
  constexpr float kPixelsAPoint = 2;
  constexpr float kMargin = 20;
  constexpr std::array<float, 3> kHeights{120, 56, 40};  // of the champions, their names, and the date
  const float table_height = rows_for(cup.standings.size(), kWidth - 2 * kMargin) * kStandingHeight.natural;
  const Vec points{kWidth, kHeights[0] + kHeights[1] + kHeights[2] + table_height + 2 * kMargin};
  const Vec pixels = points * kPixelsAPoint;
  Canvas canvas = Canvas::of_size(frame.display, points, kPixelsAPoint);
  const Palette& palette = frame.settings.palette();
  Box area = canvas.whole().inset(kMargin, kMargin);
  draw_champions(canvas, area.cut_top(kHeights[0]), cup, palette, 0);
  canvas.paragraph(champions_in_words(cup), area.cut_top(kHeights[1]), {kTitleText, kGold, Align::centre});
  const std::string day = frame.platform.local_time(frame.platform.seconds_since_1970(), "%Y-%m-%d");
  canvas.text(dotted({"mazechase", tr_n("{count} game", "{count} games", cup.game), date_in_words(day)}),
              area.cut_bottom(kHeights[2]), kCentredNote);
  const std::vector<Box> places = places_in_table(cup.standings.size(), area);
  for (std::size_t index = 0; index < places.size(); ++index)
    draw_standing(canvas, places[index], cup.standings[index], colour_in_cup(cup.standings[index], palette), false);
  return frame.display.open_darkroom(static_cast<int>(pixels.x), static_cast<int>(pixels.y))
      ->develop_as_png(canvas.take());
}

}  // namespace mazechase::view
