// One stay at a server, as the parts of its screen see it: a copy of what the client knows, and the way to ask it
// things.
#pragma once

#include "client/core/picture.hpp"
#include "client/match/cast.hpp"
#include "client/screens/screen.hpp"
#include "common/base/ranges.hpp"

namespace mazechase::view {

inline constexpr const char* kTakeASeat = "Take a seat";
// Nobody wants to be their own only rival.
inline constexpr int kBotsForCompany = 3;

struct Stay {
  void request(const wire::Request& request) const {
    driver->visit([&](client::Client& client, wire::Time now) { client.request(request, now); });
  }

  void take_seat(const Settings& settings) const { request(wire::TakeSeat{name(settings)}); }

  [[nodiscard]] bool is_own(bool wire::RosterEntry::*quality) const {
    return ranges::any_of(roster.players, [&](const auto& entry) { return entry.yours && entry.*quality; });
  }
  // No other client has a seat.
  [[nodiscard]] bool is_alone() const {
    return ranges::all_of(roster.players, [](const auto& entry) { return entry.yours || entry.house_bot; });
  }
  [[nodiscard]] bool is_solo() const { return destination.kind == Destination::Kind::solo; }
  [[nodiscard]] bool is_hosting() const { return destination.kind == Destination::Kind::host; }
  [[nodiscard]] std::string name(const Settings& settings) const {
    return destination.name.empty() ? settings.name : destination.name;
  }

  Destination destination;
  std::unique_ptr<client::Driver> driver;
  client::Status status = client::Status::connecting;
  wire::Refusal trouble;
  wire::Version version{};
  std::string password;  // that the client gave
  std::vector<wire::RoomSummary> rooms;
  wire::Roster roster;
  Cast cast;
  std::optional<client::Picture> picture;
};

}  // namespace mazechase::view
