// What someone who has shown the admin token can do.
#pragma once

#include "common/net/http.hpp"
#include "server/http/request_parts.hpp"
#include "server/service/report.hpp"
#include "server/store/server_files.hpp"

namespace mazechase::server {

inline constexpr std::size_t kLongestAnnouncement = 140;  // characters, so that it fits beside a phone's board

// The answer is a sentence.
net::HttpResponse run_admin_action(std::string_view action, const text::UrlTarget& request, Control& control,
                                   const StorageConfig& storage);

// Nothing if the server is not ticking.
std::optional<std::vector<std::string>> banned_addresses(Control& control);

}  // namespace mazechase::server
