#include "server/core/cup/cup.hpp"

namespace mazechase::server {
namespace {

constexpr int kPreviewSeconds = 5;
constexpr int kCountdownSeconds = 3;
constexpr int kStandingsSeconds = 13;  // the first of them show the game's end
constexpr int kSecondsToComeBack = 20;
constexpr int kCeremonySeconds = 25;
constexpr int kFramesAMinute = 60 * sim::kTicksPerSecond;

}  // namespace

Cup::Cup(int minutes, std::uint32_t seed) : progress_{.frames_left = minutes * kFramesAMinute, .seed = seed} {}

Cup::Cup(Progress progress) : progress_(std::move(progress)) {
  progress_.is_over ? enter(Phase::over, kCeremonySeconds) : enter(Phase::standings, kSecondsToComeBack);
}

void Cup::enter(Phase phase, int seconds) {
  phase_ = phase;
  wait_.start(seconds * sim::kTicksPerSecond);
}

void Cup::tick() {
  if (is_paused() || is_due()) return;
  wait_.count_down();
  progress_.frames_left = std::max(progress_.frames_left - 1, 0);
}

void Cup::meet(const std::vector<Entrant>& present) {
  if (phase_ != Phase::over) progress_.table.meet(present);
}

wire::RoomSettings Cup::deal(const Party& party) {
  constexpr int kLeadIn = kPreviewSeconds + kCountdownSeconds;
  bot::Dice dice(std::uint64_t{progress_.seed} << 32 | progress_.dealt.size());
  const int seconds = progress_.frames_left / sim::kTicksPerSecond - kLeadIn;
  CupGame game = deal_game(party, progress_.dealt, seconds, kStandingsSeconds + kLeadIn, dice);
  // Skipping costs no time, so it could go on for ever.
  constexpr std::size_t kMostRemembered = 200;
  if (progress_.dealt.size() == kMostRemembered) progress_.dealt.resize(kMostRemembered / 2);
  progress_.dealt.push_back(std::move(game.dealt));
  is_last_ = game.is_last;
  enter(Phase::preview, kPreviewSeconds);
  return std::move(game.settings);
}

void Cup::end_game(const wire::Result& result, const std::set<wire::PlayerId>& away,
                   const std::set<wire::PlayerId>& waiting) {
  const bool was_stopped = result.ending == wire::Result::Ending::cut_short && result.winner == wire::PlayerId{};
  if (was_stopped || result.players.size() < 2) return skip();
  progress_.table.add(result, away, waiting, is_last_ ? 2 : 1);
  is_last_ ? finish() : enter(Phase::standings, kStandingsSeconds);
}

void Cup::skip() {
  is_last_ = false;
  enter(Phase::standings, 0);
}

void Cup::finish() {
  progress_.is_over = true;
  progress_.is_paused = false;
  enter(Phase::over, kCeremonySeconds);
}

wire::CupReport Cup::report() const {
  const bool has_a_game = phase_ == Phase::preview || phase_ == Phase::playing;
  return {.phase = phase_,
          .paused = is_paused(),
          .game = std::max(1, progress_.table.games + (has_a_game ? 1 : 0)),
          .is_last = is_last_,
          .minutes_left = (progress_.frames_left + kFramesAMinute - 1) / kFramesAMinute,
          .standings = progress_.table.standings()};
}

}  // namespace mazechase::server
