#pragma once

#include "server/app/layers.hpp"
#include "server/service/service.hpp"

namespace mazechase::server {

struct Options {
  ServiceConfig service;
  StorageConfig storage{"data"};
  std::string maze;
  std::string udp_bind;
  std::string bot_strength = "normal";
  int bots = 0;
  bool http = true;
  std::uint16_t http_port = wire::kDefaultPort;
  std::string admin_token;
  std::string password_file;
  std::string admin_token_file;
  net::TrustedProxies proxies;
  bool open_router = false;
  std::string public_address;
  std::string public_url;
  std::string log_format = "text";
  std::string log_level = "info";
  int drain_seconds = 540;
  int empty_seconds = 120;
  bool check_health = false;
  std::string backup;
  std::string restore;
  std::vector<std::string> unknown_variables;

  [[nodiscard]] bool serves() const { return !check_health && backup.empty() && restore.empty(); }
};

void add_options(CLI::App& app, Options& options);

// After the command line is parsed: adds the environment and the file, and reads the secrets and the maze.
void complete(CLI::App& app, Options& options, const Environment& environment);

}  // namespace mazechase::server
