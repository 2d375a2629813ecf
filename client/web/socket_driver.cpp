#include "client/web/socket_driver.hpp"

#include <fmt/format.h>

#include "common/os/clock.hpp"

namespace mazechase::web {

SocketDriver::SocketDriver(const client::Destination& destination, Script line, Script seats, SocketDriver*& current)
    : line_(std::move(line)),
      seats_(std::move(seats)),
      current_(current),
      address_(wire::parse_address(destination.address)),
      is_a_pad_(destination.is_a_pad) {
  renew();
  client_.emplace(claim_seat(destination), static_cast<wire::Uplink&>(*this), wire::Entropy::from_system(), os::now());
  current_ = this;
  on_timer();
}

SocketDriver::~SocketDriver() {
  current_ = nullptr;
  // After a failure the seat may still be waiting, and another try needs its token.
  const bool has_failed =
      client_->status() == client::Status::ended && client_->trouble().reason != wire::Reason::not_locked;
  const bool gives_up_seat = !has_failed && client_->options().join.intent != wire::Intent::browse;
  client_->leave(os::now());
  line_.call<void>("hangUp");
  if (gives_up_seat) seats_.call<void>("release");
}

// After a reload the tab still has the token of its seat, and the password that was typed for it.
client::ClientOptions SocketDriver::claim_seat(const client::Destination& destination) {
  client::ClientOptions options = client::client_options(destination, address_);
  if (destination.kind == client::Destination::Kind::browse) return options;
  wire::Entropy entropy = wire::Entropy::from_system();
  const std::string fresh_token = wire::random_word(entropy, wire::ResumeToken::size());
  const auto claim = seats_.call<Script>(
      "claim", destination.is_daily ? address_.web.daily_link() : address_.web.room_link(options.join.room),
      fresh_token, options.join.password, options.join.names.empty() ? std::string() : options.join.names.front());
  options.join.resume_token = wire::from_text<wire::ResumeToken>(claim["token"].as<std::string>());
  options.join.password = claim["password"].as<std::string>();
  return options;
}

void SocketDriver::renew() { line_.call<void>("dial", address_.web.url()); }

void SocketDriver::visit(const std::function<void(client::Client&, wire::Time)>& work) {
  const std::size_t pending = client_->controls().pending().size();
  work(*client_, os::now());
  // A new press may need repeating before the timer that is set.
  if (client_->controls().pending().size() != pending) on_timer();
}

void SocketDriver::on_message(std::string_view datagram, wire::Lane lane) {
  client_->receive(datagram, os::now(), lane);
  on_timer();
}

void SocketDriver::on_closed(const std::string& cause) {
  client_->line_closed(msg("No connection to {server}: {cause}.", address_.web.url(), cause), os::now());
  on_timer();
}

void SocketDriver::on_timer() {
  const wire::Time now = os::now();
  const wire::Time due = client_->advance(now);
  if (client_->status() == client::Status::ended) return line_.call<void>("hangUp");
  line_.call<void>("wakeIn", in_milliseconds(due - now));
  if (client_->status() == client::Status::in_room) show_place();
}

// In the address bar, so that a reload comes back here, and so that what people copy from there works.
void SocketDriver::show_place() {
  const wire::Join& join = client_->options().join;
  std::string place = address_.web.room_link(join.room, client_->roster().locked ? join.password : "", join.intent);
  if (is_a_pad_) place.insert(std::min(place.find('#'), place.size()), "?pad");
  if (join.daily) place = address_.web.daily_link();
  if (place != place_shown_) seats_.call<void>("showPlace", place);
  place_shown_ = std::move(place);
}

}  // namespace mazechase::web
