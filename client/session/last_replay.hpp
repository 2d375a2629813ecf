// The replay of the match that has ended. It is fetched as the proof of a best score, for the link that races it, or
// for a player who asks for it.
#pragma once

#include "client/session/room_model.hpp"
#include "common/protocol/links/address.hpp"

namespace mazechase::view {

// These throw InputError.
class LastReplay {
 public:
  // With each frame in a room. True if it is to be fetched now.
  bool follow(const Frame& frame, const RoomModel& room, bool is_proof);
  void arrive(const Frame& frame, client::ReplayFile file);
  // These two are false if it has to be fetched first.
  bool save(const Frame& frame);
  bool hand_out(const Frame& frame);
  // Empty unless it is on a server that has a page.
  [[nodiscard]] std::string race_link() const {
    return page_ && file_ ? page_->race_link(file_->name, file_->key) : "";
  }

 private:
  void write(const Frame& frame);

  wire::Frame last_played_;
  bool is_asked_for_ = false;
  bool is_proof_ = false;
  bool is_wanted_ = false;
  bool is_for_a_friend_ = false;
  std::optional<wire::WebRoot> page_;
  std::optional<client::ReplayFile> file_;
};

}  // namespace mazechase::view
