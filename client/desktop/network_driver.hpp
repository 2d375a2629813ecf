#pragma once

#include <future>
#include <mutex>

#include "client/desktop/hosted_server.hpp"
#include "client/desktop/seat_claim.hpp"
#include "common/net/dialling/dialer.hpp"

namespace mazechase::desktop {

// The client on a thread of its own, so that a window that is dragged, covered or slow to paint holds up no packet.
// The two share one lock, which the window takes once a frame, to copy what it will show.
class NetworkDriver final : public client::Driver, wire::Uplink {
 public:
  // Throws InputError.
  NetworkDriver(const client::Destination& destination, const std::filesystem::path& folder);
  ~NetworkDriver() override;
  NetworkDriver(const NetworkDriver&) = delete;
  NetworkDriver& operator=(const NetworkDriver&) = delete;

  void visit(const std::function<void(client::Client&, wire::Time)>& work) override;
  Message failure() override;
  std::vector<Message> take_remarks() override;
  [[nodiscard]] std::vector<std::string> invitations() const override;
  void advance(wire::Time now) override;
  void invite_outsiders(std::optional<wire::Opening::Way> way) override;
  [[nodiscard]] bool can_tunnel() const override { return server_ && server_->can_tunnel(); }
  [[nodiscard]] wire::Opening opening() const override { return server_ ? server_->opening() : wire::Opening(); }

  static std::filesystem::path claims_folder(const std::filesystem::path& folder) {
    return folder.empty() ? folder : folder / "seats";
  }

 private:
  void send(std::string_view datagram) override { dialer_->send(datagram); }
  void renew() override;
  void open_lane(wire::Lane lane) override { dialer_->open_lane(lane); }
  void close_lane(wire::Lane lane) override { dialer_->close_lane(lane); }
  void send_on_lane(wire::Lane lane, std::string_view datagram) override { dialer_->send_on_lane(lane, datagram); }
  void follow_lookup(wire::Time now);
  void wake();
  void report_waiting(const client::Client& client);

  std::unique_ptr<HostedServer> server_;
  std::unique_ptr<SeatClaim> claim_;
  client::ClientOptions options_;
  std::function<net::Route()> find_route_;
  std::future<net::Route> route_;
  wire::Time claim_refreshed_;
  client::Status reported_ = client::Status::connecting;
  net::Loop loop_;

  std::mutex mutex_;
  std::unique_ptr<net::Dialer> dialer_;
  std::optional<client::Client> client_;
  Message failure_;

  std::thread thread_;
};

}  // namespace mazechase::desktop
