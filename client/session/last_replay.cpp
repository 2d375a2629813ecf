#include "client/session/last_replay.hpp"

#include "client/profile/my_replays.hpp"
#include "client/session/invitation.hpp"

namespace mazechase::view {

bool LastReplay::follow(const Frame& frame, const RoomModel& room, bool is_proof) {
  const wire::Scene& scene = room.picture.value().confirmed;
  if (scene.stage == wire::Stage::playing) {
    *this = {};
    last_played_ = scene.frame;
    return false;
  }
  const bool is_a_new_room = scene.frame < last_played_;  // as after the server's restart: it has no replay
  if (is_a_new_room) is_asked_for_ = true;
  const bool was_cut_short = is_proof && scene.state.tick == sim::Tick{};  // then there are no results
  if (!(room.has_final_roster() || was_cut_short) || std::exchange(is_asked_for_, true)) return false;
  // One's own server is gone by the time that a link is wanted.
  if (!room.destination.has_own_server()) page_ = Invitation(room).page;
  MyReplays(frame.platform.profile()).keep_within(frame.settings.replay_megabytes);
  // A server of one's own has written the replay here already.
  is_proof_ = is_proof && !room.destination.has_own_server() && frame.platform.profile().is_writable();
  return is_proof_ || (page_ && !room.is_watching() && room.picture.value().setup->mode->traits().has_medals);
}

void LastReplay::arrive(const Frame& frame, client::ReplayFile file) {
  file_ = std::move(file);
  if (is_proof_ || is_wanted_) write(frame);
  if (is_for_a_friend_) hand_out(frame);
}

bool LastReplay::save(const Frame& frame) {
  is_wanted_ = true;
  if (file_) write(frame);
  return file_.has_value();
}

bool LastReplay::hand_out(const Frame& frame) {
  is_for_a_friend_ = !file_;
  if (file_)
    frame.toast(sentences(frame.platform.hand_out(Profile::file_name_for(file_->name), file_->bytes),
                          msg("A friend who opens it can race it, from its menu.")));
  return file_.has_value();
}

void LastReplay::write(const Frame& frame) {
  const bool is_wanted = std::exchange(is_wanted_, false);
  const std::string name = frame.platform.profile().save(file_.value());
  if (page_)
    MyReplays(frame.platform.profile()).set_link(name, page_->replay_link(file_.value().name, file_.value().key));
  if (is_wanted) frame.toast(tr("Saved under Replays, as {file}", name));
}

}  // namespace mazechase::view
