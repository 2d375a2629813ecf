// Ways to open what a release stored and sent.
#pragma once

#include <gmock/gmock.h>

#include <boost/algorithm/hex.hpp>
#include <sstream>

#include "client/desktop/folder_storage.hpp"
#include "client/profile/profile.hpp"
#include "common/cli/cli.hpp"
#include "common/files/recording_file.hpp"
#include "common/link/handshake.hpp"
#include "common/replay/playback.hpp"
#include "server/app/options.hpp"
#include "server/store/data_folder.hpp"
#include "server/store/score_database.hpp"
#include "tests/support/rogue.hpp"
#include "tests/support/scratch.hpp"

namespace mazechase::test {

inline std::string golden(const std::string& name) { return source_path("tests/golden/" + name); }

inline const std::filesystem::path& copy_of_golden(const std::string& name, const Scratch& folder) {
  std::filesystem::copy(golden(name), folder.path(), std::filesystem::copy_options::recursive);
  return folder.path();
}

// After a server has started on that folder.
inline void expect_every_replay_to_play(const server::StorageConfig& config, std::size_t count) {
  server::DataFolder data(config);
  while (data.tend()) continue;
  server::ScoreDatabase records(config.score_database(), server::Database::Access::read);
  const std::vector<server::ReplayRow> replays = records.replays({.admin = true}, 99);
  EXPECT_EQ(replays.size(), count);
  for (const server::ReplayRow& row : replays)
    EXPECT_FALSE(replay::verify(files::open_recording(config.replays() / row.name)).diverges_at) << row.name;
}

struct Ending {
  const char* file;
  std::uint32_t tick;
  const char* hash;
};

inline void expect_pinned(const std::vector<Ending>& endings) {
  for (const Ending& ending : endings) {
    const replay::Recording recording = files::open_recording(golden(ending.file));
    const replay::Verdict verdict = replay::verify(recording);
    EXPECT_EQ(recording.condition, replay::Condition::whole) << ending.file;
    EXPECT_FALSE(verdict.diverges_at) << ending.file;
    EXPECT_EQ(verdict.end.tick.count, ending.tick) << ending.file;
    EXPECT_EQ(sim::to_string(sim::hash_of(verdict.end)), ending.hash) << ending.file;
  }
}

inline server::Options options_from(const std::string& config) {
  CLI::App app;
  server::Options options;
  app.set_version_flag("--version", "1");
  server::add_options(app, options);
  app.parse(std::vector<std::string>{config, "--config"});  // CLI11 takes them from the back
  server::complete(app, options, {});
  return options;
}

// Each line of its file is: microseconds, "up" or "down", and a datagram in hex. Two more give the client's keys.
class GoldenSession : public testing::Test {
 protected:
  struct Datagram {
    wire::Duration at;
    std::string bytes;
  };

  explicit GoldenSession(const std::string& name) {
    std::istringstream file(contents(golden(name)));
    std::string kind;
    std::string hex;
    for (std::int64_t at = 0; file >> at >> kind >> hex;)
      lines[kind].push_back({1us * at, boost::algorithm::unhex(hex)});
  }

  wire::SessionKeys session_keys() {
    const wire::KeyPair own{wire::from_text<wire::PublicKey>(lines["public"].at(0).bytes).value(),
                            wire::from_text<wire::SecretKey>(lines["secret"].at(0).bytes).value()};
    const auto accept = std::get<wire::Accept>(wire::decode_handshake(lines["down"].at(1).bytes).value().kind);
    return wire::client_keys(own, accept.server_key).value();
  }

  void send_downwards(RogueServer& server) {
    wire::Seal seal(session_keys());
    for (const Datagram& datagram : lines["down"]) {
      if (const auto envelope = wire::read_envelope(datagram.bytes))
        server.send_plain(seal.open(*envelope, buffer).plain);
    }
  }

  void send_upwards(VirtualNetwork& network, RogueClient& client) {
    const wire::SessionKeys keys = session_keys();
    wire::Seal seal({keys.transmit, keys.receive});
    const wire::Time start = network.now();
    for (const Datagram& datagram : lines["up"]) {
      network.run_for(start + datagram.at - network.now());
      if (const auto envelope = wire::read_envelope(datagram.bytes))
        client.send_plain(seal.open(*envelope, buffer).plain);
    }
    network.run_for(1s);
  }

  std::map<std::string, std::vector<Datagram>> lines;
  wire::DatagramBuffer buffer{};
};

}  // namespace mazechase::test
