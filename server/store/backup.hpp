#pragma once

#include <filesystem>

namespace mazechase::server {

// Makes `to` a data folder with all that `from` holds. A server may be running on `from`, but not on `to`. Replays that
// only `to` has are kept, and those that it has already are not copied again. Returns how many were copied, and throws
// InputError.
std::size_t copy_data_folder(const std::filesystem::path& from, const std::filesystem::path& to);

}  // namespace mazechase::server
