#include "client/core/driver.hpp"
#include "common/base/input_error.hpp"
#include "common/protocol/links/room_choices.hpp"

namespace mazechase::client {

using Kind = Destination::Kind;

Destination destination_of(const std::string& address) {
  const wire::Address parsed = wire::parse_address(address);
  const Kind in_a_room = parsed.watches ? Kind::watch : Kind::join;
  return {.kind = parsed.names_room || parsed.is_a_screen || parsed.is_daily ? in_a_room : Kind::browse,
          .address = address,
          .name = parsed.player_name,
          .starts_at_once = parsed.is_daily,
          .is_a_screen = parsed.is_a_screen,
          .is_a_pad = parsed.is_a_pad,
          .is_daily = parsed.is_daily};
}

Destination without_password(Destination destination) {
  destination.address = wire::parse_address(destination.address).shortest();
  destination.password.clear();
  return destination;
}

std::string password_in(const std::string& typed) try {
  std::string secret = wire::parse_address(typed).secret;
  return secret.empty() || typed.find("://") == std::string::npos ? typed : secret;
} catch (const InputError&) {
  return typed;
}

ClientOptions client_options(const Destination& destination, const wire::Address& address) {
  wire::Join join{.room = destination.room.empty() ? address.room : destination.room,
                  .password = destination.password.empty() ? address.secret : destination.password,
                  .names = {destination.is_a_screen ? "" : destination.name},
                  .waits = true,
                  .daily = destination.is_daily};
  if (destination.is_a_screen) join.intent = wire::Intent::screen;
  if (destination.kind == Kind::watch) join.intent = wire::Intent::watch;
  if (destination.kind == Kind::browse) join.intent = wire::Intent::browse;
  // A server of one's own has them as its defaults.
  if (!destination.has_own_server()) join.settings = wire::merged(address.settings, destination.settings);
  return {.address = address.server(),
          .join = std::move(join),
          .predict = destination.predict,
          .identity = destination.identity,
          .device_key = destination.device_key};
}

}  // namespace mazechase::client
