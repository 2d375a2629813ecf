// The server's HTTP routes. They run on the listeners' threads.
#pragma once

#include "server/http/access.hpp"
#include "server/http/request_parts.hpp"
#include "server/service/report.hpp"
#include "server/store/score_database.hpp"
#include "server/store/storage_config.hpp"

namespace mazechase::server {

struct SiteConfig {
  std::string server_name;
  std::string password;
  std::string admin_token;
  std::string public_address;  // empty: the host that the visitor asked for, and `udp_port`
  std::uint16_t udp_port = 0;
  StorageConfig storage;
  std::string public_url;  // of the front page; empty if each visitor knows best
  net::TrustedProxies proxies;
  bool has_one_room = false;
};

class Site {
 public:
  Site(SiteConfig config, Control& control);

  net::HttpResponse answer(const net::HttpRequest& request, wire::Time now);

  // The health check, the metrics and the admin get through any crowd.
  [[nodiscard]] bool is_urgent(const net::HttpRequest& request) const;

 private:
  struct Visit {
    const net::HttpRequest& request;
    RequestParts parts;
    std::shared_ptr<const Report> report;
    Rights rights;
    // Opened for each visit, so that it is never a file that has since been deleted or replaced. Null if it cannot be.
    std::unique_ptr<ScoreDatabase> records;
  };

  net::HttpResponse route(Visit& visit, wire::Time now);
  net::HttpResponse for_the_admin(const Visit& visit);
  [[nodiscard]] net::HttpResponse from_the_records(const Visit& visit, const std::string& replay) const;
  [[nodiscard]] std::string public_root(const net::HttpRequest& request) const;
  [[nodiscard]] std::string head_of_page(const Visit& visit) const;
  [[nodiscard]] std::uint16_t public_udp_port(const Visit& visit) const;
  [[nodiscard]] std::string address_to_join(const Visit& visit) const;
  [[nodiscard]] net::HttpResponse not_a_websocket(const Visit& visit) const;
  [[nodiscard]] net::HttpResponse page(const Visit& visit) const;
  [[nodiscard]] net::HttpResponse replay_file(const Visit& visit, std::string_view name) const;
  static std::vector<const RoomStatus*> visible_rooms(const Visit& visit);

  SiteConfig config_;
  Control& control_;
  Access access_;
};

}  // namespace mazechase::server
