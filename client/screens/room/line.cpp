#include "client/screens/room/line.hpp"

#include <fmt/format.h>

#include "client/match/modes/mode_view.hpp"
#include "client/match/speech.hpp"
#include "common/sim/rules/catalog.hpp"

namespace mazechase::view {
namespace {

constexpr float kWaiterHeight = 19;

const RoomModel::Cheering* cheer_of(const RoomModel& room, const wire::Waiting& waiter) {
  const auto cheer = ranges::find(room.cheers, waiter.id, &RoomModel::Cheering::player);
  return cheer == room.cheers.end() ? nullptr : &*cheer;
}

void draw_face(Canvas& canvas, wire::Phrase face, Vec centre, float size) {
  draw_emote(canvas, face, centre, size, face == wire::Phrase::heart ? kBad : kGold);
}

void draw_waiter(Canvas& canvas, Box box, const RoomModel& room, const wire::Waiting& waiter) {
  constexpr std::size_t kLongestName = 9;
  if (const auto* const cheer = cheer_of(room, waiter))
    draw_face(canvas, cheer->face, box.cut_right(kWaiterHeight).centre(), kWaiterHeight - 2);
  if (waiter.plays_next)
    canvas.sprite(pointing(shapes::arrow, Way::right), box.cut_left(kGap, 2).centre(), kGap - 2, kGold);
  canvas.text(text::clean_line(waiter.name, kLongestName, text::kMaxNameBytes), box,
              {kSmallText, waiter.plays_next ? kInk : kDim});
}

}  // namespace

std::string place_in_line(const RoomModel& room) {
  const wire::Waiting& own = *room.own_wait();
  const auto place = &own - room.roster.line.data() + 1;
  return own.plays_next ? tr("You play next, number {place} in line", place)
                        : tr("You are number {place} in line", place);
}

void draw_line_up(Canvas& canvas, Box& area, const RoomModel& room) {
  const std::vector<wire::Waiting>& line = room.roster.line;
  if (line.empty() || area.h < 2 * kWaiterHeight) return;
  canvas.text(tr("NEXT UP"), area.cut_top(kWaiterHeight), {kTinyText, kGold});
  for (std::size_t index = 0; index < line.size(); ++index) {
    const std::size_t left = line.size() - index;
    if (left > 1 && area.h < 2 * kWaiterHeight) {
      const auto has_cheered = [&](const wire::Waiting& waiter) { return cheer_of(room, waiter) != nullptr; };
      const auto cheerer = std::find_if(line.begin() + static_cast<std::ptrdiff_t>(index), line.end(), has_cheered);
      if (cheerer != line.end()) return draw_waiter(canvas, area.cut_top(kWaiterHeight), room, *cheerer);
      canvas.text(tr_in("further people in line", "{people} more", left), area.cut_top(kWaiterHeight),
                  {kTinyText, kDim});
      return;
    }
    draw_waiter(canvas, area.cut_top(kWaiterHeight), room, line[index]);
  }
}

void draw_cheers(Canvas& canvas, Box& area, const RoomModel& room) {
  constexpr float kWidest = 130;
  for (const wire::Waiting& waiter : room.roster.line) {
    if (cheer_of(room, waiter) != nullptr && area.h >= kWaiterHeight)
      draw_waiter(canvas, area.cut_top(kWaiterHeight).middle(kWidest, kWaiterHeight), room, waiter);
  }
}

Element line_list(Pass& pass, const RoomModel& room) {
  Ui& ui = pass.ui;
  if (room.roster.line.empty()) return {};
  Elements rows{ui.label(tr("In line"), {kSmallText, kGold})};
  for (const wire::Waiting& waiter : room.roster.line) {
    const auto* const cheer = cheer_of(room, waiter);
    const Element face = drawing({kWaiterHeight, kWaiterHeight}, [&pass, cheer](Box box) {
      if (cheer != nullptr) draw_face(pass.canvas, cheer->face, box.centre(), kWaiterHeight - 2);
    });
    const std::string vote = waiter.vote.empty() ? "" : tr("votes for {game}", wire::title_of_game(waiter.vote));
    rows.push_back(
        row({flexible(ui.text(dotted({waiter.name, vote}), {kSmallText, waiter.yours ? kInk : kDim})), face}));
  }
  return ui.panel(padded(column(rows, 2), {kGap, kTightGap}));
}

Element LinePage::choices(Pass& pass, const RoomModel& room) {
  using wire::Phrase;
  Ui& ui = pass.ui;
  Elements faces;
  for (const Phrase face : {Phrase::smile, Phrase::tears, Phrase::surprise, Phrase::heart}) {
    const auto draw = [&pass, face](Box box) { draw_face(pass.canvas, face, box.centre(), kThumb * 0.7F); };
    faces.push_back(ui.tile({"face " + std::to_string(static_cast<int>(face)),
                             [&pass, face] {
                               pass.ask(wire::Talk{{}, face});
                             }},
                            drawing({kThumb, kThumb + kGap}, draw)));
  }
  Elements games;
  for (const std::string& mode : sim::mode_names()) {
    if (room.is_in_a_cup() && sim::mode_named(mode).traits().has_rescues) continue;  // it has no places
    const Element title = ui.label(wire::title_of_game(mode), {kNoteText, kInk, Align::centre});
    const Element tick = when(room.own_wait()->vote == mode, ui.icon({shapes::tick}, kSmallText, kGood));
    games.push_back(
        ui.tile({.id = "vote " + mode,
                 .on_press = [&pass, mode] { pass.ask(wire::Vote{mode}); },
                 .is_chosen = room.own_wait()->vote == mode},
                at_least_high(padded(row({flexible(centred(title, kAnyWidth)), tick}, 2), {kGap, 0}), kRowHeight)));
  }
  constexpr float kNarrowestGame = 140;
  return column({spread(faces, kTightGap), ui.label(tr("Vote for the next game"), {kSmallText, kDim, Align::centre}),
                 grid(games, kNarrowestGame, kTightGap)});
}

bool LinePage::run(Pass& pass, const RoomModel& room) {
  if (!room.is_in_line()) return false;
  bool stays = !pass.event.is_back();
  show_dialog(pass, {.id = "line",
                     .heading = place_in_line(room),
                     .body = choices(pass, room),
                     .buttons = pass.ui.button({"done", [&] { stays = false; }, Rank::primary}, tr("Done"))});
  return stays;
}

}  // namespace mazechase::view
