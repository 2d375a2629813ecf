// Copies of a data folder. Each either happens whole or changes nothing, and throws InputError.
#pragma once

#include <filesystem>

namespace mazechase::server {

struct CopyReport {
  std::size_t replays = 0;           // that the target did not have already
  std::size_t replays_left_out = 0;  // that an older release's backup had hoarded, and for which there is no space
  std::filesystem::path set_aside;   // a folder with what the target had and the source has not; or empty
};

// Makes `backup` hold what `data` holds. It must be empty, or an earlier backup of the same server. That server may be
// running, and its folder may be read-only.
CopyReport back_up(const std::filesystem::path& data, const std::filesystem::path& backup);

// Makes `data` hold what `backup` holds, with the server stopped. Nothing that was there is deleted.
CopyReport restore(const std::filesystem::path& backup, const std::filesystem::path& data);

}  // namespace mazechase::server
