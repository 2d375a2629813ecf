// Keeps out of a room those whom its owner has removed.
#pragma once

#include <deque>
#include <set>

#include "common/link/bytes.hpp"
#include "common/link/datagram.hpp"

namespace mazechase::server {

// Anyone can draw a new token, so the address is barred too, but not for those who were in the room at the time.
class Doorman {
 public:
  struct Bar {
    wire::ResumeToken token;
    wire::Host origin;
    std::set<wire::ResumeToken> housemates;
  };

  void add(Bar bar) {
    if (bars_.size() == kRemembered) bars_.pop_front();
    // A housemate who is away just now has done no more wrong than at the last removal.
    for (const Bar& earlier : bars_) {
      if (earlier.origin == bar.origin) bar.housemates.insert(earlier.housemates.begin(), earlier.housemates.end());
    }
    bars_.push_back(std::move(bar));
  }

  [[nodiscard]] bool keeps_out(const wire::ResumeToken& token, const wire::Host& origin) const {
    const auto applies = [&](const Bar& bar) {
      return bar.token == token || (bar.origin == origin && !bar.housemates.contains(token));
    };
    return std::any_of(bars_.begin(), bars_.end(), applies);
  }

 private:
  static constexpr std::size_t kRemembered = 64;

  std::deque<Bar> bars_;
};

}  // namespace mazechase::server
