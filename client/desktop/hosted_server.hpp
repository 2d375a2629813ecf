#pragma once

#include <thread>

#include "client/core/driver.hpp"
#include "client/desktop/quick_tunnel.hpp"
#include "common/net/outside/port_opener.hpp"
#include "common/os/files.hpp"
#include "server/http/web_front.hpp"

namespace mazechase::desktop {

// The real server and its page, on threads of this process.
class HostedServer final : server::Journal {
 public:
  // It records into `folder`/replays if it can. Throws InputError.
  HostedServer(const client::Destination& destination, const std::filesystem::path& folder);
  ~HostedServer() override;
  HostedServer(const HostedServer&) = delete;
  HostedServer& operator=(const HostedServer&) = delete;

  // For this process's own client.
  [[nodiscard]] const wire::Address& address() const { return address_; }
  [[nodiscard]] const std::vector<std::string>& invitations() const { return invitations_; }
  std::vector<Message> take_remarks() { return std::exchange(remarks_, {}); }

  void invite_outsiders(std::optional<wire::Opening::Way> way);
  // Follows the tunnel, on the thread that asked for it.
  void advance(wire::Time now);
  [[nodiscard]] wire::Opening opening() const { return opener_ ? opener_->opening() : tunnel_opening_; }
  [[nodiscard]] bool can_tunnel() const { return can_tunnel_; }

 private:
  void open_front(const client::Destination& destination);
  void open_tunnel();
  void write(Level level, std::string_view event, std::initializer_list<Field> fields) override;

  os::TemporaryFolder evening_;  // for the scores that its front page shows
  server::ServiceConfig config_;
  server::Service service_;
  std::optional<server::WebFront> front_;
  std::optional<net::PortOpener> opener_;
  std::unique_ptr<net::HttpListener> side_door_;
  std::optional<QuickTunnel> tunnel_;
  wire::Opening tunnel_opening_;
  std::string tunnel_host_;  // the last that worked
  bool can_tunnel_ = false;
  wire::Address address_;
  std::vector<std::string> invitations_;
  std::vector<Message> remarks_;
  std::thread thread_;
};

}  // namespace mazechase::desktop
