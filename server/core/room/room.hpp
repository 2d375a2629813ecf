// A named place that goes from lobby to countdown, match and results. It moves the scene from stage to stage, and lets
// each request through to the part that it concerns.
#pragma once

#include "server/core/mazes/maze_upload.hpp"
#include "server/core/room/ban_list.hpp"
#include "server/core/room/broadcaster.hpp"
#include "server/core/room/lobby.hpp"
#include "server/core/room/series.hpp"
#include "server/core/server_info.hpp"
#include "server/core/status.hpp"

namespace mazechase::server {

// What is settled when a room opens.
struct RoomOptions {
  std::string name;
  std::string password;
  wire::Host opener;
  bool is_public = false;
};

// The server's parts that rooms use. A room hands each of its own parts only what that needs.
struct RoomServices {
  const ServerInfo& server;
  SessionIo& io;
  LoadControl& load;
  MazeSupply& mazes;
  Archive& archive;
  Journal& journal;
};

class Room {
 public:
  // Throws InputError for settings that are not on offer.
  Room(RoomOptions options, wire::RoomSettings settings, const RoomServices& services);

  void tick();
  // These start loading what tick() will touch: the room itself, and then what it points to. Between two ticks of a
  // room, the kernel's work has emptied the cache.
  void prefetch_own() const;
  void prefetch_parts() const;

  // Lets the session in as its join asks, or says why not. The password has been checked.
  std::optional<wire::Refusal> admit(Session& session);
  enum class Seats : bool { release, hold };
  void dismiss(const Session& session, Seats seats);
  // Ends the match and every session.
  void close(const wire::Refusal& goodbye);
  void resend_roster() { roster_version_.raise(); }

  Verdict on(Session& session, const wire::SetReady& request);
  Verdict on(Session& session, const wire::RoomSettings& request);
  Verdict on(Session& session, const wire::RemovePlayer& request);
  Verdict on(Session& session, const wire::Readmit& request);
  Verdict on(Session& session, const wire::TakeSeat& request);
  Verdict on(Session& session, const wire::GiveUpSeat& request);
  Verdict on(Session& session, const wire::SetPaused& request);
  Verdict on(Session& session, const wire::FetchReplay& request);
  Verdict on(Session& session, const wire::Dress& request);
  Verdict on(Session& session, const wire::Assign& request);
  Verdict on(Session& session, const wire::Talk& request);
  Verdict on(Session& session, const wire::EndMatch& request);
  Verdict on(Session& session, const wire::MazePiece& request);

  [[nodiscard]] const std::string& name() const { return options_.name; }
  [[nodiscard]] const std::string& password() const { return options_.password; }
  [[nodiscard]] bool is_public() const { return options_.is_public; }
  [[nodiscard]] const wire::Scene& scene() const { return scene_; }
  [[nodiscard]] const sim::Setup& setup() const { return lobby_.setup().setup; }
  [[nodiscard]] const Lobby& lobby() const { return lobby_; }
  [[nodiscard]] const Seating& seating() const { return seating_; }
  [[nodiscard]] const std::vector<Broadcaster::Listener>& audience() const { return broadcaster_.listeners(); }
  [[nodiscard]] bool is_deserted() const { return seating_.clients().empty(); }
  [[nodiscard]] bool has_match() const { return series_.match() != nullptr; }
  [[nodiscard]] bool holds_seat_for(const Session& session) const;
  [[nodiscard]] bool keeps_out(const Session& session) const;
  [[nodiscard]] const Session* session_with(const wire::ResumeToken& token) const;

  [[nodiscard]] wire::RoomSummary summary() const;
  [[nodiscard]] RoomStatus status() const;

 private:
  sim::Inputs take_presses();
  void watch_presence();
  void wait_for_ready();
  void begin_countdown(int frames);
  void begin_match();
  void end_match();
  void show_opening();
  void return_to_lobby();

  void take_seat(Session& session, const std::string& name);
  bool make_seats_free(std::size_t wanted);
  void vacate(sim::SeatSet seats);
  void give_up_held(sim::SeatSet seats);
  void seating_changed();

  [[nodiscard]] Verdict check_upload(const Session& session, std::size_t bytes) const;
  void collect_maze(const MazeOrder::Outcome& outcome);

  [[nodiscard]] bool shows_opening() const { return !has_match() && scene_.stage != wire::Stage::results; }
  [[nodiscard]] std::size_t spectators() const { return audience().size() - seating_.connected_clients(); }
  [[nodiscard]] bool is_between_matches() const { return wire::is_between_matches(scene_.stage); }
  [[nodiscard]] bool is_owned_by(const Session& session) const;
  [[nodiscard]] Verdict needs_owner(const Session& session) const;
  [[nodiscard]] wire::Roster roster(sim::SeatSet yours) const;
  void describe_terms(wire::Roster& roster) const;

  const RoomServices& services_;
  RosterVersion roster_version_;
  bool setup_may_be_stale_ = false;
  int round_noted_ = 0;  // the last of this match whose maze the lobby knows of
  std::unique_ptr<MazeUpload> upload_;
  wire::Scene scene_;
  Seating seating_{roster_version_};
  Series series_;
  Lobby lobby_;
  Broadcaster broadcaster_;
  BanList bans_{roster_version_};
  RoomOptions options_;
  std::vector<wire::ResumeToken> lapsed_tokens_;  // so that whoever comes back too late can be told
};

}  // namespace mazechase::server
