#pragma once

#include <future>
#include <mutex>

#include "client/app/own_server.hpp"
#include "client/app/seat_claim.hpp"
#include "common/net/dialer.hpp"

namespace mazechase::app {

client::ClientOptions client_options(const view::Plan& plan, const wire::Address& address);

// The client on a thread of its own, so that a window that is dragged, covered or slow holds up no packet.
class NetworkLink final : public view::Link, client::Uplink {
 public:
  // Throws InputError.
  NetworkLink(const view::Plan& plan, const std::filesystem::path& folder);
  ~NetworkLink() override;
  NetworkLink(const NetworkLink&) = delete;
  NetworkLink& operator=(const NetworkLink&) = delete;

  void visit(const std::function<void(client::Client&, wire::Time)>& work) override;
  std::string failure() override;
  [[nodiscard]] std::vector<std::string> invitations() const override;

  static std::filesystem::path claims_folder(const std::filesystem::path& folder) {
    return folder.empty() ? folder : folder / "seats";
  }

 private:
  void send(std::string_view datagram) override { dialer_->send(datagram); }
  void renew() override { dialer_->renew(); }
  void wake();

  std::unique_ptr<OwnServer> server_;
  std::unique_ptr<SeatClaim> claim_;
  client::ClientOptions options_;
  std::future<std::vector<wire::Endpoint>> endpoints_;
  wire::Time claim_refreshed_;
  client::Status reported_ = client::Status::connecting;
  net::Loop loop_;

  std::mutex mutex_;
  std::unique_ptr<net::Dialer> dialer_;
  std::optional<client::Client> client_;
  std::string failure_;

  std::thread thread_;
};

// On a thread that nobody has to wait for, unlike std::async's.
template <class Work>
auto in_background(Work work) {
  std::packaged_task<decltype(work())()> task(std::move(work));
  auto result = task.get_future();
  std::thread(std::move(task)).detach();
  return result;
}

template <class T>
bool is_ready(const std::future<T>& result) {
  return result.valid() && result.wait_for(std::chrono::seconds(0)) == std::future_status::ready;
}

}  // namespace mazechase::app
