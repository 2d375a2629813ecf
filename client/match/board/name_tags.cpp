#include "client/match/board/name_tags.hpp"

#include "client/match/speech.hpp"
#include "common/base/ranges.hpp"

namespace mazechase::view {

namespace {

constexpr float kWidestTagCells = 3;
constexpr float kAnyCells = 100;

// As much of its beginning as fits.
std::string start_of(const std::string& name, Canvas& canvas, float width, float size) {
  std::string start;
  for (const std::string_view character : text::characters(name)) {
    if (!start.empty() && canvas.width_of(start + std::string(character), size) > width) break;
    start += character;
  }
  return std::string(text::trim(start));
}

}  // namespace

std::optional<Box> NameTags::find_room(sim::Seat seat, Vec size, Box actor, const std::vector<Box>& taken, Box within) {
  constexpr std::array<Vec, 8> kSides{{{0, -1}, {0, 1}, {1, 0}, {-1, 0}, {1, -1}, {-1, -1}, {1, 1}, {-1, 1}}};
  const Vec reach{(actor.w + size.x) / 2 + 1, (actor.h + size.y) / 2 + 1};
  for (std::size_t tried = 0; tried <= kSides.size(); ++tried) {
    const std::size_t side = tried == 0 ? sides_[seat] : tried - 1;
    Box tag = Box::around(actor.centre() + Vec{kSides[side].x * reach.x, kSides[side].y * reach.y}, size.x, size.y);
    tag.x = std::max(within.x, std::min(tag.x, within.right() - tag.w));
    const bool is_within = tag.y >= within.y && tag.bottom() <= within.bottom();
    if (!is_within || ranges::any_of(taken, [&](Box other) { return other.overlaps(tag); })) continue;
    sides_[seat] = side;
    return tag;
  }
  return std::nullopt;
}

void NameTags::draw(Canvas& canvas, const BoardPlace& place, const client::Picture& picture, const Cast& cast,
                    const Palette& palette, Names names) {
  const sim::State& state = picture.shown;
  const float text_size = std::clamp(place.cell * 0.52F, 11.F, 14.F);
  const float widest = place.cell * (canvas.is_wide() ? kAnyCells : kWidestTagCells);
  const float margins = text_size * 1.6F;  // with the seat's symbol
  std::vector<Box> taken;
  sim::PerSeat<std::optional<Box>> actors;
  for (int index = 0; index < state.ghost_count; ++index) {
    const sim::Ghost& ghost = state.ghosts[index];
    taken.push_back(Box::around(place.at(ghost.body.at), place.actor_size() * 1.1F, place.actor_size() * 1.1F));
    if (ghost.driver) actors[*ghost.driver] = taken.back();
  }
  for (const sim::Seat seat : sim::seats_with(state, sim::Role::running)) {
    const bool is_adorned = state.players[seat].power.running() || crowned(picture) == seat;
    const float side = place.actor_size() * (is_adorned ? 1.8F : 1.15F);
    taken.push_back(Box::around(runner_centre(place, state, seat), side, side));
    actors[seat] = taken.back();
  }

  for (const sim::SeatSet group : {state.seated & cast.own, state.seated - cast.own}) {
    for (const sim::Seat seat : group) {
      // A small board has no room to spare, and the player's chip says it.
      const std::optional<wire::Phrase> says = canvas.is_wide() ? cast.members[seat].says : std::nullopt;
      if (!actors[seat] || (!says && names == Names::hidden)) continue;
      if (!place.box.contains(actors[seat]->centre())) continue;
      const std::string name = start_of(cast.short_name(seat), canvas, widest - margins, text_size);
      const float height = text_size * (says ? 1.9F : 1.4F);
      const float width = says ? bubble_width(canvas, *says, height) : canvas.width_of(name, text_size) + margins;
      std::optional<Box> tag = find_room(seat, {width, height}, *actors[seat], taken, place.box);
      if (!tag) continue;
      taken.push_back(*tag);
      if (says) {
        draw_bubble(canvas, *says, *tag, palette.of(seat));
        continue;
      }
      canvas.panel(*tag, kNight.faded(0.78F), text_size);
      canvas.sprite({shapes::symbol, sim::index(seat)}, tag->cut_left(text_size * 1.25F).centre(), text_size * 0.8F,
                    palette.of(seat));
      canvas.text(name, *tag, {text_size, palette.of(seat), Align::left, true});
    }
  }
}

}  // namespace mazechase::view
