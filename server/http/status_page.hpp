#pragma once

#include "server/core/replay_keys.hpp"
#include "server/core/status.hpp"
#include "server/store/score_database.hpp"

namespace mazechase::server {

// What one visitor is allowed to see.
struct PageContent {
  std::string server_name;
  std::string address;  // to give to the game; empty if it is not known
  bool needs_password = false;
  bool draining = false;
  bool has_game = false;  // for browsers
  bool has_one_room = false;
  ReplayKeys keys;
  std::vector<const RoomStatus*> rooms;
  std::size_t hidden_rooms = 0;
  std::vector<ScoreRow> scores;
  std::vector<ReplayRow> replays;
};

std::string status_page(const PageContent& content);

std::string_view name_of(wire::Stage stage);

}  // namespace mazechase::server
