// One stay at a server, as the parts of its screen see it: a copy of what the client knows, and the way to ask it
// things.
#pragma once

#include "client/core/picture.hpp"
#include "client/match/cast.hpp"
#include "client/screens/screen.hpp"
#include "client/screens/steering.hpp"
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
  [[nodiscard]] bool is_owner() const { return is_own(&wire::RosterEntry::owner); }
  // Null for a free seat.
  [[nodiscard]] const wire::RosterEntry* entry_of(sim::Seat seat) const {
    const auto entry = ranges::find(roster.players, seat, &wire::RosterEntry::seat);
    return entry == roster.players.end() ? nullptr : &*entry;
  }
  // Among this client's seats.
  [[nodiscard]] int place_of(sim::Seat seat) const {
    return static_cast<int>(ranges::find(places, seat) - places.begin());
  }
  [[nodiscard]] Steering steering() const { return {cast.own.size(), pads}; }
  // It knows no talk, colours or lengths, and cannot end a match.
  [[nodiscard]] bool has_old_server() const { return version == wire::Version::v1; }
  [[nodiscard]] bool may_talk() const { return !has_old_server() && !is_solo() && !cast.own.empty(); }
  // The match is over, and the roster that says so has come too.
  [[nodiscard]] bool has_final_roster() const {
    return picture && picture->confirmed.stage == wire::Stage::results && roster.replay.empty();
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
  wire::RoomList room_list;
  wire::Roster roster;
  Cast cast;
  std::vector<sim::Seat> places;  // this client's seats, in the order in which it took them
  Pads pads;                      // that the seats were dealt to: it does not change during a match
  std::optional<client::Picture> picture;
};

}  // namespace mazechase::view
