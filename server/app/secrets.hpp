#pragma once

#include "server/app/options.hpp"

namespace mazechase::server {

// Reads the password and the admin token from their files, if those are named or systemd has passed them as
// credentials, and checks both. Throws rather than leave a server less locked than its host meant.
void settle_secrets(Options& options, const Environment& environment);

}  // namespace mazechase::server
