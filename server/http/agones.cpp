#include "server/http/agones.hpp"

#include <fmt/format.h>

#include <boost/json/parse.hpp>

#include "common/base/input_error.hpp"
#include "common/net/http.hpp"
#include "common/net/loop.hpp"
#include "common/os/clock.hpp"
#include "server/core/core.hpp"

namespace mazechase::server {
namespace {

using namespace std::chrono_literals;

constexpr wire::Duration kHealthInterval = 2s;
constexpr wire::Duration kLookInterval = 2s;
// An allocation adds to the counter before its players arrive. If they never do, this takes it back.
constexpr wire::Duration kRecountInterval = 30s;

std::string string_at(const boost::json::value& root, const char* pointer) {
  boost::system::error_code error;
  const boost::json::value* const found = root.find_pointer(pointer, error);
  return found != nullptr && found->is_string() ? std::string(found->get_string()) : std::string();
}

}  // namespace

bool AgonesLink::tell(const std::string& method, const std::string& target, const std::string& body) {
  std::string reply;
  const int status = call_(method, target, body, reply);
  const bool is_news = !last_status_.contains(target) || last_status_[target] != status;
  last_status_[target] = status;
  if (is_news && status != 200) {
    journal_.write(Journal::Level::warning, "agones_call_failed",
                   {{"target", target}, {"status", std::to_string(status)}, {"reply", reply.substr(0, 200)}});
  }
  return status == 200;
}

void AgonesLink::look_at_game_server(wire::Time now) {
  last_look_ = now;
  std::string reply;
  if (call_("GET", "/gameserver", {}, reply) != 200) return;
  boost::system::error_code error;
  const boost::json::value server = boost::json::parse(reply, error);
  // An allocator may have done this, and then the server must not stand empty for ever.
  if (string_at(server, "/status/state") == "Allocated") allocated_ = was_used_ = true;
  if (const auto capacity = text::whole_number<std::size_t>(string_at(server, "/status/counters/rooms/capacity")))
    capacity_ = capacity;
}

bool AgonesLink::update(const Report& report, wire::Time now) {
  if (!report.is_fresh(now)) return shutting_down_;
  const auto is_due = [&](const std::optional<wire::Time>& last, wire::Duration interval) {
    return !last || now - *last >= interval;
  };
  if (!ready_) ready_ = tell("POST", "/ready");
  if (!ready_) return false;
  if (is_due(last_health_, kHealthInterval) && tell("POST", "/health")) last_health_ = now;
  if (is_due(last_look_, kLookInterval)) look_at_game_server(now);

  const bool occupied = report.core.clients > 0 || !report.core.rooms.empty();
  was_used_ = was_used_ || !report.core.rooms.empty();
  if (was_used_ && !allocated_) allocated_ = tell("POST", "/allocate");

  // The sidecar refuses a count above the capacity. A draining server shows as full, so that nobody is sent to it.
  const std::size_t most = capacity_.value_or(report.core.rooms.size());
  const std::size_t rooms = report.core.draining ? most : std::min(report.core.rooms.size(), most);
  if ((rooms_told_ != rooms || is_due(rooms_told_at_, kRecountInterval)) &&
      tell("PATCH", "/v1beta1/counters/rooms", fmt::format(R"({{"count": "{}"}})", rooms))) {
    rooms_told_ = rooms;
    rooms_told_at_ = now;
  }

  if (occupied || !was_used_ || !last_occupied_) last_occupied_ = now;
  if (!shutting_down_ && now - *last_occupied_ >= empty_limit_) shutting_down_ = tell("POST", "/shutdown");
  return shutting_down_;
}

AgonesThread::AgonesThread(std::uint16_t sidecar_port, wire::Duration empty_limit, Control& control, Journal& journal) {
  const auto call = [sidecar_port](const std::string& method, const std::string& target, const std::string& body,
                                   std::string& reply) {
    try {
      const net::HttpResponse response = net::http_exchange(
          {"localhost", sidecar_port}, {method, target, {{"content-type", "application/json"}}, body}, 1s);
      reply = response.body;
      return response.status;
    } catch (const InputError& error) {
      reply = error.what();
      return 0;
    }
  };
  thread_ = std::thread([this, &control, link = AgonesLink(call, empty_limit, journal)]() mutable {
    bool draining = false;
    std::unique_lock lock(mutex_);
    do {
      lock.unlock();
      // SIGTERM follows the request. Nobody should start a match in between.
      if (link.update(*control.report(), os::now()) && !draining)
        draining = control.command([](Core& core) { return core.drain(), true; }).has_value();
      lock.lock();
    } while (!wake_.wait_for(lock, 250ms, [&] { return stopping_; }));
  });
}

AgonesThread::~AgonesThread() {
  {
    const std::scoped_lock lock(mutex_);
    stopping_ = true;
  }
  wake_.notify_one();
  thread_.join();
}

}  // namespace mazechase::server
