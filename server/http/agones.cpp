#include "server/http/agones.hpp"

#include <fmt/format.h>

#include <boost/json/parse.hpp>
#include <condition_variable>
#include <mutex>

#include "common/base/input_error.hpp"
#include "common/net/http.hpp"
#include "common/net/loop.hpp"
#include "common/os/clock.hpp"
#include "common/text/text.hpp"
#include "server/core/core.hpp"

namespace mazechase::server {
namespace {

using namespace std::chrono_literals;

constexpr wire::Duration kHealthInterval = 2s;
constexpr wire::Duration kLookInterval = 2s;

std::string string_at(const boost::json::value& root, const char* pointer) {
  boost::system::error_code error;
  const boost::json::value* const found = root.find_pointer(pointer, error);
  return found != nullptr && found->is_string() ? std::string(found->get_string()) : std::string();
}

std::optional<std::uint16_t> port_named(const boost::json::value& server, std::string_view name) {
  boost::system::error_code error;
  const boost::json::value* const ports = server.find_pointer("/status/ports", error);
  if (ports == nullptr || !ports->is_array()) return std::nullopt;
  for (const boost::json::value& port : ports->get_array()) {
    const boost::json::value* const number = port.find_pointer("/port", error);
    if (string_at(port, "/name") == name && number != nullptr && number->is_int64())
      return static_cast<std::uint16_t>(number->get_int64());
  }
  return std::nullopt;
}

// False if it was stopped.
bool sleep_unless_stopped(wire::Duration time, const std::stop_token& stop) {
  std::mutex unshared;
  std::unique_lock lock(unshared);
  return !std::condition_variable_any().wait_for(lock, stop, time, [&] { return stop.stop_requested(); });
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
  // Allocating it again changes only this and the counter, and means that players are on their way.
  const std::string allocation = string_at(server, "/object_meta/annotations/agones.dev~1last-allocated");
  if (std::exchange(last_allocation_, allocation) != allocation) last_occupied_ = now;
  ports_ = {port_named(server, "game"), port_named(server, "page")};

  const auto number = [&](const char* pointer) { return text::whole_number<std::int64_t>(string_at(server, pointer)); };
  if (const auto capacity = number("/status/counters/rooms/capacity"))
    counter_.observe(number("/status/counters/rooms/count").value_or(0), *capacity, now);
}

void AgonesLink::keep_count(const CoreStatus& core, wire::Time now) {
  counter_.rooms_opened(core.counters.rooms_opened - std::exchange(rooms_opened_, core.counters.rooms_opened));
  const std::int64_t change = counter_.change_wanted(core.rooms.size(), core.draining, now);
  if (change != 0 && tell("PATCH", "/v1beta1/counters/rooms", fmt::format(R"({{"countDiff": "{}"}})", change)))
    counter_.changed(change, now);
}

bool AgonesLink::update(const Report& report, wire::Time now) {
  if (!report.is_fresh(now)) return shutting_down_;
  const auto is_due = [&](const std::optional<wire::Time>& last, wire::Duration interval) {
    return !last || now - *last >= interval;
  };
  if (!ready_) ready_ = tell("POST", "/ready");
  if (!ready_) return false;
  if (is_due(last_health_, kHealthInterval) && tell("POST", "/health")) last_health_ = now;
  // Also just before it counts a new room or leaves, since an allocation may have come a moment ago.
  const bool has_new_room = report.core.counters.rooms_opened != rooms_opened_;
  const bool may_leave = !shutting_down_ && is_due(last_occupied_, empty_limit_);
  if (is_due(last_look_, kLookInterval) || has_new_room || may_leave) look_at_game_server(now);

  const bool occupied = report.core.clients > 0 || !report.core.rooms.empty();
  was_used_ = was_used_ || !report.core.rooms.empty();
  if (was_used_ && !allocated_) allocated_ = tell("POST", "/allocate");

  keep_count(report.core, now);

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
  thread_ =
      std::jthread([&control, link = AgonesLink(call, empty_limit, journal)](const std::stop_token& stop) mutable {
        bool draining = false;
        AgonesLink::Ports ports_told;
        do {
          // SIGTERM follows the request. Nobody should start a match in between.
          if (link.update(*control.report(), os::now()) && !draining)
            draining = control.command([](Core& core) { return core.drain(), true; }).has_value();
          const AgonesLink::Ports ports = link.ports();
          const auto pass_on_ports = [&](Core& core) { return core.set_public_ports(ports.game, ports.page), true; };
          if (ports != ports_told && control.command(pass_on_ports)) ports_told = ports;
        } while (sleep_unless_stopped(250ms, stop));
      });
}

}  // namespace mazechase::server
