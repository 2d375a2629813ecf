#pragma once

#include "server/http/request_parts.hpp"
#include "server/service/report.hpp"
#include "server/store/storage_config.hpp"

namespace mazechase::server {

// POST /api/admin/ACTION, from someone who has shown the admin token.
net::HttpResponse run_admin_action(std::string_view action, const RequestParts& request, Control& control,
                                   const StorageConfig& storage);

}  // namespace mazechase::server
