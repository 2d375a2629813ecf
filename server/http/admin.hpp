// What someone who has shown the admin token can do.
#pragma once

#include "common/net/http.hpp"
#include "server/http/request_parts.hpp"
#include "server/service/report.hpp"
#include "server/store/server_files.hpp"

namespace mazechase::server {

inline constexpr std::size_t kLongestAnnouncement = 140;  // characters, so that it fits beside a phone's board

struct AdminOutcome {
  int status = 200;
  std::string remark;  // why it was not done, or not wholly; empty if all went well

  [[nodiscard]] std::string sentence() const { return remark.empty() ? "Done." : remark; }
};

AdminOutcome run_admin_action(std::string_view action, const text::UrlTarget& request, Control& control,
                              const StorageConfig& storage);

// Nothing if the server is not ticking.
std::optional<std::vector<std::string>> banned_addresses(Control& control);

}  // namespace mazechase::server
