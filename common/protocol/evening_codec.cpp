#include "common/protocol/evening_codec.hpp"

#include "common/protocol/checked_fields.hpp"
#include "common/text/text.hpp"

namespace mazechase::wire {
namespace {

int read_figure(std::uint32_t number) {
  require(number <= INT32_MAX);
  return static_cast<int>(number);
}

void write_cup(const CupReport& cup, pb::Cup& message) {
  message.set_phase(static_cast<pb::Cup::Phase>(cup.phase));
  message.set_paused(cup.paused);
  message.set_game(cup.game);
  message.set_is_last(cup.is_last);
  message.set_minutes_left(cup.minutes_left);
  for (const CupReport::Standing& standing : cup.standings) {
    pb::Cup::Standing& entry = *message.add_standings();
    entry.set_id(static_cast<std::uint32_t>(standing.id));
    entry.set_name(standing.name);
    entry.set_seat(sim::index(standing.seat));
    entry.set_colour(index(standing.outfit) + 1);
    entry.set_place(standing.place);
    entry.set_place_before(standing.place_before);
    entry.set_points(standing.points);
    entry.set_gained(standing.gained);
    entry.set_played(standing.played);
  }
}

CupReport read_cup(const pb::Cup& message) {
  CupReport cup{.paused = message.paused(),
                .game = read_figure(message.game()),
                .is_last = message.is_last(),
                .minutes_left = read_figure(message.minutes_left())};
  if (pb::Cup::Phase_IsValid(message.phase())) cup.phase = static_cast<CupReport::Phase>(message.phase());
  for (const pb::Cup::Standing& entry : at_most(kMaxCupPlayers, message.standings())) {
    const sim::Seat seat = read_seat(entry.seat());
    cup.standings.push_back({.id = PlayerId{entry.id()},
                             .name = text::clean_name(entry.name()),
                             .seat = seat,
                             .outfit = outfit_from_field(entry.colour(), seat),
                             .place = read_figure(entry.place()),
                             .place_before = read_figure(entry.place_before()),
                             .points = read_figure(entry.points()),
                             .gained = read_figure(entry.gained()),
                             .played = read_figure(entry.played())});
  }
  return cup;
}

}  // namespace

void write_evening(const Roster& roster, pb::Roster& message) {
  for (const Waiting& waiting : roster.line) {
    pb::Waiting& entry = *message.add_line();
    entry.set_id(static_cast<std::uint32_t>(waiting.id));
    entry.set_name(waiting.name);
    entry.set_yours(waiting.yours);
    entry.set_plays_next(waiting.plays_next);
    entry.set_vote(waiting.vote);
  }
  if (roster.cup) write_cup(*roster.cup, *message.mutable_cup());
  if (roster.screen) {
    message.mutable_screen()->set_owns(roster.screen->owns);
    message.mutable_screen()->set_remote(static_cast<std::uint32_t>(roster.screen->remote));
  }
  message.set_you_own(roster.you_own);
}

void read_evening(const pb::Roster& message, Roster& roster) {
  for (const pb::Waiting& entry : at_most(kMaxWaiting, message.line())) {
    roster.line.push_back({PlayerId{entry.id()}, text::clean_name(entry.name()), entry.yours(), entry.plays_next(),
                           text::clean_name(entry.vote())});
  }
  if (message.has_cup()) roster.cup = read_cup(message.cup());
  if (message.has_screen()) roster.screen = {message.screen().owns(), PlayerId{message.screen().remote()}};
  roster.you_own = message.you_own();
}

int read_minutes(std::uint32_t minutes) {
  require(minutes == 0 || (minutes >= kShortestCupMinutes && minutes <= kLongestCupMinutes));
  return static_cast<int>(minutes);
}

RunCup read_run_cup(const pb::RunCup& message) {
  require(pb::RunCup::Action_IsValid(message.action()));
  require(message.action() != pb::RunCup::START || message.minutes() != 0);
  return {static_cast<RunCup::Action>(message.action()), read_minutes(message.minutes())};
}

}  // namespace mazechase::wire
