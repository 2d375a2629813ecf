// Playing alone: the real server core and a real client, joined by two queues. No thread, socket or database.
#pragma once

#include <deque>

#include "client/core/driver.hpp"
#include "common/replay/text_log.hpp"
#include "server/core/core.hpp"

namespace mazechase::local {

// What a server of one's own is set up with. Throws InputError for a maze that cannot be played.
server::CoreConfig config_for(const client::Destination& destination, const replay::CourseLoader& load_course);

// It keeps a time of its own, which runs only while advance() is being called. So a game whose window was frozen, or
// whose computer slept, goes on where it was.
class LocalGame final : wire::Uplink, wire::Outlet, server::Journal {
 public:
  LocalGame(server::CoreConfig config, const client::Destination& destination, server::Archive& archive,
            wire::Entropy entropy);
  // Finishes the replay.
  ~LocalGame() override;
  LocalGame(const LocalGame&) = delete;
  LocalGame& operator=(const LocalGame&) = delete;

  void advance(wire::Time now);
  void set_date(std::int64_t seconds_since_1970) { server_.set_date(seconds_since_1970); }
  void visit(const std::function<void(client::Client&, wire::Time)>& work);

 private:
  // Each core reuses its buffers, so neither may be called from within the other. What they send waits here.
  void send(std::string_view datagram) override { to_server_.emplace_back(datagram); }
  void send(const wire::Path& /*path*/, std::string_view datagram) override { to_client_.emplace_back(datagram); }
  void renew() override {}
  void write(Level /*level*/, std::string_view /*event*/, std::initializer_list<Field> /*fields*/) override {}

  void deliver();

  std::deque<std::string> to_server_;
  std::deque<std::string> to_client_;
  wire::Time own_time_;
  std::optional<wire::Time> last_advance_;
  server::Core server_;
  client::Client client_;
};

}  // namespace mazechase::local
