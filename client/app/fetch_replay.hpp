#pragma once

#include "common/replay/recording.hpp"

namespace mazechase::app {

// A file, or a link from a server's status page. Throws InputError.
replay::Recording fetch_replay(const std::string& file_or_url, const std::string& password);

}  // namespace mazechase::app
