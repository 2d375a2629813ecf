// A named place with a lobby, one match at a time, and everyone who plays or watches it.
// room.cpp has its life from frame to frame; room_requests.cpp has what its clients can ask of it.
#pragma once

#include "server/core/match_record.hpp"
#include "server/core/status.hpp"

namespace mazechase::server {

class Room {
 public:
  // Throws InputError for settings that are not on offer.
  Room(std::string name, std::string password, wire::RoomSettings settings, Context& context);

  void tick(Context& context);

  // Starts loading what tick() will touch. Between two ticks of a room, the kernel's work has emptied the cache.
  void prefetch() const;

  // Lets the session in as its join asks, or says why not. The password has been checked.
  std::optional<wire::Refusal> admit(Session& session, Context& context);

  enum class Seats : bool { release, hold };
  void dismiss(Session& session, Seats seats);

  void handle(Session& session, const wire::Request& request, Context& context);

  // Ends the match and every session.
  void close(const wire::Refusal& goodbye, Context& context);

  [[nodiscard]] const std::string& name() const { return name_; }
  [[nodiscard]] const wire::RoomSettings& settings() const { return settings_; }
  [[nodiscard]] const std::string& password() const { return password_; }
  [[nodiscard]] const wire::Scene& scene() const { return scene_; }
  [[nodiscard]] const std::vector<Session*>& audience() const { return audience_; }
  [[nodiscard]] bool is_deserted() const { return seating_.clients().empty(); }
  [[nodiscard]] bool has_match() const { return match_ != nullptr; }
  [[nodiscard]] bool holds_seat_for(const wire::Join& join) const;
  // The session that has the same resume token.
  [[nodiscard]] const Session* session_with(const wire::Join& join) const;
  [[nodiscard]] wire::RoomSummary summary() const;
  [[nodiscard]] RoomStatus status() const;

 private:
  using Denial = std::optional<std::string>;

  void watch_presence(Context& context);
  void wait_for_ready(const Context& context);
  void complete_inputs(sim::Inputs& inputs, Context& context);
  void begin_countdown(int frames);
  void begin_match(Context& context);
  void end_match(Context& context);
  void broadcast(Context& context);
  void update(Session& session, Context& context);

  void take_seat(Session& session, std::string name, Context& context);
  void vacate(sim::Seat seat);
  void seating_changed();
  void show_opening();
  [[nodiscard]] std::size_t spectators() const;
  [[nodiscard]] Denial needs_owner(const Session& session) const;

  Denial on(Session& session, const wire::SetReady& request, Context& context);
  Denial on(Session& session, const wire::RoomSettings& request, Context& context);
  Denial on(Session& session, const wire::RemovePlayer& request, Context& context);
  Denial on(Session& session, const wire::TakeSeat& request, Context& context);
  Denial on(Session& session, const wire::GiveUpSeat& request, Context& context);
  Denial on(Session& session, const wire::SetPaused& request, Context& context);
  Denial on(Session& session, const wire::FetchReplay& request, Context& context);

  std::vector<Session*> audience_;  // players too
  const PreparedSetup* setup_;
  std::unique_ptr<MatchRecord> match_;
  sim::SeatSet leavers_;  // still in the state until the next tick
  std::uint32_t roster_version_ = 1;
  bool spectators_changed_ = false;
  wire::Scene scene_;
  Seating seating_;
  wire::Baselines baselines_;

  std::string name_;
  std::string password_;
  wire::RoomSettings settings_;
  std::optional<SharedReplay> last_replay_;
  std::vector<wire::Token> removed_;
};

}  // namespace mazechase::server
