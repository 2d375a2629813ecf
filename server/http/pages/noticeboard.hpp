// The front page, and the pages on which each of its lists goes on. None grows with what the server has stored.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "server/core/status.hpp"
#include "server/http/access.hpp"

namespace mazechase::server {

// What one visitor is allowed to see.
struct Notices {
  const RequestParts& request;
  const Rights& rights;
  const ReplayKeys& keys;
  ScoreDatabase* records = nullptr;  // null if it cannot be read
  std::vector<const RoomStatus*> rooms;
  std::size_t hidden_rooms = 0;
  std::string todays_maze;
  std::string server_name;
  std::string address;  // to give to the game; empty if it is not known
  std::string head;     // markup
  bool needs_password = false;
  bool draining = false;
  bool has_one_room = false;
};

bool is_a_noticeboard_path(std::string_view path);
std::string noticeboard_page(const Notices& notices);

}  // namespace mazechase::server
