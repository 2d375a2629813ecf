#include "common/net/outside/port_opener.hpp"

#include <condition_variable>
#include <mutex>
#include <thread>
#include <utility>

#include "common/net/outside/forwarding.hpp"

namespace mazechase::net {
namespace {

// One thread at a time deals with the router, or an old one's removal could undo a new one's mapping.
class Turns {
 public:
  // Never destroyed, since a thread may outlive main().
  static Turns& all() {
    static auto* const turns = new Turns;
    return *turns;
  }

  void lock() {
    std::unique_lock lock(mutex_);
    changed_.wait(lock, [&] { return !is_taken_; });
    is_taken_ = true;
  }

  void unlock() {
    const std::scoped_lock lock(mutex_);
    is_taken_ = false;
    changed_.notify_all();
  }

  void wait_until_free(wire::Duration limit) {
    std::unique_lock lock(mutex_);
    changed_.wait_for(lock, limit, [&] { return !is_taken_; });
  }

 private:
  std::mutex mutex_;
  std::condition_variable changed_;
  bool is_taken_ = false;
};

}  // namespace

struct PortOpener::Errand {
  void run(const Wish& wish) {
    const std::scoped_lock turn(Turns::all());
    Forwarding forwarding(wish);
    for (wire::Duration pause{}; is_still_wanted_after(pause); pause = forwarding.renew_after())
      report(forwarding.ask());
  }

  bool is_still_wanted_after(wire::Duration pause) {
    std::unique_lock lock(mutex);
    return !called_off.wait_for(lock, pause, [&] { return is_called_off; });
  }

  void report(const wire::Opening& latest) {
    const std::scoped_lock lock(mutex);
    if (!is_called_off && std::exchange(opening, latest) != latest) on_change(latest);
  }

  std::function<void(const wire::Opening&)> on_change;
  std::mutex mutex;
  std::condition_variable called_off;
  bool is_called_off = false;
  wire::Opening opening{wire::Opening::State::asking};
};

PortOpener::PortOpener(Wish wish, std::function<void(const wire::Opening&)> on_change)
    : errand_(std::make_shared<Errand>()) {
  errand_->on_change = std::move(on_change);
  std::thread([errand = errand_, wish = std::move(wish)] { errand->run(wish); }).detach();
}

PortOpener::~PortOpener() {
  const std::scoped_lock lock(errand_->mutex);
  errand_->is_called_off = true;
  errand_->called_off.notify_all();
}

wire::Opening PortOpener::opening() const {
  const std::scoped_lock lock(errand_->mutex);
  return errand_->opening;
}

void PortOpener::wait_for_removals(wire::Duration limit) { Turns::all().wait_until_free(limit); }

}  // namespace mazechase::net
