// Where a player is going, and what keeps a client running once it is on its way.
#pragma once

#include <functional>

#include "client/core/client.hpp"
#include "common/protocol/links/address.hpp"
#include "common/protocol/opening.hpp"

namespace mazechase::replay {
struct Recording;
}

namespace mazechase::client {

struct Destination {
  enum class Kind : std::uint8_t { solo, host, join, watch, browse };
  // What browsing leads to, once the list of rooms has come.
  enum class Goal : std::uint8_t { choose, play_now, new_room };

  Kind kind = Kind::solo;
  std::string address;  // or a link; for a host, the address to listen on
  std::string room;     // if set, in place of the address's
  std::string name;     // if set, in place of the one in the settings
  std::string password;
  std::uint16_t port = wire::kDefaultPort;    // a host's
  std::optional<std::uint16_t> http_port;     // a host's; by default the same number
  std::string public_url;                     // a host's, if a tunnel of their own leads to it
  wire::RoomSettings settings;                // on a server of its own, the maze may be a file
  std::optional<wire::Transport> transport;   // by default whichever answers
  std::optional<wire::IdentityKey> identity;  // that the server is known by
  std::optional<wire::HashKey> device_key;
  std::shared_ptr<const sim::Maze> trial;          // a maze to try out alone, with no replay and no score kept
  std::shared_ptr<const replay::Recording> rival;  // a run to race; on this computer, that match is played again
  Goal goal = Goal::choose;
  bool predict = true;
  bool starts_at_once = false;
  bool is_a_screen = false;  // it hosts or joins as a big screen, with no seat
  bool is_a_pad = false;     // its player steers by a big screen, if there is one
  bool is_daily = false;     // today's run, on that server

  [[nodiscard]] bool has_own_server() const { return kind == Kind::solo || kind == Kind::host; }
};

// Where an address or a link leads: into the room that it names, or else to the list of rooms. Throws InputError.
Destination destination_of(const std::string& address);
// The same place, with neither a password nor its link's secret.
Destination without_password(Destination destination);
// What is given when a password is asked for. That may be a whole link, since nobody is ever shown a made-up secret.
std::string password_in(const std::string& typed);

ClientOptions client_options(const Destination& destination, const wire::Address& address);

// Feeds a client with datagrams and time, whatever the screens do. Destroying it leaves the room.
class Driver {
 public:
  virtual ~Driver() = default;

  // Before each pass of the screens, for a driver that has no thread or timer of its own.
  virtual void advance(wire::Time /*now*/) {}
  // `work` is told the client's own time. Nothing happens while the address is being looked up.
  virtual void visit(const std::function<void(Client&, wire::Time now)>& work) = 0;
  // Why there will never be a client, if that is so.
  [[nodiscard]] virtual Message failure() { return {}; }
  // Sentences for the player.
  virtual std::vector<Message> take_remarks() { return {}; }
  // The addresses that a host gives to friends.
  [[nodiscard]] virtual std::vector<std::string> invitations() const { return {}; }
  // For a host: lets people in from outside that way, or with none stops doing so. Neither waits.
  virtual void invite_outsiders(std::optional<wire::Opening::Way> /*way*/) {}
  [[nodiscard]] virtual wire::Opening opening() const { return {}; }
  // Whether the program for a tunnel is installed.
  [[nodiscard]] virtual bool can_tunnel() const { return false; }
};

}  // namespace mazechase::client
