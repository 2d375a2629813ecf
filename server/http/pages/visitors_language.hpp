#pragma once

#include "common/lang/language.hpp"
#include "server/http/request_parts.hpp"

namespace mazechase::server {

// By ?lang=, or else by the cookie that the game's Settings leave, or else by Accept-Language.
const lang::Language& language_of(const net::HttpRequest& request, const RequestParts& parts);

}  // namespace mazechase::server
