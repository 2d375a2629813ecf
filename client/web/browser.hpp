#pragma once

#include "client/shell/platform.hpp"
#include "client/web/page_languages.hpp"
#include "client/web/socket_driver.hpp"

namespace mazechase::web {

// What a page can do: reach servers by WebSocket, play alone, and keep files in the browser.
class Browser final : public view::Platform {
 public:
  // `home` is the front page of the server that it came from, or empty.
  Browser(Script page, std::string home);

  // Null unless the player is at a server.
  [[nodiscard]] SocketDriver* driver() const { return driver_; }
  void set_home_password(std::string password) { home_password_ = std::move(password); }

  [[nodiscard]] view::Abilities abilities() const override;
  view::Profile& profile() override { return profile_; }
  const lang::Language& language(const std::string& chosen) override { return languages_.language(chosen); }
  void note_language_choice(const std::string& chosen) override { languages_.note_choice(chosen); }
  PageLanguages& languages() { return languages_; }
  std::unique_ptr<client::Driver> open(const client::Destination& destination) override;
  std::unique_ptr<view::Download> download(const wire::ReplayLink& link, const std::string& password) override;
  replay::Recording open_recording(const std::string& path) override;
  sim::Course load_course(std::string_view name_or_path, const sim::Rules& rules) override;
  std::string read_file(const std::string& path, std::size_t max_bytes) override;
  std::string hand_out(const std::string& name, std::string_view bytes) override;
  void pick_file() override { page_.call<void>("pickFile"); }
  [[nodiscard]] int replays_version() const override { return page_["storage"]["replaysVersion"].as<int>(); }
  [[nodiscard]] std::int64_t seconds_since_1970() const override;
  [[nodiscard]] std::string local_time(std::int64_t seconds, const char* pattern) const override;
  wire::Entropy entropy() override { return wire::Entropy::from_system(); }
  void report(const std::string& problem) override;

 private:
  Script page_;
  std::string home_;
  std::string home_password_;
  view::Profile profile_;
  PageLanguages languages_{page_["languages"]};
  SocketDriver* driver_ = nullptr;
};

}  // namespace mazechase::web
