#include "server/core/gate/gate.hpp"

#include <fmt/format.h>

namespace mazechase::server {
namespace {

using namespace std::chrono_literals;

constexpr wire::Rate kAllHellosRate{100us, 2048};
constexpr std::size_t kLongestLine = 1024;
constexpr std::uint32_t kCookieSeconds = 20;

// The limits for one address grow with the number of clients that it may have.
wire::Rate per_client(const CoreConfig& config, wire::Duration interval, int burst) {
  const int clients = std::max(config.max_clients_per_ip, sim::kMaxSeats);
  return {interval / clients, burst * clients};
}

template <class Plain>
std::string_view bytes_of(const Plain& value) {
  return {reinterpret_cast<const char*>(&value), sizeof value};
}

}  // namespace

Gate::Gate(const CoreConfig& config, SessionIo& io)
    : io_(io),
      cookie_key_(io.entropy.draw<wire::HashKey>()),
      hellos_(per_client(config, 250ms, 8), io.entropy),
      exchanges_(per_client(config, 2s, 2), io.entropy) {}

bool Gate::lets_through(const wire::Host& host) {
  const bool allowed = hellos_.spend(host, io_.now) && all_hellos_.spend(kAllHellosRate, io_.now);
  if (!allowed) io_.counters.count(Drop::rate_limited);
  return allowed;
}

bool Gate::check(const wire::Hello& hello, const Caller& caller) {
  if (const wire::Versions offered = hello.versions; !offered.has(wire::kVersion)) {
    ++io_.counters.refusals;
    answer(caller, offered.newest < wire::kVersion ? wire::refusal("old_client", wire::kVersion, offered.newest)
                                                   : wire::refusal("old_server", wire::kVersion, offered.oldest));
    return false;
  }
  const auto now = static_cast<std::uint32_t>(io_.now.time_since_epoch() / 1s);
  if (std::uint32_t expiry = 0; hello.cookie.size() > sizeof expiry) {
    std::memcpy(&expiry, hello.cookie.data(), sizeof expiry);
    if (expiry - now <= kCookieSeconds && wire::secrets_match(hello.cookie, cookie_for(caller, expiry))) return true;
  }
  if (!hello.cookie.empty()) io_.counters.count(Drop::bad_cookie);
  answer(caller, wire::Retry{cookie_for(caller, now + kCookieSeconds)});
  return false;
}

void Gate::enqueue(const Caller& caller) {
  if (in_line_.contains(caller.client_key)) return;
  if (line_.size() == kLongestLine || !exchanges_.spend(caller.path.remote.host, io_.now)) {
    return io_.counters.count(Drop::rate_limited);
  }
  in_line_.insert(caller.client_key);
  line_.push_back(caller);
}

std::optional<Gate::Caller> Gate::dequeue() {
  if (line_.empty()) return std::nullopt;
  const Caller caller = line_.front();
  line_.pop_front();
  in_line_.erase(caller.client_key);
  return caller;
}

std::optional<Arrival> Gate::exchange_keys(const Caller& caller) {
  ++io_.counters.key_exchanges;
  // A new pair each time: with a kept one, a replayed hello would bring back old keys and their nonces.
  const wire::KeyPair own = wire::make_key_pair(io_.entropy);
  const auto keys = wire::server_keys(own, caller.client_key);
  if (keys)
    return Arrival{caller.path, caller.client_key, own.public_key, *keys, io_.outlet.is_usual_source(caller.path)};
  io_.counters.count(Drop::bad_value);
  return std::nullopt;
}

void Gate::answer(const Caller& caller, decltype(wire::Handshake::kind) kind) {
  io_.send(caller.path, wire::encode(wire::Handshake{caller.client_key, std::move(kind)}));
}

std::string Gate::cookie_for(const Caller& caller, std::uint32_t expiry) const {
  const wire::Endpoint& from = caller.path.remote;
  const std::string claim =
      fmt::format("{}{}{}{}{}{}", bytes_of(expiry), wire::as_text(from.host.bytes), bytes_of(from.port),
                  bytes_of(from.transport), bytes_of(from.connection), wire::as_text(caller.client_key));
  return std::string(bytes_of(expiry)).append(wire::as_text(wire::keyed_digest(cookie_key_, claim)));
}

}  // namespace mazechase::server
