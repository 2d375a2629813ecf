#include "client/session/best_run.hpp"

#include "client/session/score_keeper.hpp"
#include "common/base/input_error.hpp"
#include "common/protocol/setup_codec.hpp"

namespace mazechase::view {

void BestRun::choose(Platform& platform, const sim::Setup& setup) try {
  clear();
  const BestScore* const best = best_score(platform.profile(), setup, {});
  if (best == nullptr || best->replay.empty()) return;
  replay::Recording recording =
      platform.open_recording(platform.profile().storage().path_of(Profile::kReplayFolder + best->replay));
  if (recording.seats.size() == 1 && wire::pack_setup(recording.setup) == wire::pack_setup(setup))
    run_ = std::make_unique<replay::Timeline>(std::move(recording));
} catch (const InputError&) {
  clear();  // its replay has been deleted, which is no reason not to play
}

std::optional<Shadow> BestRun::shadow_at(sim::Tick tick) {
  if (!run_ || tick > run_->length()) return std::nullopt;
  return shadow_of(run_->at(tick));
}

}  // namespace mazechase::view
