// The small files of a data folder: its lock, the server's key, and the bans. All throw InputError.
#pragma once

#include <set>

#include "common/link/datagram.hpp"
#include "common/os/locked_file.hpp"
#include "server/core/ports.hpp"
#include "server/store/storage_config.hpp"

namespace mazechase::server {

// Makes the folder if need be, and keeps other users from its records. Names it and the user if it cannot be written.
void prepare_folder(const StorageConfig& config);

// Keeps any other server out of the folder. Null if the disk has no room even for the lock.
std::unique_ptr<os::LockedFile> claim_folder(const StorageConfig& config);

// The folder's own key is made on first use. If it cannot be saved, that is logged, and it lasts for this run.
wire::IdentitySeed load_identity(const StorageConfig& config, Journal& journal);

std::set<wire::Host> load_bans(const StorageConfig& config);
// Changes that one line of the file as it is now, since its host may have edited it.
enum class Ban : bool { lifted, imposed };
void save_ban(const StorageConfig& config, const wire::Host& host, Ban ban);

// A password is easily lost on its way to the server, so the folder remembers that it had one.
void note_password(const StorageConfig& config);
// For a server that has none. Throws if that would show matches that were played behind one.
void refuse_to_open_up(const StorageConfig& config);

}  // namespace mazechase::server
