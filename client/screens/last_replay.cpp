#include "client/screens/last_replay.hpp"

#include "client/profile/my_replays.hpp"
#include "client/screens/invitation.hpp"
#include "common/base/input_error.hpp"
#include "common/replay/reader.hpp"

namespace mazechase::view {
namespace {

// Playing a longer match through would hold up the screen, and its replay may be too large to be sent.
constexpr sim::Tick kLongestStory{30 * 60 * sim::kTicksPerSecond};

std::optional<replay::Story> story_in(const std::string& bytes) try {
  const replay::Recording recording = replay::read_replay(bytes);
  return recording.length <= kLongestStory ? std::optional(replay::story_of(recording)) : std::nullopt;
} catch (const InputError&) {
  return std::nullopt;  // the results can do without
}

}  // namespace

void LastReplay::follow(Pass& pass, const Stay& stay, bool is_proof) {
  const wire::Scene& scene = stay.picture.value().confirmed;
  if (scene.stage == wire::Stage::playing) {
    *this = {};
    last_played_ = scene.frame;
    return;
  }
  const bool is_a_new_room = scene.frame < last_played_;  // as after the server's restart: it has no replay
  if (is_a_new_room) is_asked_for_ = true;
  const bool was_cut_short = is_proof && scene.state.tick == sim::Tick{};  // then there are no results
  if (!(stay.has_final_roster() || was_cut_short) || std::exchange(is_asked_for_, true)) return;
  // One's own server is gone by the time that a link is wanted.
  if (!stay.destination.has_own_server()) page_ = Invitation(stay).page;
  MyReplays(pass.platform.profile()).keep_within(pass.settings.replay_megabytes);
  // A server of one's own has written the replay here already.
  is_proof_ = is_proof && !stay.destination.has_own_server() && pass.platform.profile().is_writable();
  if (is_proof_ || scene.state.tick <= kLongestStory) stay.request(wire::FetchReplay{});
}

void LastReplay::arrive(Pass& pass, client::ReplayFile file) {
  story_ = story_in(file.bytes);
  file_ = std::move(file);
  if (is_proof_ || is_wanted_) write(pass);
}

void LastReplay::save(Pass& pass, const Stay& stay) {
  is_wanted_ = true;
  file_ ? write(pass) : stay.request(wire::FetchReplay{});
}

void LastReplay::write(Pass& pass) {
  const bool is_wanted = std::exchange(is_wanted_, false);
  const std::string name = pass.platform.profile().save(file_.value());
  if (page_)
    MyReplays(pass.platform.profile()).set_link(name, page_->replay_link(file_.value().name, file_.value().key));
  if (is_wanted) pass.toast("Saved under Replays, as " + name);
}

}  // namespace mazechase::view
