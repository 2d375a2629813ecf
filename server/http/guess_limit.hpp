#pragma once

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
    return slot(host, secret) == digest(secret);
  }
  void remember_login(const wire::Host& host, const std::string& secret) { slot(host, secret) = digest(secret); }

 private:
  static constexpr std::size_t kSlots = 4096;
  // Few, since what is remembered can be tried again for nothing.
  static constexpr std::size_t kSlotsPerAddress = 16;

  [[nodiscard]] std::uint64_t digest(std::string_view text) const { return wire::keyed_index(key_, text); }
  std::uint64_t& slot(const wire::Host& host, const std::string& secret) {
    return logins_[(digest(wire::as_text(host.subscriber().bytes)) + digest(secret) % kSlotsPerAddress) % kSlots];
  }

  wire::Entropy entropy_ = wire::Entropy::from_system();
  wire::HashKey key_ = entropy_.draw<wire::HashKey>();
  wire::AddressLimiter guesses_{wire::kWrongPasswordRate, entropy_};
  std::vector<std::uint64_t> logins_ = std::vector<std::uint64_t>(kSlots);
};

}  // namespace mazechase::server
