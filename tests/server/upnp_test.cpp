// UPnP routers that answer otherwise than the standard says.
#include <fmt/format.h>
#include <gmock/gmock.h>

#include <mutex>
#include <regex>

#include "common/net/http.hpp"
#include "common/net/outside/router.hpp"

namespace mazechase::test {
namespace {

using namespace std::chrono_literals;

// It takes every second mapping of a port for a clash, even from the same computer.
class OddRouter : public testing::Test {
 protected:
  std::optional<net::Grant> map() { return router_->map({net::Mapping::Protocol::udp, 7000, 7000}, 600s); }

  std::map<std::string, std::string> owners() {
    const std::scoped_lock lock(mutex_);
    return owners_;
  }

  void forward(const std::string& port, const std::string& owner) {
    const std::scoped_lock lock(mutex_);
    owners_[port] = owner;
  }

  std::atomic<int> error_for_a_lease = 0;

 private:
  static net::HttpResponse soap(const std::string& body, int status = 200) {
    return {status, "text/xml", "<s:Envelope><s:Body>" + body + "</s:Body></s:Envelope>"};
  }
  static net::HttpResponse fault(int code) { return soap(fmt::format("<errorCode>{}</errorCode>", code), 500); }

  net::HttpResponse answer(const net::HttpRequest& request) {
    if (request.method == "GET")
      return {.body =
                  "<root><device><serviceList><service>"
                  "<serviceType>urn:schemas-upnp-org:service:WANIPConnection:1</serviceType>"
                  "<controlURL>/control</controlURL></service></serviceList></device></root>"};
    const auto argument = [&](const std::string& name) {
      std::smatch match;
      std::regex_search(request.body, match, std::regex("<New" + name + ">([^<]*)"));
      return match.str(1);
    };
    const std::scoped_lock lock(mutex_);
    const std::string action = request.header("soapaction");
    const std::string port = argument("ExternalPort");
    if (action.ends_with("#AddPortMapping\"")) {
      if (error_for_a_lease != 0 && argument("LeaseDuration") != "0") return fault(error_for_a_lease);
      return owners_.emplace(port, argument("InternalClient")).second ? soap("") : fault(718);
    }
    if (!owners_.contains(port)) return fault(714);
    const std::string owner = owners_.at(port);
    if (action.ends_with("#DeletePortMapping\"")) owners_.erase(port);
    return soap("<NewInternalClient>" + owner + "</NewInternalClient><NewInternalPort>7000</NewInternalPort>");
  }

  std::mutex mutex_;
  std::map<std::string, std::string> owners_;  // by the public port
  net::HttpListener listener_{"127.0.0.1", 0, [this](const auto& request) { return answer(request); }};
  std::unique_ptr<net::Router> router_ = net::upnp_router_at(fmt::format("http://127.0.0.1:{}/", listener_.port()));
};

TEST_F(OddRouter, ARenewalKeepsItsPort) {
  EXPECT_EQ(map(), (net::Grant{7000, 600s}));
  EXPECT_EQ(map(), (net::Grant{7000, 600s}));
  EXPECT_THAT(owners(), testing::ElementsAre(testing::Pair("7000", "127.0.0.1")));
}

TEST_F(OddRouter, AnotherComputersPortIsLeftToIt) {
  forward("7000", "192.168.1.9");
  EXPECT_EQ(map(), (net::Grant{7001, 600s}));
  EXPECT_EQ(owners().at("7000"), "192.168.1.9");
}

TEST_F(OddRouter, OneThatKnowsNoLeasesForwardsForGood) {
  for (const int error : {402, 725}) {
    error_for_a_lease = error;
    EXPECT_EQ(map(), (net::Grant{7000, 0s})) << error;
  }
  error_for_a_lease = 606;  // not allowed
  EXPECT_EQ(map(), std::nullopt);
}

}  // namespace
}  // namespace mazechase::test
