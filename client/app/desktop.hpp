#pragma once

#include <ctime>

#include "client/app/network_link.hpp"
#include "client/app/profile.hpp"
#include "common/net/lan.hpp"

namespace mazechase::app {

// The real network and the real disk.
class Desktop : public view::Platform {
 public:
  explicit Desktop(Profile& profile) : profile_(profile) {}

  std::unique_ptr<view::Link> open(const view::Plan& plan) override {
    return std::make_unique<NetworkLink>(plan, profile_.folder());
  }

  void start_lan_search() override {
    if (search_.valid()) return;
    found_.reset();
    search_ = in_background([] { return net::search_lan(wire::kDefaultPort, std::chrono::milliseconds(900)); });
  }

  std::optional<std::vector<view::NearbyServer>> lan_servers() override {
    if (!is_ready(search_)) return found_;
    found_.emplace();
    for (const net::LanServer& server : search_.get()) found_->push_back({server.address.shortest(), server.found});
    return found_;
  }

  void save(const view::Settings& settings) override { profile_.save(settings); }
  [[nodiscard]] const std::vector<view::BestScore>& best_scores() const override { return profile_.scores(); }

  void add_score(view::BestScore score) override {
    score.when = std::time(nullptr);
    profile_.add(std::move(score));
  }

  [[nodiscard]] std::filesystem::path replay_folder() const override { return profile_.folder() / "replays"; }
  std::filesystem::path save(const client::ReplayFile& replay) override { return profile_.save(replay); }

 private:
  Profile& profile_;
  std::future<std::vector<net::LanServer>> search_;
  std::optional<std::vector<view::NearbyServer>> found_;
};

}  // namespace mazechase::app
