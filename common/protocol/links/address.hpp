// Where a room is: as an address that people type, or as a link that they paste.
#pragma once

#include <optional>
#include <string>

#include "common/link/datagram.hpp"
#include "common/protocol/messages.hpp"

namespace mazechase::wire {

// A server's HTTP side, perhaps behind a proxy.
struct WebRoot {
  std::string host;
  std::uint16_t port = kDefaultPort;
  bool secure = false;
  std::string path = "/";  // escaped; it starts and ends with a slash

  bool operator==(const WebRoot&) const = default;

  // The host, and the port unless it is the scheme's own.
  [[nodiscard]] std::string authority() const;
  // "https://example.org/games/"
  [[nodiscard]] std::string url() const;
  // "https://example.org/games/play/den#secret"
  [[nodiscard]] std::string room_link(const std::string& room, const std::string& secret = {},
                                      Intent intent = Intent::play) const;
  [[nodiscard]] std::string daily_link() const { return url() + "play/?daily"; }
  // "https://example.org/games/race/match.mcr#key"
  [[nodiscard]] std::string race_link(const std::string& name, const std::string& key = {}) const;
  // "https://example.org/games/replay/match.mcr?at=600#key"
  [[nodiscard]] std::string replay_link(const std::string& name, const std::string& key = {},
                                        std::optional<sim::Tick> at = {}) const;
};

// HOST[:PORT][/ROOM], or a link to /play/ROOM, /watch/ROOM or /screen/ROOM.
struct Address {
  std::string host;
  std::uint16_t port = kDefaultPort;  // for UDP
  std::string room{kDefaultRoom};
  bool names_room = false;   // or else leaves it to its default
  WebRoot web;               // of a plain address, the same host and port
  bool is_link = false;      // then `port` is only a guess, and the server knows better
  bool watches = false;      // the link is a spectator's
  bool is_a_screen = false;  // or a big screen's
  bool is_a_pad = false;     // it has ?pad, as the code on a big screen does
  bool is_daily = false;     // it has ?daily in place of a room
  std::string secret;        // from a link's fragment
  std::string player_name;   // from a link's ?name=
  RoomSettings settings;     // from its other parameters, for a room that it opens

  bool operator==(const Address&) const = default;

  [[nodiscard]] std::string host_and_port() const;
  // For messages.
  [[nodiscard]] std::string server() const { return is_link ? web.url() : host_and_port(); }
  // The same for every way to write one server, whatever the room.
  [[nodiscard]] std::string server_name() const;
  // Without the parts that are at their default, and without the secret.
  [[nodiscard]] std::string shortest() const;
};

// The header in which a server tells a private replay's key to whoever may have that replay.
inline constexpr const char* kReplayKeyHeader = "mazechase-replay-key";

// A link to a replay's file, /api/replays/NAME; to its viewer, /replay/NAME?at=TICK; or to a run against it.
struct ReplayLink {
  static constexpr std::string_view kReplayFiles = "/api/replays/";

  WebRoot web;
  std::string target;  // of the file
  std::optional<sim::Tick> at;
  bool is_a_race = false;  // the link is /race/NAME
  std::string secret;      // from the fragment: a password, or the key
  std::string key;         // that opens this replay and nothing else, once its server has told it

  // A replay may be fetched from any link, but only these cannot mean a room.
  [[nodiscard]] bool is_on_a_server() const { return target.find(kReplayFiles) != std::string::npos; }
  // The viewer's link to that tick, with the key and never the secret. Only for a replay that is on a server.
  [[nodiscard]] std::string moment(sim::Tick tick) const;
};

// These throw InputError.
Address parse_address(std::string_view text);
// An http or https URL, taken as the server's front page.
WebRoot parse_web_root(std::string_view text);
// Nothing for what is no http or https link, such as a file's name.
std::optional<ReplayLink> parse_replay_link(std::string_view text);

}  // namespace mazechase::wire
