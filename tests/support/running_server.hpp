// A real server with both its ports, on loopback, in this process.
#pragma once

#include <thread>

#include "server/http/web_front.hpp"
#include "tests/support/memory.hpp"
#include "tests/support/scratch.hpp"

namespace mazechase::test {

class RunningServer {
 public:
  explicit RunningServer(const server::CoreConfig& core = {}, const std::string& bind = "127.0.0.1")
      : service_({.bind = bind, .port = 0, .core = core, .storage = storage()}, journal_),
        front_(bind, 0, {.udp_port = service_.port(), .storage = storage()}, service_) {}
  ~RunningServer() { stop(); }
  RunningServer(const RunningServer&) = delete;
  RunningServer& operator=(const RunningServer&) = delete;

  // Afterwards the replays are whole.
  void stop() {
    if (!thread_.joinable()) return;
    service_.stop();
    thread_.join();
    service_.flush();
  }

  [[nodiscard]] server::StorageConfig storage() const { return {folder_.path()}; }
  [[nodiscard]] std::uint16_t udp_port() const { return service_.port(); }
  [[nodiscard]] std::uint16_t http_port() const { return front_.port(); }

 private:
  Scratch folder_;
  MemoryJournal journal_;
  server::Service service_;
  server::WebFront front_;
  std::thread thread_{[this] { service_.run(); }};
};

}  // namespace mazechase::test
