// The game for browsers, which is built into the server. It holds no secrets, so anyone may fetch it.
#pragma once

#include <string>
#include <string_view>

#include "common/net/http.hpp"
#include "server/http/request_parts.hpp"

namespace mazechase::server {

// False in a build that had no Emscripten.
bool has_game_page();

// Whether a path with that first segment opens the game.
bool is_a_game_route(std::string_view route);
// `head` is markup for this one link.
net::HttpResponse serve_game_page(const net::HttpRequest& request, const RequestParts& parts, const std::string& head);

// GET /page/NAME
net::HttpResponse serve_page_file(const net::HttpRequest& request, std::string_view name);
// "page/NAME" of the one file with that ending, or empty.
std::string path_of_page_file(std::string_view ending);

}  // namespace mazechase::server
