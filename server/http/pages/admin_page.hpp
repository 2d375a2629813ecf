// /admin, for someone who has shown the admin token. It has forms, and no script.
#pragma once

#include "server/http/admin.hpp"

namespace mazechase::server {

struct AdminDesk {
  Control& control;
  const StorageConfig& storage;
  const std::string& server_name;
  const std::string& token;
};

net::HttpResponse answer_admin_page(const net::HttpRequest& request, const RequestParts& parts, const AdminDesk& desk);

}  // namespace mazechase::server
