#include "server/core/gate.hpp"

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

Gate::Gate(Context& context)
    : cookie_key_(context.entropy.draw<wire::HashKey>()),
      hellos_(per_client(context.config, 250ms, 8), context.entropy),
      exchanges_(per_client(context.config, 2s, 2), context.entropy) {}

bool Gate::lets_through(const wire::Host& host, Context& context) {
  const bool allowed = hellos_.spend(host, context.now) && all_hellos_.spend(kAllHellosRate, context.now);
  if (!allowed) context.counters.count(Drop::rate_limited);
  return allowed;
}

std::optional<wire::Version> Gate::check(const wire::Hello& hello, const Caller& caller, Context& context) {
  const wire::Versions own = context.config.versions;
  const auto version = wire::agree(own, hello.versions);
  if (!version) {
    ++context.counters.refusals;
    const std::string text =
        fmt::format("The server speaks protocol versions {} to {}, and this client {} to {}. Update the older one.",
                    number_of(own.oldest), number_of(own.newest), number_of(hello.versions.oldest),
                    number_of(hello.versions.newest));
    answer(caller, wire::Refusal{wire::Reason::version, text}, context);
    return std::nullopt;
  }
  const auto now = static_cast<std::uint32_t>(context.now.time_since_epoch() / 1s);
  if (std::uint32_t expiry = 0; hello.cookie.size() > sizeof expiry) {
    std::memcpy(&expiry, hello.cookie.data(), sizeof expiry);
    if (expiry - now <= kCookieSeconds && wire::secrets_match(hello.cookie, cookie_for(caller, expiry))) return version;
  }
  if (!hello.cookie.empty()) context.counters.count(Drop::bad_cookie);
  answer(caller, wire::Retry{cookie_for(caller, now + kCookieSeconds)}, context);
  return std::nullopt;
}

void Gate::enqueue(const Caller& caller, Context& context) {
  if (in_line_.contains(caller.client_key)) return;
  if (line_.size() == kLongestLine || !exchanges_.spend(caller.path.remote.host, context.now)) {
    return context.counters.count(Drop::rate_limited);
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

std::optional<Arrival> Gate::exchange_keys(const Caller& caller, Context& context) {
  ++context.counters.key_exchanges;
  // A new pair each time: with a kept one, a replayed hello would bring back old keys and their nonces.
  const wire::KeyPair own = wire::make_key_pair(context.entropy);
  const auto keys = wire::server_keys(own, caller.client_key);
  if (keys)
    return Arrival{caller.path, caller.client_key, own.public_key,
                   *keys,       caller.version,    context.is_usual_source(caller.path)};
  context.counters.count(Drop::bad_value);
  return std::nullopt;
}

void Gate::answer(const Caller& caller, decltype(wire::Handshake::kind) kind, Context& context) {
  context.send(caller.path, wire::encode(wire::Handshake{caller.client_key, std::move(kind)}));
}

std::string Gate::cookie_for(const Caller& caller, std::uint32_t expiry) const {
  const wire::Endpoint& from = caller.path.remote;
  const std::string claim =
      fmt::format("{}{}{}{}{}{}", bytes_of(expiry), wire::as_text(from.host.bytes), bytes_of(from.port),
                  bytes_of(from.transport), bytes_of(from.connection), wire::as_text(caller.client_key));
  return std::string(bytes_of(expiry)).append(wire::as_text(wire::keyed_digest(cookie_key_, claim)));
}

}  // namespace mazechase::server
