// A named place that goes from lobby to countdown, match and results. It moves the scene from stage to stage, and lets
// each request through to the part that it concerns.
#pragma once

#include "server/core/mazes/maze_upload.hpp"
#include "server/core/room/broadcaster.hpp"
#include "server/core/room/lobby.hpp"
#include "server/core/room/match/series.hpp"
#include "server/core/room/saved_room.hpp"
#include "server/core/room/seats/ban_list.hpp"
#include "server/core/server_info.hpp"
#include "server/core/status.hpp"

namespace mazechase::server {

// What is settled when a room opens.
struct RoomOptions {
  std::string name;
  std::string password;
  wire::Host opener;
  bool is_public = false;
  std::string daily_player;  // empty unless the room is that player's daily run
};

// The server's parts that rooms use. A room hands each of its own parts only what that needs.
struct RoomServices {
  const ServerInfo& server;
  SessionIo& io;
  LoadControl& load;
  MazeSupply& mazes;
  Archive& archive;
  Journal& journal;
  RoomKeeper* keeper = nullptr;
};

class Room {
 public:
  // Throws InputError for settings that are not on offer.
  Room(RoomOptions options, wire::RoomSettings settings, const RoomServices& services);

  // Takes up where the room of this name and password was when the server stopped, if there was one. Those who opened
  // it then do not have their `join`'s choices made again.
  void recall(const wire::Join& join);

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
  Verdict on(Session& session, const wire::RunCup& request);
  Verdict on(Session& session, const wire::HandRemote& request);
  Verdict on(Session& session, const wire::Vote& request);
  Verdict on(Session& session, const wire::Wave& request);
  Verdict on(Session& session, const wire::MazePiece& request);

  [[nodiscard]] const std::string& name() const { return options_.name; }
  [[nodiscard]] const std::string& password() const { return options_.password; }
  [[nodiscard]] bool is_public() const { return options_.is_public; }
  // One seat, settings that nobody can change, no pause and no stand-in.
  [[nodiscard]] bool is_a_daily_run() const { return is_a_daily_run_; }
  [[nodiscard]] const wire::Scene& scene() const { return scene_; }
  [[nodiscard]] const sim::Setup& setup() const { return lobby_.setup().setup; }
  [[nodiscard]] const Lobby& lobby() const { return lobby_; }
  [[nodiscard]] const Seating& seating() const { return seating_; }
  [[nodiscard]] const std::vector<Broadcaster::Listener>& audience() const { return broadcaster_.listeners(); }
  [[nodiscard]] bool is_deserted() const {
    return seating_.clients().empty() && !screens_.keeps_room_open(services_.io.now);
  }
  [[nodiscard]] const std::optional<Cup>& cup() const { return cup_; }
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
  void refresh_setup();
  void return_to_lobby();

  void stop_match();
  void start_when_allowed(Lobby::Start start);

  // evening.cpp has these.
  [[nodiscard]] bool is_in_a_cup() const { return cup_ && cup_->phase() != Cup::Phase::over; }
  [[nodiscard]] bool is_cup_paused() const { return cup_ && cup_->is_paused(); }
  void start_cup(int minutes);
  void drive_cup();
  void deal_cup_game();
  // Nothing for a game that did not count.
  std::optional<CupOutcome> score_cup_game();
  [[nodiscard]] std::string cup_id() const;
  void enter_players_in_cup();
  void pause_cup(bool paused);
  void end_cup();
  [[nodiscard]] std::string saving_key() const;
  void save();

  void make_way();
  void take_seat(Session& session, const std::string& name);
  bool get_in_line(Session& session, const std::string& name);
  bool make_seats_free(std::size_t wanted);
  void vacate(sim::SeatSet seats);
  void give_up_held(sim::SeatSet seats);
  void seating_changed();

  [[nodiscard]] Verdict check_upload(const Session& session, std::size_t bytes) const;
  void collect_maze(const MazeOrder::Outcome& outcome);

  [[nodiscard]] bool shows_opening() const { return !has_match() && scene_.stage != wire::Stage::results; }
  [[nodiscard]] std::size_t spectators() const;
  [[nodiscard]] bool is_between_matches() const { return wire::is_between_matches(scene_.stage); }
  [[nodiscard]] bool is_owned_by(const Session& session) const;
  [[nodiscard]] Verdict needs_owner(const Session& session) const;
  [[nodiscard]] wire::Roster roster(const Session& reader) const;
  [[nodiscard]] bool is_a_spectator(const Session& session) const;
  void describe_terms(wire::Roster& roster) const;
  [[nodiscard]] sim::PerSeat<sim::Team> teams_for_next_match() const;

  const RoomServices& services_;
  RosterVersion roster_version_;
  bool setup_may_be_stale_ = false;
  bool needs_saving_ = true;
  bool has_cup_to_drive_ = false;  // here, since every tick asks
  bool is_a_daily_run_;            // likewise
  int round_noted_ = 0;            // the last of this match whose maze the lobby knows of
  std::unique_ptr<MazeUpload> upload_;
  wire::Scene scene_;
  Seating seating_{roster_version_};
  Series series_;
  Lobby lobby_;
  Broadcaster broadcaster_;
  BanList bans_{roster_version_};
  RoomOptions options_;
  BigScreens screens_;
  std::optional<Cup> cup_;
  bool was_left_on_purpose_ = false;              // by the last who went
  std::vector<wire::ResumeToken> lapsed_tokens_;  // so that whoever comes back too late can be told
};

}  // namespace mazechase::server
