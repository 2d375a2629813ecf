#pragma once

#include <thread>

#include "client/view/platform.hpp"
#include "common/wire/address.hpp"
#include "server/service/service.hpp"

namespace mazechase::app {

// The real server, on a thread of this process, for playing alone or hosting.
class OwnServer final : server::Journal {
 public:
  // It records into `folder`/replays if it can. Throws InputError.
  OwnServer(const view::Plan& plan, const std::filesystem::path& folder);
  ~OwnServer() override;
  OwnServer(const OwnServer&) = delete;
  OwnServer& operator=(const OwnServer&) = delete;

  // For this process's own client.
  [[nodiscard]] const wire::Address& address() const { return address_; }
  [[nodiscard]] const std::vector<std::string>& invitations() const { return invitations_; }

 private:
  void write(Level level, std::string_view event, std::initializer_list<Field> fields) override;

  server::Service service_;
  wire::Address address_;
  std::vector<std::string> invitations_;
  std::thread thread_;
};

}  // namespace mazechase::app
