// A named place that goes from lobby to countdown, match and results, and what its clients can ask of it.
#pragma once

#include "server/core/ban_list.hpp"
#include "server/core/broadcaster.hpp"
#include "server/core/brought_maze.hpp"
#include "server/core/match.hpp"
#include "server/core/status.hpp"
#include "server/core/win_tally.hpp"

namespace mazechase::server {

// What is settled when a room opens.
struct Charter {
  std::string name;
  std::string password;
  wire::Host opener;
  bool is_public = false;
};

class Room {
 public:
  // Throws InputError for settings that are not on offer.
  Room(Charter charter, wire::RoomSettings settings, Context& context);

  void tick(Context& context);

  // Starts loading what tick() will touch. Between two ticks of a room, the kernel's work has emptied the cache.
  void prefetch() const;

  // Lets the session in as its join asks, or says why not. The password has been checked.
  std::optional<wire::Refusal> admit(Session& session, Context& context);

  enum class Seats : bool { release, hold };
  void dismiss(const Session& session, Seats seats);

  // Ends the match and every session.
  void close(const wire::Refusal& goodbye, Context& context);
  void resend_roster() { broadcaster_.roster_changed(); }

  // Each carries out a request, or says why not.
  using Denial = std::optional<std::string>;
  Denial on(Session& session, const wire::SetReady& request, Context& context);
  Denial on(Session& session, const wire::RoomSettings& request, Context& context);
  Denial on(Session& session, const wire::RemovePlayer& request, Context& context);
  Denial on(Session& session, const wire::Readmit& request, Context& context);
  Denial on(Session& session, const wire::TakeSeat& request, Context& context);
  Denial on(Session& session, const wire::GiveUpSeat& request, Context& context);
  Denial on(Session& session, const wire::SetPaused& request, Context& context);
  Denial on(Session& session, const wire::FetchReplay& request, Context& context);
  Denial on(Session& session, const wire::Dress& request, Context& context);
  Denial on(Session& session, const wire::Talk& request, Context& context);
  Denial on(Session& session, const wire::EndMatch& request, Context& context);
  Denial on(Session& session, const wire::MazePiece& request, Context& context);

  [[nodiscard]] const std::string& name() const { return charter_.name; }
  [[nodiscard]] const wire::RoomSettings& settings() const { return settings_; }
  [[nodiscard]] const std::string& password() const { return charter_.password; }
  [[nodiscard]] bool is_public() const { return charter_.is_public; }
  // Whether that address opened it, and its match would have started by now on a calmer server.
  [[nodiscard]] bool waits_for_load_of(const wire::Host& origin) const {
    return waits_for_load_ && charter_.opener == origin;
  }
  [[nodiscard]] const wire::Scene& scene() const { return scene_; }
  [[nodiscard]] const sim::Setup& setup() const { return setup_->setup; }
  [[nodiscard]] const Seating& seating() const { return seating_; }
  [[nodiscard]] const std::vector<Broadcaster::Listener>& audience() const { return broadcaster_.listeners(); }
  [[nodiscard]] bool is_deserted() const { return seating_.clients().empty(); }
  [[nodiscard]] bool has_match() const { return match_ != nullptr; }
  [[nodiscard]] bool holds_seat_for(const Session& session) const;
  [[nodiscard]] bool keeps_out(const Session& session) const;
  [[nodiscard]] const Session* session_with(const wire::ResumeToken& token) const;
  [[nodiscard]] wire::RoomSummary summary() const;
  [[nodiscard]] RoomStatus status() const;

 private:
  // A maze on its way in.
  struct Delivery {
    wire::SessionId sender{};
    wire::Host origin;
    std::size_t size = 0;
    std::string file;                  // so far
    std::shared_ptr<MazeOrder> order;  // once it is whole
  };

  sim::Inputs take_presses();
  void watch_presence(Context& context);
  void wait_for_ready(Context& context);
  void start_if_permitted(Context& context);
  void begin_countdown(int frames);
  void begin_match(Context& context);
  void end_match(Context& context);

  void take_seat(Session& session, std::string name, wire::Time now);
  bool make_seats_free(std::size_t wanted, Context& context);
  void vacate(sim::SeatSet seats);
  void seating_changed();
  [[nodiscard]] int bots_wanted() const;
  void show_opening();
  void choose_setup(Context& context);
  [[nodiscard]] wire::Refusal too_old_for_it() const;
  [[nodiscard]] Denial check_versions(const PreparedSetup& setup) const;

  Denial configure(const wire::RoomSettings& changes, Context& context);
  std::shared_ptr<const PreparedSetup> find_setup(const wire::RoomSettings& settings, Context& context,
                                                  Lights lights = Lights::by_the_rules);
  Denial may_send_maze(const Session& session, std::size_t bytes, Context& context) const;
  void collect_maze(Context& context);
  Denial adopt_maze(const MazeOrder::Outcome& outcome, const wire::Host& origin, Context& context);

  [[nodiscard]] bool shows_opening() const { return !match_ && scene_.stage != wire::Stage::results; }
  [[nodiscard]] std::size_t spectators() const { return audience().size() - seating_.connected_clients(); }
  [[nodiscard]] bool is_between_matches() const { return wire::is_between_matches(scene_.stage); }
  [[nodiscard]] bool is_owned_by(const Session& session) const;
  [[nodiscard]] Denial needs_owner(const Session& session) const;
  [[nodiscard]] wire::Roster roster(sim::SeatSet yours, const Context& context) const;

  std::shared_ptr<const PreparedSetup> setup_;
  std::unique_ptr<Match> match_;
  std::unique_ptr<Delivery> delivery_;
  wire::Scene scene_;
  Seating seating_;
  Broadcaster broadcaster_;

  Charter charter_;
  BanList bans_;
  MatchStarts::Permit permit_;
  bool waits_for_load_ = false;
  bool lights_on_ = false;
  bool setup_may_be_stale_ = false;
  wire::RoomSettings settings_;
  std::optional<SharedReplay> last_replay_;
  sim::PerSeat<Merit> last_merits_{};
  WinTally wins_;
  std::unique_ptr<BroughtMaze> brought_;
};

}  // namespace mazechase::server
