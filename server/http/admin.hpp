#pragma once

#include "server/http/request_parts.hpp"
#include "server/service/report.hpp"

namespace mazechase::server {

// POST /api/admin/ACTION, from someone who has shown the admin token.
net::HttpResponse run_admin_action(std::string_view action, const RequestParts& request, Control& control);

}  // namespace mazechase::server
