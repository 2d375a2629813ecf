#pragma once

#include <filesystem>
#include <future>

#include "client/shell/platform.hpp"
#include "common/net/lan.hpp"

namespace mazechase::desktop {

// The real network and the real disk.
class Desktop : public view::Platform {
 public:
  // Without a folder for downloads, what the player takes out of the game goes into the profile's.
  explicit Desktop(view::Profile& profile, std::filesystem::path downloads = {})
      : profile_(profile), downloads_(std::move(downloads)) {}

  // The player's own. Empty if nothing may be written there.
  [[nodiscard]] std::filesystem::path folder() const;

  [[nodiscard]] view::Abilities abilities() const override;
  view::Profile& profile() override { return profile_; }
  std::unique_ptr<client::Driver> open(const client::Destination& destination) override;
  std::unique_ptr<view::Download> download(const wire::ReplayLink& link, const std::string& password) override;
  void start_lan_search() override;
  std::optional<std::vector<view::NearbyServer>> lan_servers() override;
  replay::Recording open_recording(const std::string& path) override;
  sim::Course load_course(std::string_view name_or_path, const sim::Rules& rules) override;
  std::string read_file(const std::string& path, std::size_t max_bytes) override;
  const lang::Language& language(const std::string& chosen) override;
  void note_language_choice(const std::string& /*chosen*/) override { insisted_language_.clear(); }
  // `insisted` is from the command line, or empty.
  void set_languages(std::string insisted, std::vector<std::string> preferred);
  std::string hand_out(const std::string& name, std::string_view bytes) override;
  [[nodiscard]] std::int64_t seconds_since_1970() const override;
  [[nodiscard]] std::string local_time(std::int64_t seconds, const char* pattern) const override;
  wire::Entropy entropy() override { return wire::Entropy::from_system(); }
  void report(const std::string& problem) override;

 private:
  std::string insisted_language_;
  std::vector<std::string> preferred_languages_;
  view::Profile& profile_;
  std::filesystem::path downloads_;
  std::future<std::vector<net::LanServer>> search_;
  std::optional<std::vector<view::NearbyServer>> found_;
};

// It blocks. Throws InputError if there is no answer.
view::Download::Answer fetch_replay(const wire::ReplayLink& link, const std::string& password);

}  // namespace mazechase::desktop
