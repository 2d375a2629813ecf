// The game for browsers, which is built into the server. It holds no secrets, so anyone may fetch it.
#pragma once

#include "server/http/request_parts.hpp"

namespace mazechase::server {

// False in a build that had no Emscripten.
bool has_game_page();

// Nothing for a path that is not one of the page's.
std::optional<net::HttpResponse> serve_game_page(const net::HttpRequest& request, const RequestParts& parts);

}  // namespace mazechase::server
