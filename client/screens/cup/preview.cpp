#include "client/screens/cup/preview.hpp"

#include "client/art/item_art.hpp"
#include "client/screens/lobby/game_cards.hpp"
#include "client/screens/lobby/match_choice.hpp"
#include "client/screens/lobby/seat_list.hpp"
#include "common/base/sorting.hpp"

namespace mazechase::view {
namespace {

constexpr float kSignSize = 56;
constexpr float kPreviewTicks = 5 * sim::kTicksPerSecond;

// Three small figures in a row.
void draw_twist_sign(Canvas& canvas, Box box, std::string_view twist) {
  constexpr int kFigures = 3;
  const float size = box.h * 0.55F;
  canvas.panel(box, kCard, kRadius);
  for (int index = 0; index < kFigures; ++index) {
    const Vec centre = box.inset(kGap, 0).column(index, kFigures, 0).centre();
    if (twist == "pellet-rain") {
      draw_pellet(canvas, centre, size * 0.7F);
    } else if (twist == "item-storm") {
      draw_item(canvas, centre, size, sim::kItemKinds[index]);
    } else if (twist == "bounty") {
      index == 1 ? canvas.sprite({shapes::crown}, centre, size, kGold) : draw_coin(canvas, centre, size * 0.7F, kGold);
    } else if (twist == "turbo") {
      canvas.sprite(pointing(shapes::chevron, Way::right), centre, size, kSky);
    } else if (twist == "lights-on") {
      canvas.sprite({shapes::star, 0, index == 1 ? Finish::solid : Finish::glow}, centre, size, kFood);
    }
  }
}

// The double points of the last game, and the twist. Slow is the room's own, and no news.
Element signs(Pass& pass, const RoomModel& room) {
  Elements all;
  for (const std::string& twist : room.roster.settings.house.value_or(sim::HouseRules()).twists) {
    if (twist == "slow") continue;
    all.push_back(drawing({2.4F * kSignSize, kSignSize}, [&pass, twist](Box box) {
      draw_twist_sign(pass.canvas, box, twist);
      pass.canvas.narrator().say(wire::twist_in_words(twist), box);
    }));
  }
  if (room.roster.cup && room.roster.cup->is_last) {
    const Element sign =
        row({pass.ui.icon({shapes::crown}, kTitleText, kGold), pass.ui.label("×2", {kTitleText, kGold})});
    all.push_back(pass.ui.spoken(pass.ui.panel(padded(sign, {kGap, 4})), tr("Double points!")));
  }
  const Element line = row(all);
  return all.empty() ? Element() : centred(line, line.width.natural);
}

Element player_in_preview(Pass& pass, const wire::RosterEntry& entry) {
  constexpr Vec kLeast{62, 62};
  constexpr Vec kNatural{120, 84};
  return drawing(kLeast, kNatural, [&pass, &entry](Box box) {
    Canvas& canvas = pass.canvas;
    const Colour colour = colour_of(entry, pass.settings);
    if (entry.yours) canvas.panel(box, colour, kRadius, 1.5F);
    const Box name = box.cut_bottom(kSmallText * 2);
    const float size = std::min(box.h, box.w) * (entry.team == sim::Team::none ? 0.72F : 0.55F);
    draw_team_frame(canvas, box.centre(), size, entry.team, colour);
    draw_runner(canvas, {box.centre(), size, sim::Direction::down}, entry.seat, colour);
    canvas.paragraph(text::clean_line(entry.name, 8, text::kMaxNameBytes), name.inset(2, 0),
                     {kSmallText, colour, Align::centre});
  });
}

// Each team together.
Element players_in_preview(Pass& pass, const RoomModel& room) {
  std::vector<const wire::RosterEntry*> entries;
  entries.reserve(room.roster.players.size());
  for (const wire::RosterEntry& entry : room.roster.players) entries.push_back(&entry);
  sort_stably(entries, std::less<>(), &wire::RosterEntry::team);
  Elements players;
  for (const wire::RosterEntry* const entry : entries) players.push_back(player_in_preview(pass, *entry));
  return spread(players, 2);
}

}  // namespace

Element game_preview(Pass& pass, const RoomModel& room) {
  constexpr Vec kLeast{200, 90};
  constexpr Vec kNatural{420, 300};
  const ModeView* const view = find_view(room.roster.settings.mode);
  const sim::Timer left = room.picture.value().confirmed.stage_left;
  const float share_left = static_cast<float>(left.left) / kPreviewTicks;
  // The scene's two ends have nobody in them.
  const bool moves = left.running() && !pass.settings.is_calm();
  const float time = moves ? std::lerp(0.8F, 0.1F, std::min(share_left, 1.F)) : kStillOfAGame;
  if (moves) pass.status.pace = Pace::full;
  const std::string next = tr("Next: {game}", wire::title_of_game(room.roster.settings.mode));
  pass.canvas.narrator().announce(next);
  const Element game = drawing(kLeast, kNatural, [&pass, view, time](Box box) {
    if (view != nullptr) draw_game_picture(pass, *view, box.middle(box.w, box.w / 2), time);
  });
  const Element what = column({growing(pass.ui.spoken(game, next)), signs(pass, room)}, kTightGap);
  const Element stage = pass.canvas.is_tall()
                            ? column({growing(what), growing(maze_preview(pass, room))})
                            : spread({what, with_width(maze_preview(pass, room), {kLeast.x, kNatural.x})});
  return column({growing(stage), players_in_preview(pass, room)}, kTightGap);
}

}  // namespace mazechase::view
