// The reliable channel's messages, as checked plain structs. proto/messages.proto explains the fields.
// Every name and sentence that comes out of a decode has been cleaned, and every list is bounded.
#pragma once

#include <string>
#include <variant>
#include <vector>

#include "common/base/ranges.hpp"
#include "common/bot/strength.hpp"
#include "common/link/bytes.hpp"
#include "common/link/refusal.hpp"
#include "common/protocol/evening.hpp"
#include "common/protocol/links/room_name.hpp"
#include "common/protocol/outfit.hpp"
#include "common/protocol/result.hpp"
#include "common/protocol/scene.hpp"
#include "common/protocol/score_tables.hpp"
#include "common/protocol/words/phrases.hpp"
#include "common/sim/rules/length.hpp"
#include "common/sim/rules/twists.hpp"

namespace mazechase::wire {

inline constexpr std::size_t kMaxSeatsPerClient = 4;
inline constexpr std::size_t kMaxPasswordBytes = 256;
inline constexpr std::size_t kMaxPageUrlBytes = 300;
inline constexpr std::size_t kMaxListedRooms = 200;
inline constexpr std::size_t kMaxListedRemovals = 16;
inline constexpr std::size_t kMaxSharedReplayBytes = std::size_t{256} * 1024;

// In a request, what is empty stays as it is.
struct RoomSettings {
  std::string rules;
  std::string mode;
  std::string maze;
  std::optional<int> bots;
  std::optional<bot::Strength> bot_strength;
  std::optional<sim::Length> length;
  std::optional<int> teams;  // 0 for none
  std::optional<sim::HouseRules> house;
  std::optional<int> cup;  // in minutes; 0 for single matches

  bool operator==(const RoomSettings&) const = default;
};

enum class Intent : std::uint8_t { play, watch, browse, screen };

struct Join {
  Intent intent = Intent::play;
  std::string room{kDefaultRoom};
  std::string password;
  std::vector<std::string> names;
  std::optional<ResumeToken> resume_token;
  bool bot = false;
  RoomSettings settings;
  std::optional<DeviceId> device;
  bool waits = false;
  bool daily = false;
};

struct SetReady {
  bool ready = true;
};
struct RemovePlayer {
  sim::Seat seat{};
  bool whole_address = false;
  PlayerId player{};
};

enum class RemovalId : std::uint32_t {};

struct Readmit {
  RemovalId id{};
};
struct TakeSeat {
  std::string name;
};
struct GiveUpSeat {
  sim::Seat seat{};
};
struct SetPaused {
  bool paused = true;
};
struct ListRooms {};
struct FetchReplay {
  std::uint32_t offset = 0;
};
struct Dress {
  sim::Seat seat{};
  std::string name;
  std::optional<Outfit> outfit;
};
struct Talk {
  sim::Seat seat{};
  Phrase phrase = Phrase::smile;

  bool operator==(const Talk&) const = default;
};
struct EndMatch {
  bool restart = false;
};

struct Assign {
  sim::Seat seat{};
  std::optional<sim::Team> team;
  std::optional<int> help;
};

struct MazePiece {
  std::string name;
  std::uint32_t size = 0;
  std::uint32_t offset = 0;
  std::string data;
};

// A maze file as requests that each fit within the limit.
std::vector<MazePiece> pieces_of_maze(const std::string& name, std::string_view file);

// A kind from a newer program.
struct Unknown {};

using Request =
    std::variant<Unknown, Join, SetReady, RoomSettings, RemovePlayer, TakeSeat, GiveUpSeat, SetPaused, ListRooms,
                 FetchReplay, Dress, Talk, EndMatch, MazePiece, Readmit, Assign, RunCup, HandRemote, Vote, Wave>;

struct RosterEntry {
  sim::Seat seat{};
  std::string name;
  bool yours = false;
  bool owner = false;
  bool ready = false;
  bool bot = false;
  bool house_bot = false;
  bool stand_in = false;
  bool waiting = false;
  Outfit outfit = usual_outfit(seat);
  std::uint32_t wins = 0;
  bool score_counts = false;
  std::uint32_t stand_in_points = 0;
  PlayerId id{};
  sim::Team team = sim::Team::none;
  int help = 0;

  bool operator==(const RosterEntry&) const = default;
};

// Where browsers find this server's page.
struct PageLocation {
  std::string url;         // of the front page, if the host has named it
  std::uint16_t port = 0;  // else this TCP port of the server's address; 0 if it has no page

  bool operator==(const PageLocation&) const = default;
};

struct Removal {
  RemovalId id{};
  std::string name;

  bool operator==(const Removal&) const = default;
};

struct Roster {
  std::string room;
  std::vector<RosterEntry> players;
  std::uint32_t spectators = 0;
  RoomSettings settings;
  std::vector<std::string> mazes;
  bool locked = false;
  PageLocation page;
  std::string replay;
  bool lights_on = false;
  bool takes_mazes = false;
  std::string secret;
  std::vector<Removal> removed;
  bool is_public = false;
  Company company;
  std::optional<Result> result;
  std::vector<Waiting> line;
  std::optional<CupReport> cup;
  std::optional<ScreenReport> screen;
  bool you_own = false;
  std::string daily_player;

  bool operator==(const Roster&) const = default;
};

struct SetupNotice {
  SetupId id{};
  std::string packed;
};

struct RoomSummary {
  std::string name;
  std::string rules;
  std::string mode;
  std::uint32_t players = 0;
  std::uint32_t spectators = 0;
  bool playing = false;
  bool record_run = false;

  bool operator==(const RoomSummary&) const = default;
};

struct RoomList {
  std::vector<RoomSummary> rooms;
  std::uint32_t left_out = 0;
  std::string free_name{kDefaultRoom};
  bool one_room = false;
};

struct Remark {
  std::string text;
  Wording wording;
};

struct Denial : Remark {};
struct News : Remark {};

struct ReplayPiece {
  std::string name;
  std::uint32_t size = 0;
  std::uint32_t offset = 0;
  std::string data;
  std::string key;
};

using Notice = std::variant<Unknown, Roster, SetupNotice, RoomList, Denial, ReplayPiece, Talk, News, Cheer, Wave>;

std::string encode(const Request& request);
std::string encode(const Notice& notice);

// Nothing for bytes that do not parse, or for a value out of its range.
std::optional<Request> decode_request(std::string_view bytes);
std::optional<Notice> decode_notice(std::string_view bytes);

}  // namespace mazechase::wire
