// A room's big screens. Any number may show it, and one of them may own it.
#pragma once

#include "common/protocol/absence.hpp"
#include "server/core/session/session.hpp"

namespace mazechase::server {

class BigScreens {
 public:
  // What a screen is known by when it comes back.
  struct Claim {
    wire::ResumeToken token;
    std::optional<wire::DeviceId> device;
  };

  // Or anyone who knows a room's name could take it over.
  enum class Welcome : bool { as_a_guest, as_the_owner };

  void add(Session& screen, Welcome welcome) {
    screens_.push_back(&screen);
    const bool is_back =
        claim_ && (claim_->token == screen.token() || (claim_->device && claim_->device == screen.join.device));
    if (owner_ == nullptr && (is_back || welcome == Welcome::as_the_owner)) crown(screen);
  }

  // One that has not left on purpose owns the room again when it is back.
  void remove(const Session& screen, bool on_purpose) {
    std::erase(screens_, &screen);
    if (owner_ != &screen) return;
    owner_ = nullptr;
    last_heard_ = screen.last_heard();
    if (on_purpose) claim_.reset();
  }

  void crown(const Session& screen) {
    owner_ = &screen;
    claim_ = {screen.token(), screen.join.device};
  }
  void restore(const std::optional<Claim>& claim) { claim_ = claim; }

  [[nodiscard]] const std::vector<Session*>& all() const { return screens_; }
  // Null while none that owns the room is connected.
  [[nodiscard]] const Session* owner() const { return owner_; }
  [[nodiscard]] const std::optional<Claim>& claim() const { return claim_; }
  [[nodiscard]] bool keeps_room_open(wire::Time now) const {
    return owner_ != nullptr || (claim_ && now - last_heard_ < wire::kSeatHeld);
  }

  wire::PlayerId remote{};  // may act as the owner too

 private:
  std::vector<Session*> screens_;
  const Session* owner_ = nullptr;
  std::optional<Claim> claim_;
  wire::Time last_heard_;
};

}  // namespace mazechase::server
