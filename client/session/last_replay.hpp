// The replay of the match that has ended. It is fetched as the proof of a best score, or for a player who asks to keep
// it.
#pragma once

#include "client/session/room_model.hpp"
#include "common/protocol/address.hpp"

namespace mazechase::view {

// These throw InputError.
class LastReplay {
 public:
  // With each frame in a room. True if it is to be fetched now.
  bool follow(const Frame& frame, const RoomModel& room, bool is_proof);
  void arrive(const Frame& frame, client::ReplayFile file);
  // False if it has to be fetched first.
  bool save(const Frame& frame);

 private:
  void write(const Frame& frame);

  wire::Frame last_played_;
  bool is_asked_for_ = false;
  bool is_proof_ = false;
  bool is_wanted_ = false;
  std::optional<wire::WebRoot> page_;
  std::optional<client::ReplayFile> file_;
};

}  // namespace mazechase::view
