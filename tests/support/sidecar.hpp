#pragma once

#include <fmt/format.h>

#include <atomic>
#include <string>

namespace mazechase::test {

// Stands in for Agones' sidecar, with the replies of version 1.56. The rooms counter has a capacity of 2.
class Sidecar {
 public:
  int answer(const std::string& method, const std::string& target, const std::string& body, std::string& reply) {
    const std::string request = method + ' ' + target;
    reply = "{}";
    if (request == "POST /health") return ++health, 200;
    if (request == "POST /ready") return state_ = "Ready", 200;
    if (request == "POST /allocate") return state_ = "Allocated", 200;
    if (request == "POST /shutdown") return state_ = "Shutdown", 200;
    if (request == "GET /gameserver") {
      const std::string counter = fmt::format(R"("rooms": {{"count": "{}", "capacity": "2"}})", rooms.load());
      reply = fmt::format(
          R"({{"object_meta": {{"annotations": {{"agones.dev/last-allocated": "{}"}}}}, )"
          R"("status": {{"state": "{}", "ports": [{{"name": "game", "port": 7042}}, {{"name": "page", "port": 7043}}], "counters": {{{}}}}}}})",
          allocations_.load(), state(), has_counter ? counter : "");
      return 200;
    }
    const std::string start = R"({"countDiff": ")";
    if (request != "PATCH /v1beta1/counters/rooms" || !body.starts_with(start)) return 404;
    const int count = rooms + std::stoi(body.substr(start.size()));
    if (has_counter && count >= 0 && count <= 2) return rooms = count, 200;
    reply = fmt::format(R"({{"code": 2, "message": "{}."}})", has_counter ? "out of range" : "not found");
    return 500;
  }

  // As an allocator does. False if there is no space.
  bool allocate() {
    if (rooms == 2) return false;
    ++rooms;
    ++allocations_;
    state_ = "Allocated";
    return true;
  }

  [[nodiscard]] std::string state() const { return state_.load(); }

  std::atomic<int> health = 0;
  std::atomic<int> rooms = 0;
  bool has_counter = true;

 private:
  std::atomic<int> allocations_ = 0;
  std::atomic<const char*> state_ = "Scheduled";
};

}  // namespace mazechase::test
