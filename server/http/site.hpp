// The server's HTTP routes, and who may see what. It runs on the listener's thread.
#pragma once

#include "common/link/address_limiter.hpp"
#include "server/http/request_parts.hpp"
#include "server/service/report.hpp"
#include "server/store/data_folder.hpp"

namespace mazechase::server {

struct SiteConfig {
  std::string server_name;
  std::string password;
  std::string admin_token;
  std::string public_address;  // empty: the host that the visitor asked for, and `udp_port`
  std::uint16_t udp_port = 0;
  StorageConfig storage;
  std::string public_url;  // of the front page; empty if each visitor knows best
};

class Site {
 public:
  Site(SiteConfig config, Control& control);

  net::HttpResponse answer(const net::HttpRequest& request, wire::Time now);

 private:
  struct Visit {
    const net::HttpRequest& request;
    RequestParts parts;
    std::shared_ptr<const Report> report;
    Viewer viewer;
    bool knows_server_password = false;
  };

  net::HttpResponse route(const net::HttpRequest& request, wire::Time now);
  bool identify(Visit& visit, wire::Time now);
  [[nodiscard]] net::HttpResponse not_a_websocket() const;
  net::HttpResponse page(const Visit& visit);
  net::HttpResponse replay_file(const Visit& visit, std::string_view name);
  static std::vector<const RoomStatus*> visible_rooms(const Visit& visit);

  SiteConfig config_;
  Control& control_;
  ScoreDatabase records_;
  wire::Entropy entropy_ = wire::Entropy::from_system();
  wire::AddressLimiter guesses_{wire::kWrongPasswordRate, entropy_};
};

}  // namespace mazechase::server
