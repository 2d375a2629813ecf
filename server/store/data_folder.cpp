#include "server/store/data_folder.hpp"

#include "common/os/files.hpp"
#include "server/store/server_files.hpp"

namespace mazechase::server {
namespace {

StorageConfig prepared(const StorageConfig& config) {
  prepare_folder(config);
  return config;
}

}  // namespace

DataFolder::DataFolder(const StorageConfig& config) : replays_(config.replays()), catalogue_(prepared(config)) {}

void DataFolder::open(const Archive::Ticket& ticket, const MatchLabel& label) {
  const Entry entry{.replay = {.name = ticket.name,
                               .room = label.room,
                               .rules = label.rules,
                               .mode = label.mode,
                               .maze = label.maze,
                               .started = ticket.started},
                    .password = label.password};
  recording_.emplace(ticket.name, entry);
  catalogue_.begin(entry);
}

void DataFolder::append(const std::string& name, std::string_view bytes) {
  ReplayRow& replay = recording_.at(name).replay;
  // A file never exists without its header, so whatever a crash leaves can be played.
  if (replay.bytes == 0) {
    if (const std::error_code error = os::make_own_folder(replays_))
      throw os::FileError("cannot make " + replays_.string(), error);
    os::write_atomically(replays_ / name, bytes, os::Sync::no, os::Readers::owner);
  } else {
    os::extend(replays_ / name, replay.bytes, bytes);
  }
  replay.bytes += std::ssize(bytes);
}

void DataFolder::close(const std::string& name, const std::optional<MatchOutcome>& outcome) {
  Entry entry = std::move(recording_.at(name));
  recording_.erase(name);
  if (outcome) {
    entry.replay.finished = true;
    entry.replay.ticks = outcome->ticks;
    entry.scores = outcome->scores;
    entry.replay.players = outcome->players;
    entry.cup = outcome->cup;
  }
  catalogue_.end(std::move(entry));
}

}  // namespace mazechase::server
