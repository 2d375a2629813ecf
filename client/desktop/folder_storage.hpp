#pragma once

#include <filesystem>

#include "client/profile/profile.hpp"

namespace mazechase::desktop {

// The profile that is kept in a folder. With an empty path, one that is kept nowhere.
view::Profile open_profile(const std::filesystem::path& folder);

}  // namespace mazechase::desktop
