// The small files of a data folder: its lock, the server's key, and the bans. All throw InputError.
#pragma once

#include <set>

#include "common/link/datagram.hpp"
#include "common/os/locked_file.hpp"
#include "server/core/ports.hpp"
#include "server/store/storage_config.hpp"

namespace mazechase::server {

// Makes the folder if need be. Names it and the user if it cannot be written.
void prepare_folder(const StorageConfig& config);

// Keeps any other server out of the folder. Null if the disk has no room even for the lock.
std::unique_ptr<os::LockedFile> claim_folder(const StorageConfig& config);

// The folder's own key is made on first use. If it cannot be saved, that is logged, and it lasts for this run.
wire::IdentitySeed load_identity(const StorageConfig& config, Journal& journal);

std::set<wire::Host> load_bans(const StorageConfig& config);
void save_bans(const StorageConfig& config, const std::set<wire::Host>& bans);

}  // namespace mazechase::server
