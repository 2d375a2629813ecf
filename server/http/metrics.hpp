#pragma once

#include <string>

#include "server/service/report.hpp"

namespace mazechase::server {

// In Prometheus's text format. No label holds anything that a user chose.
std::string metrics_text(const Control& control);

}  // namespace mazechase::server
