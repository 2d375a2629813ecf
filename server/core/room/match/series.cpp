#include "server/core/room/match/series.hpp"

#include <fmt/format.h>
#include "common/base/ensure.hpp"
#include "common/sim/hash.hpp"
#include "common/sim/names.hpp"

namespace mazechase::server {

namespace {

// "1. Ann 1200, 2. Bob 800"
std::string in_words(const std::vector<Finisher>& players) {
  std::string words;
  for (const Finisher& player : players)
    words += fmt::format("{}{}. {} {}", words.empty() ? "" : ", ", player.place, player.name, player.score);
  return words;
}

}  // namespace

void Series::begin(const MatchLabel& label, const PreparedSetup& setup, const Seating& seating,
                   bot::Strength house_bots) {
  match_ = std::make_unique<Match>(label, setup, seating, house_bots, archive_, roster_version_);
  room_ = label.room;
  journal_.info("match_started", {{"room", room_},
                                  {"rules", label.rules},
                                  {"mode", label.mode},
                                  {"maze", label.maze},
                                  {"replay", match_->replay_name()}});
}

void Series::play(wire::Scene& scene, const sim::Setup& setup, sim::Inputs inputs, const Seating& seating,
                  SessionIo& io) {
  ensure(match_ != nullptr, "a room that is playing has a match");
  match_->complete(inputs, scene.state, seating, io);
  sim::Events events;
  wire::advance(scene, setup, inputs, &events);
  match_->record(inputs, scene.state, events);
  events_.add(events, scene.state);
  if (match_->is_a_walkover(scene.state)) scene.stage = wire::Stage::results;
}

std::vector<wire::PlayerId> Series::end(const sim::State& state) {
  last_ = std::exchange(match_, nullptr)->finish(state);
  shows_result_ = true;
  roster_version_.raise();
  journal_.info("match_ended", {{"room", room_},
                                {"ending", sim::is_over(state) ? sim::name_of(state.phase) : "stopped"},
                                {"ticks", std::to_string(state.tick.count)},
                                {"hash", sim::to_string(sim::hash_of(state))},
                                {"replay", last_->ticket.name},
                                {"result", in_words(last_->outcome.players)}});
  return last_->winners;
}

void Series::file(std::optional<CupOutcome> cup, const std::string& daily_player) {
  MatchOutcome outcome = std::move(last_.value().outcome);
  outcome.cup = std::move(cup);
  // A table of their own, since the same game in any other room can be paused.
  for (Score& score : daily_player.empty() ? std::span<Score>() : outcome.scores) {
    score.variant += score.variant.empty() ? "daily run" : ", daily run";
    score.player = daily_player;
  }
  archive_.close(last_.value().ticket, std::move(outcome));
}

void Series::release(sim::Seat seat, const sim::State& state) {
  if (match_) match_->release(seat, state);
  if (last_) last_->counting.remove(seat);
}

void Series::clear_board() {
  events_ = {};
  if (std::exchange(shows_result_, false)) roster_version_.raise();
}

void Series::describe(wire::Roster& roster) const {
  if (match_) {
    roster.replay = match_->replay_name();
    roster.company = match_->best_scores().company();
    for (wire::RosterEntry& player : roster.players) {
      player.waiting = !match_->playing().has(player.seat);
      player.score_counts = match_->best_scores().counting().has(player.seat);
    }
  } else if (last_) {
    roster.company = last_->company;
    if (shows_result_) roster.result = last_->result;
    for (wire::RosterEntry& player : roster.players) {
      player.score_counts = last_->counting.has(player.seat);
      // Not sooner: in the dark it would tell hunters what a hidden runner has eaten.
      if (const auto* const line = last_->result.find(player.id)) player.stand_in_points = line->stand_in_points;
    }
  }
}

}  // namespace mazechase::server
