// What the screens need of the network and the disk. Nothing here may keep a frame waiting for the network.
#pragma once

#include <filesystem>
#include <functional>

#include "client/core/client.hpp"
#include "client/view/settings.hpp"

namespace mazechase::view {

// Where to play, and how.
struct Plan {
  enum class Kind : std::uint8_t { solo, host, join, watch, browse };

  Kind kind = Kind::solo;
  std::string address;  // for a host, the one to listen on
  std::string room;     // if set, in place of the address's
  std::string name;     // if set, in place of the one in the settings
  std::string password;
  std::uint16_t port = wire::kDefaultPort;  // a host's
  wire::RoomSettings settings;              // on a server of its own, the maze may be a file
  bool predict = true;
  bool starts_at_once = false;

  [[nodiscard]] bool has_own_server() const { return kind == Kind::solo || kind == Kind::host; }
};

// A client that keeps running whatever the window does. Destroying the link leaves the room.
class Link {
 public:
  virtual ~Link() = default;
  // Does nothing while the address is being looked up.
  virtual void visit(const std::function<void(client::Client&, wire::Time now)>& work) = 0;
  // Why there will never be a client, if that is so.
  [[nodiscard]] virtual std::string failure() = 0;
  // What a host gives to friends.
  [[nodiscard]] virtual std::vector<std::string> invitations() const = 0;
};

struct NearbyServer {
  std::string address;
  wire::Found found;
};

// Those that open or save something throw InputError.
class Platform {
 public:
  virtual ~Platform() = default;

  virtual std::unique_ptr<Link> open(const Plan& plan) = 0;
  virtual void start_lan_search() = 0;
  // Nothing until the search has ended.
  virtual std::optional<std::vector<NearbyServer>> lan_servers() = 0;

  virtual void save(const Settings& settings) = 0;
  // Each table together, best first.
  [[nodiscard]] virtual const std::vector<BestScore>& best_scores() const = 0;
  virtual void add_score(BestScore score) = 0;

  [[nodiscard]] virtual std::filesystem::path replay_folder() const = 0;
  virtual std::filesystem::path save(const client::ReplayFile& replay) = 0;
};

}  // namespace mazechase::view
