// How a room drives its cup, and what it keeps for the time after a restart.
#include "common/protocol/links/room_choices.hpp"
#include "server/core/room/room.hpp"
#include "server/core/room/settings.hpp"

namespace mazechase::server {
namespace {

using Action = wire::RunCup::Action;

constexpr int kBotsForALonePlayer = 3;

}  // namespace

void Room::start_cup(int minutes) {
  lobby_.release_start();
  cup_.emplace(minutes, services_.io.entropy.draw<std::uint32_t>());
  has_cup_to_drive_ = true;
  enter_players_in_cup();
  roster_version_.raise();
  services_.journal.info("cup_started", {{"room", name()}, {"minutes", std::to_string(minutes)}});
}

void Room::drive_cup() {
  Cup& cup = cup_.value();
  if (scene_.stage != wire::Stage::paused) cup.tick();
  if (!is_between_matches()) return;
  scene_.stage_left = cup.wait();
  if (!cup.is_due()) return;
  if (cup.phase() == Cup::Phase::over) return end_cup();
  if (seating_.connected_clients() == 0) return;
  if (cup.phase() == Cup::Phase::standings) return deal_cup_game();
  const Lobby::Start start = lobby_.ask_to_start(seating_, services_.io.now);
  if (start == Lobby::Start::now) {
    cup.begin_game();
    roster_version_.raise();
  }
  start_when_allowed(start);
}

void Room::deal_cup_game() {
  const wire::RoomSettings& own = lobby_.own_settings();
  const int people = seating_.clients().size();
  const int wished_bots = own.bots.value_or(0);
  const int bots = std::min(people + wished_bots == 1 ? kBotsForALonePlayer : wished_bots, sim::kMaxSeats - people);
  Party party{.players = people + bots, .is_slow = own.house && own.house->twists.contains("slow")};
  for (const Seating::Waiter& waiter : seating_.line()) party.votes.push_back(waiter.vote);
  wire::RoomSettings game = cup_.value().deal(party);
  game.bots = bots;
  lobby_.deal(game);
  return_to_lobby();

  // Teams are drawn by lot.
  std::vector<sim::Seat> seats;
  for (const sim::Seat seat : seating_.taken()) seats.push_back(seat);
  bot::Dice(services_.io.entropy.draw<std::uint64_t>()).shuffle(seats);
  const int teams = game.teams.value_or(0);
  for (int drawn = 0; drawn < std::ssize(seats); ++drawn)
    seating_.assign({seats[drawn], static_cast<sim::Team>(teams == 0 ? 0 : drawn % teams + 1)});
  enter_players_in_cup();
  needs_saving_ = true;
}

std::string Room::cup_id() const { return std::to_string(cup_.value().progress().seed) + ' ' + wire::room_key(name()); }

std::optional<CupOutcome> Room::score_cup_game() {
  Cup& cup = cup_.value();
  const FinishedMatch& game = series_.last().value();
  std::set<wire::PlayerId> waiting;
  for (const Seating::Waiter& waiter : seating_.line()) {
    if (waiter.session != nullptr) waiting.insert(waiter.occupant.id);
  }
  for (const sim::Seat seat : seating_.taken())
    waiting.insert(seating_[seat].id);  // a latecomer has a seat, but no game
  const int games_before = cup.progress().table.games;
  cup.end_game(game.result, game.mostly_away, waiting);
  const wire::CupReport report = cup.report();
  for (const std::string& champion : report.champions())
    services_.journal.info("cup_won", {{"room", name()}, {"name", champion}});

  CupOutcome outcome{cup_id(), cup.progress().table.games};
  for (const wire::CupReport::Standing& line : report.standings) {
    outcome.standings.push_back({.name = line.name,
                                 .place = line.place,
                                 .score = static_cast<std::uint32_t>(line.points),
                                 .won = line.place == 1});
  }
  return outcome.games > games_before ? std::optional(std::move(outcome)) : std::nullopt;
}

void Room::enter_players_in_cup() {
  if (!cup_) return;
  std::vector<Entrant> present;
  for (const sim::Seat seat : seating_.taken()) {
    const Occupant& occupant = seating_[seat];
    present.push_back({occupant.id, occupant.name, seat, occupant.outfit});
  }
  for (const Seating::Waiter& waiter : seating_.line()) {
    const Occupant& occupant = waiter.occupant;
    present.push_back({occupant.id, occupant.name, sim::seat_at(wire::index(occupant.outfit)), occupant.outfit});
  }
  cup_->meet(present);
}

void Room::pause_cup(bool paused) {
  cup_.value().set_paused(paused);
  if (paused && !is_between_matches()) {
    scene_.stage = wire::Stage::paused;
    scene_.stage_left = {};
  } else if (!paused && scene_.stage == wire::Stage::paused) {
    start_when_allowed(Lobby::Start::now);
  }
}

// The room has its own settings back. A cup that had a champion is on show until the next game is chosen.
void Room::end_cup() {
  has_cup_to_drive_ = false;
  if (!cup_.value().has_results()) cup_.reset();
  for (const sim::Seat seat : seating_.taken()) seating_.assign({seat, sim::Team::none});
  seating_.set_ready(seating_.clients(), false);
  scene_.stage_left = {};
  lobby_.deal(std::nullopt);
  return_to_lobby();
  needs_saving_ = true;
}

Verdict Room::on(Session& session, const wire::RunCup& request) {
  if (!is_owned_by(session)) return wire::denial("owner_only");
  if (is_a_daily_run_) return wire::denial("daily_run");
  if (request.action == Action::start) {
    if (is_in_a_cup()) return wire::denial("cup_running");
    if (!is_between_matches()) return wire::denial("match_running");
    start_cup(request.minutes);
    return std::nullopt;
  }
  if (!is_in_a_cup()) return wire::denial("no_cup");
  if (is_public() && !seating_.has_one_client()) return wire::denial("public_match");
  Cup& cup = cup_.value();
  const bool has_a_game = cup.phase() != Cup::Phase::standings;
  if (request.action == Action::pause || request.action == Action::resume) {
    pause_cup(request.action == Action::pause);
  } else if (request.action == Action::skip) {
    if (has_a_game) broadcaster_.mention(wire::news("game_skipped", session.name()));
    cup.set_paused(false);
    stop_match();
  } else {
    broadcaster_.mention(wire::news("cup_ended", session.name()));
    stop_match();
    cup.finish();
    if (!cup.has_results()) end_cup();
  }
  needs_saving_ = true;
  roster_version_.raise();
  return std::nullopt;
}

std::string Room::saving_key() const {
  // No replay has such a name, so this key opens none.
  return services_.server.replay_keys.key_of("/room\n" + wire::room_key(name()) + '\n' + password());
}

// A room that is as the server would open it anyway needs nothing kept.
void Room::save() {
  if (services_.keeper == nullptr || is_a_daily_run_) return;
  const std::vector<Identities::Identity>& players = seating_.identities().known();
  const bool has_history =
      ranges::any_of(players, [](const auto& player) { return player.wins > 0 || player.help > 0; });
  const bool is_as_new = lobby_.own_settings() == services_.server.config.defaults;
  if (is_as_new && !has_history && !has_cup_to_drive_ && !screens_.claim())
    return services_.keeper->forget(saving_key());
  services_.keeper->keep(saving_key(),
                         {.settings = is_as_new ? wire::RoomSettings() : lobby_.own_settings(),
                          .players = players,
                          .owner = seating_.owner(),
                          .screen = screens_.claim(),
                          .cup = has_cup_to_drive_ ? std::optional(cup_.value().progress()) : std::nullopt});
}

void Room::recall(const wire::Join& join) {
  std::optional<SavedRoom> saved = services_.keeper != nullptr ? services_.keeper->recall(saving_key()) : std::nullopt;
  if (!saved) return;
  const bool was_here = ranges::count(saved->players, join.resume_token, &Identities::Identity::token) > 0 ||
                        (saved->screen && saved->screen->token == join.resume_token);
  wire::RoomSettings settings = wire::merged(services_.server.config.defaults, saved->settings);
  if (!was_here && !saved->cup) settings = opened_with(settings, join.settings);
  // A maze that was brought has gone with the server's memory.
  if (lobby_.configure(settings))
    lobby_.configure(wire::merged(settings, {.maze = services_.server.config.defaults.maze}));
  seating_.restore(std::move(saved->players), saved->owner);
  screens_.restore(saved->screen);
  if (saved->cup) cup_.emplace(std::move(*saved->cup));
  has_cup_to_drive_ = cup_.has_value();
  services_.journal.info("room_restored", {{"room", name()}});
}

}  // namespace mazechase::server
