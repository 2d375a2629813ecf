#include "client/match/board/item_marks.hpp"

#include "client/art/item_art.hpp"
#include "client/art/team_art.hpp"
#include "common/sim/items/items.hpp"

namespace mazechase::view {
namespace {

void draw_thing(Canvas& canvas, Vec centre, float cell, const sim::Thing& thing, Colour owners) {
  constexpr int kFadingTicks = sim::kTicksPerSecond;
  const bool is_ripe = thing.wait() == 0;
  const float grown = 1 - static_cast<float>(thing.wait()) / static_cast<float>(sim::lifespan_of(thing.thing).notice);
  const float size = cell * (thing.lasts.left < kFadingTicks ? 0.7F : 1);
  switch (thing.thing) {
    case sim::ThingKind::item: {
      const ItemArt& art = art_of(thing.item());
      if (is_ripe) return draw_item(canvas, centre, size * 1.35F, thing.item());
      canvas.sprite({art.shape}, centre, cell * 0.9F, art.colour.faded(0.5F));
      return draw_dial(canvas, centre, cell * 1.5F, grown, art.colour);
    }
    case sim::ThingKind::loot: return draw_coin(canvas, centre, size * (is_ripe ? 0.8F : 0.5F), owners);
    case sim::ThingKind::peel: {
      const ItemArt& art = art_of(sim::ItemKind::peels);
      canvas.sprite({}, centre, size * 1.1F, kNight);
      canvas.sprite({art.shape}, centre, size * 1.15F, art.colour.faded(is_ripe ? 1 : 0.45F));
      draw_dial(canvas, centre, size * 1.35F, grown, owners.faded(0.7F));
      // Its owner's side does not slip on it.
      if (thing.owner) draw_owner(canvas, centre + Vec{0.5F, -0.5F} * size, size * 0.5F, *thing.owner, owners);
      return;
    }
    case sim::ThingKind::pellet:
      if (is_ripe) return draw_pellet(canvas, centre, size * 0.9F);
      canvas.sprite({}, centre, cell * 0.6F, kGold.faded(0.4F));
      return draw_dial(canvas, centre, cell * 1.7F, grown, kGold);
    case sim::ThingKind::none: break;
  }
}

// A dotted line that grows from the user to the mark, and reaches it as the item goes off.
void draw_aim(Canvas& canvas, Vec from, Vec to, float cell, float done, Colour colour) {
  const int dashes = static_cast<int>((to - from).length() / (cell * 0.55F));
  for (int dash = 1; dash < dashes; ++dash) {
    const float along = static_cast<float>(dash) / static_cast<float>(dashes);
    canvas.sprite({}, from + (to - from) * along, cell * (along < done ? 0.34F : 0.16F), colour);
  }
}

void draw_ice(Canvas& canvas, Vec centre, float size) {
  const Colour ice = art_of(sim::ItemKind::freeze).colour;
  canvas.panel(Box::around(centre, size * 1.2F, size * 1.2F), ice.faded(0.5F), size * 0.15F);
  canvas.panel(Box::around(centre, size * 1.2F, size * 1.2F), kWhite, size * 0.15F, 1.5F);
}

void draw_item_in_use(Canvas& canvas, const BoardPlace& place, const client::Picture& picture, sim::Seat seat, Vec at) {
  const sim::State& state = picture.shown;
  const sim::Player& user = state.players[seat];
  const ItemArt& art = art_of(user.item);
  const float done = 1 - static_cast<float>(user.item_left.left) / sim::kWarningTicks;
  if (user.item == sim::ItemKind::freeze) {
    const float diameter = 2 * place.cell * static_cast<float>(picture.setup->rules.items.freeze_cells);
    const Box ring = Box::around(place.at(picture.maze().cell_at(user.item_at)), diameter, diameter);
    canvas.sprite({}, ring.centre(), diameter, art.colour.faded(0.08F + 0.22F * done));
    canvas.panel(ring, art.colour, diameter / 2, 2);
  }
  if (user.item == sim::ItemKind::dash) {
    const sim::Direction heading = sim::steered_actor(state, seat)->heading;
    for (const float behind : {1.1F, 1.7F})
      canvas.sprite(pointing(shapes::chevron, way_of(heading)), at - vec_of(heading) * (place.cell * behind),
                    place.cell * 0.9F, art.colour.faded(2 - behind));
    return;
  }
  for (const sim::Seat victim : sim::endangered_by(sim::WorldView(state, *picture.setup), seat)) {
    const Vec target = place.at(sim::steered_actor(state, victim)->at);
    if (user.mark) draw_aim(canvas, at, target, place.cell, done, art.colour);
    canvas.sprite({shapes::sights}, target, place.actor_size() * 2, art.colour);
    if (user.mark) draw_item(canvas, target - Vec{0, place.actor_size() * 1.3F}, place.cell * 1.2F, user.item);
  }
}

void draw_plight(Canvas& canvas, const BoardPlace& place, const sim::Player& player, Vec at, double seconds) {
  const float size = place.actor_size();
  if (player.struck_by == sim::ItemKind::freeze) {
    draw_ice(canvas, at, size);
  } else if (player.stun.running()) {
    for (const double lag : {0.0, 0.33, 0.67}) {
      const Vec orbit{wave(seconds * 2 + lag) * 0.6F, wave(seconds * 2 + lag + 0.25) * 0.2F - 0.6F};
      canvas.sprite({shapes::star}, at + orbit * size, size * 0.42F, kWhite);
    }
  }
  if (player.lured.running()) {
    const ItemArt& lure = art_of(sim::ItemKind::lure);
    canvas.sprite({lure.shape}, at - Vec{0, size * 1.15F}, size * 0.75F, lure.colour);
  }
  const float heart = size * 0.4F;
  Box hearts = Box::around(at + Vec{0, size * 0.72F}, heart * 1.15F * static_cast<float>(player.guards), heart);
  draw_hearts(canvas, hearts, heart, player.guards);
}

}  // namespace

void draw_things(Canvas& canvas, const BoardPlace& place, const client::Picture& picture, const Palette& palette) {
  for (const sim::Thing& thing : picture.shown.things) {
    if (!thing) continue;
    draw_thing(canvas, place.at(picture.maze().cell_at(thing.lies_on)), place.cell, thing,
               thing.owner ? palette.of(*thing.owner) : kGold);
  }
}

void draw_item_effects(Canvas& canvas, const BoardPlace& place, const client::Picture& picture, double seconds) {
  const sim::State& state = picture.shown;
  for (const sim::Ghost& ghost : state.ghosts) {
    if (ghost.frozen.running()) draw_ice(canvas, place.at(ghost.body.at), place.actor_size());
  }
  for (const sim::Seat seat : state.seated) {
    const sim::Player& player = state.players[seat];
    const sim::Actor* const actor = sim::steered_actor(state, seat);
    if (actor == nullptr) continue;
    const bool runs = player.role == sim::Role::running;
    const Vec at = runs ? runner_centre(place, state, seat) : place.at(actor->at);
    if (runs) draw_plight(canvas, place, player, at, seconds);
    if (player.item != sim::ItemKind::none) draw_item_in_use(canvas, place, picture, seat, at);
  }
}

}  // namespace mazechase::view
