// What the parts of the server screen share: a copy of what the client knows, and the way to ask things of it.
#pragma once

#include "client/core/picture.hpp"
#include "client/view/cast.hpp"
#include "client/view/screen.hpp"

namespace mazechase::view {

inline constexpr const char* kTakeASeat = "Take a seat";

struct Visit {
  void request(const wire::Request& request) const {
    link->visit([&](client::Client& client, wire::Time now) { client.request(request, now); });
  }

  void take_seat(const Settings& settings) const { request(wire::TakeSeat{name(settings)}); }

  [[nodiscard]] bool is_own(bool wire::RosterEntry::*quality) const {
    return std::ranges::any_of(roster.players, [&](const auto& entry) { return entry.yours && entry.*quality; });
  }
  // No other client has a seat.
  [[nodiscard]] bool is_alone() const {
    return std::ranges::all_of(roster.players, [](const auto& entry) { return entry.yours || entry.house_bot; });
  }
  [[nodiscard]] std::string name(const Settings& settings) const {
    return plan.name.empty() ? settings.name : plan.name;
  }

  Plan plan;
  std::unique_ptr<Link> link;
  client::Status status = client::Status::connecting;
  wire::Refusal trouble;
  std::vector<wire::RoomSummary> rooms;
  wire::Roster roster;
  Cast cast;
  std::optional<client::Picture> picture;
};

// The parts. Those that return true want to leave.
bool run_lobby(Pass& pass, const Visit& visit);

struct Results {
  enum class Choice : std::uint8_t { none, lobby, leave };

  static Choice run(Pass& pass, const Visit& visit, bool is_new_best);
};

class RoomList {
 public:
  void run(Pass& pass, const Visit& visit);

 private:
  std::string new_room_;
  std::string new_password_;
  int first_ = 0;
};

// What the lobby and the results say while they wait for players to be ready.
std::string waiting_note(const Visit& visit);
// Their main button, which offers a spectator a seat.
void ready_button(Pass& pass, const Visit& visit, Box box, const std::string& to_start, const std::string& to_wait);

}  // namespace mazechase::view
