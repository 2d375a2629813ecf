#pragma once

#include "client/screens/stay.hpp"
#include "common/replay/story.hpp"

namespace mazechase::view {

// The replay of the match whose results are shown. It is fetched once: for the match's story, which is then the same
// for everyone, as the proof of a best score, and for a player who asks to keep it.
class LastReplay {
 public:
  // With each pass in a room. These throw InputError.
  void follow(Pass& pass, const Stay& stay, bool is_proof);
  void arrive(Pass& pass, client::ReplayFile file);
  void save(Pass& pass, const Stay& stay);

  [[nodiscard]] const std::optional<replay::Story>& story() const { return story_; }

 private:
  void write(Pass& pass);

  wire::Frame last_played_;
  bool is_asked_for_ = false;
  bool is_proof_ = false;
  bool is_wanted_ = false;
  std::optional<wire::WebRoot> page_;
  std::optional<client::ReplayFile> file_;
  std::optional<replay::Story> story_;
};

}  // namespace mazechase::view
