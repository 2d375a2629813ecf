// What a chat shows of a link. Whoever fetches it has no secret, so it tells only what anyone may see.
#pragma once

#include <string>

#include "server/core/status.hpp"
#include "server/http/request_parts.hpp"
#include "server/store/score_database.hpp"

namespace mazechase::server {

struct PreviewSource {
  std::string server_name;
  std::string public_root;  // the front page's URL, since a chat follows no relative link to a picture
  bool is_locked = false;   // the whole server
  const CoreStatus& core;
  ScoreDatabase* records = nullptr;
};

// Markup for the head of the page at that path: its preview, its icons, and what a home screen needs.
std::string head_for(const RequestParts& request, const PreviewSource& source);

}  // namespace mazechase::server
