#include "common/net/loop.hpp"

#include <boost/asio/executor_work_guard.hpp>
#include <boost/asio/io_context.hpp>
#include <boost/asio/post.hpp>
#include <boost/asio/signal_set.hpp>
#include <boost/asio/steady_timer.hpp>
#include <optional>

#include "common/os/clock.hpp"

namespace mazechase::net {

namespace asio = boost::asio;

struct Loop::Parts {
  asio::io_context context{1};
  asio::steady_timer alarm{context};
  std::optional<asio::signal_set> signals;
};

Loop::Loop() : parts_(std::make_unique<Parts>()) {}
Loop::~Loop() = default;

void Loop::run() {
  const auto keep_running = asio::make_work_guard(parts_->context);
  parts_->context.run();
}

void Loop::linger(wire::Duration limit, const std::function<bool()>& done) {
  const wire::Time end = os::now() + limit;
  parts_->alarm.cancel();
  parts_->context.restart();
  while (!done() && os::now() < end) {
    if (parts_->context.run_one_until(end) == 0) return;
  }
}

void Loop::run_what_is_ready() {
  context().restart();
  context().poll();
}

void Loop::stop() { parts_->context.stop(); }
void Loop::post(std::function<void()> work) { asio::post(parts_->context, std::move(work)); }
asio::io_context& Loop::context() { return parts_->context; }

void Loop::wake_at(wire::Time time, std::function<void()> work) {
  parts_->alarm.expires_at(time);
  parts_->alarm.async_wait([work = std::move(work)](boost::system::error_code error) {
    if (!error) work();
  });
}

void Loop::on_signal(std::function<void(int)> handler) {
  asio::signal_set& signals =
      parts_->signals ? *parts_->signals : parts_->signals.emplace(parts_->context, SIGINT, SIGTERM);
  signals.async_wait([this, handler = std::move(handler)](boost::system::error_code error, int signal) {
    if (error) return;
    handler(signal);
    on_signal(handler);
  });
}

}  // namespace mazechase::net
