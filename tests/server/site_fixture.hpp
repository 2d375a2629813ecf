#pragma once

#include <gmock/gmock.h>

#include "server/http/site.hpp"
#include "server/store/data_folder.hpp"
#include "tests/support/scratch.hpp"
#include "tests/support/virtual_network.hpp"

namespace mazechase::test {

using testing::AllOf;
using testing::HasSubstr;
using testing::Not;

inline constexpr const char* kNasty = "<script>\"&'\\";

// The site over a real core, with an open room and a locked one, and a finished match from each.
class Site : public testing::Test, server::Control {
 protected:
  Site() {
    network.join(player(kNasty, kNasty));
    client::ClientOptions hidden = player("Hermit", "cellar");
    hidden.join.password = "key";
    network.join(hidden);
    server::DataFolder vault(config.storage);
    for (const auto& [file, password, name] :
         {std::tuple("open.mcr", "", kNasty), std::tuple("shut.locked.mcr", "key", "Hermit")}) {
      vault.open({file, 1}, {*password == 0 ? kNasty : "cellar", password, "arcade", "coop", "tour"});
      vault.append(file, "bytes");
      vault.close(file, server::MatchOutcome{60, {{name, 5}}, {{name, 1, 5}}});
    }
    while (vault.tend()) continue;
  }

  net::HttpResponse ask(const std::string& target, const std::string& authorization = {}, const char* method = "GET") {
    if (!site_) site_.emplace(config, static_cast<server::Control&>(*this));
    net::HttpRequest request{method, target, headers, body, {}, is_behind_proxy};
    if (!authorization.empty()) request.headers["authorization"] = authorization;
    return site_->answer(request, network.now() + report_age);
  }

  std::string everything(const std::string& authorization = {}, const std::string& room = "Cellar") {
    std::string all;
    for (const char* route : {"/", "/api/rooms", "/api/scores", "/api/replays", "/metrics"})
      all += ask(route + ("?room=" + room), authorization).body;
    return all;
  }

  int admin(const std::string& action) {
    return ask("/api/admin/" + action, "Bearer " + config.admin_token, "POST").status;
  }

  Scratch folder;
  VirtualNetwork network;
  server::SiteConfig config{"<i>ours", "", "boss", "", 7000, {folder.path()}};
  wire::Duration report_age{};
  std::map<std::string, std::string> headers{{"host", "example.org:8080"}};
  std::string body;
  bool is_behind_proxy = false;
  wire::Opening router;

 private:
  [[nodiscard]] std::shared_ptr<const server::Report> report() const override {
    return std::make_shared<server::Report>(
        server::Report{.made = network.now(), .core = core_.status(), .router = router});
  }
  [[nodiscard]] std::uint64_t storage_errors() const override { return 3; }
  [[nodiscard]] std::size_t storage_queue_bytes() const override { return 0; }
  [[nodiscard]] const server::ReplayKeys& replay_keys() const override { return core_.replay_keys(); }
  std::optional<bool> command(std::function<bool(server::Core&)> work) override { return work(core_); }

  server::Core& core_ = network.core();
  std::optional<server::Site> site_;
};

}  // namespace mazechase::test
