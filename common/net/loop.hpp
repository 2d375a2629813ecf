// Asio's event loop, behind an interface that keeps Asio's headers out of everyone else's.
#pragma once

#include <functional>
#include <memory>

#include "common/link/time.hpp"
#include "common/os/clock.hpp"

namespace boost::asio {
class io_context;
}

namespace mazechase::net {

class Loop {
 public:
  Loop();
  ~Loop();

  // Until stop(). Of the other members, only stop() and post() may be called from another thread.
  void run();
  void run_what_is_ready();
  void stop();
  void post(std::function<void()> work);

  // After run() has returned: goes on until `done`, or for that long. It is for goodbyes.
  void linger(wire::Duration limit, const std::function<bool()>& done);

  // The loop's one alarm, at an absolute time. Setting it again replaces it.
  void wake_at(wire::Time time, std::function<void()> work);

  // For each SIGTERM and SIGINT.
  void on_signal(std::function<void(int signal)> handler);

  boost::asio::io_context& context();

 private:
  struct Parts;
  std::unique_ptr<Parts> parts_;
};

}  // namespace mazechase::net
