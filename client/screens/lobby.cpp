#include "client/screens/lobby.hpp"

#include <fmt/format.h>

#include "client/match/effects.hpp"
#include "client/match/hud.hpp"
#include "client/screens/frames.hpp"
#include "client/screens/screens.hpp"
#include "client/screens/steering.hpp"
#include "common/sim/catalog.hpp"
#include "common/sim/mode.hpp"
#include "common/sim/step.hpp"

namespace mazechase::view {
namespace {

constexpr Vec kLobbySize{960, 676};
constexpr float kSectionGap = 14;
constexpr float kNoteWidth = 400;
constexpr float kPhoneSeatHeight = 48;
constexpr float kPhonePreviewHeight = 180;
constexpr float kPhoneReadyWidth = 190;
constexpr float kMarkSize = 15;

void draw_heading(Pass& pass, const Stay& stay, Box bar) {
  constexpr float kLockSize = 22;
  const std::string room = (stay.cast.own.empty() ? "Watching room " : "Room ") + stay.roster.room;
  const bool locked = stay.roster.locked || (stay.is_hosting() && !stay.destination.password.empty());
  if (locked) bar.cut_right(kLockSize, kGap);
  const float width = pass.canvas.text(stay.is_solo() ? "Play" : room, bar, {title_size(pass.canvas)});
  if (locked)
    pass.canvas.sprite({shapes::lock}, {bar.x + width + kGap + kLockSize / 2, bar.centre().y}, kLockSize, kGold);
}

void draw_seat(Pass& pass, const Stay& stay, const wire::RosterEntry& entry, Box row) {
  constexpr float kFigureSize = 32;
  constexpr float kFigureColumn = 56;
  Canvas& canvas = pass.canvas;
  const Colour colour = pass.settings.palette().of(entry.seat);
  const sim::SeatSet own = stay.cast.own;
  canvas.panel(row, kCard, kRadius);
  if (entry.yours) canvas.panel(row, colour, kRadius, 1.5F);
  draw_runner(canvas, {row.cut_left(kFigureColumn).centre(), kFigureSize}, entry.seat, colour);
  row.cut_right(2);

  const int place = (own & sim::SeatSet::first(sim::index(entry.seat))).size();
  const bool may_remove = entry.yours ? place > 0 : stay.is_own(&wire::RosterEntry::owner) && !entry.house_bot;
  if (may_remove) {
    const Box button = row.cut_right(kThumb, kTightGap).middle(kThumb, kThumb);
    // The second click of two would hit whoever moved up into this row.
    if (pass.ui.icon_button(fmt::format("remove {}", sim::index(entry.seat)), {shapes::cross}, button) &&
        !pass.event.repeat)
      stay.request(entry.yours ? wire::Request(wire::GiveUpSeat{entry.seat}) : wire::RemovePlayer{entry.seat});
  }
  if (entry.ready && !entry.house_bot) {
    if (canvas.is_wide()) canvas.text("Ready", row.cut_right(4 * kMarkSize), {kMarkSize, kGood});
    canvas.sprite({shapes::tick}, row.cut_right(2 * kMarkSize).centre(), kMarkSize, kGood);
  }

  std::string remark = entry.stand_in ? "away" : stay.cast.members[entry.seat].remark;
  if (entry.yours)
    remark = "you · " + Steering(own.size(), pass.display.pads()).describe(place, pass.settings.keys, pass.display);
  row = row.inset(0, kTightGap);
  Box top = row.cut_top(remark.empty() ? row.h : row.h * 0.58F);
  top.cut_right(kMarkSize + kGap);
  const float width = canvas.text(entry.name, top, {kNoteText, colour});
  if (entry.owner && !stay.is_solo())
    canvas.sprite({shapes::crown}, {top.x + width + kPadding, top.centre().y}, kMarkSize, kGold);
  canvas.text(remark, row, {kTinyText, kDim});
}

// All eight seats, filling the area.
void draw_full_roster(Pass& pass, const Stay& stay, Box area) {
  Grid rows(area, 1, (area.h + kTightGap) / sim::kMaxSeats - kTightGap, kTightGap);
  for (const wire::RosterEntry& entry : stay.roster.players) draw_seat(pass, stay, entry, rows.next());
  for (std::size_t seat = stay.roster.players.size(); seat < sim::kMaxSeats; ++seat) {
    const Box row = rows.next();
    pass.canvas.panel(row, kNight.mixed(kCard, 0.5F), kRadius);
    pass.canvas.text("free seat", row.inset(kMainButtonHeight, 0), {kTinyText + 1, kDim.faded(0.45F)});
  }
}

// Who keeps the room to what the first release could play, or nothing.
std::string outdated_party(const Stay& stay) {
  if (stay.version == wire::Version::v1) return "This server";
  const auto player = ranges::find(stay.roster.players, true, &wire::RosterEntry::outdated);
  return player == stay.roster.players.end() ? "" : player->name + "'s game";
}

std::vector<std::string> modes_on_offer(const Stay& stay) {
  std::vector<std::string> modes = sim::mode_names();
  if (outdated_party(stay).empty()) return modes;
  std::erase_if(modes, [](const std::string& mode) { return !sim::mode_named(mode).traits().in_first_release; });
  return modes;
}

std::vector<std::string> rules_on_offer(const Stay& stay) {
  std::vector<std::string> rules = sim::rule_set_names();
  if (!outdated_party(stay).empty()) std::erase(rules, sim::kPartyRules);
  return rules;
}

// The party rules, for every mode but coop. Empty to keep the present ones.
std::string_view rules_for(const std::string& mode, const Stay& stay) {
  if (mode == sim::kDefaultMode) return stay.roster.settings.rules == sim::kPartyRules ? sim::kDefaultRules : "";
  return outdated_party(stay).empty() ? sim::kPartyRules : "";
}

void choose_match(Pass& pass, const Stay& stay, Box& area) {
  const wire::RoomSettings& now = stay.roster.settings;
  Grid rows(area, 1, kThumb, kTightGap);
  const auto choice = [&](const char* label, const std::string& value) {
    if (stay.is_own(&wire::RosterEntry::owner)) return pass.ui.choice(label, title_of(value), rows.next());
    pass.ui.fixed_choice(label, title_of(value), rows.next());
    return 0;
  };
  wire::RoomSettings change;
  if (const int step = choice("Mode", now.mode)) {
    change.mode = stepped(modes_on_offer(stay), now.mode, step);
    change.rules = rules_for(change.mode, stay);
    if (stay.roster.players.size() == 1 && sim::mode_named(change.mode).traits().needs_rivals)
      change.bots = kBotsForCompany;
    // Medals and best scores are for people alone.
    if (sim::mode_named(change.mode).traits().has_medals) change.bots = 0;
  }
  if (const int step = choice("Rules", now.rules)) change.rules = stepped(rules_on_offer(stay), now.rules, step);
  const bool is_usual = now.maze == wire::kDefaultMaze && stay.picture;
  const int maze_step = choice("Maze", is_usual ? stay.picture->setup->course.name + " (usual)" : now.maze);
  if (maze_step != 0 && !stay.roster.mazes.empty()) change.maze = stepped(stay.roster.mazes, now.maze, maze_step);
  const int bots = now.bots.value_or(0);
  if (const int step = choice("Bots", bots == 0 ? "none" : std::to_string(bots)))
    change.bots = (bots + step + sim::kMaxSeats) % sim::kMaxSeats;
  const std::string strength(bot::name_of(now.bot_strength.value_or(bot::Strength::normal)));
  if (const int step = choice(pass.canvas.is_wide() ? "Bot strength" : "Their skill", strength))
    change.bot_strength = bot::strength_named(stepped(bot::kStrengthNames, strength, step));
  if (change != wire::RoomSettings{}) stay.request(change);
}

void draw_preview(Pass& pass, const Stay& stay, Box area) {
  if (!stay.picture) return;
  const client::Picture& picture = *stay.picture;
  const client::Picture opening{picture.setup, {}, sim::opening(*picture.setup, picture.confirmed.state.seated)};
  draw_board(pass.canvas, BoardPlace(opening.maze(), area, pass.canvas.scale()), opening, {}, pass.settings, {});
}

void start_button(Pass& pass, const Stay& stay, Box box) {
  ready_button(pass, stay, box, stay.is_alone() ? "Start" : "I am ready", "Not ready");
}

// True for Leave.
bool other_buttons(Pass& pass, const Stay& stay, Box row) {
  Ui& ui = pass.ui;
  const auto third = [&](int index) { return row.column(index, 3, kTightGap); };
  if (!stay.cast.own.empty() && ui.button("Add player", third(0))) stay.request(wire::TakeSeat{});
  if (ui.button("How to play", third(1))) pass.open(help_screen(stay.roster.settings.mode));
  return ui.button("Leave", third(2));
}

}  // namespace

std::string waiting_note(const Stay& stay) {
  const sim::Timer patience = stay.picture ? stay.picture->confirmed.stage_left : sim::Timer();
  if (patience.running()) return fmt::format("Starts in {} s, or when all are ready", seconds_in(patience));
  if (stay.roster.lights_on) return "No darkness: two players share a screen";
  const bool may_choose = stay.is_own(&wire::RosterEntry::owner);
  if (may_choose && !outdated_party(stay).empty()) return outdated_party(stay) + " is too old for the party games";
  return stay.roster.spectators > 0 ? fmt::format("{} watching", stay.roster.spectators) : "";
}

void ready_button(Pass& pass, const Stay& stay, Box box, const std::string& to_start, const std::string& to_wait) {
  const int seats = stay.cast.own.size();
  if (seats == 0) {
    if (pass.ui.button(kTakeASeat, box, Rank::primary)) stay.take_seat(pass.settings);
    return;
  }
  const bool ready = stay.is_own(&wire::RosterEntry::ready);
  if (!pass.ui.button(ready ? to_wait : to_start, box, Rank::primary)) return;
  if (!ready && !Steering(seats, pass.display.pads()).has_enough_devices())
    return pass.toast("The keyboard steers only two players. Connect a controller, or remove a player.");
  stay.request(wire::SetReady{!ready});
}

Lobby::Choice Lobby::run(Pass& pass, const Stay& stay) {
  draw_backdrop(pass.canvas);
  const Box area = page_area(pass.canvas, kLobbySize.x, kLobbySize.y);
  const Invitation invitation(stay);
  return pass.canvas.is_wide() ? run_wide(pass, stay, invitation, area) : run_on_a_phone(pass, stay, invitation, area);
}

Lobby::Choice Lobby::run_wide(Pass& pass, const Stay& stay, const Invitation& invitation, Box area) {
  Box top = area.cut_top(kThumb, kSectionGap);
  pass.canvas.text(waiting_note(stay), top.cut_right(kNoteWidth), {kNoteText, kGold, Align::right});
  draw_heading(pass, stay, top);
  if (!invitation.is_empty()) draw_invitation_bar(pass, invitation, area.cut_top(kInvitationBarHeight, kSectionGap));

  const Box buttons = area.cut_bottom(kMainButtonHeight, kSectionGap);
  draw_full_roster(pass, stay, area.column(0, 2, kColumnGap));
  Box right = area.column(1, 2, kColumnGap);
  choose_match(pass, stay, right);
  if (!invitation.link.empty()) code_.draw(pass.canvas, invitation.link, right.cut_right(right.h, kGap));
  draw_preview(pass, stay, right);

  start_button(pass, stay, buttons.column(0, 2, kColumnGap));
  return other_buttons(pass, stay, buttons.column(1, 2, kColumnGap)) ? Choice::leave : Choice::none;
}

// The main button stays where a thumb finds it, and the rest scrolls.
Lobby::Choice Lobby::run_on_a_phone(Pass& pass, const Stay& stay, const Invitation& invitation, Box area) {
  Canvas& canvas = pass.canvas;
  Choice choice = Choice::none;
  Box top = area.cut_top(kThumb, kGap);
  if (pass.ui.icon_button("Menu", {shapes::menu}, top.cut_right(kThumb, kGap))) choice = Choice::menu;
  start_button(pass, stay,
               canvas.is_tall() ? area.cut_bottom(kMainButtonHeight, kGap) : top.cut_right(kPhoneReadyWidth, kGap));
  if (const std::string note = waiting_note(stay); !note.empty())
    canvas.text(note, top.cut_bottom(kPadding), {kTinyText, kGold});
  draw_heading(pass, stay, top);

  pass.ui.scrolling("lobby", area, [&](Box& content) {
    const int columns = columns_for(canvas);
    Box people = content.column(0, columns, kGap);
    for (const wire::RosterEntry& entry : stay.roster.players)
      draw_seat(pass, stay, entry, people.cut_top(kPhoneSeatHeight, kTightGap));
    if (!invitation.is_empty())
      draw_invitation_card(pass, invitation, code_, people.cut_top(kInvitationCardHeight, kTightGap));

    Box game = columns == 1 ? people : content.column(1, columns, kGap);
    choose_match(pass, stay, game);
    draw_preview(pass, stay, game.cut_top(kPhonePreviewHeight, kTightGap));
    content.y = std::max(people.y, game.y);
    if (other_buttons(pass, stay, content.cut_top(kThumb, kGap))) choice = Choice::leave;
  });
  return choice;
}

}  // namespace mazechase::view
