// The player's files: settings.toml, scores.toml, servers.toml and replays/.
#pragma once

#include <set>

#include <map>
#include "client/core/client.hpp"
#include "client/profile/settings.hpp"
#include "client/profile/storage.hpp"

namespace mazechase::view {

// A damaged file is set aside, and one from a newer mazechase is left alone. Neither stops the game.
class Profile {
 public:
  static constexpr int kFormatVersion = 1;
  static constexpr std::size_t kScoresPerTable = 10;

  static constexpr const char* kReplayFolder = "replays/";

  Profile(std::unique_ptr<Storage> storage, std::string default_name);

  Storage& storage() { return *storage_; }
  [[nodiscard]] const Settings& settings() const { return settings_; }
  // Each table together, best first.
  [[nodiscard]] const std::vector<BestScore>& scores() const { return scores_; }
  // The key that a server has proved before, by its wire::Address::server_name().
  std::optional<wire::IdentityKey> identity_of(const std::string& server);
  // Made on first use. Nothing where it cannot be kept, since it would then be another each time.
  std::optional<wire::HashKey> device_key(wire::Entropy entropy);
  // Sentences about what could not be read.
  [[nodiscard]] const std::vector<Message>& problems() const { return problems_; }

  // A replay's name is the server's, so it is not trusted to stay in the folder. Empty for an empty one.
  static std::string file_name_for(const std::string& replay);

  // From now on nothing is written.
  void seal() { sealed_ = true; }
  [[nodiscard]] bool is_writable() const { return !sealed_ && storage_->lasts(); }

  // These throw InputError.
  // Quick enough for each keystroke. A power cut may yet undo it, until flush_settings().
  void save(const Settings& settings);
  void flush_settings();
  void add(BestScore score);
  // From another profile's scores.toml and servers.toml, which are sound. What is here already stays.
  void add_scores_in(const std::string& file);
  void add_servers_in(const std::string& file);
  // The scores of a match so far, in case the page is reloaded or the program dies. With none, the note goes.
  void note_running(const std::string& run, const std::vector<BestScore>& scores);
  // Adds what such notes hold. At the start.
  void add_interrupted_runs();
  // With no key, the server is forgotten.
  void set_identity(const std::string& server, const std::optional<wire::IdentityKey>& key);
  // Returns its name within kReplayFolder.
  std::string save(const client::ReplayFile& replay);

 private:
  struct KnownServer {
    std::string name;
    wire::IdentityKey key;
  };

  template <class Read>
  void load(const std::string& name, Read read);
  void load_scores();
  void save_scores();
  void load_servers();
  void store(const std::string& name, const std::string& text);

  std::unique_ptr<Storage> storage_;
  bool sealed_ = false;
  bool has_hasty_settings_ = false;
  Settings settings_;
  Settings saved_settings_;
  std::vector<BestScore> unsaved_scores_;  // they go in with the next that can be saved
  std::vector<BestScore> scores_;
  std::vector<KnownServer> servers_;  // the newest last
  std::vector<Message> problems_;
  std::set<std::string> left_alone_;
  std::map<std::string, Message> unreadable_;  // why, by name
};

}  // namespace mazechase::view
