#include "server/service/background_workshop.hpp"

#include "common/os/process.hpp"

namespace mazechase::server {

bool BackgroundWorkshop::take(std::weak_ptr<MazeOrder> order) {
  constexpr std::size_t kMostWaiting = 16;
  const std::scoped_lock lock(mutex_);
  if (orders_.size() == kMostWaiting) return false;
  orders_.push_back(std::move(order));
  if (!thread_.joinable()) thread_ = std::jthread([this](const std::stop_token& stop) { work(stop); });
  has_orders_.notify_one();
  return true;
}

void BackgroundWorkshop::work(const std::stop_token& stop) {
  os::give_way_to_other_threads();  // on a server with one core, above all
  std::unique_lock lock(mutex_);
  while (has_orders_.wait(lock, stop, [this] { return !orders_.empty(); }) && !stop.stop_requested()) {
    const std::weak_ptr<MazeOrder> next = std::move(orders_.front());
    orders_.pop_front();
    lock.unlock();
    if (const std::shared_ptr<MazeOrder> order = next.lock()) order->carry_out();
    lock.lock();
  }
}

}  // namespace mazechase::server
