#pragma once

#include <algorithm>

#include "common/link/address_limiter.hpp"

namespace mazechase::server {

// Slows down the guessing of passwords over HTTP.
class GuessLimit {
 public:
  bool has_room(const wire::Host& host, wire::Time now) { return guesses_.has_room(host, now); }
  void count(const wire::Host& host, wire::Time now) { guesses_.spend(host, now); }

  // A browser sends its Basic login with every request, be that a proxy's login or last week's password. Only the
  // first time is a guess.
  bool is_known_login(const wire::Host& host, const std::string& secret) {
    Logins& logins = logins_of(host);
    auto* const known = std::find(logins.begin(), logins.end(), digest(secret));
    if (known == logins.end()) return false;
    std::rotate(logins.begin(), known, known + 1);
    return true;
  }

  void remember_login(const wire::Host& host, const std::string& secret) {
    Logins& logins = logins_of(host);
    std::shift_right(logins.begin(), logins.end(), 1);
    logins.front() = digest(secret);
  }

 private:
  // The last used first. Few, since what is remembered can be tried again for nothing.
  using Logins = std::array<std::uint64_t, 16>;
  static constexpr std::size_t kSlots = 256;

  [[nodiscard]] std::uint64_t digest(std::string_view text) const { return wire::keyed_index(key_, text); }
  Logins& logins_of(const wire::Host& host) { return logins_[digest(wire::as_text(host.subscriber().bytes)) % kSlots]; }

  wire::Entropy entropy_ = wire::Entropy::from_system();
  wire::HashKey key_ = entropy_.draw<wire::HashKey>();
  wire::AddressLimiter guesses_{wire::kWrongPasswordRate, entropy_};
  std::vector<Logins> logins_ = std::vector<Logins>(kSlots);
};

}  // namespace mazechase::server
