#pragma once

#include <condition_variable>
#include <deque>
#include <mutex>
#include <thread>

#include "server/core/mazes/workshop.hpp"

namespace mazechase::server {

// One order at a time, on a thread that starts with the first.
class BackgroundWorkshop final : public Workshop {
 public:
  bool take(std::weak_ptr<MazeOrder> order) override;

 private:
  void work(const std::stop_token& stop);

  std::mutex mutex_;
  std::condition_variable_any has_orders_;
  std::deque<std::weak_ptr<MazeOrder>> orders_;
  std::jthread thread_;
};

}  // namespace mazechase::server
