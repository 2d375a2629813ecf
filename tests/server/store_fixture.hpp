#pragma once

#include <gmock/gmock.h>

#include "server/store/background_archive.hpp"
#include "tests/support/memory.hpp"
#include "tests/support/scratch.hpp"

namespace mazechase::test {

inline const server::MatchLabel kLabel{"main", "", "arcade", "coop", "tour"};

inline void settle(server::DataFolder& data) {
  while (data.tend()) continue;
}

inline void record(server::DataFolder& data, const std::string& name, std::vector<server::Score> scores,
                   const server::MatchLabel& label = kLabel, std::size_t bytes = 100) {
  data.open({name, 1}, label);
  data.append(name, std::string(bytes, 'x'));
  data.close(name, server::MatchOutcome{60, std::move(scores)});
}

inline void keep(server::DataFolder& data, const std::string& name, std::vector<server::Score> scores,
                 const server::MatchLabel& label = kLabel) {
  record(data, name, std::move(scores), label);
  settle(data);
}

class Storage : public testing::Test {
 protected:
  [[nodiscard]] std::set<std::string> files() const {
    std::set<std::string> names;
    for (const auto& file : std::filesystem::directory_iterator(config.replays()))
      names.insert(file.path().filename().string());
    return names;
  }

  [[nodiscard]] server::ScoreDatabase records() const {
    return server::ScoreDatabase(config.score_database(), server::Database::Access::read);
  }

  // As a new run of the server does.
  void take_stock() const {
    server::DataFolder data(config);
    settle(data);
  }

  Scratch folder;
  server::StorageConfig config{folder.path()};
  MemoryJournal journal;
};

}  // namespace mazechase::test
