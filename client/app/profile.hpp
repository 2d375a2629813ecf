// The player's files: settings.toml, scores.toml and replays/.
#pragma once

#include <filesystem>
#include <set>

#include "client/core/client.hpp"
#include "client/view/settings.hpp"

namespace mazechase::app {

// A damaged file is set aside, and one from a newer mazechase is left alone. Neither stops the game.
class Profile {
 public:
  static constexpr int kFormatVersion = 1;
  static constexpr std::size_t kScoresPerTable = 10;
  static constexpr std::size_t kMaxScores = 2000;

  explicit Profile(std::filesystem::path folder);

  [[nodiscard]] const std::filesystem::path& folder() const { return folder_; }
  [[nodiscard]] const view::Settings& settings() const { return settings_; }
  [[nodiscard]] const std::vector<view::BestScore>& scores() const { return scores_; }
  // Sentences about what could not be read.
  [[nodiscard]] const std::vector<std::string>& problems() const { return problems_; }

  // From now on nothing is written.
  void seal() { folder_.clear(); }

  // These throw InputError.
  void save(const view::Settings& settings);
  void add(view::BestScore score);
  std::filesystem::path save(const client::ReplayFile& replay);

 private:
  template <class Read>
  void load(const std::string& name, Read read);
  void load_scores();
  void store(const std::string& name, const std::string& text);

  std::filesystem::path folder_;
  view::Settings settings_;
  std::vector<view::BestScore> scores_;
  std::vector<std::string> problems_;
  std::set<std::string> left_alone_;
};

}  // namespace mazechase::app
