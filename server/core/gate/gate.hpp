// The handshake, up to the key exchange. Until an address has echoed its cookie, nothing is stored for it.
#pragma once

#include <deque>
#include <set>

#include "common/link/address_limiter.hpp"
#include "server/core/config.hpp"
#include "server/core/session/session.hpp"

namespace mazechase::server {

class Gate {
 public:
  struct Caller {
    wire::Path path;
    wire::PublicKey client_key{};
    wire::Versions offered;
  };

  Gate(const CoreConfig& config, SessionIo& io);

  // False, and counted, for a handshake datagram beyond the rate of its address or of the server.
  bool lets_through(const wire::Host& host);

  // True if the hello offers our version, and has the right cookie. Otherwise it has been answered here.
  bool check(const wire::Hello& hello, const Caller& caller);

  // Key exchanges are slow enough to be felt, so they wait in line.
  void enqueue(const Caller& caller);
  std::optional<Caller> dequeue();
  [[nodiscard]] bool has_callers() const { return !line_.empty(); }

  std::optional<Arrival> exchange_keys(const Caller& caller);
  void answer(const Caller& caller, decltype(wire::Handshake::kind) kind);

 private:
  [[nodiscard]] std::string cookie_for(const Caller& caller, std::uint32_t expiry) const;

  SessionIo& io_;
  wire::HashKey cookie_key_;
  wire::Allowance all_hellos_;
  wire::AddressLimiter hellos_;
  wire::AddressLimiter exchanges_;
  std::deque<Caller> line_;
  std::set<wire::PublicKey> in_line_;
};

}  // namespace mazechase::server
