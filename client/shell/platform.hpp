// All that the screens need of the machine that they run on. Nothing here may keep a frame waiting for the network.
#pragma once

#include "client/core/driver.hpp"
#include "client/profile/profile.hpp"
#include "common/lang/language.hpp"
#include "common/replay/recording.hpp"

namespace mazechase::view {

using client::Destination;

// What the menus may offer.
struct Abilities {
  bool hosts = false;
  bool searches_lan = false;
  bool reads_clipboard = false;
  bool quits = false;
  bool picks_files = false;
  std::string home;           // the link of the server that the game came from, if it came from one
  std::string home_password;  // that server's, if the link that opened the game had it
};

struct NearbyServer {
  std::string address;
  wire::Found found;
};

// An HTTP request that is under way.
class Download {
 public:
  struct Answer {
    int status = 0;
    std::string body;
    std::string key;  // from wire::kReplayKeyHeader
  };

  virtual ~Download() = default;
  // Nothing yet, or the answer, once. Throws InputError if there will be none.
  virtual std::optional<Answer> poll() = 0;
};

// Those that open something throw InputError.
class Platform {
 public:
  virtual ~Platform() = default;

  [[nodiscard]] virtual Abilities abilities() const = 0;
  virtual Profile& profile() = 0;
  // `chosen` is the code in the settings. With none it is the system's, and a flag or a link goes before both. While
  // a catalogue is on its way, the last one serves.
  virtual const lang::Language& language(const std::string& chosen) = 0;
  // The player has picked that one, so the flag or the link counts no more.
  virtual void note_language_choice(const std::string& chosen) = 0;

  virtual std::unique_ptr<client::Driver> open(const Destination& destination) = 0;
  virtual std::unique_ptr<Download> download(const wire::ReplayLink& link, const std::string& password) = 0;
  virtual void start_lan_search() {}
  // Nothing until the search has ended.
  virtual std::optional<std::vector<NearbyServer>> lan_servers() { return std::nullopt; }

  // A file that was dropped on the window, or one from Storage::path_of().
  virtual replay::Recording open_recording(const std::string& path) = 0;
  virtual sim::Course load_course(std::string_view name_or_path, const sim::Rules& rules) = 0;
  virtual std::string read_file(const std::string& path, std::size_t max_bytes) = 0;
  // The file that the player picks comes as a dropped one.
  virtual void pick_file() {}
  // Changes when stored replays come to light that the game did not write itself.
  [[nodiscard]] virtual int replays_version() const { return 0; }
  // Puts a file among the player's downloads, replacing none. Returns what is known to have happened, as a sentence.
  virtual std::string hand_out(const std::string& name, std::string_view bytes) = 0;

  [[nodiscard]] virtual std::int64_t seconds_since_1970() const = 0;
  // Through a strftime pattern.
  [[nodiscard]] virtual std::string local_time(std::int64_t seconds, const char* pattern) const = 0;
  virtual wire::Entropy entropy() = 0;
  // For trouble that comes when no screen is left to show it.
  virtual void report(const std::string& problem) = 0;
};

}  // namespace mazechase::view
